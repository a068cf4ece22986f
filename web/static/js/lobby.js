// Choosing what to play, and how. The box says which games and options there are.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { colourClass } from "./names.js";
import { button, choices } from "./controls.js";
import { honoursButton, invitation } from "./parts.js";
import { partyButtons } from "./party.js";
import { reminders, seats } from "./seats.js";

const IN_SIGHT = ["length", "answers", "team", "token"];
const OF_COLOURS = ["team", "token"];
const NOT_SETTINGS = [
  "remove",
  "remove_player",
  "players_on_box",
  "agree",
  "decline",
  "remove_deck",
];

/** @param {View} view @param {Player} player */
export function lobby(view, player) {
  const { games } = player.link.catalogue;
  const more = view.actions
    .filter(({ aside, options }) => aside && options.length > 0)
    .map(({ action }) => action)
    .filter((name) => !IN_SIGHT.includes(name) && !NOT_SETTINGS.includes(name));
  return h(
    ".stack",
    h("p.hint", "When everyone is in, pick a game."),
    seats(view, player),
    button(player, "deal_me_in"),
    button(player, "give_back", ""),
    everydayChoices(view, player),
    reminders(view),
    button(player, "absent_writers", ""),
    h(
      ".posters",
      games.map((game) => poster(game, player)),
    ),
    partyButtons(player),
    honoursButton(player),
    invitation(),
    IN_SIGHT.map((name) => setting(name, player)),
    h("p.aside", "Pick the same token as someone else to play as a team."),
    h(
      "details.options",
      h("summary", "More options"),
      more.map((name) => setting(name, player)),
    ),
  );
}

/** @param {View} view @param {Player} player */
function everydayChoices({ seat }, player) {
  const level = player.options("level").find(({ chosen }) => chosen);
  const showLevel = () => player.showDialog({ levelOf: seat || "" });
  return h(
    ".row.everyday",
    h("button.button", { onclick: showLevel }, `Your level: ${level ? level.label : ""}`),
    h("button.button", { onclick: () => player.showDialog("own_cards") }, "Own cards"),
    h("a.button", { href: "/print" }, "Print the kit"),
  );
}

/** Writing cards, bringing a deck, and how they are played. @param {Player} player */
export function ownCardsForm(player) {
  return [partyButtons(player), setting("own_cards", player)];
}

/** @param {GameEntry} game @param {Player} player */
function poster({ name, title, pitch, icon: picture }, player) {
  const option = player.options("start").find(({ value }) => value === name);
  const props = option ? player.taking("start", name) : { disabled: "" };
  return h(
    "button.poster",
    { key: name, "data-game": name, ...props },
    icon(picture),
    h("strong", title),
    h("span", option ? pitch : "Needs another player."),
    option && option.note && h("small.poster-note", option.note),
  );
}

/** @param {string} name @param {Player} player */
export function setting(name, player) {
  const offer = player.offer(name);
  if (!offer) return null;
  const content = OF_COLOURS.includes(name) ? swatch : undefined;
  return h(
    ".setting",
    { key: name },
    h("h2.caption", offer.label),
    choices(player, name, "wrap", content),
  );
}

/** @param {Choice} option */
const swatch = ({ value, label }) => [h("span.token", { class: colourClass(value) }), label];
