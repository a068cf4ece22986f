// What this phone has typed toward its side's answer. A teammate never writes in it. Text that has
// not reached the box is kept until it does.

import { sleep } from "../../http.js";
import { NO_REPLY } from "../../link.js";
import { timeLeftMs } from "../../parts.js";
import { recall, remember } from "../../storage.js";

const BETWEEN_SENDS_MS = 150;

/** This seat's own texts for one question. */
export class Draft {
  /** @param {string} question Tells this question from any other. @param {number} parts @param {Player} player */
  constructor(question, parts, player) {
    const kept = recall("draft");
    const isKept = kept && kept.question === question;
    this.question = question;
    this.player = player;
    /** @type {string[]} */
    this.texts = isKept ? kept.texts : Array(parts).fill("");
    /** @type {number[]} When each part was last changed, by this phone's clock. */
    this.typedAt = isKept ? kept.typedAt : Array(parts).fill(Date.now());
    /** @type {boolean[]} For each part, whether the box has yet to take it. */
    this.unsent = isKept ? kept.unsent : Array(parts).fill(false);
    /** @type {number} The sequence of the last draft that the box took. */
    this.taken = isKept ? kept.taken : 0;
    this.sequence = this.taken;
    this.isSending = false;
    this.isLocking = false;
    this.timeUpRedraw = 0;
    this.keep();
  }

  /** The texts that the box has not had, with an empty one for each other part. */
  get stranded() {
    return this.texts.map((text, part) =>
      this.unsent[part] && !this.isLocking ? text.trim() : "",
    );
  }

  /** @param {number} part @param {string} text */
  type(part, text) {
    this.texts[part] = text;
    this.typedAt[part] = Date.now();
    this.unsent[part] = true;
    this.keep();
    this.player.redraw();
  }

  /** Locks in these texts as the side's answer. */
  async lock() {
    const { player } = this;
    if (!player.offer("answer") || player.isResting("answer")) return;
    const texts = [...this.texts];
    const sequence = this.nextSequence();
    this.isLocking = true;
    await player.send({ ...player.link.move("answer", texts), sequence });
    this.isLocking = false;
    if (!player.refusal) this.markTaken(texts, sequence);
  }

  /** Call with each view before it is drawn. @param {QuestionView} view */
  follow(view) {
    clearTimeout(this.timeUpRedraw);
    const leftMs = timeLeftMs(view);
    // The boxes lock when time is up, even if the box is out of touch.
    if (view.timer && leftMs > 0) this.timeUpRedraw = setTimeout(this.player.redraw, leftMs);
    if (this.isSending || this.isLocking) return;
    this.compare(view);
    if (view.reveal) this.offerLate(view, view.reveal);
    else if (this.unsent.includes(true) && this.player.offer("draft")) this.sendDraft();
  }

  /** It rises even if the phone's clock is put back. @private */
  nextSequence() {
    this.sequence = Math.max(Date.now(), this.sequence + 1);
    return this.sequence;
  }

  /**
   * The box's copy is behind after a restart, and ahead if this seat has typed in another tab.
   * @private @param {QuestionView} view
   */
  compare({ your_drafts: drafts, seat }) {
    if (!drafts) return;
    const copy = drafts.find(({ by }) => by === seat);
    const sequence = copy ? copy.sequence : 0;
    this.sequence = Math.max(this.sequence, sequence);
    this.texts.forEach((own, part) => {
      const onBox = copy ? copy.texts[part] : "";
      if (this.unsent[part] || own.trim() === onBox) return;
      if (sequence < this.taken) this.unsent[part] = true;
      else this.texts[part] = onBox;
    });
  }

  /** One part at a time, and never held back for a pause in the typing. @private */
  async sendDraft() {
    const due = this.unsent.indexOf(true);
    const texts = this.texts.map((text, part) => (part === due ? text : null));
    const age = Math.max(0, Date.now() - this.typedAt[due]);
    await this.send(
      { ...this.player.link.move("draft", texts), age_ms: age },
      (refusal, sequence) => {
        if (!refusal) this.markTaken(texts, sequence);
      },
    );
  }

  /**
   * Text that missed the reveal is put to the table, once.
   * @private @param {QuestionView} view @param {Reveal} reveal
   */
  async offerLate(view, reveal) {
    const row = reveal.sides.find(({ name }) => name === view.you);
    if (!row) return;
    this.markTaken(row.texts, this.taken);
    const texts = this.stranded;
    if (!texts.some(Boolean) || !this.player.offer("late_answer")) return;
    await this.send(this.player.link.move("late_answer", texts), (refusal, sequence) => {
      if (refusal === NO_REPLY) return;
      this.markTaken(texts, sequence);
      if (refusal) this.player.tell(refusal);
    });
  }

  /** @private @param {Move} move @param {(refusal: string | null, sequence: number) => void} onReply */
  async send(move, onReply) {
    const sequence = this.nextSequence();
    const pause = sleep(BETWEEN_SENDS_MS);
    this.isSending = true;
    onReply(await this.player.link.act({ ...move, sequence }, 1), sequence);
    await pause;
    this.isSending = false;
    this.player.redraw();
  }

  /** A part that has changed since is still unsent. @private @param {(string | null)[]} texts @param {number} sequence */
  markTaken(texts, sequence) {
    texts.forEach((text, part) => {
      if (text !== null && text.trim() === this.texts[part].trim()) this.unsent[part] = false;
    });
    this.taken = Math.max(this.taken, sequence);
    this.keep();
  }

  /** @private */
  keep() {
    const { question, texts, typedAt, unsent, taken } = this;
    remember("draft", { question, texts, typedAt, unsent, taken });
  }
}
