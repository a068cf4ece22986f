"""Cards as rows of Starbox's own CSV columns."""

import re
from collections.abc import Iterable
from typing import Literal

from appliance.decks.card import Card, PeopleCard

GameName = Literal["people", "hollywood"]
GAMES: tuple[GameName, ...] = ("people", "hollywood")

PEOPLE_COLUMNS = (
    *("category", "question", "answer", "accept"),
    *("question2", "answer2", "accept2", "era", "difficulty"),
)
HOLLYWOOD_COLUMNS = (
    *("kind", "back", "question", "examples", "rule"),
    *("question2", "examples2", "rule2"),
)
OPTIONAL_COLUMNS = ("say", "heading", "writer", "language")
WRONG_COLUMNS = ("wrong", "wrong2")
UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
SUFFIXES = ("", "2")


def as_row(card: Card) -> dict[str, str]:
    """Every usual column of the card's game, and each optional one that the card fills."""
    optional = {name: getattr(card, name, "") for name in OPTIONAL_COLUMNS}
    if isinstance(card, PeopleCard):
        for name, part in zip(WRONG_COLUMNS, card.parts, strict=False):
            optional[name] = join_list(part.wrong)
    return _usual_cells(card) | {name: text for name, text in optional.items() if text}


def _usual_cells(card: Card) -> dict[str, str]:
    if isinstance(card, PeopleCard):
        row = dict.fromkeys(PEOPLE_COLUMNS, "")
        row.update(category=card.category, era=card.era, difficulty=card.difficulty)
        for n, part in zip(SUFFIXES, card.parts, strict=False):
            row[f"question{n}"] = part.question
            row[f"answer{n}"] = part.answer
            row[f"accept{n}"] = join_list(part.accept)
        return row
    row = dict.fromkeys(HOLLYWOOD_COLUMNS, "")
    row.update(kind=card.kind, back=str(card.back))
    for n, prompt in zip(SUFFIXES, card.prompts, strict=False):
        row[f"question{n}"] = prompt.question
        row[f"examples{n}"] = join_list(prompt.examples)
        row[f"rule{n}"] = join_list(prompt.rules)
    return row


def join_list(items: Iterable[str]) -> str:
    r"""One cell for a list. A bar within an item is written \|, as in a Markdown table."""
    escaped = (item.replace("|", r"\|") for item in items)
    return "|".join(f"{item} " if item.endswith("\\") else item for item in escaped)


def split_list(cell: str) -> tuple[str, ...]:
    """The way back from `join_list`. Empty items are dropped."""
    return tuple(filter(None, split_at_bars(cell))) if cell else ()


def split_at_bars(cell: str) -> list[str]:
    """Every item of a list in its place, the empty ones too."""
    return [item.strip().replace(r"\|", "|") for item in UNESCAPED_BAR.split(cell)]
