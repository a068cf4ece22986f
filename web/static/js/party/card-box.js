// Writing a card, and changing or deleting one's own. What is typed is kept over a reload.

import { h } from "../dom.js";
import { field, pickOne, tapButton } from "../forms.js";
import { randomId } from "../http.js";
import { faceDown } from "../parts.js";
import { DOUBLE_TAP_MS } from "../player.js";
import { recall, remember } from "../storage.js";
import { changeCard, followCards, writtenCards } from "./written-cards.js";
import { playButton, problem, waitingForStar } from "./parts.js";

const DECK = "party"; // where the box keeps the guests' cards

/** @type {[string, string][]} */
const KINDS = [
  ["people", "Question"],
  ["hollywood", "Hollywood"],
];

/** @type {CardDraft} */
let draft = { ...blank("people", ""), ...recall("card") };
/** @type {CardDraft | null} A new card that waits while an older one is changed. */
let setAside = recall("card-aside") && { ...blank("people", ""), ...recall("card-aside") };
let isSending = false;
let restsUntil = 0; // the second half of a double tap must not send the next card
let error = "";
let news = "";
let idToDelete = "";

/** @param {View} view @param {Player} player */
export function cardBox(view, player) {
  if (!view.card_box_open) return closed(view, player);
  followCards(view, player);
  const play = playButton(player, DECK, "Play everyone's questions as a quiz");
  return [form(player), ownCards(player), play];
}

/** @param {View} view @param {Player} player */
function closed(view, player) {
  const waiting = waitingForStar(["open_card_box"], view, player);
  if (waiting) return waiting;
  return [
    faceDown(),
    h("p.hint", "Write cards about the people that you know. Nobody sees one until it is played."),
    player.offer("open_card_box")
      ? h("button.button.primary", player.taking("open_card_box"), "Open the card box")
      : h("p.aside", "The card box opens between games."),
    draft.question && h("p.aside", "The card that you began is kept."),
  ];
}

/** @param {Player} player */
function form(player) {
  /** @param {string} name @param {string} label @param {keyof CardDraft} part @param {Props} props */
  const box = (name, label, part, props) => {
    const onText = (/** @type {string} */ text) => type(player, { [part]: text });
    return field(name, label, draft[part], onText, { readonly: isSending ? "" : null, ...props });
  };
  const isQuestion = draft.game === "people";
  const asked = { rows: 3, maxlength: 500 };
  const listed = { rows: 2, maxlength: 2000, placeholder: "One on each line" };
  const question = [
    box("textarea", "Question", "question", { ...asked, placeholder: "Where was Grandma born?" }),
    box("input", "Answer", "answer", { maxlength: 200 }),
    h(
      "details",
      h("summary", "More, if you like"),
      box("textarea", "Other right answers", "others", listed),
      box("textarea", "Wrong choices", "wrong", {
        ...listed,
        placeholder: "Two, one on each line",
      }),
      box("input", "Subject", "heading", { maxlength: 60, placeholder: "Grandma" }),
    ),
  ];
  const prompt = [
    box("textarea", "Prompt", "question", { ...asked, placeholder: "Name films that Dad quotes." }),
    box("textarea", "Examples, if you like", "others", listed),
  ];
  const heading = isQuestion ? draft.heading || "People and the quiz" : "Hollywood";
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    save(player);
  };
  const submit = { type: "submit", "aria-disabled": isSending };
  return h(
    "form.writing",
    { onsubmit },
    !setAside && pickOne("Kind of card", KINDS, draft.game, (game) => type(player, { game })),
    h(".card", h("p.card-heading", heading), isQuestion ? question : prompt),
    problem(error),
    h("button.button.primary", submit, setAside ? "Save the change" : "Put it in the box"),
    setAside && tapButton("Leave it as it was", () => finish(player, ""), { class: "quiet" }),
    h("p.saved", { role: "status" }, news),
  );
}

/** @param {Player} player */
function ownCards(player) {
  const cards = writtenCards();
  if (cards.length === 0) return h("p.aside", "You sit out your own cards, so make them hard.");
  const newestFirst = [...cards].reverse();
  return [
    h("h3.caption", "Your cards"),
    h(
      "ul.items",
      newestFirst.map((card) => ownCard(card, player)),
    ),
  ];
}

/** @param {WrittenCard} card @param {Player} player */
function ownCard(card, player) {
  /** @param {string} id */
  const askAbout = (id) => {
    idToDelete = id;
    player.redraw();
  };
  const usual = [
    tapButton("Change", () => change(card, player)),
    tapButton("Delete", () => askAbout(card.id)),
  ];
  // "Keep" takes the place of "Delete", so that a double tap deletes nothing.
  const sure = [
    tapButton("Delete it", () => remove(card, player), { class: "danger" }),
    tapButton("Keep", () => askAbout("")),
  ];
  return h(
    "li",
    { key: `${card.game} ${card.id}` },
    h("strong", { dir: "auto" }, card.question),
    h("p", { dir: "auto" }, card.answer || "Hollywood"),
    h(".row", idToDelete === card.id ? sure : usual),
  );
}

/** @param {string} game @param {string} heading @returns {CardDraft} */
function blank(game, heading) {
  return { id: randomId(), game, question: "", answer: "", others: "", wrong: "", heading };
}

/** @param {Player} player @param {Partial<CardDraft>} typed */
function type(player, typed) {
  draft = { ...draft, ...typed };
  error = "";
  news = "";
  keep(player);
}

/** @param {Player} player */
function keep(player) {
  remember("card", draft);
  remember("card-aside", setAside);
  player.redraw();
}

/** @param {WrittenCard} card @param {Player} player */
function change(card, player) {
  if (isSending) return;
  setAside = setAside || draft;
  type(player, { ...card, others: card.others.join("\n"), wrong: card.wrong.join("\n") });
  const box = document.querySelector(".writing textarea");
  if (box instanceof HTMLElement) box.focus();
}

/** Goes on to the next card, which is likely to have the same subject. @param {Player} player @param {string} said */
function finish(player, said) {
  draft = setAside || blank(draft.game, draft.heading);
  setAside = null;
  error = "";
  news = said;
  keep(player);
}

/** @param {Player} player */
async function save(player) {
  if (performance.now() < restsUntil) return;
  const { id, game, question, answer, others, wrong, heading } = draft;
  const wording = {
    question,
    answer,
    others: others.split("\n"),
    wrong: wrong.split("\n"),
    heading,
  };
  if (await send(player, "PUT", `cards/${game}/${id}`, wording)) {
    restsUntil = performance.now() + DOUBLE_TAP_MS;
    finish(player, setAside ? "The change is saved." : "Saved. It is in the card box.");
  }
}

/** @param {WrittenCard} card @param {Player} player */
async function remove({ game, id }, player) {
  const isGone = await send(player, "DELETE", `cards/${game}/${id}`);
  if (isGone && setAside && draft.id === id) finish(player, "");
}

/**
 * Resolves to whether the box did it.
 * @param {Player} player @param {string} method @param {string} path @param {object} [body]
 */
async function send(player, method, path, body) {
  if (isSending) return false;
  isSending = true;
  error = "";
  player.redraw();
  error = await changeCard(method, path, body);
  isSending = false;
  player.redraw();
  return !error;
}
