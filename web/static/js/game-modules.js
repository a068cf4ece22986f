// Loads a game's own module when it is first played.

import * as generic from "./generic.js";
import { reloadWhenInTouch } from "./http.js";

const MODULE_NAMES = (document.body.dataset.games || "").split(" ");

/** @type {Map<string, GameModule | null>} Null while it loads. */
const modules = new Map();

/**
 * Whether the view's game can be drawn yet. If not, its module is fetched, and `redraw` is called.
 * @param {View} view @param {() => void} redraw
 */
export function isLoaded({ page }, redraw) {
  if (!MODULE_NAMES.includes(page)) return true;
  if (!modules.has(page)) {
    modules.set(page, null);
    import(`./games/${page}.js`).then((module) => {
      modules.set(page, { ...generic, ...module });
      redraw();
    }, reloadWhenInTouch);
  }
  return modules.get(page) !== null;
}

/** @param {View} view @returns {GameModule} */
export function gameOf(view) {
  return modules.get(view.page) || generic;
}
