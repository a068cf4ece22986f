"""The decks that come with the box."""

import csv
import json
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from sys import intern
from typing import cast

from msgspec.structs import replace

from appliance.decks.card import Deck, HollywoodCard, Kind, Part, PeopleCard, Prompt, Rule

SHIPPED = "starbox"
SHIPPED_DIR = Path(__file__).parent / "cards"
# An own deck may be called "kids" or "world", so the other decks also have a longer name.
LONG_NAMES = {name: f"{SHIPPED}-{name}" for name in ("kids", "classics", "anything", "world")}


@cache
def shipped_deck() -> Deck:
    """The main deck, `starbox`."""
    former_keys = json.loads((SHIPPED_DIR / "reworded.json").read_bytes())
    return replace(_deck(SHIPPED, SHIPPED_DIR), former_keys=former_keys)


@cache
def shipped_decks() -> tuple[Deck, ...]:
    """`starbox`, then the others."""
    return (shipped_deck(), *(_deck(name, SHIPPED_DIR / name) for name in LONG_NAMES))


def _deck(name: str, folder: Path) -> Deck:
    people = map(_people_card, _rows(folder.glob("people-*.csv")))
    hollywood = map(_hollywood_card, _rows(folder.glob("hollywood.csv")))
    return Deck(name, tuple(people), tuple(hollywood), shipped=True)


def _rows(paths: Iterable[Path]) -> Iterator[list[str]]:
    """Less the headings. Cells are taken by place, which is twice as quick as by name."""
    for path in sorted(paths):
        with path.open(encoding="utf-8", newline="") as file:
            yield from islice(csv.reader(file), 1, None)


def _people_card(row: list[str]) -> PeopleCard:
    category, question, answer, accept, question2, answer2, accept2 = row[:7]
    era, difficulty, wrong, wrong2 = row[7:]
    parts = [Part(question, intern(answer), _listed(accept), _listed(wrong))]
    if question2:
        parts.append(Part(question2, intern(answer2), _listed(accept2), _listed(wrong2)))
    return PeopleCard(intern(category), tuple(parts), intern(era), intern(difficulty))


def _hollywood_card(row: list[str]) -> HollywoodCard:
    kind, back, question, examples, rules, question2, examples2, rules2 = row
    prompts = [_prompt(question, examples, rules)]
    if question2:
        prompts.append(_prompt(question2, examples2, rules2))
    return HollywoodCard(cast(Kind, kind), int(back), tuple(prompts))


def _prompt(question: str, examples: str, rules: str) -> Prompt:
    return Prompt(question, _listed(examples), cast(tuple[Rule, ...], _listed(rules)))


def _listed(cell: str) -> tuple[str, ...]:
    """Quicker than `split_list`, as a shipped list has no padding, and no bar in an item."""
    return tuple(map(intern, cell.split("|"))) if cell else ()  # many cards share their names
