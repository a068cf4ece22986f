// The pace of play, the flagged cards and the doctor's findings.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { field, tapButton } from "../party/parts.js";
import { Fetched, form, item } from "./parts.js";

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
const MARKS = { ok: "right", warning: "unsure", fault: "wrong" };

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
      return h("ul.own-cards", items);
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

export class CheckUpScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    /** @type {Fetched<{findings: OwnerFinding[]}>} */
    this.report = new Fetched(link, "doctor");
  }

  draw() {
    return this.report.draw(({ findings }) => [
      findings.every(({ level }) => level === "ok") && h("p.hint", "All is well."),
      h("ul.own-cards", findings.map(findingItem)),
    ]);
  }
}

/** @param {OwnerFinding} finding */
function findingItem({ part, level, advice, detail }) {
  return h(
    "li.finding",
    { key: part, class: level },
    h("strong", icon(MARKS[level]), part, h("span.unseen", `: ${level}`)),
    advice && h("p", advice),
    detail && h("details", h("summary", "For whoever built the box"), h("p", detail)),
  );
}
