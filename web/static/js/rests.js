// A tap answers only what its owner saw, so a control that has just come up rests for a moment.

const NEW_CONTROL_MS = 500; // two thumbs on one button are seldom further apart than this
const READING_MS = 1000; // a verdict or a request has to be read

/** When each action on offer begins to take taps. */
export class Rests {
  /** @param {(ms: number) => void} redrawAfter */
  constructor(redrawAfter) {
    this.redrawAfter = redrawAfter;
    /** @type {View | null} */
    this.view = null;
    /** @type {Map<string, {meaning: string, until: number}>} */
    this.offers = new Map();
  }

  /** By `performance.now()`. @param {string} action */
  until(action) {
    const offer = this.offers.get(action);
    return offer ? offer.until : 0;
  }

  /** @param {View} view @param {boolean} isOwnMove This phone is waiting for its own move. */
  follow(view, isOwnMove) {
    const { view: viewBefore, offers: before } = this;
    if (view === viewBefore) return;
    this.view = view;
    this.offers = new Map();
    const pauses = new Set();
    for (const offer of view.actions) {
      const meaning = meaningOf(offer, view);
      const known = before.get(offer.action);
      if (known && known.meaning === meaning) {
        this.offers.set(offer.action, known);
        continue;
      }
      const ms = restMs(offer, view, isOwnMove ? null : viewBefore);
      this.offers.set(offer.action, { meaning, until: performance.now() + ms });
      if (ms > 0) pauses.add(ms);
    }
    pauses.forEach(this.redrawAfter);
  }
}

/** What a tap would say. The menu must stay usable all through a rally. @param {Action} offer @param {View} view */
function meaningOf({ aside, label, options }, view) {
  return JSON.stringify([aside && view.timer ? null : view.step, label, options]);
}

/**
 * @param {Action} offer It is new, or its meaning is.
 * @param {View} view @param {View | null} before Null unless someone else has changed the screen.
 */
function restMs({ action, weight }, view, before) {
  if (weight === "verdict" || action === "agree") return READING_MS;
  if (!before) return 0;
  // In a rally the star never rests, but a second tap on Start or Play on is not an answer.
  const wasStart = !before.timer && before.actions.some((each) => each.action === "star");
  if (action === "star" && view.timer && !wasStart && !before.paused) return 0;
  return NEW_CONTROL_MS;
}
