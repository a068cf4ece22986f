// Taking a seat, or taking one back.

import { PREMIERE } from "./art.js";
import { h } from "./dom.js";
import { named } from "./names.js";
import { nameForm } from "./controls.js";
import { logo } from "./parts.js";

/** @param {View} view @param {Player} player */
export function welcome(view, player) {
  if (view.requests.some((request) => request.yours)) {
    return h(".stack.welcome", logo(), h("p.hint", "Welcome back. Your place is being kept."));
  }
  if (player.namesake) return h(".stack.welcome", logo(), isThatYou(player.namesake, player));
  return h(
    ".stack.welcome",
    logo(),
    h("img.poster-art", { src: PREMIERE, alt: "", width: 200, height: 130 }),
    nameForm(player, "What shall we call you?", "Join the table", (name) =>
      player.sit("join", name, "ask"),
    ),
    lostPlaces(view, player),
    h("a.button.quiet", { href: "/owner" }, "The owner's page"),
  );
}

/**
 * Asks whether this person is the player whom the table took them for.
 * @param {Namesake} namesake @param {Player} player @param {() => void} onAnswer
 */
export function isThatYou({ typed, known }, player, onAnswer = () => {}) {
  /** @param {"claim" | "new"} ifKnown */
  const answer = (ifKnown) => {
    const onclick = async () => {
      if (player.isResting()) return;
      onAnswer();
      // A phone that kept its seat would only be lent.
      if (ifKnown === "claim" && player.offer("leave")) {
        await player.link.act(player.link.move("leave", null));
      }
      player.sit("join", typed, ifKnown);
    };
    return { key: ifKnown, "aria-disabled": player.isResting(), onclick };
  };
  return [
    h("p.hint", { role: "alert" }, "This table knows ", named(known), ". Is that you?"),
    h("button.button.primary", answer("claim"), "Yes, that's me"),
    h("button.button", answer("new"), "No, I'm someone else"),
  ];
}

/** @param {View} view @param {Player} player */
export function lostPlaces(view, player) {
  const buttons = claimButtons(view, player);
  return buttons && [h("h2.caption", "Lost your place? Tap your name"), buttons];
}

/**
 * One for each other player at the table, or null.
 * @param {View} view @param {Player} player @param {() => void} onClaim
 */
export function claimButtons(view, player, onClaim = () => {}) {
  const others = [...view.seats, ...(view.box_players || [])].filter(
    ({ name }) => name !== view.seat,
  );
  if (others.length === 0) return null;
  const buttons = others.map(({ name }) => {
    const onclick = () => {
      if (player.isResting()) return;
      player.sit("claim", name);
      onClaim();
    };
    return h(
      "button.button",
      { key: name, "aria-disabled": player.isResting(), onclick },
      named(name),
    );
  });
  return h(".choices.wrap", buttons);
}
