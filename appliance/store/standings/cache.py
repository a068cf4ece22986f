"""The standings of a store, kept so that a room of phones costs one reading of the past games."""

import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Lock

from appliance.store.history import player_names_in, rows_in
from appliance.store.standings.results import result_of
from appliance.store.standings.tally import Standings, tally
from appliance.table.saved import Saved
from appliance.table.wall_clock import read_clock


def standings_in(database: Path) -> Standings:
    """Reads every past game. Raises StarboxError if the database cannot be read."""
    names = player_names_in(database)
    latest_first = [result_of(number, text, names) for number, text in rows_in(database)]
    results = [result for result in reversed(latest_first) if result]
    return tally(results, time.time(), read_clock())


class StandingsCache:
    """The thread that asks does the work, so neither play nor a save waits for it."""

    def __init__(self, database: Callable[[], Path]) -> None:
        self._changes = 0
        self._names: list[str] = []
        self._lock = Lock()
        self._read = lru_cache(maxsize=1)(lambda changes, hour: standings_in(database()))

    def note_saved(self, change: Saved) -> None:
        """They are read again after a change to the past games or to anyone's name."""
        names = self._names
        if change.table:
            names = [player.name for player in change.table.players.values()]
        if change.history or names != self._names:
            self._changes += 1
        self._names = names

    def latest(self) -> Standings:
        """They are read again each hour too, in case the month has turned."""
        with self._lock:
            return self._read(self._changes, time.time() // 3600)
