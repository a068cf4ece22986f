// How a game is drawn when it has no module in games/, or its module leaves a part out.

import { h } from "./dom.js";
import { colourClass, shortName, token } from "./names.js";
import { button, choices, starButton, textBox, textForm } from "./controls.js";
import { card, question } from "./parts.js";

const DRAWN_BY_THE_FRAME = ["agree", "decline", "withdraw", "resume", "void", "side", "quit"];

/** The card, and a control for each action. @param {View} view @param {Player} player */
export function scene(view, player) {
  const questions = questionsOf(view);
  const heading = (view.card && view.card.heading) || "The card";
  const offers = view.actions.filter(
    ({ action, aside }) => !aside && !DRAWN_BY_THE_FRAME.includes(action),
  );
  return [
    questions.length > 0 && card(heading, "", questions.map(question)),
    offers.map((offer, place) => control(offer, player, place === 0)),
  ];
}

/** @param {Action} offer @param {Player} player @param {boolean} isFirst */
function control({ action, label, input, parts = 1 }, player, isFirst) {
  if (action === "star" && input === "tap") return starButton(player, label);
  if (input === "tap") return button(player, action, isFirst ? "primary" : "");
  if (input === "texts") {
    const boxes = Array.from({ length: parts }, () => textBox(label));
    const { step } = /** @type {View} */ (player.link.view);
    const form = textForm(player, boxes, "Send", (texts) => player.take(action, texts), action);
    return h("div", { key: `${action} ${step}` }, form);
  }
  return [h("h2.caption", label), choices(player, action, input === "choice" ? "grid" : "wrap")];
}

/** @param {View} view */
export function standings(view) {
  if (view.sides.length === 0) return null;
  const entries = view.sides.map((side) =>
    h(
      "li.score.tile",
      {
        key: side.name,
        class: [colourClass(side.colour), side.name === view.you && "yours"],
        "aria-current": side.name === view.turn,
      },
      h("span", shortName(side, view.sides, !view.seat)),
      view.awaited.includes(side.name) && h("i.thinking", { role: "img", "aria-label": "awaited" }),
      h("b", side.score),
    ),
  );
  return h("ul.scores", { "aria-label": "Scores" }, entries);
}

export const board = () => null;

/** @param {View} view */
export function trophy(view) {
  const winners = view.sides.filter((side) => view.winners.includes(side.name));
  return h(
    ".champion",
    winners.map((side) => token(side, view.sides)),
  );
}

/** @param {View} view */
export const announcement = (view) => questionsOf(view).join(" ");

export const showsRequest = () => false;

export function onView() {}

/** @param {View} view */
function questionsOf({ card: shown }) {
  if (!shown) return [];
  return [shown.question, shown.question2 || ""].filter(Boolean);
}
