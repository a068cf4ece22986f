// This seat's cards, kept as the box has them.

import { recall, remember } from "../storage.js";
import { ask } from "./parts.js";

/** @type {WrittenCard[]} */
let cards = [];
/** @type {{seat: string | null, version: number}} The view for which they were last asked for. */
let askedFor = { seat: null, version: 0 };
let isAsking = false;
let changes = 0; // a list that was asked for before the latest change is stale

export const writtenCards = () => cards;

/**
 * Asks again at each new view, since somebody else may have removed the deck.
 * @param {View} view @param {Player} player
 */
export async function followCards({ seat, version }, player) {
  if (seat !== askedFor.seat) cards = [];
  if (isAsking || (seat === askedFor.seat && version === askedFor.version)) return;
  const changesBefore = changes;
  askedFor = { seat, version };
  isAsking = true;
  const reply = await ask("GET", "cards");
  isAsking = false;
  if (reply.cards && changes === changesBefore) cards = reply.cards;
  player.redraw();
}

/**
 * Saves or deletes a card. Resolves to an error, or to "".
 * @param {string} method @param {string} path @param {object} [body]
 */
export async function changeCard(method, path, body) {
  const sequence = Math.max(Date.now(), (recall("card-sequence") || 0) + 1);
  remember("card-sequence", sequence);
  const reply = await ask(method, `${path}?sequence=${sequence}`, body);
  if (reply.error) return reply.error;
  changes += 1;
  cards = reply.cards;
  return "";
}
