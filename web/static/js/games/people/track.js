// People's track, winding from Start to the finish, and the tokens that travel along it.

import { iconPath } from "../../art.js";
import { h } from "../../dom.js";
import { badge, colourClass } from "../../names.js";
import { reducedMotion } from "../../parts.js";
import { tint } from "../questions/card.js";

const COLUMNS = 11;
const ACROSS = 36;
const DOWN = 54;
const MARGIN = 5;
const STEP_MS = 160;
// How tokens stand on a space, by how many share it: their radius, and how many are in each row.
const TOKEN_LAYOUTS = [
  { radius: 14, rows: [1] },
  { radius: 12.5, rows: [1, 1] },
  { radius: 9, rows: [2, 1] },
  { radius: 9, rows: [2, 2] },
  { radius: 9, rows: [2, 2, 1] },
  { radius: 9, rows: [2, 2, 2] },
  { radius: 8.5, rows: [2, 3, 2] },
];

/** @type {WeakMap<Element, number>} */
const lastPositions = new WeakMap();

/** Past the last space is the finish. @param {Space | undefined} space */
export function spaceName(space) {
  if (!space) return "Finish!";
  if (space.kind === "everyone") return `${space.category}, all play`;
  if (space.kind === "choose") return "You choose";
  if (space.kind === "ask") return "Ask another";
  return space.category;
}

/** @param {Space | undefined} space */
export const spaceIcon = (space) => (space ? space.category || space.kind : "finish");

/** @param {number} position */
function centre(position) {
  const row = Math.floor(position / COLUMNS);
  const along = position % COLUMNS;
  const column = row % 2 === 0 ? along : COLUMNS - 1 - along;
  return [MARGIN + ACROSS * (column + 0.5), MARGIN + DOWN * (row + 0.5)];
}

/** @param {PeopleView} view */
export function board(view) {
  const spaces = [...view.track, undefined];
  const height = 2 * MARGIN + DOWN * Math.ceil(spaces.length / COLUMNS);
  const standings = view.sides.map(({ name, position }) => `${name} on ${position}`).join(", ");
  const track = h(
    "svg.track",
    {
      viewBox: `0 0 ${2 * MARGIN + ACROSS * COLUMNS} ${height}`,
      role: "img",
      "aria-label": `The track, with the finish at ${view.track.length}: ${standings}`,
    },
    h("polyline.road", { points: spaces.map((_, position) => centre(position)).join(" ") }),
    spaces.map(drawSpace),
    view.sides.map((side) => drawToken(side, view)),
  );
  return h(".board", h(".baize", track), trackKey());
}

/** @param {Space | undefined} space @param {number} position */
function drawSpace(space, position) {
  const name = spaceIcon(space);
  return h(
    "g.space",
    { key: position, class: tint(name), transform: `translate(${centre(position)})` },
    h("rect", { x: -16, y: -22, width: 32, height: 44, rx: 8 }),
    h("text", { y: -7 }, position === 0 ? "Go" : position),
    h(
      "g",
      { transform: "translate(0 8)" },
      emblem(name, Boolean(space && space.kind === "everyone")),
    ),
  );
}

/** @param {string} name @param {boolean} isRinged */
function emblem(name, isRinged) {
  const transform = isRinged ? "scale(.6)" : "scale(.8)";
  return [
    isRinged && h("circle.everyone", { r: 11 }),
    h("path", { d: iconPath(name), "fill-rule": "evenodd", transform }),
  ];
}

/** Where each of so many tokens stands, from the middle of their space. @param {number} count */
function tokenPlaces(count) {
  const { radius, rows } = TOKEN_LAYOUTS[count - 1];
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({
      x: radius * (2 * column - length + 1),
      y: radius * (2 * row - rows.length + 1),
    })),
  );
  return { radius, places };
}

/** @param {PeopleSide} side @param {PeopleView} view */
function drawToken(side, view) {
  /** @param {PeopleSide} other */
  const positionOf = (other) => Math.min(other.position, view.track.length);
  const to = positionOf(side);
  const sharing = view.sides.filter((other) => positionOf(other) === to);
  const { radius, places } = tokenPlaces(sharing.length);
  const place = places[sharing.indexOf(side)];
  /** @param {number} position */
  const frameAt = (position) => {
    const [x, y] = centre(position);
    return { transform: `translate(${x + place.x}px, ${y + place.y}px)` };
  };
  /** @param {HTMLElement} element */
  const travel = (element) => {
    const from = lastPositions.get(element);
    lastPositions.set(element, to);
    element.style.transform = frameAt(to).transform;
    if (from === undefined || from === to || reducedMotion.matches) return;
    const steps = Math.abs(to - from);
    const way = Array.from({ length: steps + 1 }, (_, n) => from + n * Math.sign(to - from));
    element.animate(way.map(frameAt), STEP_MS * steps);
  };
  return h(
    "g.runner",
    { key: `token ${side.name}`, class: colourClass(side.colour), after: travel },
    h("circle", { r: radius - 0.6 }),
    h("text", { y: radius * 0.38, "font-size": radius * 1.1 }, badge(side, view.sides)),
  );
}

function trackKey() {
  /** @param {string} name @param {string} text */
  const item = (name, text, isRinged = false) => {
    const props = { class: tint(name), viewBox: "-13 -13 26 26", "aria-hidden": true };
    return h("li", h("svg.space", props, emblem(name, isRinged)), text);
  };
  return h(
    "ul.track-key",
    item("choose", "Choose a category"),
    item("ask", "Ask another player"),
    item("SONG", "Ringed: everyone plays", true),
  );
}
