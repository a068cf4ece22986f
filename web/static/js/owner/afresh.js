// Clearing the box.

import { h } from "../dom.js";
import { pickOne, tapButton } from "../forms.js";
import { toggle } from "./parts.js";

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
    /** @type {[boolean, string][]} */
    const amounts = [
      [false, "Players and past games"],
      [true, "Those, and my own decks"],
    ];
    const clear = () =>
      link.run("The box starts again to clear itself.", () => link.runTask("reset", chosen));
    return [
      h("p.aside", "Download a backup first: it is the only way back from this page."),
      h("h2.caption", "What to clear"),
      pickOne("What to clear", amounts, chosen.everything, (everything) => change({ everything })),
      h("h2.caption", "Giving the box away?"),
      toggle("Leave no copy on the box", chosen.erase, (erase) => change({ erase })),
      h("p.aside", "The Wi-Fi and the settings stay."),
      tapButton("Clear the box", clear, { class: "danger" }),
    ];
  }
}
