// The cards that players have taken out of play, and putting them back.

import { h } from "../dom.js";
import { tapButton } from "../forms.js";
import { Fetched, item } from "./parts.js";

export class FlaggedScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    this.link = link;
    /** @type {Fetched<OwnerContents>} */
    this.contents = new Fetched(link, "contents");
  }

  draw() {
    return this.contents.draw(({ flagged }) => {
      if (flagged.length === 0) return h("p.aside", "No card has been taken out of play.");
      const items = flagged.map(({ card, by }) =>
        item(
          card,
          by && `Flagged by ${by}.`,
          tapButton("Put it back", () => this.putBack(card)),
        ),
      );
      return h("ul.items", items);
    });
  }

  /** @private @param {string} card */
  putBack(card) {
    this.link.run("Putting it back…", async () => {
      this.contents.value = await (await this.link.send("unflag", { card })).json();
      return { text: "That card is back in play." };
    });
  }
}
