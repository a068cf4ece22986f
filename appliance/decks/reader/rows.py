"""Makes a card of a row, or says why it cannot."""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import cast, get_args

from appliance.decks.card import (
    ANY_CATEGORY,
    BACKS,
    Card,
    HollywoodCard,
    Kind,
    Part,
    PeopleCard,
    Prompt,
    Rule,
)
from appliance.decks.cells import MEDIA, fault_in
from appliance.decks.columns import SUFFIXES, split_list
from appliance.decks.hints import Hints
from appliance.decks.languages import LANGUAGES, find_language
from appliance.decks.limits import LONGEST_ANSWER, LONGEST_LIST, LONGEST_QUESTION, LONGEST_TAG
from appliance.decks.reader import choices, commas, tags
from appliance.decks.reader.choice_columns import ChoiceColumns
from appliance.decks.reader.layout import RESPONSE, ROWS_SAMPLED, Layout
from appliance.decks.reader.report import BadRow, Reading, UnplayableRow
from appliance.decks.reader.sheets import Sheet

POINTS_AT_MEDIA = re.compile(r"\b(?:this|these|that|here|shown|pictured?|photo|image|clip)\b", re.I)
TEXT_ROLES = re.compile(r"(question|answer|accept|examples|say|wrong)2?")


class RowReader:
    """Reads the rows of one sheet. Raises UnclearColumns if its right choices are in doubt."""

    def __init__(self, sheet: Sheet, layout: Layout, hints: Hints, reading: Reading) -> None:
        self._sheet, self._layout, self._reading = sheet, layout, reading
        self._cell = layout.cell
        self._reads_language = "language" in layout.columns and hints.language is None
        self._choices = ChoiceColumns(sheet, layout, hints.correct)
        headed = [n for n, heading in enumerate(layout.header) if heading.strip()]
        self._width = max(*headed, *layout.columns.values(), *layout.choices, 0) + 1
        sample = [row for _, row in islice(sheet, layout.start, ROWS_SAMPLED)]
        self._whole_widths = commas.whole_widths(sample, has_header=layout.start > 0)
        self._text_columns = {
            column: role for role, column in layout.columns.items() if TEXT_ROLES.fullmatch(role)
        } | dict.fromkeys(layout.choices + layout.wrong, "choice")

    def card(self, row: list[str], round_name: str) -> Card:
        """Raises BadRow, with the cause."""
        if self._sheet.delimiter == "," and self._has_split_cell(row):
            raise BadRow("a comma seems to have split a cell in two; put the cell in quotes")
        self._refuse_if_it_needs_media(row)
        self._refuse_if_faulty(row)
        if say := self._cell(row, "say"):
            _checked(say, "say cell", LONGEST_QUESTION)
        writer = self._cell(row, "writer")[:LONGEST_TAG].strip()
        language = self._language(row)
        if self._layout.game == "hollywood":
            return HollywoodCard(*self._hollywood(row), say, writer, language=language)
        parts = [self._part(row, "")]
        if self._cell(row, "question2") or self._cell(row, "answer2"):
            parts.append(self._part(row, "2"))
        category, heading = self._category(row, round_name)
        era = self._tag(row, "era", tags.our_era)
        difficulty = self._tag(row, "difficulty", tags.our_difficulty)
        return PeopleCard(
            category, tuple(parts), era, difficulty, heading, say, writer, language=language
        )

    def _language(self, row: list[str]) -> str:
        written = self._cell(row, "language") if self._reads_language else self._reading.language
        language = find_language(written)
        if language is None:
            raise BadRow(f'the language "{written[:40]}" is not one that the box speaks')
        if language:
            self._reading.notice(f"The box will say and judge cards in {LANGUAGES[language]}.")
        return language

    def _has_split_cell(self, row: list[str]) -> bool:
        question, *rest = row[self._layout.columns["question"] :] or [""]
        after = ",".join(rest)
        if "?" not in question and "?" in after and re.match(r" [a-z]", after):
            return True
        is_too_wide = len(row) > self._width and len(row) not in self._whole_widths
        runs_on = self._width - 1 in (*self._layout.wrong[:1], self._layout.columns.get("examples"))
        return is_too_wide and not runs_on and commas.looks_split(row)

    def _refuse_if_it_needs_media(self, row: list[str]) -> None:
        question = dict(enumerate(row)).get(self._layout.columns["question"], "")  # with its HTML
        holds_media = MEDIA.search(question) and not self._layout.is_literal(question)
        leans_on_media = len(question.split()) < 5 or POINTS_AT_MEDIA.search(question)
        if holds_media or (self._cell(row, "picture") and leans_on_media):
            raise UnplayableRow("it needs a picture, a sound or a cloze gap")

    def _refuse_if_faulty(self, row: list[str]) -> None:
        for column, cell in enumerate(row):
            role = self._text_columns.get(column)
            if role and (fault := fault_in(cell.strip())) and not self._layout.is_literal(cell):
                raise BadRow(f"the {role} cell {fault}")

    def _part(self, row: list[str], suffix: str) -> Part:
        which = "second " if suffix else ""
        question = self._cell(row, f"question{suffix}")
        _checked(question, f"{which}question", LONGEST_QUESTION)
        cell = self._cell(row, f"answer{suffix}")
        if "?" not in question and not self._layout.is_export:
            cell = RESPONSE.sub(r"\1", cell)
        answers = list(split_list(cell))
        if suffix:
            offered = list(split_list(self._cell(row, "wrong2")))
        else:
            offered = self._choices.offered(row)
            if answers and self._layout.choices:
                answers = self._choices.right(row)
        answer = _checked(answers[0] if answers else "", f"{which}answer")
        accept = (*answers[1:], *split_list(self._cell(row, f"accept{suffix}")))
        wrong = [each for each in dict.fromkeys(offered) if each not in ("", answer, *accept)]
        if not wrong and not self._layout.is_export:
            wrong = choices.true_or_false(question, answer)
        return Part(
            question, answer, _listed(accept, "accepted answer"), _listed(wrong, "wrong choice")
        )

    def _category(self, row: list[str], round_name: str) -> tuple[str, str]:
        """One of our six; and the card's round, or its own subject where that is none of them."""
        theirs = self._cell(row, "category")[:LONGEST_TAG].strip()
        if "category" not in self._layout.columns:
            ours = tags.our_category(round_name or self._sheet.name)
            self._reading.notice(f"There is no category column, so cards are put in {ours}.")
        elif (ours := tags.our_category(theirs)) != theirs.upper():
            self._reading.notice(f'Category "{theirs}" is played as {ours}.')
        is_own = ours == ANY_CATEGORY and theirs.upper() != ours and not theirs.isdigit()
        names = [round_name]
        if is_own and theirs not in round_name:
            names.append(theirs)
        heading = self._cell(row, "heading") or ": ".join(filter(None, names))
        return ours, heading[:LONGEST_TAG].strip()

    def _tag(self, row: list[str], role: str, convert: Callable[[str], str]) -> str:
        theirs = self._cell(row, role)[:LONGEST_TAG]
        if not (ours := convert(theirs)) and theirs:
            self._reading.notice(f'The {role} "{theirs}" is not one of ours, and was left blank.')
        return ours

    def _hollywood(self, row: list[str]) -> tuple[Kind, int, tuple[Prompt, ...]]:
        suffixes = SUFFIXES if self._cell(row, "question2") else SUFFIXES[:1]
        prompts = tuple(self._prompt(row, suffix) for suffix in suffixes)
        kinds = ("single",) if len(prompts) == 1 else ("double", "speed")
        kind = self._cell(row, "kind").lower().removesuffix(" round") or kinds[0]
        if kind not in kinds:
            raise BadRow(f'the kind is "{kind[:40]}"; one question is single, two double or speed')
        if len({prompt.question for prompt in prompts}) < len(prompts):
            raise BadRow("the two questions are the same")
        dealt = BACKS[len(self._reading.cards) % len(BACKS)]
        back = self._cell(row, "back").removesuffix(".0") or str(dealt)
        if back not in map(str, BACKS):
            raise BadRow(f'the back is "{back[:40]}"; it must be 1, 2, 3, 4 or empty')
        return cast(Kind, kind), int(back), prompts

    def _prompt(self, row: list[str], suffix: str) -> Prompt:
        question = _checked(self._cell(row, f"question{suffix}"), "question", LONGEST_QUESTION)
        listed = self._cell(row, f"examples{suffix}") or self._cell(row, f"answer{suffix}")
        rules = tuple(dict.fromkeys(split_list(self._cell(row, f"rule{suffix}").lower())))
        if unknown := [rule for rule in rules if rule not in get_args(Rule)]:
            raise BadRow(f'the rule "{unknown[0][:40]}" is not one of {", ".join(get_args(Rule))}')
        examples = _listed(split_list(listed), "example")
        return Prompt(question, examples, cast(tuple[Rule, ...], rules))


def _checked(text: str, what: str, longest: int = LONGEST_ANSWER) -> str:
    if not text:
        raise BadRow(f"there is no {what}")
    if len(text) > longest:
        raise BadRow(f"the {what} is over {longest} characters")
    return text


def _listed(items: Sequence[str], what: str) -> tuple[str, ...]:
    if len(items) > LONGEST_LIST:
        raise BadRow(f"there are over {LONGEST_LIST} {what}s")
    return tuple(_checked(item, what) for item in items)
