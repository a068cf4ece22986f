// The screens of Hollywood together.

import { h } from "../dom.js";
import { button, choices, starButton } from "../controls.js";
import { card, counted, question } from "../parts.js";

const MOST_EXAMPLES = 12;

/** @param {TogetherView} view @param {Player} player */
export function scene(view, player) {
  if (view.examples)
    return [examples(view, view.examples), button(player, "next", "primary onward")];
  const hasStar = player.offer("star") && !view.paused;
  return [
    face(view),
    hasStar && h(".pad", starButton(player, "Wait…")),
    choices(player, "verdict", "verdicts", ({ label }) => h("span", label)),
  ];
}

/** @param {TogetherView} view */
function face({ card: shown, answers, card_number: number, card_count: count }) {
  return card(
    [`Card ${number} of ${count}`, answers > 0 && ` · ${counted(answers, "answer")}`],
    "single",
    question(shown.question),
    shown.letter && h("p.letter", h("span.unseen", "Letter: "), shown.letter),
    (shown.notes || []).map((note) => h("p.note", note)),
  );
}

/** @param {TogetherView} view @param {string[]} all */
function examples({ card: shown }, all) {
  if (all.length === 0) return null;
  const items = all.slice(0, MOST_EXAMPLES).map((each) => h("li", { dir: "auto" }, each));
  const asked = h("p.note", { dir: "auto" }, shown.question);
  return card("You could have said", "", asked, h("ul.examples", items));
}

/** The total, beside the one to beat. @param {TogetherView} view */
export function standings({ sides: [side], best }) {
  return h(
    "ul.scores",
    { "aria-label": "Scores" },
    h("li.score.yours", h("span", "Total"), h("b", side.score)),
    best !== null && h("li.score", h("span", "To beat"), h("b", best)),
  );
}

/** @param {TogetherView} view */
export const trophy = ({ counts }) => h("p.hint", `Card by card: ${counts.join(" + ")}`);

export { announcement } from "./hollywood.js";
