// This seat's answer boxes or choices, its teammates' texts, and an answer that is in.

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { named } from "../../names.js";
import { button, showing, textBox } from "../../controls.js";
import { followTimer, timeLeftMs } from "../../parts.js";
import { DOUBLE_TAP_MS } from "../../player.js";
import { remember } from "../../storage.js";
import { choiceButtons } from "./choices.js";
import { Draft } from "./draft.js";

/** @type {Draft | null} */
let draft = null;

/** Keeps a draft for as long as its question is in play. @param {QuestionView} view @param {Player} player */
export function onView(view, player) {
  const shown = view.you && !view.is_over ? view.card : null;
  const question = shown ? `${view.turn_number} ${shown.question}` : "";
  if (draft && draft.question !== question) {
    const typed = draft.stranded.filter(Boolean).join(" / ");
    if (typed) player.tell(`“${typed}” did not reach the box in time.`);
    draft = null;
    remember("draft", null);
  }
  if (!shown) return;
  if (!draft) draft = new Draft(question, shown.parts, player);
  draft.follow(view);
}

/** @param {QuestionView} view @param {Player} player */
export function answer(view, player) {
  const state = view.your_answer_state;
  if (!state || !draft) return null;
  const own = (view.your_drafts || []).find(({ by }) => by === view.seat);
  // A teammate's lock must not take the box from under a thumb that is still typing.
  const isStillTyping = own && !own.is_locked && player.offer("answer");
  return [
    (!state.is_in || isStillTyping) && form(view, draft, player),
    state.is_in && lockedIn(view, state, player),
  ];
}

/**
 * The buttons for one part's choices, if this seat may choose now. With one part, a tap locks it in.
 * @param {QuestionView} view @param {Player} player @returns {(part: number) => Content}
 */
export function chooser(view, player) {
  const offer = player.offer("answer");
  const typed = draft;
  return (part) => {
    if (!offer || !offer.choices || offer.aside || !typed) return null;
    const sidesChoice = view.your_answer ? view.your_answer[part] : "";
    return choiceButtons(offer.choices[part], typed.texts[part] || sidesChoice, player, (text) => {
      typed.texts[part] = text;
      if (typed.texts.length === 1) typed.lock();
      typed.type(part, text);
      if (part + 1 < typed.texts.length) showLastPart(player);
    });
  };
}

/**
 * A small phone has room for one part's choices at a time. "Lock it in" is just under the last.
 * @param {Player} player
 */
function showLastPart(player) {
  const lock = document.querySelector("form.answer .primary");
  const before = scrollY;
  if (lock) lock.scrollIntoView({ block: "nearest" });
  if (scrollY === before) return;
  player.rest(DOUBLE_TAP_MS); // another choice is under the thumb now
  player.redraw();
}

/** @param {QuestionView} view @param {AnswerState} state @param {Player} player */
function lockedIn(view, state, player) {
  const texts = view.your_answer || ["your answer"];
  /** @type {Content} */
  let said = "no answer";
  if (texts.some(Boolean)) said = named(texts.join(" / "));
  if (state.on_paper) said = "on paper or aloud";
  return [
    h("p.locked", icon("right"), h("span", "Locked in: ", h("strong", said))),
    button(player, "take_back", ""),
  ];
}

/** @param {QuestionView} view @param {Draft} typed @param {Player} player */
function form(view, typed, player) {
  const offer = player.offer("answer");
  const isByChoices = Boolean(view.card && view.card.is_by_choices);
  if (isByChoices && (!offer || offer.aside || typed.texts.length === 1)) return null;
  const isClosed = view.time_is_up || (view.timer !== null && timeLeftMs(view) === 0);
  const paper = player.offer("paper");
  const isLastIn = view.awaited.every((name) => name === view.you);
  const paperQuestion = isLastIn ? "That shows the answer. Is yours ready?" : "";
  const lock = { type: "submit", "aria-disabled": player.isResting("answer") };
  /** @param {number} part */
  const boxes = (part) => [
    field(view, typed, part, isClosed),
    teammates(view, typed, part, isClosed),
  ];
  return h(
    "form.answer",
    { key: typed.question, onsubmit: (event) => submit(event, view, typed, player) },
    !isByChoices && typed.texts.map((_, part) => boxes(part)),
    offer && h("button.button.primary", lock, "Lock it in"),
    paper && h("button.button.quiet", player.taking("paper", null, paperQuestion), paper.label),
  );
}

/**
 * What each teammate has typed for this part, which a tap copies. Each row is there from the start,
 * so that nothing moves when they begin.
 * @param {QuestionView} view @param {Draft} typed @param {number} part @param {boolean} isClosed
 */
function teammates(view, typed, part, isClosed) {
  const mates = view.seats.filter(({ name, side }) => side === view.you && name !== view.seat);
  return mates.map(({ name }) => {
    const theirs = (view.your_drafts || []).find(({ by }) => by === name);
    const text = theirs ? theirs.texts[part] : "";
    const props = {
      key: `${part} ${name}`,
      type: "button",
      disabled: text && !isClosed ? null : "",
      onclick: () => typed.type(part, text),
    };
    const words = h("span.text", named(name), ": ", text ? h("strong", named(text)) : "…");
    return h("button.button.teammate", props, words, text && h("small", "Use"));
  });
}

/** @param {Event} event @param {QuestionView} view @param {Draft} typed @param {Player} player */
function submit(event, view, typed, player) {
  event.preventDefault();
  const inputs = [.../** @type {Element} */ (event.target).querySelectorAll("input")];
  const focused = inputs.findIndex((input) => input === document.activeElement);
  const next = inputs[focused + 1];
  // Enter in the first of two boxes means "next box".
  const sidesTexts = view.your_answer || [];
  if (focused >= 0 && next && !next.value && !sidesTexts[focused + 1]) {
    next.focus();
    return;
  }
  const given = view.card && view.card.is_by_choices ? "picked" : "typed";
  if ([...typed.texts, ...sidesTexts].some((text) => text.trim() !== "")) typed.lock();
  else player.take("answer", [...typed.texts], `Nothing is ${given}. Lock in no answer?`);
}

/** @param {QuestionView} view @param {Draft} typed @param {number} part @param {boolean} isClosed */
function field(view, typed, part, isClosed) {
  const parts = typed.texts.length;
  const input = textBox(parts === 1 ? "Your answer" : `Your answer to part ${part + 1}`, {
    readonly: isClosed ? "" : null,
    enterkeyhint: part + 1 < parts ? "next" : "send",
    oninput: ({ target }) => typed.type(part, /** @type {HTMLInputElement} */ (target).value),
    after: showing(typed.texts[part]),
  });
  // A keyboard can push everything else off the screen, so each box shows the seconds too.
  const after = followTimer(view);
  const clock = after && h(".field-clock", { after, "aria-hidden": true }, h("b", { own: true }));
  return h(".field", { key: part }, input, clock);
}
