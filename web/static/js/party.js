// The way in to the card box and to a phone's decks, whose screens load only when they are opened.

import { h } from "./dom.js";
import { loadStyles, reloadWhenInTouch } from "./http.js";

/** @type {typeof import("./party/screens.js") | null | undefined} Null while it loads. */
let screens;

/** @param {Player} player */
export function partyButtons(player) {
  return h(
    ".row",
    h("button.button", { onclick: () => player.showDialog("cards") }, "Write a card"),
    h("button.button", { onclick: () => player.showDialog("decks") }, "Your decks"),
  );
}

/**
 * The module with the screens, once it has loaded. The load starts when they are first wanted.
 * @param {Player} player @param {boolean} isWanted
 */
export function partyScreens(player, isWanted) {
  if (isWanted && screens === undefined) {
    screens = null;
    Promise.all([import("./party/screens.js"), loadStyles("party")]).then(([module]) => {
      screens = module;
      player.redraw();
    }, reloadWhenInTouch);
  }
  return screens;
}
