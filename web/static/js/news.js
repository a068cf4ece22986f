// What is wrong, who is asking for what, and what has just happened.

import { h } from "./dom.js";
import { button } from "./controls.js";
import { gameOf } from "./game-modules.js";

/** @param {Player} player */
export function banners(player) {
  const { view, isInTouch } = player.link;
  if (!isInTouch) return overlay(trouble("Out of touch with the box. Reconnecting…"));
  if (!view) return null;
  const requests = view.requests.filter((request) => !gameOf(view).showsRequest(request));
  return [
    view.unsaved && trouble("Not being saved. Keep the box on."),
    requests.length > 0 && overlay(requests.map((request) => requestBanner(request, view, player))),
  ];
}

/** On a phone it lies over the scores, so that no control moves. @param {Content} content */
const overlay = (content) => h(".overlay", content);

/** @param {string} text */
const trouble = (text) => h("p.banner.trouble", { role: "alert" }, text);

/**
 * The star on the box answers only the oldest request, and none while the tune is playing.
 * @param {ConsentRequest} request @param {View} view
 */
export function starAnswers(request, view) {
  return request.id === view.requests[0].id && !view.timer;
}

/** @param {ConsentRequest} request @param {View} view @param {Player} player */
export function requestBanner(request, view, player) {
  /** @param {string} name @param {string} className */
  const answer = (name, className) => {
    const offer = player.offer(name);
    if (!offer || !player.mayChoose(name, request.id)) return null;
    const props = { key: name, class: className, ...player.taking(name, request.id) };
    return h("button.button", props, offer.label);
  };
  const agree = answer("agree", "primary");
  return h(
    ".banner.request",
    { key: request.id, role: "alert" },
    h("p", h("strong", request.text), " ", !agree && whoCanAgree(request, view)),
    h(".row", agree, answer("decline", ""), request.yours && button(player, "withdraw", "")),
  );
}

/** @param {ConsentRequest} request @param {View} view */
export function whoCanAgree(request, view) {
  const hasStar = starAnswers(request, view);
  if (request.box) return hasStar ? "Press the star on the box." : "It waits its turn for the box.";
  if (hasStar) return "Waiting for another side to agree, or for the star on the box.";
  return "Waiting for another side to agree.";
}

/** @type {number | null | undefined} What happened before the page opened is not news. */
let oldNoticeId;

/**
 * Shows for a few seconds a refusal, or who undid, quit or came back.
 * @param {View} view @param {Player} player
 */
export function toasts({ notice }, { refusal }) {
  if (oldNoticeId === undefined) oldNoticeId = notice && notice.id;
  return h(
    ".toasts",
    { role: "status" },
    refusal && h("p.toast", { key: refusal.id }, refusal.text),
    notice && notice.id !== oldNoticeId && h("p.toast", { key: notice.id }, notice.text),
  );
}
