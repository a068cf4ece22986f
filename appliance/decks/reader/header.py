"""Finds the row of a sheet that holds its headings, if it has one."""

import re
from statistics import median

from appliance.decks.hints import Hints
from appliance.decks.reader.headings import is_everyday_word, plain_heading, role_of

ROWS_SEARCHED = 50
MOST_WORDS_IN_A_HEADING = 3


def first_card(rows: list[list[str]], hints: Hints) -> int:
    """The place of the row after the header, or 0 where the sheet has no header."""
    named = {plain_heading(name) for name in hints.columns.values() if re.search(r"\w\D", name)}
    filled = [[cell for cell in cells if cell.strip()] for cells in rows]
    for place, cells in enumerate(filled[:ROWS_SEARCHED]):
        if names_columns(cells) or named & set(map(plain_heading, cells)):
            return place + 1
    # Any weaker sign counts only in the first row that is not a title.
    usual_width = median(map(len, filled))
    place = next(n for n, cells in enumerate(filled) if len(cells) >= min(usual_width, 2))
    if _looks_like_headings(filled[place], filled[place + 1 :]):
        return place + 1
    return 0


def names_columns(cells: list[str]) -> bool:
    """Whether the row has known headings for the question and for something else."""
    if any("?" in cell and not role_of(cell) for cell in cells):  # it may be a card
        cells = [cell for cell in cells if not is_everyday_word(cell)]
    roles = {found[0] for found in map(role_of, cells) if found}
    return "question" in roles and len(roles) > 1


def _looks_like_headings(first: list[str], rest: list[list[str]]) -> bool:
    if _has_sentence(first):
        return False
    known = [cell for cell in first if role_of(cell)]
    if known == first or not all(map(is_everyday_word, known)):
        return True
    words = [len(cell.split()) for cell in first]
    if max(words) > 2 or (len(first) == 2 and first[1].strip().isdigit()):
        return False
    if max(words) == 1:
        return len(list(filter(_has_sentence, rest))) > len(rest) / 2
    asking = [cells for cells in rest if "?" in "".join(cells)]
    return (len(first) > 2 or words[0] == 1) and len(asking) > len(rest) / 2


def _has_sentence(cells: list[str]) -> bool:
    return any("?" in cell or len(cell.split()) > MOST_WORDS_IN_A_HEADING for cell in cells)
