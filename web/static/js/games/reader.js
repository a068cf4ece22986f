// People on a printed board: the page shows the cards, and the table keeps the score.

import { h } from "../dom.js";
import * as generic from "../generic.js";
import { named } from "../names.js";
import { button, choices } from "../controls.js";
import { faceDown } from "../parts.js";
import { categoryChoices, face, sayAnswers, verdictIcon } from "./questions/card.js";
import { choiceButtons } from "./questions/choices.js";

/** @type {{question: string, texts: string[]}} What has been tapped of a card with two parts. */
let tapped = { question: "", texts: [] };

/** @param {ReaderView} view @param {Player} player */
export function scene(view, player) {
  const isPicking = view.phase === "category";
  return [
    face(view.card, view.answers, (part) => chooser(view, part, player)),
    verdicts(view),
    choices(player, "whose", "grid"),
    isPicking && !view.seat && faceDown(),
    !player.offer("category") && button(player, "next", player.offer("answer") ? "" : "primary"),
    view.answers && player.offer("category") && h("h2.caption", "The next question"),
    categoryChoices(player),
    button(player, "time", "quiet"),
    isPicking && view.seat && h("a.button.quiet", { href: "/print" }, "No board? Print one"),
  ];
}

/** The box marks the answer once each part has a choice. @param {ReaderView} view @param {number} part @param {Player} player */
function chooser({ card }, part, player) {
  const offer = player.offer("answer");
  if (!card || !offer || !offer.choices) return null;
  if (tapped.question !== card.question) {
    tapped = { question: card.question, texts: Array(card.parts).fill("") };
  }
  return choiceButtons(offer.choices[part], tapped.texts[part], player, (text) => {
    tapped.texts[part] = text;
    if (tapped.texts.every(Boolean)) {
      player.take("answer", tapped.texts);
      tapped = { question: "", texts: [] };
    }
    player.redraw();
  });
}

/** @param {ReaderView} view */
function verdicts({ chosen = [], answers = [] }) {
  return chosen.map((text, part) => {
    const verdict = text === answers[part] ? "right" : "wrong";
    return h("p.passed", h("span.given", { class: verdict }, verdictIcon(verdict), named(text)));
  });
}

/** @param {ReaderView} view */
export const announcement = (view) =>
  view.answers ? sayAnswers(view.answers) : generic.announcement(view);
