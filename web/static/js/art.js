// Icons and pictures. Each icon is one path in a box from -12 to 12.

import { find, h } from "./dom.js";

export const PREMIERE = new URL("../art/premiere.svg", import.meta.url).pathname;

/** @type {Record<string, string>} From templates/icons.json, which the printed kit shares. */
const ICONS = JSON.parse(find("#icons").textContent || "");

/** The star stands in for a name that has no icon. @param {string} name */
export const iconPath = (name) => ICONS[name] || ICONS.star;

/** @param {string} name */
export function icon(name) {
  const path = h("path", { d: iconPath(name), "fill-rule": "evenodd" });
  return h("svg.icon", { viewBox: "-12 -12 24 24", "aria-hidden": true }, path);
}
