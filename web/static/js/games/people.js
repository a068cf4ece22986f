// People's screens.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { listed, named, tokenAndName } from "../names.js";
import { button, choices } from "../controls.js";
import { counted } from "../parts.js";
import { answer, chooser } from "./questions/answer.js";
import { categoryChoices, face, lastAnswer, reveal, tint, topic } from "./questions/card.js";
import { spaceIcon, spaceName } from "./people/track.js";

export { onView } from "./questions/answer.js";
export { announcement } from "./questions/card.js";
export { standings } from "./people/chips.js";
export { board } from "./people/track.js";

/** @param {PeopleView} view @param {Player} player */
export function scene(view, player) {
  const answers = view.reveal && view.reveal.answers;
  return [
    lastAnswer(view),
    whoIsAsked(view),
    view.card ? face(view.card, answers, chooser(view, player)) : topic(view.category),
    categoryChoices(player),
    choices(player, "ask", "grid", ({ value }) => tokenAndName(value, view.sides)),
    boxHelp(view),
    choices(player, "bet", view.card ? "bets side-bets" : "bets", (option) => bet(option, view)),
    answer(view, player),
    reveal(view, player, (row) => effect(row, view)),
    button(player, "next", "primary onward"),
    button(player, "time", "quiet"),
  ];
}

/** @param {PeopleView} view */
function whoIsAsked({ turn, asked, sides }) {
  if (!asked) return null;
  return h("p.asked", tokenAndName(turn, sides), " asks ", tokenAndName(asked, sides));
}

/** @param {PeopleView} view */
function boxHelp(view) {
  const onBox = view.awaited.filter((name) => view.on_box.includes(name));
  if (onBox.length === 0 || view.paused) return null;
  if (view.card && view.card.is_by_choices) {
    return h("p.aside", named(listed(onBox)), ", on the box: press left, the star or right.");
  }
  const undecided = view.sides.filter((side) => side.bet === null && side.name !== view.asked);
  const toBet = onBox.find((name) => undecided.some((side) => side.name === name));
  const decider = view.phase === "answer" ? toBet : onBox[0];
  if (decider) {
    return h(
      "p.aside",
      named(decider),
      ", on the box: left and right choose, and the star confirms.",
    );
  }
  return h("p.aside", named(listed(onBox)), ", on the box: answer on paper, then press the star.");
}

/** @param {Choice} option @param {PeopleView} view */
function bet({ value, label, lands = 0 }, view) {
  if (value === 0) return h("span.pass", label);
  const space = view.track[lands];
  const name = spaceIcon(space);
  return [
    h("span.chip.stake", value, h("span.unseen", value === 1 ? " chip," : " chips,")),
    h("small", space ? `lands on ${lands}` : "lands on"),
    h("span.landing", { class: tint(name) }, icon(name), spaceName(space)),
  ];
}

/** What the verdicts will do to a side's token and chips. @param {RevealRow} row @param {PeopleView} view */
function effect({ name, after }, view) {
  const before = view.sides.find((side) => side.name === name);
  if (!before || !after) return null;
  const spaces = after.position - before.position;
  let move = "Stays";
  if (spaces > 0) move = `Ahead ${spaces}`;
  if (spaces < 0) move = `Back ${-spaces}`;
  const gained = after.chips - before.chips;
  if (gained > 0) return `${move} · ${counted(gained, "chip")} back`;
  if (before.ante1 === 0) return move;
  const lost = before.ante2 > 0 ? `, ${before.ante2} to the pot` : "";
  return `${move} · ${before.ante1} to ante 2${lost}`;
}
