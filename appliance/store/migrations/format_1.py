"""Turns a database of format 1 into format 2."""

import json
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec

from appliance.errors import StarboxError
from appliance.store import schema, seal
from appliance.store.migrations import first_release, games, permits, players
from appliance.store.migrations.stored import Json, Stored
from appliance.store.seal import Seal

# In order. Each gives the same result every time, and uses no class whose shape may change.
STEPS: tuple[Callable[[Stored], None], ...] = (
    first_release.upgrade,
    players.upgrade,
    games.upgrade,
    permits.upgrade,
)


def upgrade(old: Connection, new: Connection, decks_folder: Path) -> None:
    """Check `old`, and fill the empty database `new` from it. Raises ValueError for damage."""
    if not schema.statements_in(old).issuperset(schema.DATA_TABLES):
        raise ValueError("its tables are not Starbox's")
    saves = _check_seal(old)
    stored = _read(old, decks_folder)
    try:
        for step in STEPS:
            step(stored)
    except Exception as error:  # a fault of a step is no reason to set a sound file aside
        message = f"The saved data cannot be upgraded, and was left as it is: {error!r}"
        raise StarboxError(message) from error
    schema.create(new)
    with new:
        _write(new, stored)
        new.executemany("INSERT INTO receipts VALUES (?, ?)", old.execute("SELECT * FROM receipts"))
        seal.write(new, Seal(saves, seal.sum_of_all_rows(new)))


def _check_seal(old: Connection) -> int:
    """Returns the count of saves, or 0 for a file with no seal, as release 1.0.0 leaves it."""
    if not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'seal'").fetchone():
        return 0
    if not old.execute("SELECT 1 FROM seal WHERE checksum IS NOT NULL").fetchone():
        return 0
    return seal.check(old).saves


def _read(old: Connection, decks_folder: Path) -> Stored:
    return Stored(
        table=_objects(old, "SELECT id, json FROM state").get(1, {}),
        history=_objects(old, "SELECT game, json FROM history ORDER BY game"),
        drawn=dict(old.execute("SELECT card, draw FROM drawn")),
        flagged=_objects(old, "SELECT card, json FROM flagged ORDER BY rowid"),
        decks_folder=decks_folder,
    )


def _objects(old: Connection, query: str) -> dict[Any, Json]:
    return {key: msgspec.json.decode(text, type=Json) for key, text in old.execute(query)}


def _write(new: Connection, stored: Stored) -> None:
    if stored.table:
        new.execute("INSERT INTO state VALUES (1, ?)", (json.dumps(stored.table),))
    new.executemany("INSERT INTO drawn VALUES (?, ?)", stored.drawn.items())
    for number, past_game in stored.history.items():
        new.execute("INSERT INTO history VALUES (?, ?)", (number, json.dumps(past_game)))
    for card, flag in stored.flagged.items():
        new.execute("INSERT INTO flagged VALUES (?, ?)", (card, json.dumps(flag)))
