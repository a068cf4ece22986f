"""The actions in each side's view during play, with as few of them made afresh as can be.

It lists just what `offers_to` does. Most of a list is the menu, which is either the same for every
side or the same from move to move: see `TableAction.depends_on`.
"""

from functools import lru_cache

from msgspec import Raw, msgpack

from appliance.games.action import Action
from appliance.table.actions.base import Dependence
from appliance.table.offers import BY_STAGE, game_actions
from appliance.table.situation import Caller, Situation
from appliance.table.wire import encode

Encoded = dict[str, Raw | None]  # by name; None for one that is not offered

HANDLERS = BY_STAGE["playing"]
NONE_OFFERED: Encoded = {handler.name: None for handler in HANDLERS}  # it gives the order
MADE_AFRESH = [handler for handler in HANDLERS if handler.depends_on == "anything"]


class SideActions:
    """For one situation, in which a game is being played."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._for_all_sides: Encoded = {}
        self._by_seat = _kept_for(_seating(situation))

    def of(self, caller: Caller) -> list[Action | Raw]:
        """For a phone that has a side."""
        if not self._for_all_sides:
            self._for_all_sides = NONE_OFFERED | self._offers("play", caller)
        if caller.key not in self._by_seat:
            self._by_seat[caller.key] = self._offers("seating", caller)
        tables: dict[str, Action | Raw | None] = {**self._for_all_sides}
        tables |= self._by_seat[caller.key]
        for handler in MADE_AFRESH:
            tables[handler.name] = handler.offer(self._situation, caller)
        games_own = game_actions(self._situation, caller)
        for action in games_own:
            tables.pop(action.name, None)
        return [*games_own, *filter(None, tables.values())]

    def _offers(self, dependence: Dependence, caller: Caller) -> Encoded:
        handlers = (handler for handler in HANDLERS if handler.depends_on == dependence)
        actions = (handler.offer(self._situation, caller) for handler in handlers)
        return {action.name: Raw(encode(action)) for action in actions if action}


def _seating(situation: Situation) -> bytes:
    """All that an offer which depends on the seating may look at."""
    table, game = situation.table, situation.game
    sides = [(side.name, side.playing) for side in game.sides]
    people = (table.players, table.places, table.lineup)
    return msgpack.encode((table.games_started, game.name, game.has_room(), sides, people))


@lru_cache(maxsize=1)
def _kept_for(seating: bytes) -> dict[str, Encoded]:
    """The same dictionary, by each seat's key, for as long as the seating stays the same."""
    return {}
