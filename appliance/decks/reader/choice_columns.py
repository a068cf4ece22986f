"""The columns of a sheet that hold choices, and how the sheet marks the right one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from appliance.decks.columns import split_list
from appliance.decks.hints import Correct
from appliance.decks.reader import choices
from appliance.decks.reader.headings import plain_heading
from appliance.decks.reader.layout import ROWS_SAMPLED, Layout, letter
from appliance.decks.reader.report import BadRow, Column, UnclearColumns
from appliance.decks.reader.sheets import Sheet

# For each marking, the value of --correct that picks it, and what the page calls it.
OFFERS: dict[choices.Marking, tuple[Correct, str]] = {
    "letter": ("from-1", "Its letter"),
    "from-1": ("from-1", "Number from 1"),
    "from-0": ("from-0", "Number from 0"),
    "text": ("text", "Its text"),
    "apart": ("text", "Its text"),
}
CARDS_OFFERED = 3


class ChoiceColumns:
    """Raises UnclearColumns if the sheet does not settle how its right choices are given."""

    def __init__(self, sheet: Sheet, layout: Layout, told: Correct | None) -> None:
        self._sheet, self._layout = sheet, layout
        self._letter_by_heading = {
            plain_heading(layout.header[column]): letter(place)
            for place, column in enumerate(layout.choices)
        }
        self._marking: choices.Marking = "text"
        if layout.game == "people" and layout.choices:
            self._marking = self._find_marking(told)

    def right(self, row: list[str]) -> list[str]:
        """The choices that the row marks as right. Raises BadRow if it has no such choice."""
        return choices.right_choices(*self._mark_and_choices(row), self._marking)

    def offered(self, row: list[str]) -> list[str]:
        """All of the row's choices, with those that it lists as wrong."""
        return self._choices(row) + self._wrong(row)

    def _choices(self, row: list[str]) -> list[str]:
        cells = [self._layout.text(row, column) for column in self._layout.choices]
        if len(cells) == 1:
            cells = choices.choices_in(cells[0])
        return choices.without_labels(cells)

    def _wrong(self, row: list[str]) -> list[str]:
        columns = self._layout.wrong
        cells = [text for column in columns if (text := self._layout.text(row, column))]
        if len(cells) != 1:
            return cells
        if self._layout.is_plural(columns[0]):
            return choices.choices_in(cells[0])
        return list(split_list(cells[0]))

    def _mark_and_choices(self, row: list[str]) -> tuple[str, list[str]]:
        """An answer cell that gives a choice's heading, such as "Option 2", becomes its letter."""
        cell, listed = self._layout.cell(row, "answer"), self._choices(row)
        if cell not in listed and re.search(r"[^\W\d]{2}", cell):
            cell = self._letter_by_heading.get(plain_heading(cell) or cell, cell)
        return cell, listed

    def _rows(self) -> Iterator[list[str]]:
        rows = (row for _, row in islice(self._sheet, self._layout.start, None))
        return (row for row in rows if self._layout.cell(row, "answer"))

    def _find_marking(self, told: Correct | None) -> choices.Marking:
        markings = choices.possible_markings(map(self._mark_and_choices, self._rows()), told)
        answer = self._layout.columns["answer"]
        if "answer(s)" in self._layout.header[answer] and "from-1" in markings:
            return "from-1"  # Kahoot's template
        # An answer that follows its choices and fits none may mark them in a way unknown to us.
        is_strange = markings == ["apart"] and answer > self._layout.choices[0] and not told
        if len(markings) > 1 or is_strange:
            offers = list(map(self._offer, markings))
            options = (f"--correct {offer.key} ({''.join(offer.cells[:1])})" for offer in offers)
            raise UnclearColumns("correct", offers, f"Say with {' or '.join(options)}.")
        return markings[0]

    def _offer(self, marking: choices.Marking) -> Column:
        """The first cards, as this marking reads them."""
        cards = []
        for row in islice(self._rows(), ROWS_SAMPLED):
            with suppress(BadRow):
                right = choices.right_choices(*self._mark_and_choices(row), marking)
                question = self._layout.cell(row, "question")
                cards.append(f"{question:.80} -> {' or '.join(right):.40}")
        key, name = OFFERS[marking]
        return Column(key, letter(self._layout.columns["answer"]), name, cards[:CARDS_OFFERED])
