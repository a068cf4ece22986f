"""Commas that belong to a cell's text, in a file whose writer put no quotes round the cell."""

import re
from collections import Counter
from itertools import pairwise

from appliance.decks.reader.header import names_columns

# "Question?, Answer", where any comma in the question has a small letter after it.
TYPED_ROW = re.compile(r"[^,?]*(?:, [a-z][^,?]*)*\?\W?,")
ENDS_QUESTION = re.compile(r"\?[\"'”’)]? *$")


def has_two_columns(rows: list[list[str]]) -> bool:
    """Whether a file that opens with these rows holds only questions and answers."""
    rows = [cells for cells in rows if len(cells) > 1]
    if header := next(filter(names_columns, rows), None):
        return len(header) == 2
    asking = [cells for cells in rows if "?" in "".join(cells)]
    pairs = [cells for cells in asking if len(cells) == 2]
    if pairs and 4 * len(pairs) >= len(asking):
        return True
    is_grid = len(rows) > 2 and len(set(map(len, rows))) == 1
    longer = [cells for cells in rows if len(cells) > 2]
    return bool(longer) and not is_grid and all(map(_is_typed, longer))


def _is_typed(cells: list[str]) -> bool:
    return bool(TYPED_ROW.match(",".join(cells))) and len(as_question_and_answer(cells)) == 2


def as_question_and_answer(cells: list[str]) -> list[str]:
    """A row of two columns, cut only where its question ends. An unclear one stays as it is."""
    places = range(1, len(cells))
    unspaced = [place for place in places if not cells[place].startswith(" ")]
    after_question = [place for place in places if ENDS_QUESTION.search(cells[place - 1])]
    cuts = after_question or unspaced
    if len(cuts) != 1:
        return cells
    if cuts[0] in unspaced and unspaced != cuts:  # more commas are just like the cut
        return cells
    return [",".join(cells[: cuts[0]]), ",".join(cells[cuts[0] :]).rstrip(", ")]


def whole_widths(rows: list[list[str]], *, has_header: bool) -> set[int]:
    """The numbers of cells that a sheet's rows are known to have when no cell is split."""
    widths = {len(cells) for cells in rows if not looks_split(cells)}
    if not has_header and rows:
        usual_width, _ = Counter(map(len, rows)).most_common(1)[0]
        widths.add(usual_width)
    return widths


def looks_split(cells: list[str]) -> bool:
    """Whether a comma between two cells could be one in a sentence, or in a number like 1,000."""
    return any(
        re.match(r" +\S", after) or re.search(r"\b\d{1,3},\d{3}\b", f"{before[-4:]},{after[:4]}")
        for before, after in pairwise(cells)
        if "," not in before + after or after.startswith(" ")
    )
