// People on a printed board: the page shows the cards, and the table keeps the score.

import { h } from "../dom.js";
import * as generic from "../generic.js";
import { button } from "../controls.js";
import { categoryChoices, face, sayAnswers } from "./questions/card.js";

/** @param {ReaderView} view @param {Player} player */
export function scene(view, player) {
  const isPicking = view.phase === "category";
  return [
    face(view.card, view.answers),
    isPicking && !view.seat && h(".card.face-down", { role: "img", "aria-label": "The cards" }),
    !player.offer("category") && button(player, "next"),
    view.answers && player.offer("category") && h("h2.caption", "The next question"),
    categoryChoices(player),
    button(player, "time", "quiet"),
    isPicking && view.seat && h("a.button.quiet", { href: "/print" }, "No board? Print one"),
  ];
}

/** @param {ReaderView} view */
export const announcement = (view) =>
  view.answers ? sayAnswers(view.answers) : generic.announcement(view);
