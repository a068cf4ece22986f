// The picture that a side fills with the cards that it wins, and everyone's progress.

import { PREMIERE } from "../../art.js";
import { h } from "../../dom.js";
import { colourClass, shortName } from "../../names.js";

export const CARDS_TO_WIN = 7;

// Four jigsaw pieces that cover a picture 200 by 130. Neighbours share a seam, drawn each way.
const PIECES = [
  "M0 0H100V24C116 14 116 50 100 40V65H58C68 49 32 49 42 65H0Z",
  "M100 0H200V65H158C168 81 132 81 142 65H100V40C116 50 116 14 100 24Z",
  "M0 65H42C32 49 68 49 58 65H100V90C84 80 84 116 100 106V130H0Z",
  "M100 65H142C132 81 168 81 158 65H200V130H100V106C84 116 84 80 100 90Z",
];

/** The picture, as far as these backs fill it. @param {string} id @param {number[]} backs */
export function puzzle(id, backs) {
  const label = `${new Set(backs).size} of 4 pieces`;
  return h(
    "svg.puzzle",
    { viewBox: "-2 -2 204 134", role: "img", "aria-label": label },
    PIECES.map((d, index) => {
      const isWon = backs.includes(index + 1);
      const clip = `${id}-${index}`;
      const picture = { href: PREMIERE, width: 200, height: 130, "clip-path": `url(#${clip})` };
      return [
        h("clipPath", { key: index, id: clip }, h("path", { d })),
        isWon && h("image.piece", { key: index, ...picture }),
        h("path", { key: index, d, class: isWon ? "seam" : "gap" }),
      ];
    }),
  );
}

/** @param {HollywoodView} view */
export function standings(view) {
  return h(
    "ul.collections",
    { class: view.game === "hollywood" ? "teams" : "players", "aria-label": "Cards won" },
    view.sides.map((side, index) =>
      h(
        "li.collection",
        {
          key: side.name,
          class: colourClass(side.colour),
          "aria-current": side.name === view.turn,
        },
        puzzle(`side${index}`, side.cards),
        h(
          "strong",
          shortName(side, view.sides, !view.seat),
          side.name === view.you && h("small", " you"),
        ),
        h(".tickets", { "aria-hidden": true }, tickets(side.cards.length)),
        h("span.tally", `${side.cards.length} of ${CARDS_TO_WIN}`, h("span.unit", " cards")),
      ),
    ),
  );
}

/** @param {number} won */
function tickets(won) {
  return Array.from({ length: CARDS_TO_WIN }, (_, n) =>
    h("i", { key: n, class: [n < won && "held"] }),
  );
}
