// A question card: its category, its questions, and everyone's answers to it.

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import * as generic from "../../generic.js";
import { listed, named, tokenAndName } from "../../names.js";
import { choices } from "../../controls.js";
import { card, question } from "../../parts.js";
import { choiceList } from "./choices.js";

/** @type {Record<string, string>} */
const TOPICS = {
  SONG: "Music",
  TUBE: "Television",
  SCREEN: "Film",
  PAGES: "Books",
  JOCKS: "Sports",
  CHATTER: "Anyone",
};
const VERDICTS = { right: "Right", wrong: "Wrong", unsure: "You decide" };

/** @param {string} name */
export const tint = (name) => `tint-${name.toLowerCase()}`;

/** @param {string | null} category */
export function topic(category) {
  if (!category) return null;
  const props = { class: tint(category) };
  return h("p.topic", props, icon(category), category, h("small", TOPICS[category]));
}

/** @param {Player} player */
export function categoryChoices(player) {
  return choices(player, "category", "grid topics", ({ value }) =>
    h("span.topic-choice", { class: tint(value) }, icon(value), value, h("small", TOPICS[value])),
  );
}

/**
 * @param {PeopleCard | null} shown @param {string[] | undefined} answers
 * @param {(part: number) => Content} chooser The buttons for a part's choices, if it has any.
 */
export function face(shown, answers, chooser, secondPart = "Double your move") {
  if (!shown) return null;
  /** @param {number} part */
  const solution = (part) => {
    if (answers) return h("p.solution", { dir: "auto" }, answers[part]);
    return chooser(part) || (shown.choices && choiceList(shown.choices[part]));
  };
  const isOwn = shown.heading !== shown.category;
  return card(
    [icon(isOwn ? "star" : shown.category), named(shown.heading)],
    [
      tint(isOwn ? "finish" : shown.category),
      answers && "solved",
      shown.question2 && "two-part",
      shown.choices && !answers && "with-choices",
    ],
    question(shown.question),
    solution(0),
    shown.question2 && [
      answers ? h("hr") : h("p.second-part", secondPart),
      question(shown.question2),
      solution(1),
    ],
    shown.writer && h("p.note", "Written by ", named(shown.writer)),
  );
}

/** @param {Verdict} verdict */
export const verdictIcon = (verdict) =>
  h("span.verdict", { role: "img", "aria-label": VERDICTS[verdict] }, icon(verdict));

/** @param {string[]} answers */
export const sayAnswers = (answers) => `The answer: ${answers.join(", and ")}.`;

/** @param {QuestionView} view */
export function announcement(view) {
  if (view.reveal) return sayAnswers(view.reveal.answers);
  const before = view.passed ? `${sayAnswers(view.passed.answers)} ` : "";
  return before + generic.announcement(view);
}

/** The last question's answer, when the box has marked it and gone straight on. @param {QuestionView} view */
export function lastAnswer({ passed }) {
  if (!passed) return null;
  /** @param {"right" | "wrong"} verdict */
  const sides = (verdict) =>
    passed[verdict].length > 0 &&
    h("span.given", { class: verdict }, verdictIcon(verdict), named(listed(passed[verdict])));
  const answers = h("span", "Last answer: ", h("strong", named(passed.answers.join(" / "))));
  return h("p.passed", answers, sides("right"), sides("wrong"));
}

/** @type {Set<string>} The sides whose answers the table has had to judge at this reveal. */
const judged = new Set();

/**
 * Each side's answer and verdict. Those that the table must judge come first, then one's own.
 * A row keeps its place once it is marked, or the next would slide under a second thumb.
 * @param {QuestionView} view @param {Player} player @param {(row: RevealRow) => Content} effect
 */
export function reveal(view, player, effect) {
  if (!view.reveal) {
    judged.clear();
    return null;
  }
  for (const row of view.reveal.sides) {
    if (row.on_paper || row.verdicts.includes("unsure")) judged.add(row.name);
  }
  /** @param {RevealRow} row */
  const rank = (row) => {
    if (judged.has(row.name)) return 0;
    return row.name === view.you ? 1 : 2;
  };
  const rows = [...view.reveal.sides].sort((one, other) => rank(one) - rank(other));
  return h(
    "ul.reveal",
    rows.map((row) =>
      h(
        "li.reveal-row",
        { key: row.name },
        h("p.who", tokenAndName(row.name, view.sides), h("span.effect", effect(row))),
        row.verdicts.map((_, part) => givenAnswer(row, part, player)),
      ),
    ),
  );
}

/** @param {RevealRow} row @param {number} part @param {Player} player */
function givenAnswer(row, part, player) {
  const verdict = row.verdicts[part];
  const marker = row.marked_by[part];
  const overrules = player
    .options("overrule")
    .filter(({ value }) => value.side === row.name && value.part === part);
  return h(
    ".given",
    { key: part, class: verdict },
    verdictIcon(verdict),
    h("span.text", answerText(row, part), marker && h("small", "marked by ", named(marker))),
    overrules.map((option) => overrule(option, verdict, player)),
  );
}

/** @param {RevealRow} row @param {number} part */
function answerText(row, part) {
  if (row.on_paper) return h("em", "On paper or aloud");
  return row.texts[part] ? named(row.texts[part]) : h("em", "No answer");
}

/** @param {Choice} option @param {Verdict} verdict @param {Player} player */
function overrule({ value, label }, verdict, player) {
  const mark = value.right ? "right" : "wrong";
  const props = { key: mark, "aria-label": label, ...player.taking("overrule", value) };
  if (verdict === "unsure") return h(`button.button.judging.${mark}`, props, VERDICTS[mark]);
  return h("button.button.quiet", props, `Mark ${mark}`);
}
