// Buttons and text boxes that take the actions on offer.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { named } from "./names.js";

/** Props for a button that is waiting its turn. A `disabled` one would lose the keyboard's focus. */
export const IDLE = { class: "idle", "aria-disabled": true };

/** A button for an action, if it is offered. @param {Player} player @param {string} name */
export function button(player, name, className = "primary") {
  const offer = player.offer(name);
  const props = { key: name, class: className, ...player.taking(name) };
  return offer && h("button.button", props, offer.label);
}

/**
 * A button for each option of an action, if it is offered.
 * @param {Player} player @param {string} name @param {string} className
 * @param {(option: Choice) => Content} content
 * @param {string} [only] Of an action that serves several players, the one to show.
 */
export function choices(player, name, className, content = (option) => named(option.label), only) {
  const offer = player.offer(name);
  if (!offer) return null;
  const hasChosen = offer.options.some((option) => option.chosen);
  const isSetting = offer.aside && (offer.input === "toggles" || hasChosen);
  /** @param {Choice} option */
  const optionButton = (option) => {
    const pressed = isSetting ? Boolean(option.chosen) : null;
    const props = { key: JSON.stringify(option.value), "aria-pressed": pressed };
    return h("button.button", { ...props, ...player.taking(name, option.value) }, content(option));
  };
  // One action may serve several players, each with a group of its options.
  const groups = new Set(only ? [only] : offer.options.map((option) => option.group));
  return [...groups].map((group) => [
    group && !only && h("p.group", { key: group }, named(group)),
    h(
      ".choices",
      {
        key: `${name} ${group}`,
        class: className,
        role: "group",
        "aria-label": group || offer.label,
      },
      offer.options.filter((option) => option.group === group).map(optionButton),
    ),
  ]);
}

/** @param {string} label @param {Props} props */
export function textBox(label, props = {}) {
  return h("input", {
    type: "text",
    "aria-label": label,
    placeholder: label,
    maxlength: 200,
    dir: "auto",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "words",
    spellcheck: false,
    ...props,
  });
}

/** An `after` hook that keeps a text box showing this text. @param {string} text */
export function showing(text) {
  return (/** @type {HTMLElement} */ element) => {
    const box = /** @type {HTMLInputElement} */ (element);
    if (box.value !== text) box.value = text; // setting it needlessly would move the caret
  };
}

/**
 * @param {Player} player @param {Content} boxes @param {string} buttonLabel
 * @param {(texts: string[]) => void} onTexts @param {string} [action] The one that it takes.
 */
export function textForm(player, boxes, buttonLabel, onTexts, action) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const inputs = /** @type {Element} */ (event.target).querySelectorAll("input");
    if (!player.isResting()) onTexts([...inputs].map((input) => input.value));
  };
  const submit = { type: "submit", "aria-disabled": player.isResting(action) };
  return h("form.answer", { onsubmit }, boxes, h("button.button.primary", submit, buttonLabel));
}

/**
 * @param {Player} player @param {string} prompt @param {string} buttonLabel
 * @param {(name: string) => void} onName
 */
export function nameForm(player, prompt, buttonLabel, onName, { isRequired = true } = {}) {
  const box = textBox(prompt, {
    id: "name",
    placeholder: "Name",
    maxlength: 40,
    required: isRequired ? "" : null,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const boxes = [h("p.hint", { "aria-hidden": true }, prompt), box];
  return textForm(player, boxes, buttonLabel, ([name]) => onName(name));
}

/** @param {Player} player @param {string} idleLabel What it says while it cannot be pressed. */
export function starButton(player, idleLabel) {
  const offer = player.offer("star");
  const props = offer ? player.taking("star") : IDLE;
  return h("button.star-button", props, icon("star"), h("span", offer ? offer.label : idleLabel));
}
