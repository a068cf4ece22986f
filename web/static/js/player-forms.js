// The dialogs about one player: a name, a level, someone new on the box, a loan of this phone.

import { choices, nameForm } from "./controls.js";
import { h } from "./dom.js";
import { named } from "./names.js";
import { claimButtons, isThatYou } from "./welcome.js";

/** @type {string | null} For the player being added. Null leaves a known player's as it is. */
let pickedLevel = null;

/** @param {Player} player @param {() => void} close */
export function renameForm(player, close) {
  if (player.namesake) return isThatYou(player.namesake, player, close);
  return nameForm(player, "What shall we call you?", "That's me", async (name) => {
    await player.sit("join", name, "ask");
    if (!player.namesake) close();
  });
}

/** @param {View} view @param {Player} player @param {() => void} close */
export function lendForm(view, player, close) {
  return [
    h("p.hint", "Who needs it?"),
    claimButtons(view, player, close),
    h("p.aside", "The box plays for you meanwhile. Your place and your cards are kept."),
  ];
}

/** The level and decades of this phone's player, or of one on the box. @param {string} name @param {Player} player */
export function levelForm(name, player) {
  const isOwn = player.link.view && player.link.view.seat === name;
  const [level, decades] = isOwn ? ["level", "decades"] : ["player_level", "player_decades"];
  const group = isOwn ? undefined : name;
  return [
    h("p.hint", "Questions for ", named(name)),
    choices(player, level, "wrap", undefined, group),
    h("h3.caption", "Only from these decades"),
    choices(player, decades, "wrap", undefined, group),
  ];
}

/** @param {View} view @param {Player} player @param {() => void} close */
export function addPlayerForm(view, player, close) {
  /** @param {string} name */
  const add = (name) => {
    if (player.isResting()) return;
    addPlayer(name, pickedLevel, player);
    pickedLevel = null;
    close();
  };
  const known = [...(view.known_names || [])].reverse().map((name) => {
    const props = { key: name, "aria-disabled": player.isResting(), onclick: () => add(name) };
    return h("button.button", props, named(name));
  });
  const levels = player.options("level").map(({ value, label }) => {
    const onclick = () => {
      pickedLevel = value;
      player.redraw();
    };
    const isPressed = value === (pickedLevel || "any");
    return h("button.button", { key: value, "aria-pressed": isPressed, onclick }, label);
  });
  return [
    h("h3.caption", "Their questions"),
    h(".choices.wrap", { key: "levels", role: "group", "aria-label": "Their questions" }, levels),
    nameForm(player, "Who is playing on the box?", "Deal them in", add, { isRequired: false }),
    h("p.aside", "Without a name they play as a colour."),
    known.length > 0 && [h("h3.caption", "Or someone who has played"), h(".choices.wrap", known)],
  ];
}

/** @param {string} name @param {string | null} level @param {Player} player */
async function addPlayer(name, level, player) {
  const { link } = player;
  const onBox = () => (link.view ? link.view.on_box : []);
  const before = onBox();
  await player.send(link.move("add_player", [name]));
  // The box may have spelt the name as it knows it, numbered it, or given a colour.
  const added = onBox().filter((each) => !before.includes(each));
  if (!level || player.refusal || added.length === 0) return;
  const value = { name: added[added.length - 1], level };
  const refusal = await link.act(link.move("player_level", value));
  if (refusal) player.tell(refusal);
}
