// A question's choices: on the card for those who watch, and as buttons for whoever answers.

import { h } from "../../dom.js";
import { named } from "../../names.js";

/** @param {string[]} texts */
export function choiceList(texts) {
  return h(
    "ul.card-choices",
    texts.map((text) => h("li", { dir: "auto" }, text)),
  );
}

/**
 * One part's choices.
 * @param {string[]} texts @param {string} chosen @param {Player} player
 * @param {(text: string) => void} onChoice
 */
export function choiceButtons(texts, chosen, player, onChoice) {
  /** @param {string} text */
  const choiceButton = (text) => {
    const props = {
      key: text,
      type: "button",
      "aria-pressed": text === chosen,
      "aria-disabled": player.isResting("answer"),
      onclick: () => {
        if (!player.isResting("answer")) onChoice(text);
      },
    };
    return h("button.button", props, named(text));
  };
  return h(".card-picks", { role: "group", "aria-label": "Your answer" }, texts.map(choiceButton));
}
