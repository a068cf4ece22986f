"""Turns a stored table into one that the box can start on, giving up as little as it can."""

import logging
from dataclasses import dataclass

import msgspec

from appliance.decks.card import Deck
from appliance.errors import StarboxError
from appliance.games.action import BOX
from appliance.table.loop import Loop
from appliance.table.saved import Record, Saved
from appliance.table.state import Table
from appliance.table.view import NOBODY
from appliance.timing import Timing

GAME_LOST = "The game in play cannot be shown, so it has been ended. Nothing else is lost."
TABLE_LOST = (
    "The table cannot be shown, so its game, players and options have been cleared. "
    "Past games, flags and decks are not lost."
)
log = logging.getLogger(__name__)


class Counters(msgspec.Struct):
    """What must survive even a table that is lost: past games are stored by their number."""

    version: int = 0
    games_started: int = 0


@dataclass(frozen=True)
class PlayableTable:
    """A table that everyone can be shown, and what had to be given up for that."""

    table: Table
    loss: str | None


def playable_table(stored: str) -> PlayableTable:
    """Raises StarboxError if not even an empty table can be shown."""
    for decode, loss in ((_whole, None), (_without_game, GAME_LOST), (_empty, TABLE_LOST)):
        try:
            _show_to_everyone(decode(stored))  # a copy of its own, as a start changes it
        except Exception as error:  # a bug, or nonsense, can fail in any way
            log.warning("The stored table cannot be shown: %r", error)
        else:
            return PlayableTable(decode(stored), loss)
    raise StarboxError("This release cannot show a table. The saved data was left as it is.")


def _whole(stored: str) -> Table:
    return msgspec.json.decode(stored, type=Table)


def _without_game(stored: str) -> Table:
    fields = msgspec.json.decode(stored, type=Record) | {"game": None}
    table = msgspec.json.decode(msgspec.json.encode(fields), type=Table)
    table.clear_game()
    return table


def _empty(stored: str) -> Table:
    counters = msgspec.json.decode(stored, type=Counters)
    return Table(version=counters.version, games_started=counters.games_started)


def _show_to_everyone(table: Table) -> None:
    no_cards = [Deck("starbox", (), ())]
    loop = Loop(Saved(table), no_cards, Timing(), 0, lambda *_: None, lambda: 0.0)
    loop.wake_at()
    for key in (NOBODY, BOX, *(player.phone or NOBODY for player in table.seated)):
        loop.feed.latest.encoded_view(key, 0.0)
