// What the screens of the owner's page share.

import { h } from "../dom.js";

/**
 * What one route gives, fetched as a screen opens.
 * @template T
 */
export class Fetched {
  /** @param {OwnerLink} link @param {string} path */
  constructor(link, path) {
    this.link = link;
    this.path = path;
    /** @type {T | null} */
    this.value = null;
    this.error = "";
    this.refresh();
  }

  async refresh() {
    const reply = await this.link.get(this.path);
    this.error = reply.error || "";
    if (!reply.error) this.value = reply;
    this.link.redraw();
  }

  /** @param {(value: T) => Content} drawValue */
  draw(drawValue) {
    if (this.value) return drawValue(this.value);
    return h("p.aside", { role: "status" }, this.error || "Looking…");
  }
}

/** @param {Content} boxes @param {string} label @param {() => void} onSubmit */
export function form(boxes, label, onSubmit) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form.stack", { onsubmit }, boxes, h("button.button.primary", label));
}

/** A name and a note, with buttons beneath. @param {string} name @param {Content} note @param {Content} buttons */
export function item(name, note, buttons) {
  const heading = h("strong", { dir: "auto" }, name);
  return h("li", { key: name }, heading, note && h("p", note), h(".row", buttons));
}
