// The private answer boxes, and an answer that is in.

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { named } from "../../names.js";
import { button, showing, textBox } from "../../controls.js";
import { followTimer, timeLeftMs } from "../../parts.js";
import { remember } from "../../storage.js";
import { Draft } from "./draft.js";

/** @type {Draft | null} */
let draft = null;

/** Keeps a draft for as long as its question is in play. @param {QuestionView} view @param {Player} player */
export function onView(view, player) {
  const shown = view.you && !view.is_over ? view.card : null;
  const question = shown ? `${view.turn_number} ${shown.question}` : "";
  if (draft && draft.question !== question) {
    const typed = draft.texts.join(" / ");
    if (draft.isStranded) player.tell(`“${typed}” did not reach the box in time.`);
    draft = null;
    remember("answer", null);
  }
  if (!shown) return;
  if (!draft) draft = new Draft(question, shown.parts, player);
  draft.follow(view);
}

/** @param {QuestionView} view @param {Player} player */
export function answer(view, player) {
  const state = view.your_answer_state;
  if (!state || !draft) return null;
  return state.is_in ? lockedIn(view, state, player) : form(view, state, draft, player);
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

/** @param {QuestionView} view @param {AnswerState} state @param {Draft} typed @param {Player} player */
function form(view, state, typed, player) {
  const isClosed = view.time_is_up || (view.timer !== null && timeLeftMs(view) === 0);
  const isByTeammate = state.by !== "" && state.by !== view.seat && typed.texts.some(Boolean);
  const paper = player.offer("paper");
  const isLastIn = view.awaited.every((name) => name === view.you);
  const paperQuestion = isLastIn ? "That shows the answer. Is yours ready?" : "";
  const lock = { type: "submit", "aria-disabled": player.isResting() };
  return h(
    "form.answer",
    { key: typed.question, onsubmit: (event) => submit(event, typed, player) },
    typed.texts.map((_, part) => field(view, typed, part, isClosed)),
    player.offer("answer") && h("button.button.primary", lock, "Lock it in"),
    isByTeammate && h("p.aside", named(state.by), " typed last. Your team has one answer."),
    paper && h("button.button.quiet", player.taking("paper", null, paperQuestion), paper.label),
  );
}

/** @param {Event} event @param {Draft} typed @param {Player} player */
function submit(event, typed, player) {
  event.preventDefault();
  const inputs = [.../** @type {Element} */ (event.target).querySelectorAll("input")];
  const focused = inputs.findIndex((input) => input === document.activeElement);
  const next = inputs[focused + 1];
  // Enter in the first of two boxes means "next box".
  if (focused >= 0 && next && !next.value) {
    next.focus();
    return;
  }
  const isEmpty = typed.texts.every((text) => text.trim() === "");
  const question = isEmpty ? "Nothing is typed. Lock in no answer?" : "";
  player.take("answer", [...typed.texts], { question, sequence: typed.nextSequence() });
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
