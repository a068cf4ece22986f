"""What one stored game counts for."""

import logging
import sys
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec import Struct

from appliance.games.catalogue import GAMES
from appliance.table.names import as_read
from appliance.table.wall_clock import Clock

log = logging.getLogger(__name__)


class StoredFeat(Struct):
    """A feat in a stored game. With no side, the whole table did it."""

    kind: str
    value: int
    side: str | None = None
    detail: str = ""


class StoredGame(Struct):
    """The fields that the standings read."""

    game: str
    ended: str = ""
    winners: list[str] = []
    players: dict[str, dict[str, str]] = {}  # by side, each one's name at the time, by id
    feats: list[StoredFeat] = []
    clock: Clock | None = None


class Achievement(NamedTuple):
    """A feat, credited to people."""

    kind: str
    value: int
    names: tuple[str, ...]
    detail: str


class Result(NamedTuple):
    """One past game, small enough to keep thousands in memory."""

    game: str
    ended: float  # seconds since 1970, by the clock as it then stood
    clock: Clock | None
    winners: tuple[str, ...]
    achievements: tuple[Achievement, ...]


def result_of(number: int, stored_json: str, names: Mapping[str, str]) -> Result | None:
    """`names` gives each player's present name, by id.

    None for a record that makes no sense, so that it cannot take the others with it.
    """
    try:
        stored = msgspec.json.decode(stored_json, type=StoredGame)
    except msgspec.DecodeError as error:
        log.warning("Game %d is left out of the standings: %s", number, error)
        return None
    for members in stored.players.values():
        members.update({each: names[each] for each in members if each in names})
    winners = _people(stored, _winning_sides(stored))
    game = sys.intern(stored.game)
    return Result(game, _seconds(stored.ended), stored.clock, winners, _achievements(stored))


def _winning_sides(stored: StoredGame) -> list[str]:
    # The last side left in a game for two or more has still beaten the others.
    may_be_played_alone = stored.game in GAMES and GAMES[stored.game].about.fewest_sides == 1
    if may_be_played_alone and len(stored.players) == 1:
        return []
    return stored.winners


def _achievements(stored: StoredGame) -> tuple[Achievement, ...]:
    """The game's best of each kind. Sides that did equally well share it."""
    found = []
    for kind in dict.fromkeys(feat.kind for feat in stored.feats):
        feats = [feat for feat in stored.feats if feat.kind == kind]
        best = max(feats, key=lambda feat: feat.value)
        sides = [feat.side for feat in feats if feat.side and feat.value == best.value]
        names = _people(stored, sides or stored.players)
        found.append(Achievement(sys.intern(kind), best.value, names, best.detail))
    return tuple(each for each in found if each.value > 0)


def _people(stored: StoredGame, sides: Iterable[str]) -> tuple[str, ...]:
    """Each once: a side's members, or its own name if it has none."""
    names = (name for side in sides for name in stored.players.get(side, {}).values() or [side])
    return tuple({as_read(name): sys.intern(name) for name in names}.values())


def _seconds(date: str) -> float:
    try:
        return datetime.fromisoformat(date).timestamp()
    except ValueError:
        return 0.0  # as from a clock that is far behind
