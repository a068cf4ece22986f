// The quick quiz's screens.

import { h } from "../dom.js";
import { button } from "../controls.js";
import { answer, chooser } from "./questions/answer.js";
import { face, lastAnswer, reveal } from "./questions/card.js";

export { onView } from "./questions/answer.js";
export { announcement } from "./questions/card.js";

/** @param {QuizView} view @param {Player} player */
export function scene(view, player) {
  return [
    lastAnswer(view),
    progress(view),
    face(
      view.card,
      view.reveal && view.reveal.answers,
      chooser(view, player),
      "And for another point",
    ),
    answer(view, player),
    reveal(view, player, ({ gain = 0 }) => gain > 0 && h("b.gain", `+${gain}`)),
    button(player, "next", "primary onward"),
    button(player, "time", "quiet"),
  ];
}

/** A bulb for each question, lit once it has been asked. @param {QuizView} view */
function progress({ turn_number: number, questions, best }) {
  const bulbs = Array.from({ length: questions }, (_, n) =>
    h("i", { key: n, class: [n < number && "lit"] }),
  );
  return h(
    "p.progress",
    h("span", `Question ${number} of ${questions}`, best !== null && ` · your best is ${best}`),
    h("span.progress-bulbs", { "aria-hidden": true }, bulbs),
  );
}
