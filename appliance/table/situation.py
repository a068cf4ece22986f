"""The table with what the loop knows besides, and who is acting on it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

from appliance.decks.selection import DeckSize
from appliance.games.action import BOX, Actor, Refused
from appliance.games.catalogue import AnyGame
from appliance.speech.line import line, text
from appliance.table.player import Player
from appliance.table.state import Table


class Caller(Struct, frozen=True):
    """A phone, with or without a seat and a side, or the box."""

    key: str
    name: str
    side: int | None = None
    player: Player | None = None  # whom the phone acts for
    is_box: bool = False

    @property
    def actor(self) -> Actor | None:
        return BOX if self.is_box else self.side

    @property
    def is_stranger(self) -> bool:
        """Is it a phone without a seat?"""
        return self.player is None and not self.is_box


class Situation(Struct, frozen=True, dict=True):
    """All that decides what is on offer. Make a new one once the table has changed."""

    table: Table
    decks: Sequence[DeckSize] = ()
    away: frozenset[str] = frozenset()  # the keys of the phones that have gone home
    is_stale: bool = False  # nobody has played since the box started, or for an hour
    writers_with_secrets: frozenset[str] = frozenset()  # the ids of those with a card unplayed

    @property
    def game(self) -> AnyGame:
        if self.table.game is None:
            raise Refused(line("refused.no_game"))
        return self.table.game

    @cached_property
    def awaited(self) -> tuple[str, ...]:
        """The sides' names. They are kept, because every side's view asks for them."""
        return self.game.names_of(self.game.awaited())

    @property
    def here(self) -> list[Player]:
        """Exactly those whom a new game would deal in."""
        return [player for player in self.table.at_table if self._is_here(player)]

    @property
    def with_phones(self) -> list[Player]:
        """Those who are here and have a seat."""
        return [player for player in self.here if self.table.is_seated(player)]

    @property
    def on_box(self) -> list[Player]:
        """Those who are here and have no seat."""
        return [player for player in self.here if not self.table.is_seated(player)]

    def has_own_phone_here(self, player: Player) -> bool:
        return player.phone is not None and player.phone not in self.away

    def has_phone_here(self, player: Player) -> bool:
        """Have they a seat that is not away?"""
        if not self.table.is_seated(player):
            return False
        return (self.table.phone_for(player) or player.phone) not in self.away

    def _is_here(self, player: Player) -> bool:
        place = self.table.places[player.id]
        return not place.is_taken_out and (place.is_on_box or self.has_own_phone_here(player))

    @property
    def own_cards(self) -> Literal["mixed", "alone", "off"]:
        """How the family's own decks are played."""
        on = [deck for deck in self.decks if deck.name not in self.table.selection.decks_off]
        if not any(deck.is_own for deck in on):
            return "off"
        return "alone" if all(deck.is_own for deck in on) else "mixed"

    @property
    def is_left_over(self) -> bool:
        """Is the game from another sitting, so that the table may prefer a new one?"""
        return self.is_stale and self.table.is_in_contest and not self.table.tune_is_playing

    def has_rival(self, caller: Caller) -> bool:
        """Is there another side to ask? A lone player is their own table."""
        game = self.table.game
        if game is None or not game.is_contest():
            return False
        return any(side != caller.side for side in game.around())

    def caller(self, key: str) -> Caller:
        if key == BOX:
            return Caller(key, text("the_box"), is_box=True)
        if player := self.table.player_on(key):
            return Caller(key, player.name, self.table.places[player.id].side, player)
        return Caller(key, text("someone"))
