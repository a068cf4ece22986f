// Who is at the table, before a game.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { named, token } from "./names.js";

const LEVELS_SHOWN = ["child", "easy"];

/** @param {View} view @param {Player} player */
export function seats(view, player) {
  const guests = view.seats.map((seat) => ({ ...seat, colour: seat.colour || "silver" }));
  const onBox = view.box_players || [];
  const everyone = [...guests, ...onBox];
  /**
   * @param {Side & {level?: string}} who @param {(string | false | undefined)[]} notes
   * @param {string} removal The action that takes them off the table.
   */
  const row = (who, notes, removal) => {
    const level = LEVELS_SHOWN.find((each) => each === who.level);
    const note = [...notes, level].filter(Boolean).join(" · ");
    const remove = { "aria-label": `Remove ${who.name}`, ...player.taking(removal, who.name) };
    return h(
      "li.seat",
      { key: `${removal} ${who.name}`, class: [notes.includes("away") && "away"] },
      token(who, everyone),
      h("span.guest", named(who.name), h("small", note)),
      player.mayChoose(removal, who.name) && h("button.button.quiet", remove, icon("wrong")),
    );
  };
  const add = { onclick: () => player.showDialog("add_player") };
  return h(
    "ul.seats",
    guests.map((seat) => {
      const team = view.away.includes(seat.name) ? "away" : seat.team;
      return row(seat, [team, seat.name === view.seat && "you"], "remove");
    }),
    onBox.map((each) => row(each, ["on the box"], "remove_player")),
    player.offer("add_player") && h("li.spare", h("button.button", add, "+ Someone with no phone")),
  );
}

/** The options that are not as usual, and anything odd about the teams. @param {View} view */
export function reminders({ filters = [], warning }) {
  return [
    filters.length > 0 &&
      h(
        "ul.filters",
        filters.map((line) => h("li", line)),
      ),
    warning && h("p.aside.warning", warning),
  ];
}
