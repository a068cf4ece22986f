// The pace of speech, and the timer's lengths.

import { h } from "../dom.js";
import { field } from "../forms.js";
import { Fetched, form } from "./parts.js";

const PACE = "voice.words_a_minute";
/** @type {Record<string, string>} */
const LABELS = {
  [PACE]: "Words spoken in a minute (165 is usual)",
  "timer.first_seconds": "Seconds for Hollywood's first answer",
  "timer.min_seconds": "Seconds for its quickest answer",
  "timer.call_seconds": "Seconds to finish once time is called",
};
const RECORDED =
  "This box's natural voice was recorded at one pace. At any other it sounds like a robot, " +
  "until you set the pace back.";

export class PaceScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    this.link = link;
    /** @type {Fetched<OwnerContents>} */
    this.contents = new Fetched(link, "contents");
    /** @type {Record<string, string>} Only what has been changed. */
    this.typed = {};
  }

  draw() {
    return this.contents.draw(({ settings, voice_is_recorded: isRecorded }) => {
      const boxes = Object.entries(settings).map(([name, { value, least, most }]) => {
        const step = name === PACE ? 1 : "any";
        // A value from SSH may lie outside the page's range, and must not block the others.
        const range = { min: Math.min(least, value), max: Math.max(most, value) };
        const props = { type: "number", ...range, step, required: "" };
        const shown = name in this.typed ? this.typed[name] : String(value);
        return [
          field("input", LABELS[name], shown, (text) => (this.typed[name] = text), props),
          name === PACE && isRecorded && h("p.aside", RECORDED),
        ];
      });
      if (boxes.length === 0) return h("p.aside", "The settings cannot be read. See the check-up.");
      return form(boxes, "Save", () => this.save());
    });
  }

  /** @private */
  save() {
    const values = Object.entries(this.typed).map(([name, text]) => [name, Number(text)]);
    this.link.run("Saving…", async () => {
      const reply = await this.link.send("settings", Object.fromEntries(values));
      this.contents.value = await reply.json();
      this.typed = {};
      return { text: "Saved." };
    });
  }
}
