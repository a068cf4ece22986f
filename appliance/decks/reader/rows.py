"""Makes a card of a row, or says why it cannot."""

import re
from collections.abc import Callable
from itertools import islice
from typing import cast, get_args

from appliance.decks.card import BACKS, Card, HollywoodCard, Kind, Part, PeopleCard, Prompt, Rule
from appliance.decks.columns import SUFFIXES, split_list
from appliance.decks.reader import choices, tags
from appliance.decks.reader.layout import RESPONSE, Layout
from appliance.decks.reader.report import BadRow, Hints, Reading, UnplayableRow
from appliance.decks.reader.sheets import Sheet
from appliance.decks.reader.text import tidy

LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_TAG, LONGEST_LIST = 500, 200, 60, 50
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)|#{4,}")
GARBLED = re.compile("\ufffd|â€|Ã[¡-¿]")
MEDIA = re.compile(r"<(?:img|audio|video) [^<>]*src=|^\s*\[sound:|\{\{c\d+::", re.I)
POINTS_AT_MEDIA = re.compile(r"\b(?:this|these|that|here|shown|pictured?|photo|image|clip)\b", re.I)


class RowReader:
    """Reads the rows of one sheet, by its layout."""

    def __init__(self, sheet: Sheet, layout: Layout, hints: Hints, reading: Reading) -> None:
        self._sheet, self._layout, self._reading = sheet, layout, reading
        headed = [n for n, heading in enumerate(layout.header) if heading.strip()]
        self._last = max(*headed, *layout.columns.values(), *layout.choices, 0)
        self._marked: choices.Marked = hints.correct
        if layout.game == "people" and layout.choices and self._marked is None:
            heading = layout.header[layout.columns["answer"]]
            rows = (cells for _, cells in islice(sheet, layout.start, None))
            marks = ((self._cell(row, "answer"), self._choices(row)) for row in rows)
            self._marked = choices.how_marked(marks, heading, reading)

    def card(self, row: list[str]) -> Card:
        if self._sheet.delimiter == "," and self._has_split_cell(row):
            raise BadRow("a comma seems to have split a cell in two; put the cell in quotes")
        question = dict(enumerate(row)).get(self._layout.columns["question"], "")  # with its HTML
        leans_on_media = len(question.split()) < 5 or POINTS_AT_MEDIA.search(question)
        if MEDIA.search(question) or (self._cell(row, "picture") and leans_on_media):
            raise UnplayableRow("left out, because it needs a picture, a sound or a cloze gap")
        if say := self._cell(row, "say"):
            _checked(say, "say cell", LONGEST_QUESTION)
        writer = self._cell(row, "writer")[:LONGEST_TAG].strip()
        if self._layout.game == "hollywood":
            return HollywoodCard(*self._hollywood(row), say, writer)
        parts = [self._part(row, "")]
        if self._cell(row, "question2") or self._cell(row, "answer2"):
            parts.append(self._part(row, "2"))
        category, heading = self._category(row)
        era = self._tag(row, "era", tags.our_era)
        difficulty = self._tag(row, "difficulty", tags.our_difficulty)
        return PeopleCard(category, tuple(parts), era, difficulty, heading, say, writer)

    def _cell(self, row: list[str], role: str) -> str:
        column = self._layout.columns.get(role, len(row))
        return tidy(row[column]) if column < len(row) else ""

    def _choices(self, row: list[str]) -> list[str]:
        columns = self._layout.choices
        return choices.listed_choices([tidy(row[n]) if n < len(row) else "" for n in columns])

    def _has_split_cell(self, row: list[str]) -> bool:
        columns = self._layout.columns
        from_question = ",".join(row[columns["question"] :])
        question_runs_on = "?" not in self._cell(row, "question") and "?" in from_question
        if question_runs_on and re.match(r" [a-z]", "".join(row[columns["question"] + 1 :])):
            return True
        if not any(map(str.strip, row[self._last + 1 :])):
            return False
        has_prose = any(cell.startswith(" ") for cell in row[1:])
        if self._last in (columns.get("wrong"), columns.get("examples")):  # a list may run on
            return has_prose and question_runs_on
        return has_prose or bool(re.search(r"\d,\d{3}\b", from_question))

    def _part(self, row: list[str], suffix: str) -> Part:
        which = "second " if suffix else ""
        question = self._cell(row, f"question{suffix}")
        _checked(question, f"{which}question", LONGEST_QUESTION)
        cell = self._cell(row, f"answer{suffix}")
        if cell and not suffix and self._layout.choices:
            cell = "|".join(choices.right_choices(cell, self._choices(row), self._marked))
        if "?" not in question and "accept2" not in self._layout.columns:
            cell = RESPONSE.sub(r"\1", cell)
        answer, *accept = split_list(re.sub(r"^(\d{3,})\.0$", r"\1", cell)) or ("",)
        _checked(answer, f"{which}answer")
        wrong: tuple[str, ...] = ()
        if "accept2" in self._layout.columns or self._layout.header.count("wrong") == 1:
            wrong = _listed(split_list(self._cell(row, f"wrong{suffix}")), "wrong choice")
        else:
            had_choices = bool(self._layout.choices) or "wrong" in self._layout.columns
            choices.refuse_if_choices_needed(question, answer, had_choices=had_choices)
        accept += split_list(self._cell(row, f"accept{suffix}"))
        return Part(question, answer, _listed(tuple(accept), "accepted answer"), wrong)

    def _category(self, row: list[str]) -> tuple[str, str]:
        """One of our six; and the card's own subject, where that is none of them."""
        theirs = self._cell(row, "category")[:LONGEST_TAG].strip()
        heading = self._cell(row, "heading")[:LONGEST_TAG].strip()
        if "category" not in self._layout.columns:
            ours = tags.our_category(self._sheet.name)
            self._reading.notice(f"There is no category column, so the cards are in {ours}.")
        elif (ours := tags.our_category(theirs)) != theirs.upper():
            self._reading.notice(f'Category "{theirs}" is played as {ours}.')
            if ours == tags.ANY_CATEGORY and not theirs.isdigit():
                heading = heading or theirs
        return ours, heading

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
    if SPREADSHEET_ERROR.fullmatch(text):
        raise BadRow(f"the {what} is a spreadsheet error, {text}")
    if GARBLED.search(text):
        raise BadRow(f"the {what} has a letter that could not be read; see --encoding")
    return text


def _listed(items: tuple[str, ...], what: str) -> tuple[str, ...]:
    if len(items) > LONGEST_LIST:
        raise BadRow(f"there are over {LONGEST_LIST} {what}s")
    return tuple(_checked(item, what) for item in items)
