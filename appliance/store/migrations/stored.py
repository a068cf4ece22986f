"""What a step of a migration is given."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass
class Stored:
    """All that a database holds, as plain JSON values. A step changes them in place."""

    table: Json  # empty if nothing has happened at the table yet
    history: dict[int, Json]  # past games by number, in the order of play
    drawn: dict[str, int]  # by a card's key
    flagged: dict[str, Json]  # by a card's key
    decks_folder: Path  # only to be read

    def objects_with(self, *fields: str) -> list[Json]:
        """Each object of the game that has these fields, at any depth, so undo copies too."""
        found = _objects_in(self.table.get("game"))
        return [each for each in found if all(field in each for field in fields)]


def _objects_in(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _objects_in(item)
