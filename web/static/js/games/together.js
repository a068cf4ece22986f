// The screens of Hollywood together.

import { h } from "../dom.js";
import { button, choices, starButton } from "../controls.js";
import { examplesCard, face } from "./hollywood/card.js";

export { announcement } from "./hollywood/card.js";

/** @param {TogetherView} view @param {Player} player */
export function scene(view, player) {
  const { card, examples } = view;
  if (examples) {
    const prompt = { question: card.question, examples };
    return [examplesCard([prompt]), button(player, "next", "primary onward")];
  }
  const hasStar = player.offer("star") && !view.paused;
  return [
    face(`Card ${view.card_number} of ${view.card_count}`, card, view.answers),
    hasStar && h(".star-row", starButton(player, "Wait…")),
    choices(player, "verdict", "verdicts", ({ label }) => h("span", label)),
  ];
}

/** The total, beside the one to beat. @param {TogetherView} view */
export function standings({ sides: [side], best }) {
  return h(
    "ul.scores",
    { "aria-label": "Scores" },
    h("li.score.tile.yours", h("span", "Total"), h("b", side.score)),
    best !== null && h("li.score.tile", h("span", "To beat"), h("b", best)),
  );
}

/** @param {TogetherView} view */
export const trophy = ({ counts }) => h("p.hint", `Card by card: ${counts.join(" + ")}`);
