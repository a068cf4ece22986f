"""Multiple choice: a row's choices, and which of them the sheet marks as right."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import permutations
from typing import Literal

from appliance.decks.columns import split_at_bars, split_list
from appliance.decks.hints import Correct
from appliance.decks.reader.report import BadRow

# How a sheet gives its right answer. "apart": as a text, and its choices are only the wrong ones.
Marking = Correct | Literal["letter", "apart"]
MARKINGS: tuple[Marking, ...] = ("letter", "from-1", "from-0", "text")  # the first wins a tie

POINTER = re.compile(r"(?:(?:answer|ans|option|opt|choice)[ _]?)?\(?([a-h]|\d)(?:\.0)?[.)]?", re.I)
LABEL = re.compile(r"^\(?([a-h]|[1-8])(?:[.):]|->) +", re.I)
QUOTED_CHOICE = re.compile(
    r"""(?:^[\[{]|(?<=["']),) ?(?:["']\w["']: ?)?(["'])(.*?)\1(?=,| ?[\]}]$)"""
)
ASKS_FOR_A_NAME = re.compile(r"(?i)\b(?:what|which)\b.*\?|^name\b")  # "True" is also a song


def choices_in(cell: str) -> list[str]:
    """The choices of a cell that lists them all, in whatever way."""
    if quoted := QUOTED_CHOICE.findall(cell):
        return [text for _, text in quoted]
    if "|" in cell:
        return split_at_bars(cell.replace(" || ", "|"))
    separator = next((each for each in (";", ", ") if each in cell), ",")
    return [choice.strip() for choice in cell.strip("[]{}").split(separator)]


def without_labels(choices: list[str]) -> list[str]:
    """Less their "A) " and "B) ", if all have them."""
    labels = [LABEL.match(choice) for choice in choices if choice]
    marks = "".join(label[1].lower() if label else "-" for label in labels)
    if len(marks) > 1 and ("abcdefgh".startswith(marks) or "12345678".startswith(marks)):
        return [LABEL.sub("", choice) for choice in choices]
    return choices


def possible_markings(rows: Iterable[tuple[str, list[str]]], told: Correct | None) -> list[Marking]:
    """The marking that fits most rows, then any other that the rows do not rule out.

    Each row is an answer cell and its choices.
    """
    if told and told != "text":
        return [told]
    markings = (told,) if told else MARKINGS
    fits: Counter[Marking] = Counter()
    disagree, fits_where_other_fails = set(), set()
    for cell, choices in rows:
        if not any(choices):
            continue
        marked = {marking: _marked(cell, choices, marking) for marking in markings}
        fitting: list[Marking] = [marking for marking in markings if marked[marking]]
        fits.update(fitting or ["apart"])
        for one, other in permutations(markings, 2):
            if marked[one] and not marked[other]:
                fits_where_other_fails.add((one, other))
            elif marked[one] and marked[one] != marked[other]:
                disagree.add((one, other))
    best = max(markings, key=lambda marking: fits[marking])
    if fits["apart"] > fits[best]:
        return ["apart"]
    if best != "text" and {("from-0", "from-1"), ("from-1", "from-0")} <= fits_where_other_fails:
        return ["from-1", "from-0"]  # one row says 0, and another the number of its last choice
    tied = [each for each in markings if fits[each] == fits[best] and (best, each) in disagree]
    return [best, *tied]


def right_choices(cell: str, choices: list[str], marking: Marking) -> list[str]:
    """The answers that a row's answer cell gives. Raises BadRow if it fits none of the choices."""
    if right := _marked(cell, choices, marking) or _marked(cell, choices, "text"):
        return right
    is_pointer = bool(_places(cell, marking))
    if marking == "apart" or not (any(choices) or is_pointer):
        return list(split_list(cell))
    if is_pointer:
        raise BadRow(f"the right answer is given as {cell}, and there is no such choice")
    raise BadRow(f'"{cell[:40]}" is not one of the choices')


def true_or_false(question: str, answer: str) -> list[str]:
    """The other choice of a true-or-false card, and nothing for any other card."""
    other = {"true": "False", "false": "True"}.get(answer.lower().rstrip("."))
    if not other or (ASKS_FOR_A_NAME.search(question) and "false" not in question.lower()):
        return []
    if answer.isupper():  # in the answer's case, which would otherwise give it away
        return [other.upper()]
    return [other.lower() if answer.islower() else other]


def _marked(cell: str, choices: list[str], marking: Marking) -> list[str]:
    """The choices that the cell marks when it is read in this way, or none if it does not fit."""
    if marking == "text":
        texts = [cell] if _choice_called(cell, choices) else split_list(cell)
        found = [_choice_called(text, choices) for text in texts]
    else:
        by_place = dict(enumerate(choices))
        found = [by_place.get(place, "") for place in _places(cell, marking)]
    return found if all(found) else []


def _choice_called(text: str, choices: list[str]) -> str:
    if text in choices:
        return text
    wanted = (text.casefold().rstrip("."), LABEL.sub("", text).casefold().rstrip("."))
    return next((each for each in choices if each and each.casefold().rstrip(".") in wanted), "")


def _places(cell: str, marking: Marking) -> list[int]:
    """The places, from 0, in a cell that holds only letters or numbers of choices."""
    places = []
    for part in filter(None, re.split(r" *(?:[,;&|]|and) *", cell)):
        pointer = POINTER.fullmatch(part)
        if not pointer or marking in ("text", "apart"):
            return []
        if pointer[1].isalpha():
            places.append(ord(pointer[1].lower()) - ord("a"))
        elif marking == "letter":
            return []
        else:
            places.append(int(pointer[1]) - (1 if marking == "from-1" else 0))
    return places
