// The frame around every game: the hint, a pause, a late arrival and the win.

import { icon } from "./art.js";
import { find, h } from "./dom.js";
import { gameOf } from "./game-modules.js";
import { lostPlaces } from "./welcome.js";
import { listed, named } from "./names.js";
import { button, choices } from "./controls.js";
import { honoursButton, marquee } from "./parts.js";

const CONFETTI = 14;

/** @param {View} view */
const hint = (view) => (view.paused ? "Paused." : view.hint);

/** @param {View} view @param {Player} player @param {Content} [clock] Goes under the hint. */
export function frame(view, player, clock) {
  if (view.is_over) return winner(view, player);
  const isLate = view.seat && !view.you;
  return h(
    ".stack.in-play",
    view.left_over && carryOn(view, player),
    isLate ? lateArrival(view, player) : h("p.hint.of-play", h("span", hint(view))),
    clock,
    view.paused && !view.left_over && pauseControls(view, player),
    gameOf(view).scene(view, player),
    !view.is_contest && button(player, "quit", ""),
  );
}

/** @param {View} view @param {Player} player */
function carryOn(view, player) {
  const names = listed(view.sides.map((side) => side.name));
  return h(
    ".banner.left-over",
    h("h2", "Carry on, or a new game?"),
    h("p.aside", "This game was left unfinished", names && [" by ", named(names)], "."),
    h(
      ".row",
      button(player, "carry_on", view.you ? "primary" : ""),
      button(player, "new_game", view.you ? "" : "primary"),
    ),
  );
}

/** @param {View} view @param {Player} player */
function pauseControls(view, player) {
  if (view.you && !player.offer("resume")) {
    return h("p.aside", "Another side, or the star on the box, starts the tune again.");
  }
  return h(".row", button(player, "resume"), button(player, "void", ""));
}

/** @param {View} view @param {Player} player */
function lateArrival(view, player) {
  /** @param {Choice} option */
  const sideToJoin = ({ value, label }) => {
    const others = view.seats.filter((seat) => seat.side === value && seat.name !== value);
    const names = listed(others.map((seat) => seat.name));
    return h("span", named(label), names && h("small", ` with ${names}`));
  };
  return [
    h("p.hint", "The game has begun. Where will you play?"),
    choices(player, "side", "", sideToJoin),
    lostPlaces(view, player),
  ];
}

/** @param {View} view @param {Player} player */
function winner(view, player) {
  const confetti = Array.from({ length: CONFETTI }, (_, n) => h("i", { "--n": n }));
  const highlights = view.highlights.map((line) => h("li", icon("star"), h("span", line)));
  const rematch = { key: "again", ...player.taking("start", view.game) };
  return h(
    ".stack.won",
    { key: "won" },
    view.winners.length > 0 && h(".confetti", { "aria-hidden": true }, confetti),
    marquee(h("h2.winner", view.ending || [view.winners.map(named), h("span", winsWords(view))])),
    gameOf(view).trophy(view),
    h("ul.highlights", highlights),
    player.mayChoose("start", view.game) && h("button.button.primary.onward", rematch, "Rematch"),
    view.seat && honoursButton(player),
    button(player, "quit", ""),
  );
}

/** @param {View} view */
const winsWords = ({ winners }) => (winners.length > 1 ? " share the win!" : " wins!");

/** Tells a screen reader the card and what to do. @param {View} view */
export function announce(view) {
  let text = [gameOf(view).announcement(view), hint(view)].filter(Boolean).join(" ");
  if (view.is_over) text = view.ending || listed(view.winners) + winsWords(view);
  const announcer = find("#announcer");
  if (announcer.textContent !== text) announcer.textContent = text;
}
