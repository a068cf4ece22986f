// The fields and buttons of the forms: the card box, the decks and the owner's page.

import { showing } from "./controls.js";
import { h } from "./dom.js";

/**
 * A labelled box that always shows `value`.
 * @param {string} selector @param {string} label @param {string} value
 * @param {(text: string) => void} onText @param {Props} props
 */
export function field(selector, label, value, onText, props = {}) {
  const after = showing(value);
  /** @param {Event} event */
  const oninput = ({ target }) => onText(/** @type {HTMLInputElement} */ (target).value);
  const box = h(selector, { dir: "auto", autocomplete: "off", after, oninput, ...props });
  return h("label.labelled", { key: label }, h("span", label), box);
}

/** @param {string} label @param {() => void} onclick @param {Props} props */
export function tapButton(label, onclick, props = {}) {
  return h("button.button", { key: label, type: "button", onclick, ...props }, label);
}

/**
 * A button for each value, of which one is chosen.
 * @template T
 * @param {string} label @param {[T, string][]} values @param {T} chosen
 * @param {(value: T) => void} onPick
 */
export function pickOne(label, values, chosen, onPick) {
  const buttons = values.map(([value, text]) =>
    tapButton(text, () => onPick(value), { "aria-pressed": value === chosen }),
  );
  return h(".choices.wrap", { key: label, role: "group", "aria-label": label }, buttons);
}

/** An `after` hook that acts only when its element is new. @param {(element: HTMLElement) => void} act */
export function whenFirstShown(act) {
  return (/** @type {HTMLElement} */ element) => {
    if (!element.dataset.isShown) act(element);
    element.dataset.isShown = "yes";
  };
}
