// Who the next game will deal in, and who it will leave out.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { listed, named, token } from "./names.js";

const LEVELS_SHOWN = ["child", "easy"];
const MOST_IN_SUMMARY = 3;

/** @param {View} view @param {Player} player */
export function seats(view, player) {
  /** @type {(Seat & Side)[]} */
  const everyone = [
    ...view.seats.map((seat) => ({ ...seat, colour: seat.colour || "silver" })),
    ...(view.box_players || []).map((each) => ({ ...each, side: null })),
  ];
  const dealtIn = (view.dealt_in || []).flatMap((name) =>
    everyone.filter((each) => each.name === name),
  );
  const add = { onclick: () => player.showDialog("add_player") };
  return [
    h(
      "ul.seats",
      { key: "seats", "aria-label": "In the next game" },
      dealtIn.map((who) =>
        h(
          "li.seat",
          { key: who.name },
          token(who, dealtIn),
          nameAndNotes(who, view, player),
          removal(who.name, player),
        ),
      ),
      player.offer("add_player") &&
        h("li.spare", h("button.button", add, "+ Someone with no phone")),
    ),
    leftOut(view, player),
  ];
}

/**
 * For a player on the box it is a button, which opens their level.
 * @param {Seat} who @param {View} view @param {Player} player
 */
function nameAndNotes(who, view, player) {
  const isOnBox = view.on_box.includes(who.name);
  const notes = [
    isOnBox ? "on the box" : who.team,
    who.lent_to && "phone lent",
    who.name === view.seat && "you",
    LEVELS_SHOWN.find((each) => each === who.level),
  ];
  const content = [named(who.name), h("small", notes.filter(Boolean).join(" · "))];
  if (!isOnBox || !view.seat) return h("span.guest", content);
  const onclick = () => player.showDialog({ levelOf: who.name });
  return h("button.guest", { type: "button", title: "Change level", onclick }, content);
}

/** @param {string} name @param {Player} player */
function removal(name, player) {
  const action = ["remove", "remove_player"].find((each) => player.mayChoose(each, name));
  const props = action && { "aria-label": `Remove ${name}`, ...player.taking(action, name) };
  return props && h("button.button.quiet", props, icon("wrong"));
}

/** Folded away, however many there are. @param {View} view @param {Player} player */
function leftOut({ left_out: names = [], seat }, player) {
  if (names.length === 0 || !seat) return null;
  const latestFirst = [...names].reverse();
  const shown = latestFirst.slice(0, MOST_IN_SUMMARY);
  if (names.length > shown.length) shown.push(`${names.length - shown.length} more`);
  /** @param {string} name */
  const row = (name) => {
    const props = { "aria-label": `Deal in ${name}`, ...player.taking("add_player", [name]) };
    return h(
      "li.seat.away",
      { key: name },
      h("span.guest", named(name)),
      player.offer("add_player") && h("button.button.quiet.deal-in", props, "Deal in"),
      removal(name, player),
    );
  };
  return h(
    "details.left-out",
    { key: "left-out" },
    h("summary", "Not playing: ", h("bdi", listed(shown))),
    h("ul.seats", latestFirst.map(row)),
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
