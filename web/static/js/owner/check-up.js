// The doctor's findings.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { Fetched } from "./parts.js";

const MARKS = { ok: "right", warning: "unsure", fault: "wrong" };

export class CheckUpScreen {
  /** @param {OwnerLink} link */
  constructor(link) {
    /** @type {Fetched<{findings: OwnerFinding[]}>} */
    this.report = new Fetched(link, "doctor");
  }

  draw() {
    return this.report.draw(({ findings }) => [
      findings.every(({ level }) => level === "ok") && h("p.hint", "All is well."),
      h("ul.items", findings.map(findingItem)),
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
