"""Cards as CSV that a spreadsheet shows as text, and that imports back unchanged."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from appliance.decks.card import Card, PeopleCard
from appliance.decks.cells import guard
from appliance.decks.columns import (
    HOLLYWOOD_COLUMNS,
    OPTIONAL_COLUMNS,
    PEOPLE_COLUMNS,
    WRONG_COLUMNS,
    GameName,
    as_row,
    join_list,
)


def csv_lines(game: GameName, cards: Iterable[Card]) -> Iterator[str]:
    """The heading line, then a line for each card. An optional column that is empty is left out."""
    cards = list(cards)
    columns = list(PEOPLE_COLUMNS if game == "people" else HOLLYWOOD_COLUMNS)
    columns += [name for name in OPTIONAL_COLUMNS if any(getattr(c, name, "") for c in cards)]
    if any(part.wrong for card in cards if isinstance(card, PeopleCard) for part in card.parts):
        columns += WRONG_COLUMNS
    yield _line(columns)
    for row in map(as_row, cards):
        for name in row.keys() & {"answer", "answer2"}:  # which an import reads as lists
            row[name] = join_list([row[name]]).strip()
        yield _line(guard(row.get(name, "")) for name in columns)


def _line(cells: Iterable[str]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerow(cells)
    return text.getvalue()
