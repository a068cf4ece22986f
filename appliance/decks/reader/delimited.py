"""CSV and TSV, with the opening lines that Excel and Anki add."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile, tee

from appliance.decks.hints import Hints
from appliance.decks.reader import commas
from appliance.decks.reader.header import names_columns
from appliance.decks.reader.report import Row

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}  # the first wins a tie
ONE_COLUMN = "\x1f"  # a delimiter that no text has
ANKI_SETTINGS = r"#(?:separator|html|tags|columns|deck|notetype|if matches|\w+ column)"
SETTING = re.compile(rf'"?(sep(?==)|{ANKI_SETTINGS})[:=](\w+|.)')
MOST_LINES_IN_A_ROW, LONGEST_LINE = 1000, 100_000


def delimited_rows(lines: Iterator[str], hints: Hints) -> tuple[Iterator[Row], str]:
    """The rows, and the delimiter that they were split at."""
    opening = list(islice(lines, 200))
    matches = list(takewhile(bool, map(SETTING.match, opening)))
    settings = {match[1]: match[2].lower() for match in matches if match}
    opening = opening[len(matches) :]
    declared = settings.get("sep") or settings.get("#separator", "")
    delimiter = DELIMITERS.get(declared, declared)
    if len(delimiter) != 1 or delimiter == '"':
        is_table = "answer" in hints.columns or any(map(commas.TYPED_ROW.match, opening))
        delimiter = _find_delimiter(opening, is_table=is_table)
    rows = _rows(chain(opening, lines), delimiter, len(matches))
    if delimiter == "," and commas.has_two_columns(_cells(opening, delimiter)):
        rows = ((number, commas.as_question_and_answer(cells)) for number, cells in rows)
    if settings.keys() - {"sep"}:
        rows = chain([(len(matches), _anki_headings(settings))], rows)
    return rows, delimiter


def _anki_headings(settings: dict[str, str]) -> list[str]:
    """Anki says which columns are its own. The first two of the others are the card."""
    own = {place: name[1:] for name, place in settings.items() if name.endswith(" column")}
    sides = iter(("Question", "Answer"))
    return [own.get(str(place)) or next(sides, "") for place in range(1, len(own) + 3)]


def _find_delimiter(lines: list[str], *, is_table: bool) -> str:
    """The first to give a row of known headings; failing that, the one that splits most rows."""
    scores = {ONE_COLUMN: (0, 0)}
    for delimiter in DELIMITERS.values():
        rows = _cells(lines, delimiter)
        header_place = next((n for n, cells in enumerate(rows) if names_columns(cells)), None)
        split = len([cells for cells in rows if _is_split(cells, delimiter, is_table=is_table)])
        needed = len(rows) / 4 if delimiter == "\t" else len(rows) / 2  # prose has no tabs
        if header_place is not None:
            scores[delimiter] = (len(lines) - header_place, split)
        elif split > needed:
            scores[delimiter] = (0, split)
    return max(scores, key=lambda delimiter: scores[delimiter])


def _is_split(cells: list[str], delimiter: str, *, is_table: bool = False) -> bool:
    """A comma with a space after it is part of a sentence, unless a question has just ended."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) < 2:
        return False
    is_prose = delimiter in ",;" and all(cell[0] == " " for cell in filled[1:])
    return is_table or not is_prose or any(cell.rstrip()[-1] == "?" for cell in filled[:-1])


def _cells(lines: list[str], delimiter: str) -> list[list[str]]:
    return [cells for _, cells in _rows(iter(lines), delimiter, 0)]


def _rows(lines: Iterator[str], delimiter: str, number: int) -> Iterator[Row]:
    no_text = f" \t\n\0\x1a`|:-{delimiter}"  # Markdown's rules and fences are empty rows
    while line := next(lines, ""):
        number += 1
        if not line.strip(no_text):
            continue
        lines, ahead = tee(lines)
        cells, length = _record(line[:LONGEST_LINE], ahead, delimiter)
        del ahead  # or it would hold on to every empty line that follows
        for _ in range(length - 1):
            next(lines)
        if len(cells) == 1 and not cells[0].endswith("?"):  # the whole row may be in quotes
            inner, _ = _record(cells[0], iter(()), delimiter)
            cells = inner if _is_split(inner, delimiter) else cells
        yield number, cells


def _record(line: str, ahead: Iterator[str], delimiter: str) -> tuple[list[str], int]:
    """A row's cells, and how many lines it takes. A stray quote never swallows the next rows."""
    lines = chain([line], islice(ahead, MOST_LINES_IN_A_ROW))
    is_padded = f'{delimiter} "' in line
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=is_padded)
    with suppress(csv.Error):
        cells = next(reader)
        if reader.line_num == 1 or not any(_holds_rows(cell, delimiter) for cell in cells):
            return cells, reader.line_num
    # The quotes do not pair up. One closes a cell only before a delimiter with no space after it.
    mark = re.escape(delimiter)
    cell = rf'{mark}(?: ?"(.{{0,999}}?)" *(?={mark}(?! [^"])|$)|([^{mark}\n]*))'
    return ["".join(found) for found in re.findall(cell, delimiter + line)], 1


def _holds_rows(cell: str, delimiter: str) -> bool:
    lines = cell.split("\n")[:-1]
    return bool(lines) and all(_is_split(line.split(delimiter), delimiter) for line in lines)
