// Pieces that every screen and game shares.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { fetchJson } from "./http.js";

const LONG_QUESTION_LETTERS = 110;
const URGENT_MS = 3000;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** "1 card", or "1,200 cards". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return count === 1 ? `1 ${noun}` : `${count.toLocaleString("en")} ${noun}s`;
}

/** @param {Content[]} content */
export const marquee = (...content) => h(".marquee", h(".marquee-face", content));

export const logo = () => marquee(h("h1.logo", "Star", icon("star"), "box"));

/** @param {Content} heading @param {Props["class"]} className @param {Content[]} content */
export function card(heading, className, ...content) {
  return h("section.card", { class: className }, h("h2.card-heading", heading), content);
}

export const faceDown = () =>
  h(".card.face-down", { role: "img", "aria-label": "A card, face down" });

/** @param {string} text */
export function question(text) {
  const isLong = text.length > LONG_QUESTION_LETTERS;
  return h("p.question", { class: [isLong && "long"], dir: "auto" }, text);
}

/** A row of bulbs that go out, and the seconds left. @param {View} view */
export function countdown(view) {
  const after = followTimer(view);
  const props = { role: "timer", "aria-label": "Seconds left", after };
  return after && h(".countdown", props, h(".bulbs"), h("span.seconds", { own: true }));
}

/** By this screen's reckoning; 0 without a timer. @param {View} view */
export function timeLeftMs({ timer, paused_timer: stopped, receivedAt }) {
  if (stopped) return stopped.remaining_ms;
  if (!timer) return 0;
  return Math.max(0, timer.remaining_ms - (performance.now() - receivedAt));
}

/** @type {WeakMap<Element, number>} */
const nextFrames = new WeakMap();

/**
 * An `after` hook that keeps the seconds left in its element's last child; undefined if there is
 * no timer. Only the box decides when time is up.
 * @param {View} view @returns {Props["after"]}
 */
export function followTimer(view) {
  const timer = view.timer || view.paused_timer;
  if (!timer) return undefined;
  return function draw(element) {
    cancelAnimationFrame(nextFrames.get(element) || 0);
    const leftMs = timeLeftMs(view);
    const seconds = String(Math.ceil(leftMs / 1000));
    const figure = element.lastChild;
    element.style.setProperty("--left", String(leftMs / timer.total_ms));
    element.dataset.urgent = String(leftMs <= URGENT_MS);
    if (figure && figure.textContent !== seconds) figure.textContent = seconds;
    if (leftMs === 0 || view.paused || !element.isConnected) return;
    const frame = requestAnimationFrame(() => draw(element));
    nextFrames.set(element, frame);
  };
}

let address = "";
const addressesAskedFor = new WeakSet();

/** @param {HTMLElement} element */
async function fillAddress(element) {
  if (addressesAskedFor.has(element)) return;
  addressesAskedFor.add(element);
  element.textContent = address;
  const reply = await fetchJson("/api/address").catch(() => ({}));
  if (reply.address) address = reply.address.replace(/^http:\/\/|\/$/g, "");
  else addressesAskedFor.delete(element); // the next redraw asks again
  element.textContent = address;
}

export function invitation() {
  return h(
    ".invitation",
    h("img", { src: "/qr.svg", alt: "QR code of the address", width: 132, height: 132 }),
    h("p", "Scan to join, or open ", h("strong.address", { own: true, after: fillAddress })),
  );
}

/** @param {Player} player */
export function honoursButton(player) {
  const onclick = () => player.showDialog("honours");
  return h("button.button", { key: "honours", onclick }, icon("JOCKS"), "\u00a0Roll of honour");
}
