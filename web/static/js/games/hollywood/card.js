// A Hollywood card, and the examples that follow it.

import { h } from "../../dom.js";
import { card, counted, question } from "../../parts.js";

const MOST_EXAMPLES = 12;

/** @param {string} title @param {HollywoodCard} shown @param {number} answers How many so far. */
export function face(title, shown, answers) {
  return card(
    [title, answers > 0 && ` · ${counted(answers, "answer")}`],
    shown.kind,
    question(shown.question),
    shown.letter && h("p.letter", h("span.unseen", "Letter: "), shown.letter),
    (shown.notes || []).map((note) => h("p.note", note)),
  );
}

/** Nothing if no prompt has any. @param {HollywoodResult["examples"]} prompts */
export function examplesCard(prompts) {
  const lists = prompts
    .filter((prompt) => prompt.examples.length > 0)
    .map((prompt) => [
      h("p.note", { dir: "auto" }, prompt.question),
      h(
        "ul.examples",
        prompt.examples.slice(0, MOST_EXAMPLES).map((each) => h("li", { dir: "auto" }, each)),
      ),
    ]);
  return lists.length > 0 && card("You could have said", "", lists);
}

/** In a rally the question is not read again after each answer. @param {HollywoodView} view */
export function announcement({ card: shown, answers }) {
  if (!shown) return "";
  if (answers > 0) return shown.letter || "";
  return [shown.question, shown.question2, shown.letter].filter(Boolean).join(" ");
}
