// The Speed Round's counter. Under the tune each phone keeps its own tally, and the highest counts.

import { h } from "../../dom.js";
import { requestBanner } from "../../news.js";

/** @type {number | null} Taps come faster than replies, so the latest total is what is sent. */
let tapped = null;

/** The number that this phone's next tap starts from. @param {HollywoodView} view @param {Player} player */
function ownCount(view, player) {
  if (tapped !== null) return tapped;
  if (player.offer("tally")) return view.tallies[view.seat || ""] || 0;
  const claim = view.requests.find(({ action, yours }) => action === "count" && yours);
  return claim ? Number(claim.value) : view.counts[view.run];
}

/** @param {HollywoodView} view @param {Player} player @param {number} change */
async function count(view, player, change) {
  const action = player.offer("tally") ? "tally" : "count";
  const isSending = tapped !== null;
  const total = ownCount(view, player) + change;
  if (!player.mayChoose(action, total)) return;
  tapped = total;
  player.redraw();
  if (isSending) return;
  let sent = null;
  while (sent !== tapped) {
    sent = tapped;
    await send(action, sent, player);
  }
  tapped = null;
  player.redraw();
}

/** @param {string} action @param {number} total @param {Player} player */
async function send(action, total, player) {
  const { link } = player;
  const refusal = await link.act(link.move(action, total));
  if (!refusal || action !== "tally") return;
  // The tune ended while the tap was on its way, so it goes in as a correction.
  await link.refresh();
  const view = /** @type {HollywoodView} */ (link.view);
  const isUncounted = view.phase === "verdict" && total > view.counts[view.run];
  if (isUncounted && player.offer("count")) await link.act(link.move("count", total));
}

/** @param {HollywoodView} view @param {Player} player */
export function counter(view, player) {
  const mayCount = Boolean(player.offer("count"));
  const own = ownCount(view, player);
  const counted = view.counts[view.run];
  // The large number is the one that would stand. The runner's own is only a claim until agreed.
  const isClaim = view.phase === "verdict" && view.you === view.turn && own > counted;
  let shown = isClaim ? counted : own;
  if (player.offer("tally")) shown = Math.max(own, counted);
  const fewer = { key: "less", "aria-label": "One fewer", onclick: () => count(view, player, -1) };
  const more = { key: "more", "aria-label": "One more", onclick: () => count(view, player, 1) };
  let caption = view.phase === "running" ? "so far" : "in all";
  if (view.run === 1) caption = `${view.counts[0]} to beat`;
  if (own !== shown) caption = `you ${isClaim ? "say" : "counted"} ${own}`;
  const claims = view.requests.filter(({ action }) => action === "count");
  return [
    h(
      ".counter",
      mayCount && h("button.button.less", fewer, "−"),
      h("p.count", h("strong", shown), h("span", caption)),
      mayCount && h("button.button.more.primary", more, "+1"),
    ),
    // Below the buttons, so that they do not move between one tap and the next.
    claims.map((request) => requestBanner(request, view, player)),
  ];
}
