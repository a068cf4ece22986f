// The page on a player's phone.

import { icon } from "./art.js";
import { find, h, render } from "./dom.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import { named } from "./names.js";
import { banners, toasts } from "./news.js";
import { countdown } from "./parts.js";
import { Player } from "./player.js";
import { Dialog } from "./dialog.js";
import { announce, frame } from "./frame.js";
import { gameOf, isLoaded } from "./game-modules.js";
import { welcome } from "./welcome.js";

const MOST_SIDES_IN_ONE_ROW = 3;
const HINT_ZOOMS = [1, 0.9, 0.8, 0.73];

const app = find("#app");
const link = new Link(draw);
const player = new Player(link, draw);
const dialog = new Dialog(player, draw);
player.showDialog = dialog.show.bind(dialog);
const cramped = matchMedia("(max-height: 30em)");
const short = matchMedia("(max-height: 42em)");
let shownScreen = "";
addEventListener("resize", () => {
  draw();
  fitHint(true);
});

function draw() {
  const { view } = link;
  if (!view || !isLoaded(view, draw)) {
    if (!link.isInTouch) render(app, banners(player));
    return;
  }
  player.onView(view);
  gameOf(view).onView(view, player);
  const behindDialog = { "aria-hidden": dialog.isOpen || null };
  const dialogContent = dialog.draw(view); // first, because it may have something to tell
  render(
    app,
    h("header.top", behindDialog, pinned(view), banners(player)),
    h("main", behindDialog, content(view)),
    toasts(view, player),
    dialogContent,
  );
  announce(view);
  // A new card or phase starts at the top of the page. A press within one leaves it where it is.
  const { seat, game, phase, paused, card } = view;
  const screen = seat ? JSON.stringify([game, phase, paused, card && card.question]) : "";
  if (screen !== shownScreen) scrollTo(0, 0);
  fitHint(screen !== shownScreen);
  shownScreen = screen;
  placeToasts();
}

/** Toasts lie over the bar, or at the foot of the screen if they would hide what to do. */
function placeToasts() {
  const stack = find(".toasts");
  stack.classList.remove("at-foot");
  const { left, bottom } = stack.getBoundingClientRect();
  const isCovering = [...document.querySelectorAll("main .hint, .seconds")]
    .map((each) => each.getBoundingClientRect())
    .some((box) => box.right > left && box.top < bottom && box.bottom > 0);
  stack.classList.toggle("at-foot", isCovering);
}

/**
 * The hint keeps the height that it had at the start of a screen, so that no control moves.
 * A longer one is set smaller.
 * @param {boolean} isNewScreen
 */
function fitHint(isNewScreen) {
  const hint = document.querySelector(".hint.of-play");
  if (!(hint instanceof HTMLElement)) return;
  if (isNewScreen || !hint.style.height) {
    hint.style.cssText = "";
    hint.style.height = getComputedStyle(hint).height;
  }
  for (const zoom of HINT_ZOOMS) {
    hint.style.setProperty("--zoom", String(zoom));
    if (hint.scrollHeight <= hint.clientHeight) return;
  }
}

/** The scores give way to the card and its controls, and go beneath them. @param {View} view */
function hasRoomForScores({ sides }) {
  return !cramped.matches && !(short.matches && sides.length > MOST_SIDES_IN_ONE_ROW);
}

/** What stays in sight however far the page is scrolled. @param {View} view */
function pinned(view) {
  if (!view.seat) return null;
  // The clock takes the place of the name, so that nothing moves when it starts.
  const clock = countdown(view);
  const name = [icon("star"), h("span.unseen", "Starbox: "), named(view.seat)];
  const bar = h(
    ".bar",
    h("h1.brand", { class: [clock && "unseen"] }, name),
    clock,
    h("button.button.quiet", { key: "rules", onclick: () => dialog.show("rules") }, "Rules"),
    h(
      "button.button.quiet",
      { key: "menu", "aria-label": "Menu", onclick: () => dialog.show("menu") },
      icon("menu"),
    ),
  );
  return [bar, view.game && hasRoomForScores(view) && gameOf(view).standings(view)];
}

/** @param {View} view */
function content(view) {
  if (!view.seat) return welcome(view, player);
  if (!view.game) return lobby(view, player);
  const game = gameOf(view);
  const board = game.board(view);
  const hasRoomForBoard = Boolean(board) && !view.card && !view.is_over;
  return h(
    ".game",
    { class: [hasRoomForBoard && "beside-board"] },
    frame(view, player),
    !hasRoomForScores(view) && game.standings(view),
    board,
  );
}
