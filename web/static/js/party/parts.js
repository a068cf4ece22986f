// What the card box and the decks' screens share.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { whenFirstShown } from "../forms.js";
import { fetchJson, sleep, withBody } from "../http.js";
import { NO_REPLY } from "../link.js";
import { whoCanAgree } from "../news.js";

const TRIES = 4;
const PATIENCE_MS = 30000; // a box with large decks is slow to take up a change
const BETWEEN_TRIES_MS = 500;

/**
 * Resolves to the reply, or to an `error`. It tries again, so the request must be safe to repeat.
 * @param {string} method @param {string} path @param {object} [body]
 */
export async function ask(method, path, body) {
  const options = withBody(method, body);
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    if (attempt > 1) await sleep(BETWEEN_TRIES_MS);
    const reply = await fetchJson(`/api/${path}`, options, PATIENCE_MS).catch(() => null);
    if (reply) return reply;
  }
  return { error: NO_REPLY };
}

/**
 * A button that plays this deck whole, as a quiz, if it can be played now.
 * @param {Player} player @param {string} deck @param {string} label @param {Props} props
 */
export function playButton(player, deck, label, props = {}) {
  if (!player.mayChoose("play_deck", deck)) return null;
  return h("button.button", { key: "play", ...props, ...player.taking("play_deck", deck) }, label);
}

/** It scrolls into sight when it first appears. @param {string} text */
export function problem(text) {
  const after = whenFirstShown((element) => element.scrollIntoView({ block: "nearest" }));
  return text && h("p.banner.trouble", { key: text, role: "alert", after }, text);
}

/**
 * Shown while this phone's request for one of these actions waits for the star.
 * @param {string[]} actions @param {View} view @param {Player} player
 */
export function waitingForStar(actions, view, player) {
  const request = view.requests.find((each) => each.yours && actions.includes(each.action));
  if (!request) return null;
  return h(
    ".star-wanted",
    { role: "alert" },
    icon("star"),
    h("p.hint", whoCanAgree(request, view)),
    h("p.aside", request.text),
    h("button.button", player.taking("withdraw"), "Never mind"),
  );
}
