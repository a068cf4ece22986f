// What the box made of a sheet: its first cards, its bad rows, and what a tap can settle.

import { h } from "../dom.js";
import { field, pickOne, tapButton } from "../forms.js";
import { counted } from "../parts.js";
import { problem } from "./parts.js";

const ROWS_AT_A_TIME = 100;
const NO_COLUMN = "$0"; // no sheet has it, so the box asks which is meant
/** @type {[string | null, string][]} */
const GAMES = [
  ["people", "Questions"],
  ["hollywood", "Hollywood prompts"],
];
/** @type {[boolean, string][]} */
const FIRST_ROWS = [
  [true, "The box decides"],
  [false, "A card"],
];
/** @type {[string | null, string][]} */
const MARKS = [
  [null, "The box decides"],
  ["text", "Its text"],
  ["from-1", "Number from 1"],
  ["from-0", "Number from 0"],
];
/** @type {Record<string, string>} */
const QUESTIONS = {
  choices: "Which columns hold the choices?",
  correct: "How is the right choice given? Tap the one with the right answers.",
};

/** @param {string} line */
const withArrows = (line) => line.replace(/ -> /g, " → ");

let rowsShown = ROWS_AT_A_TIME;
/** @type {string[]} The columns ticked as holding the choices. */
let ticked = [];
let typed = { sheet: "", encoding: "" };

/** Forgets what was ticked and typed for the last sheet. */
export function resetReport() {
  rowsShown = ROWS_AT_A_TIME;
  ticked = [];
  typed = { sheet: "", encoding: "" };
}

/** @param {UploadedSheet} sheet @param {SheetReport} report @param {Upload} upload */
export function sheetReport(sheet, report, upload) {
  const { cards = 0, preview = [], problems = [], notices = [], error = "", unclear } = report;
  const summary = `${counted(cards, "card")} for the deck “${sheet.deck}”`;
  return [
    unclear ? columnPicker(unclear, sheet, upload) : problem(error),
    cards > 0 && [
      h("p.hint", summary),
      h("h3.caption", "The first cards"),
      h(
        "ul.first-cards",
        preview.map((line) => h("li", { dir: "auto" }, withArrows(line))),
      ),
      languagePicker(report, upload),
    ],
    notices.slice(0, rowsShown).map((notice) => h("p.aside", notice)),
    problems.length > 0 && badRows(problems, cards, upload),
    cards > 0 && addButtons(cards, report.clashes || 0, upload),
    corrections(sheet, report, upload),
  ];
}

/** @param {SheetReport} report @param {Upload} upload */
function languagePicker({ language, languages = {} }, upload) {
  /** @param {Event} event */
  const onchange = ({ target }) =>
    upload.readAgain({ language: /** @type {HTMLSelectElement} */ (target).value });
  const options = Object.entries(languages).map(([value, name]) =>
    h("option", { key: value, value, selected: value === language || null }, name),
  );
  return h("label.labelled", h("span", "The cards are in"), h("select", { onchange }, options));
}

/** @param {number} cards @param {number} clashes @param {Upload} upload */
function addButtons(cards, clashes, upload) {
  return [
    tapButton(`Add ${counted(cards, "card")}`, () => upload.add(false), { class: "primary" }),
    clashes > 0 &&
      tapButton(`Add, and replace ${counted(clashes, "older card")}`, () => upload.add(true)),
  ];
}

/** @param {BadRow[]} problems @param {number} cards @param {Upload} upload */
function badRows(problems, cards, upload) {
  const showMore = () => {
    rowsShown += ROWS_AT_A_TIME;
    upload.redraw();
  };
  const rows = problems
    .slice(0, rowsShown)
    .map(({ row, message, text }) =>
      h("li", h("strong", `Row ${row}: `), `${message}.`, h("small", { dir: "auto" }, text)),
    );
  const caption = cards
    ? `${counted(problems.length, "row")} left out`
    : counted(problems.length, "bad row");
  return [
    h("h3.caption", caption),
    h("ul.bad-rows", { tabindex: 0, "aria-label": "Rows left out" }, rows),
    problems.length > rowsShown && tapButton("Show more rows", showMore),
  ];
}

/** @param {UnclearColumns} unclear @param {UploadedSheet} sheet @param {Upload} upload */
function columnPicker({ role, columns }, sheet, upload) {
  const takesSeveral = role === "choices";
  /** @param {string} keys */
  const settle = (keys) => {
    ticked = [];
    if (role === "correct") upload.readAgain({ correct: keys });
    else upload.readAgain({ columns: { ...sheet.hints.columns, [role]: keys } });
  };
  const takeNoChoices = () => {
    const others = { ...sheet.hints.columns };
    delete others.choices;
    ticked = [];
    upload.readAgain({ columns: others, correct: "text" });
  };
  /** @param {string} key */
  const tick = (key) => {
    ticked = ticked.includes(key) ? ticked.filter((each) => each !== key) : [...ticked, key];
    upload.redraw();
  };
  const buttons = columns.map(({ key, letter, heading, cells }) =>
    h(
      "button.button.column",
      {
        key,
        "aria-pressed": takesSeveral ? ticked.includes(key) : null,
        onclick: () => (takesSeveral ? tick(key) : settle(key)),
      },
      h("strong", heading || `Column ${letter}`),
      cells.map((cell) => h("small", { dir: "auto" }, withArrows(cell))),
    ),
  );
  const chosen = columns.map(({ key }) => key).filter((key) => ticked.includes(key));
  return [
    h("p.hint", QUESTIONS[role] || `Which column is the ${role}?`),
    h(".choices", buttons),
    takesSeveral && [
      chosen.length > 0 &&
        tapButton("These are the choices", () => settle(chosen.join(",")), { class: "primary" }),
      tapButton("There are no choices", takeNoChoices),
    ],
  ];
}

/** @param {UploadedSheet} sheet @param {SheetReport} report @param {Upload} upload */
function corrections({ hints }, report, upload) {
  const game = hints.game || report.game || null;
  /**
   * @template T
   * @param {string} label @param {[T, string][]} values @param {T} chosen
   * @param {keyof SheetHints} hint
   */
  const setting = (label, values, chosen, hint) => [
    h("h3.caption", { key: label }, label),
    pickOne(label, values, chosen, (value) => upload.readAgain({ [hint]: value })),
  ];
  /** @param {string} label @param {"sheet" | "encoding"} hint @param {string} placeholder */
  const box = (label, hint, placeholder) => {
    /** @param {string} text */
    const onText = (text) => {
      typed[hint] = text;
      upload.redraw();
    };
    return field("input", label, typed[hint], onText, { placeholder, maxlength: 60 });
  };
  /** @type {Record<string, string>} */
  const columns = { question: NO_COLUMN };
  if (game !== "hollywood") columns.answer = NO_COLUMN;
  const pickChoices = () =>
    upload.readAgain({ columns: { ...hints.columns, choices: NO_COLUMN }, correct: null });
  const readTyped = () =>
    upload.readAgain({
      sheet: typed.sheet.trim() || null,
      encoding: typed.encoding.trim() || null,
    });
  return h(
    "details.corrections",
    h("summary", "Not read as you meant?"),
    tapButton("Pick the columns", () => upload.readAgain({ columns })),
    game !== "hollywood" && tapButton("Pick the choices", pickChoices),
    setting("The cards are", GAMES, game, "game"),
    setting("The first row is", FIRST_ROWS, hints.has_header, "has_header"),
    setting("The right choice is given as", MARKS, hints.correct, "correct"),
    box("Only this sheet", "sheet", "Its name"),
    box("Encoding", "encoding", "cp1250"),
    tapButton("Read it again", readTyped),
  );
}
