"""Reading past games."""

import json
from collections.abc import Iterator
from pathlib import Path

from appliance.errors import StarboxError
from appliance.store import copies, database
from appliance.table.saved import Record

EVERY_GAME = -1  # SQLite's LIMIT for none


def best_copy(state: Path) -> Path:
    """The newest whole database in a state folder. On a new box it does not exist yet."""
    choice = copies.choose(state)
    if choice.best:
        return choice.best.path
    if choice.fault:
        raise StarboxError(choice.fault)
    return state / copies.MAIN


def games_in(path: Path, limit: int = EVERY_GAME) -> list[Record]:
    """The latest first, from a database that is already checked, such as a loaded `Store.main`."""
    return [json.loads(record) for _, record in rows_in(path, limit)]


def rows_in(path: Path, limit: int = EVERY_GAME) -> Iterator[tuple[int, str]]:
    """Each game's number and JSON, the latest first and one at a time."""
    if not path.exists():
        return
    with database.reading(path) as connection:
        query = "SELECT game, json FROM history ORDER BY game DESC LIMIT ?"
        yield from connection.execute(query, (limit,))


def player_names_in(path: Path) -> dict[str, str]:
    """What each known player is called now, by id."""
    if not path.exists():
        return {}
    with database.reading(path) as connection:
        query = """
            SELECT player.key, json_extract(player.value, '$.name')
            FROM state, json_each(state.json, '$.players') AS player
        """
        return dict(connection.execute(query))
