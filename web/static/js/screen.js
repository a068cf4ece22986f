// The table as the whole room may see it.

import { PREMIERE } from "./art.js";
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { gameOf, isLoaded } from "./game-modules.js";
import { honoursOnTv } from "./honours.js";
import { banners, toasts } from "./news.js";
import { countdown, invitation, logo } from "./parts.js";
import { reminders, seats } from "./seats.js";

/** @param {Player} onlooker */
export function screen(onlooker) {
  const { view, isInTouch } = onlooker.link;
  if (!view || !isLoaded(view, onlooker.redraw)) return !isInTouch && banners(onlooker);
  const { left, right } = view.game ? playing(view, onlooker) : waiting(view, onlooker);
  return h(
    "main.screen",
    { class: [!view.game && "waiting"] },
    view.game && h("h1.unseen", "Starbox"),
    h(".left-half", banners(onlooker), left),
    h(".right-half", right, toasts(view, onlooker)),
    h("p.captions", view.captions.join(" ")),
  );
}

/** @param {View} view @param {Player} onlooker */
function playing(view, onlooker) {
  const game = gameOf(view);
  const honours = view.is_over && honoursOnTv(view, onlooker.redraw);
  return {
    left: frame(view, onlooker, countdown(view)),
    right: [honours || game.board(view), game.standings(view), invitation()],
  };
}

/** @param {View} view @param {Player} onlooker */
function waiting(view, onlooker) {
  const poster = h(
    ".stack",
    logo(),
    honoursOnTv(view, onlooker.redraw) || h("img.poster-art", { src: PREMIERE, alt: "" }),
    h("p.hint", "Join on a phone, or press the star on the box."),
  );
  return { left: poster, right: [invitation(), seats(view, onlooker), reminders(view)] };
}
