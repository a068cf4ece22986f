// Fetches the standings, and the module and styles that draw them, only while they are wanted.

import { fetchJson, loadStyles, reloadWhenInTouch } from "./http.js";

const AFTER_SAVE_MS = 1500; // a win is shown a moment before it is saved
const REFRESH_MS = 20000;
const PATIENCE_MS = 15000;

/** @type {typeof import("./honours/roll.js") | null} */
let roll = null;
/** @type {Standings | null} */
let standings = null;
let isRollAskedFor = false;
let hasFailed = false;
let fetchedFor = "";
let isDue = false;
let latestRequest = 0;
let timer = 0;

/** The whole roll, for a phone. @param {View} view @param {() => void} redraw */
export function honoursOnPhone(view, redraw) {
  keepFresh(view, redraw);
  if (roll && standings) return roll.onPhone(standings, view.seat, redraw);
  return hasFailed ? "The box has not sent the roll. Trying again…" : "Unrolling…";
}

/** The top of the roll, or nothing until someone is on it. @param {View} view @param {() => void} redraw */
export function honoursOnTv(view, redraw) {
  keepFresh(view, redraw);
  return roll && standings && roll.onTv(standings);
}

/** @param {View} view @param {() => void} redraw */
function keepFresh(view, redraw) {
  if (!isRollAskedFor) loadRoll(redraw).catch(reloadWhenInTouch);
  const moment = `${view.step} ${view.winners} ${view.seats.map(({ name }) => name)}`;
  if (moment !== fetchedFor) refresh(redraw, AFTER_SAVE_MS);
  else if (isDue) refresh(redraw, REFRESH_MS);
  fetchedFor = moment;
}

/** @param {() => void} redraw */
async function loadRoll(redraw) {
  isRollAskedFor = true;
  [roll] = await Promise.all([import("./honours/roll.js"), loadStyles("honours")]);
  redraw();
}

/**
 * The next fetch is left to a redraw, so none is made once the roll is out of sight.
 * @param {() => void} redraw @param {number} againMs
 */
async function refresh(redraw, againMs) {
  isDue = false;
  clearTimeout(timer);
  const request = ++latestRequest;
  const reply = await fetchJson("/api/standings", {}, PATIENCE_MS).catch(() => ({}));
  if (request !== latestRequest) return;
  hasFailed = !reply.all_time;
  if (!hasFailed) standings = reply;
  timer = setTimeout(() => {
    isDue = true;
    redraw();
  }, againMs);
  redraw();
}
