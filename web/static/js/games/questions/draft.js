// The answer that is being typed. It stays the same on this phone, on the box and on a teammate's
// phone. Text that has not reached the box is kept until it does.

import { sleep } from "../../http.js";
import { NO_REPLY } from "../../link.js";
import { timeLeftMs } from "../../parts.js";
import { recall, remember } from "../../storage.js";

const BETWEEN_SENDS_MS = 150;

/** This phone's copy of its side's answer to one question. */
export class Draft {
  /** @param {string} question Tells this question from any other. @param {number} parts @param {Player} player */
  constructor(question, parts, player) {
    const kept = recall("answer");
    const isKept = kept && kept.question === question;
    this.question = question;
    this.player = player;
    /** @type {string[]} */
    this.texts = isKept ? kept.texts : Array(parts).fill("");
    /** @type {boolean[]} For each part, whether it was typed here and the box has yet to take it. */
    this.unsent = isKept ? kept.unsent : Array(parts).fill(false);
    /** @type {number} The sequence of the last draft that the box took. */
    this.taken = isKept ? kept.taken : 0;
    this.sequence = this.taken;
    this.isSending = false;
    this.timeUpRedraw = 0;
    this.keep();
  }

  /** Whether there is text here that the box has not had. */
  get isStranded() {
    return this.texts.some((text, part) => this.unsent[part] && text.trim() !== "");
  }

  /** @param {number} part @param {string} text */
  type(part, text) {
    this.texts[part] = text;
    this.unsent[part] = true;
    this.keep();
    this.player.redraw();
  }

  /** It rises even if the phone's clock is put back. */
  nextSequence() {
    this.sequence = Math.max(Date.now(), this.sequence + 1);
    return this.sequence;
  }

  /** Call with each view before it is drawn. @param {QuestionView} view */
  follow(view) {
    clearTimeout(this.timeUpRedraw);
    const leftMs = timeLeftMs(view);
    // The boxes lock when time is up, even if the box is out of touch.
    if (view.timer && leftMs > 0) this.timeUpRedraw = setTimeout(this.player.redraw, leftMs);
    this.adopt(view);
    if (this.isSending) return;
    if (view.reveal) this.offerLate(view, view.reveal);
    else if (this.unsent.includes(true) && this.player.offer("draft")) this.send("draft");
  }

  /**
   * Takes up what was typed elsewhere, in each part that is not being typed here.
   * @private @param {QuestionView} view
   */
  adopt({ your_answer: texts, your_answer_state: state, seat }) {
    if (!texts || !state) return;
    const isTeammates = state.by !== "" && state.by !== seat;
    if (!isTeammates) this.sequence = Math.max(this.sequence, state.sequence);
    const hasBoxForgotten = !isTeammates && state.sequence < this.taken;
    this.texts.forEach((own, part) => {
      if (this.unsent[part] || own.trim() === texts[part]) return;
      if (hasBoxForgotten) this.unsent[part] = true;
      else this.texts[part] = texts[part];
    });
  }

  /**
   * Text that missed the reveal is put to the table, once.
   * @private @param {QuestionView} view @param {Reveal} reveal
   */
  offerLate(view, reveal) {
    const row = reveal.sides.find(({ name }) => name === view.you);
    if (!row || !this.isStranded) return;
    const hasArrived = this.texts.every((text, part) => text.trim() === row.texts[part]);
    if (hasArrived) this.unsent.fill(false);
    else if (this.player.offer("late_answer")) this.send("late_answer");
  }

  /** One at a time, and never held back for a pause in the typing. @private @param {string} action */
  async send(action) {
    const { link } = this.player;
    const texts = [...this.texts];
    // Null leaves a part as it is, so that an old copy cannot undo a teammate's typing.
    const changes = texts.map((text, part) => (this.unsent[part] ? text : null));
    const move = link.move(action, action === "draft" ? changes : texts);
    const sequence = this.nextSequence();
    const pause = sleep(BETWEEN_SENDS_MS);
    this.isSending = true;
    const refusal = await link.act({ ...move, sequence }, 1);
    const isLastTry = action === "late_answer" && refusal !== NO_REPLY;
    if (!refusal || isLastTry) {
      // A part may also have changed meanwhile by a teammate's typing, which is not ours to send.
      this.unsent = this.texts.map((text, part) => this.unsent[part] && text !== texts[part]);
      this.taken = sequence;
      this.keep();
    }
    if (refusal && isLastTry) this.player.tell(refusal);
    await pause;
    this.isSending = false;
    this.player.redraw();
  }

  /** @private */
  keep() {
    const { question, texts, unsent, taken } = this;
    remember("answer", { question, texts, unsent, taken });
  }
}
