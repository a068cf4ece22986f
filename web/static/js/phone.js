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
import { announce, gameOf, isLoaded, stage } from "./stage.js";
import { welcome } from "./welcome.js";

const app = find("#app");
const link = new Link(draw);
const player = new Player(link, draw);
const dialog = new Dialog(player, draw);
player.showDialog = dialog.show.bind(dialog);
/** @type {number | null} */
let shownStep = null;

function draw() {
  const { view } = link;
  if (!view || !isLoaded(view, draw)) {
    if (!link.isInTouch) render(app, banners(player));
    return;
  }
  player.onView(view);
  gameOf(view).onView(view, player);
  const behindDialog = { "aria-hidden": dialog.isOpen || null };
  render(
    app,
    h("header.top", behindDialog, pinned(view), banners(player)),
    h("main", behindDialog, content(view)),
    toasts(view, player),
    dialog.draw(view),
  );
  announce(view);
  // A new moment starts at the top of the page, wherever the last one was scrolled to.
  const step = view.seat ? view.step : null;
  if (step !== shownStep) scrollTo(0, 0);
  shownStep = step;
}

/** What stays in sight however far the page is scrolled. @param {View} view */
function pinned(view) {
  if (!view.seat) return null;
  const bar = h(
    ".bar",
    h("h1.brand", icon("star"), h("span.unseen", "Starbox: "), named(view.seat)),
    h("button.button.quiet", { key: "rules", onclick: () => dialog.show("rules") }, "Rules"),
    h(
      "button.button.quiet",
      { key: "menu", "aria-label": "Menu", onclick: () => dialog.show("menu") },
      icon("menu"),
    ),
  );
  return [bar, view.game && gameOf(view).standings(view), countdown(view)];
}

/** @param {View} view */
function content(view) {
  if (!view.seat) return welcome(view, player);
  if (!view.game) return lobby(view, player);
  return [stage(view, player), gameOf(view).board(view)];
}
