// Clearing the box.

import { h } from "../dom.js";
import { pickOne, tapButton } from "../forms.js";

/** @type {[boolean, string][]} */
const AMOUNTS = [
  [false, "Players and past games"],
  [true, "Those, and my own decks"],
];
/** @type {[boolean, string][]} */
const COPIES = [
  [false, "No: keep a hidden copy"],
  [true, "Yes: leave no copy"],
];

export class AfreshScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    this.link = link;
    this.chosen = { everything: false, erase: false };
  }

  draw() {
    const { link, chosen } = this;
    /** @param {Partial<typeof chosen>} picked */
    const change = (picked) => {
      Object.assign(chosen, picked);
      link.redraw();
    };
    const clear = () =>
      link.run("The box starts again to clear itself.", () => link.runTask("reset", chosen));
    return [
      h("p.aside", "You cannot undo this without a backup, so download one first."),
      h("h2.caption", "What to clear"),
      pickOne("What to clear", AMOUNTS, chosen.everything, (everything) => change({ everything })),
      h("h2.caption", "Giving the box away?"),
      pickOne("Giving the box away?", COPIES, chosen.erase, (erase) => change({ erase })),
      h("p.aside", "The Wi-Fi and the settings stay."),
      tapButton("Clear the box", clear, { class: "danger" }),
    ];
  }
}
