import { randomId } from "./http.js";
import { Rests } from "./rests.js";
import { recall, remember } from "./storage.js";

export const DOUBLE_TAP_MS = 350;
const LATE_SLAP_MS = 700; // a thumb on its way to the star must not land on what replaces it

/** Whoever is at this screen: what they may do, and doing it once. An onlooker may do nothing. */
export class Player {
  /** @param {Link} link @param {() => void} redraw */
  constructor(link, redraw) {
    this.link = link;
    this.redraw = redraw;
    /** @type {(page: DialogPage) => void} A phone sets it. */
    this.showDialog = () => {};
    /** @type {Notice | null} */
    this.refusal = null;
    this.isSending = false;
    this.restsUntil = 0;
    this.hadTimer = false;
    this.rests = new Rests((ms) => this.redrawAfter(ms));
    /** @type {string | null} The same for each try at sitting down, so that there is one seat. */
    this.joinId = recall("join");
    /** @type {Namesake | null} Set while this person must say whether they are a known player. */
    this.namesake = null;
  }

  /** The offered action of this name, if there is one. @param {string} name */
  offer(name) {
    const actions = this.link.view ? this.link.view.actions : [];
    return actions.find((offered) => offered.action === name);
  }

  /** An action's options; none if it is not offered. @param {string} name */
  options(name) {
    const offer = this.offer(name);
    return offer ? offer.options : [];
  }

  /** @param {string} name @param {unknown} value */
  mayChoose(name, value) {
    return this.options(name).some((option) => option.value === value);
  }

  /** Whether a tap would be ignored just now. @param {string} action */
  isResting(action = "") {
    const until = Math.max(this.restsUntil, this.rests.until(action));
    return this.isSending || performance.now() < until;
  }

  /**
   * Props for a button that takes an action.
   * @param {string} action @param {unknown} [value] @param {string} [question] @returns {Props}
   */
  taking(action, value, question) {
    return {
      type: "button",
      "aria-disabled": this.isResting(action),
      onclick: () => this.take(action, value, question),
    };
  }

  /**
   * Takes an action, after asking if it has a question or a warning. It is sent with what it meant
   * at this tap, so the box refuses it if the table moves on while the question is read.
   * @param {string} action @param {unknown} [value] @param {string} [question]
   */
  take(action, value, question) {
    const offer = this.offer(action);
    if (!offer || this.isResting(action)) return;
    const move = this.link.move(action, value);
    const option = offer.options.find((each) => each.value === value);
    const warning = option && option.note && `${option.note} Go ahead?`;
    const asked = offer.confirm || warning || question;
    if (!asked) {
      this.send(move);
      return;
    }
    this.rest(DOUBLE_TAP_MS); // or a double tap would answer the question too
    this.showDialog({ question: asked, move });
  }

  /** @param {Move} move */
  send(move) {
    return this.sendOnce(() => this.link.act(move));
  }

  /**
   * Joins, changes name, or claims a seat.
   * @param {"join" | "claim"} route @param {string} name @param {"ask" | "claim" | "new"} [ifKnown]
   */
  sit(route, name, ifKnown) {
    const id = this.joinId || randomId();
    this.keepJoinId(id);
    return this.sendOnce(async () => {
      const refusal = await this.link.sit(route, { name, id, if_known: ifKnown });
      this.namesake = refusal && refusal.known ? { typed: name, known: refusal.known } : null;
      return refusal && !refusal.known ? refusal.error : null;
    });
  }

  /** Shows a line for a few seconds. @param {string} text */
  tell(text) {
    this.refusal = { id: performance.now(), text };
  }

  /** Call with each view before it is drawn. @param {View} view */
  onView(view) {
    if (view.seat && this.joinId) this.keepJoinId(null);
    if (this.hadTimer && !view.timer) this.rest(LATE_SLAP_MS);
    this.hadTimer = Boolean(view.timer);
    this.rests.follow(view, this.isSending);
  }

  /** @private @param {string | null} id */
  keepJoinId(id) {
    this.joinId = id;
    remember("join", id);
  }

  /** @private @param {() => Promise<string | null>} send */
  async sendOnce(send) {
    if (this.isResting()) return;
    this.isSending = true;
    this.refusal = null;
    this.rest(DOUBLE_TAP_MS);
    this.redraw();
    // eslint-disable-next-line starbox/supported-api -- iOS does without
    if ("vibrate" in navigator) navigator.vibrate(10);
    const refusal = await send();
    if (refusal) this.tell(refusal);
    this.isSending = false;
    this.redraw();
  }

  /** Ignores taps for a while. @param {number} ms */
  rest(ms) {
    this.restsUntil = Math.max(this.restsUntil, performance.now() + ms);
    this.redrawAfter(ms);
  }

  /** @private @param {number} ms */
  redrawAfter(ms) {
    setTimeout(this.redraw, ms + 10);
  }
}
