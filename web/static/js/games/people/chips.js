// Everyone's hand and antes, and the chips that slide between them and the pot.

import { find, h } from "../../dom.js";
import { colourClass, shortName, token } from "../../names.js";
import { reducedMotion } from "../../parts.js";

/** @type {["chips" | "ante1" | "ante2", string][]} */
const PILES = [
  ["chips", "Hand"],
  ["ante1", "Ante 1"],
  ["ante2", "Ante 2"],
];
const COLUMNS = 4;
const MOST_IN_FLIGHT = 6;

/** @type {WeakMap<Element, PeopleSide>} */
const lastDrawn = new WeakMap();

/** @param {PeopleView} view */
export function standings(view) {
  const legend = PILES.map(([pile, label]) => h("span", { class: pile }, label));
  return h(
    "ul.purses",
    { class: [view.sides.length >= COLUMNS && "crowded"], "aria-label": "Chips" },
    view.sides.map((side) => purse(side, view)),
    h(
      "li.pot",
      { "--spare": COLUMNS - (view.sides.length % COLUMNS) },
      h("span.heap", { "aria-hidden": true }, h("i.chip"), h("i.chip"), h("i.chip"), "Pot"),
      h("span.legend", legend),
    ),
  );
}

/** @param {PeopleSide} side @param {PeopleView} view */
function purse(side, view) {
  const isAwaited = !view.is_over && view.awaited.includes(side.name);
  const piles = PILES.map(([pile, label]) =>
    h(
      "span.pile",
      { key: pile, class: [pile, side[pile] === 0 && "empty"] },
      h("span.pile-name.unseen", `${label} `),
      h("b", side[pile]),
    ),
  );
  return h(
    "li.purse.tile",
    {
      key: side.name,
      class: [colourClass(side.colour), side.name === view.you && "yours"],
      "aria-current": side.name === view.turn,
      after: (element) => slideChips(element, side),
    },
    h("span.purse-name", token(side, view.sides), shortName(side, view.sides)),
    isAwaited && h("span.thinking", { role: "img", "aria-label": "awaited" }),
    h("span.piles", piles),
  );
}

/** @param {HTMLElement} element @param {PeopleSide} side */
function slideChips(element, side) {
  const before = lastDrawn.get(element) || side;
  lastDrawn.set(element, side);
  const [hand, ante1, ante2] = PILES.map(([pile]) => find(`.${pile} b`, element));
  const pot = find(".heap");
  const gained = side.chips - before.chips;
  if (side.ante1 > before.ante1) {
    fly(hand, ante1, side.ante1 - before.ante1);
  } else if (side.ante1 < before.ante1 && gained > 0) {
    fly(ante1, hand, before.ante1);
    fly(ante2, hand, before.ante2 - side.ante2);
  } else if (side.ante1 < before.ante1) {
    fly(ante2, pot, before.ante2);
    fly(ante1, ante2, before.ante1);
  } else {
    fly(pot, hand, gained);
  }
}

/** @param {Element} from @param {Element} to @param {number} chips */
function fly(from, to, chips) {
  if (chips <= 0 || reducedMotion.matches) return;
  const [start, end] = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const dip = { x: (start.x + end.x) / 2, y: Math.max(start.y, end.y) + 26 };
  const frames = [start, dip, end].map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
  for (let n = 0; n < Math.min(chips, MOST_IN_FLIGHT); n++) {
    const chip = document.body.appendChild(document.createElement("i"));
    chip.className = "chip flying";
    const delay = 90 * n;
    const flight = chip.animate(frames, {
      duration: 600,
      delay,
      easing: "ease-in-out",
      fill: "both",
    });
    flight.onfinish = () => chip.remove();
  }
}
