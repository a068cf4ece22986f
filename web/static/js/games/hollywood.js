// Hollywood's screens.

import { h } from "../dom.js";
import { listed, named } from "../names.js";
import { starAnswers } from "../news.js";
import { button, choices, IDLE, starButton } from "../controls.js";
import { faceDown } from "../parts.js";
import { examplesCard, face } from "./hollywood/card.js";
import { counter } from "./hollywood/counter.js";
import { CARDS_TO_WIN, puzzle } from "./hollywood/puzzle.js";

export { announcement } from "./hollywood/card.js";
export { standings } from "./hollywood/puzzle.js";

const KINDS = { single: "Single", double: "Double", speed: "Speed Round" };

/** @param {HollywoodView} view @param {Player} player */
export function scene(view, player) {
  if (view.result) return [result(view.result, view), button(player, "next", "primary onward")];
  if (view.card && player.offer("choose")) return [prompts(view.card, player), briefing(view)];
  const isCounting = view.card !== null && view.card.kind === "speed" && view.phase !== "ready";
  const isStarTime = view.phase === "running" || player.offer("star");
  const hasStar = view.you && isStarTime && !isCounting && !view.paused;
  return [
    view.card ? face(KINDS[view.card.kind], view.card, view.answers) : faceDown(),
    isCounting && counter(view, player),
    briefing(view),
    hasStar &&
      h(".star-row", starButton(player, `${view.turn} to answer`), challenge(view, player)),
    choices(player, "answerer", "grid"),
    choices(player, "verdict", "verdicts", (option) => verdict(option, view)),
    verdictsAsked(view, player),
  ];
}

/** @param {HollywoodCard} shown @param {Player} player */
function prompts(shown, player) {
  return choices(player, "choose", "prompts", (option) => [
    h("span.card-heading", KINDS[shown.kind]),
    h("span.question", { dir: "auto" }, option.label),
  ]);
}

/** Before the first card: the goal, and who is on whose side. @param {HollywoodView} view */
function briefing(view) {
  if (!["choose", "ready"].includes(view.phase) || view.counts.length > 0) return null;
  if (view.sides.some((side) => side.cards.length > 0)) return null;
  const goal = `Win all four pieces of the picture, or any ${CARDS_TO_WIN} cards.`;
  if (!view.you || view.game !== "hollywood") return h("p.aside", goal);
  const mates = view.seats.filter((seat) => seat.side === view.you && seat.name !== view.seat);
  const company = mates.length > 0 && [", with ", named(listed(mates.map(({ name }) => name)))];
  return h("p.aside", goal, ` You are ${view.you}`, company, ".");
}

/**
 * It keeps its place while it cannot be used, so that the star never moves under a thumb.
 * @param {HollywoodView} view @param {Player} player
 */
function challenge(view, player) {
  if (view.game !== "hollywood" || view.phase !== "running") return null;
  if (player.offer("challenge")) return button(player, "challenge", "danger");
  return h("button.button", { key: "challenge", ...IDLE }, "Challenge");
}

/** @param {Choice} option @param {HollywoodView} view */
function verdict({ value, label }, view) {
  const request = view.requests.find((each) => each.action === "verdict" && each.value === value);
  if (!request) return h("span", label);
  const note = request.yours
    ? "Your side's call. Another must agree."
    : "Their call. Tap to agree.";
  return h("span.called", label, h("small", note));
}

/** @param {HollywoodView} view @param {Player} player */
function verdictsAsked(view, player) {
  const requests = view.requests.filter((request) => request.action === "verdict");
  return requests.map((request) => {
    const star = starAnswers(request, view) && " Another side or the box's star can agree.";
    if (!star && player.offer("verdict")) return null;
    return h("p.aside", { key: request.id, role: "status" }, request.text, star);
  });
}

/** @param {HollywoodResult} outcome @param {HollywoodView} view */
function result({ taker, back, examples, counts }, view) {
  const runs = counts.map(({ name, count }) => h("p.count", h("strong", count), named(name)));
  return [
    runs.length > 0 && h(".counter", runs),
    back && h(".prize", puzzle("prize", [back]), h("p", progress(cardsOf(taker, view), back))),
    examplesCard(examples),
  ];
}

/** @param {string | null} name @param {HollywoodView} view */
function cardsOf(name, view) {
  const side = view.sides.find((each) => each.name === name);
  return side ? side.cards : [];
}

/** @param {number[]} cards @param {number} back */
function progress(cards, back) {
  const isNew = cards.filter((each) => each === back).length === 1;
  if (isNew) return `A new piece! That makes ${new Set(cards).size} of 4.`;
  return `No new piece, but ${cards.length} of ${CARDS_TO_WIN} cards.`;
}

/** @param {HollywoodView} view */
export const trophy = (view) => puzzle("trophy", cardsOf(view.winners[0], view));

/** @param {ConsentRequest} request */
export const showsRequest = ({ action }) => action === "verdict" || action === "count";
