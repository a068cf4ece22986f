"""Tries a stored table before it is trusted: JSON of the right shape can still be nonsense."""

import msgspec

from appliance.decks.card import Deck
from appliance.games.action import BOX
from appliance.games.play import Timing
from appliance.table.loop import Loop
from appliance.table.saved import Saved
from appliance.table.state import Table
from appliance.table.view import NOBODY, encode


def try_table(stored: str) -> None:
    """Raises ValueError unless a box can start on this table and show it to everyone."""
    table = msgspec.json.decode(stored, type=Table)  # a copy of its own, as a start changes it
    no_cards = [Deck("starbox", (), ())]
    try:
        loop = Loop(Saved(table), no_cards, Timing(), 0, lambda *_: None, lambda: 0.0)
        loop.wake_at()
        for key in (NOBODY, BOX, *(seat.key for seat in table.seats)):
            encode(loop.feed.latest.view(key, 0.0))
    except Exception as error:  # nonsense can fail in any way
        raise ValueError(f"its game cannot be played ({error!r})") from error
