// A picture of the box on mock pins, beside the table's screen.

import { icon } from "./art.js";
import { find, h, render } from "./dom.js";
import { fetchJson, postJson } from "./http.js";
import { Link } from "./link.js";
import { Player } from "./player.js";
import { screen } from "./screen.js";

/** @type {Record<string, string>} */
const KEYS = {
  " ": "star",
  Enter: "star",
  ArrowLeft: "left",
  ArrowRight: "right",
  Backspace: "back",
  Escape: "back",
};
const FRAME_MS = 80;

const link = new Link(draw, { onlooker: true });
const onlooker = new Player(link, draw);
/** @type {Set<string>} */
const down = new Set();
/** @type {{lamps: Record<string, number>, said: string[], buttons: string[]}} */
let box = { lamps: {}, said: [], buttons: [] };
let edges = Promise.resolve(); // a release must never overtake its press

/** @param {string} button @param {boolean} isDown */
function drive(button, isDown) {
  if (down.has(button) === isDown || !box.buttons.includes(button)) return;
  if (isDown) down.add(button);
  else down.delete(button);
  edges = edges.then(() => postJson("/sim/edge", { button, down: isDown })).catch(() => {});
  draw();
}

/** @param {KeyboardEvent} event @param {boolean} isDown */
function key(event, isDown) {
  const focused = event.target instanceof HTMLElement && event.target.dataset.button;
  const pressesFocused = focused && [" ", "Enter"].includes(event.key);
  const button = pressesFocused ? focused : KEYS[event.key];
  if (!button || event.altKey || event.metaKey) return;
  event.preventDefault();
  drive(button, isDown);
}

/** @param {string} name @param {Content} content */
function button(name, content) {
  const release = () => drive(name, false);
  /** @type {Props} */
  const props = {
    key: name,
    class: [`${name}-key`, down.has(name) && "down"],
    "aria-label": name,
    "data-button": name,
    "--glow": box.lamps[name] || 0,
    onmousedown: (event) => event.preventDefault(), // keeps the space bar for the star
    onpointerdown: () => drive(name, true),
    onpointerup: release,
    onpointerleave: release,
    onpointercancel: release,
  };
  return box.buttons.includes(name) && h("button.key", props, content);
}

/** @param {string} name */
function lamp(name) {
  const label = `${name} lamp ${box.lamps[name] ? "on" : "off"}`;
  return (
    name in box.lamps &&
    h("i.lamp", { key: name, role: "img", "aria-label": label, "--glow": box.lamps[name] })
  );
}

/** @param {string} name */
function team(name) {
  return h(
    ".team-lamps",
    { key: name, class: `colour-${name}` },
    lamp(name),
    name,
    h(
      ".piece-lamps",
      [1, 2, 3, 4].map((back) => lamp(name + back)),
    ),
  );
}

function draw() {
  render(
    find("#app"),
    h(
      "aside.bench",
      h(
        ".box",
        h(".box-top", team("gold"), button("star", icon("star")), team("silver")),
        h(
          ".box-keys",
          button("left", "◀"),
          button("back", "Back"),
          button("right", "▶"),
          h("i.grille"),
        ),
      ),
      h(
        "p.aside",
        "Space is the star, ← and → step, Backspace goes back. ",
        h("a", { href: "/", target: "_blank" }, "Play on this computer"),
      ),
      h("h2.caption", "The box says"),
      h(
        ".transcript",
        { tabindex: 0, role: "log", "aria-label": "What the box has said" },
        h(
          "ol.said",
          box.said.map((line) => h("li", line)),
        ),
      ),
    ),
    screen(onlooker),
  );
}

async function watch() {
  const state = document.hidden ? null : await fetchJson("/sim/state").catch(() => null);
  if (state && state.lamps) {
    box = state;
    draw();
  }
  setTimeout(watch, state ? FRAME_MS : 10 * FRAME_MS);
}

addEventListener("keydown", (event) => key(event, true));
addEventListener("keyup", (event) => key(event, false));
addEventListener("blur", () => down.forEach((name) => drive(name, false)));
watch();
