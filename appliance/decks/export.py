"""Cards as CSV that a spreadsheet shows as text, and that imports back unchanged."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO

from appliance.decks.card import Card, PeopleCard
from appliance.decks.columns import (
    HOLLYWOOD_COLUMNS,
    OPTIONAL_COLUMNS,
    PEOPLE_COLUMNS,
    WRONG_COLUMNS,
    GameName,
    as_row,
)

# A leading apostrophe keeps a formula from running. One more is added to a cell that already
# looks guarded, so that taking one off always gives back what was there.
FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
# What an import takes for HTML. A tag that stands as a word ("What does <br> do?") is not.
MARKUP = re.compile(
    r"</(?:(?<=\S</)\w+|div|span|b|i|u)>|<\w+ [\w-]+=|\[sound:"
    r"|<(?<=[^\s\"'(]<)br ?/?>|<br ?/?> ?(?-i:[A-Z\d<])",
    re.IGNORECASE,
)


def as_csv(game: GameName, cards: Iterable[Card]) -> str:
    return "".join(csv_lines(game, cards))


def csv_lines(game: GameName, cards: Iterable[Card]) -> Iterator[str]:
    """The heading line, then a line for each card. An optional column that is empty is left out."""
    cards = list(cards)
    columns = list(PEOPLE_COLUMNS if game == "people" else HOLLYWOOD_COLUMNS)
    columns += [name for name in OPTIONAL_COLUMNS if any(getattr(c, name, "") for c in cards)]
    if any(part.wrong for card in cards if isinstance(card, PeopleCard) for part in card.parts):
        columns += WRONG_COLUMNS
    yield _line(columns)
    for row in map(as_row, cards):
        yield _line(guard(row.get(name, "")) for name in columns)


def guard(cell: str) -> str:
    """Keeps a spreadsheet from running the cell, and an import from taking its text for HTML."""
    if MARKUP.search(cell):
        cell = cell.replace("<", "&lt;").replace("[", "&#91;")
    return f"'{cell}" if FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _line(cells: Iterable[str]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerow(cells)
    return text.getvalue()
