"""What an owner can do with decks, for the `starbox` command and the page alike. It prints nothing.

Every refusal is a StarboxError.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from appliance import paths
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.decks import library
from appliance.decks.card import Card, Deck
from appliance.decks.columns import GAMES, GameName
from appliance.decks.export import csv_lines
from appliance.decks.merging import Added
from appliance.decks.shipped import LONG_NAMES, SHIPPED, shipped_decks
from appliance.decks.stored import DeckFile
from appliance.errors import StarboxError
from appliance.speech.line import counted, listed


@dataclass(frozen=True)
class DeckSummary:
    """A deck, by the name that reaches it, and how many cards it has for each game."""

    name: str
    people: int
    hollywood: int
    shipped: bool


class Decks:
    """The decks of one state folder. `warn` is told of each damaged deck that is met."""

    def __init__(self, state: Path, warn: Callable[[str], None] = lambda fault: None) -> None:
        self._state = state
        self._folder = paths.decks_dir(state)
        self._warn = warn

    def add(
        self,
        name: str,
        game: GameName,
        cards: Sequence[Card],
        *,
        replaces: bool = False,
        check: Callable[[Added], None] = lambda added: None,
    ) -> Added:
        """Stores cards in an own deck and puts them in play. Safe beside other writers."""
        name = library.deck_name(name)
        added = library.add_cards(self._folder, name, game, cards, replaces=replaces, check=check)
        self._reload()
        return added

    def language(self, name: str) -> str:
        """What more cards for this deck are taken to be in."""
        return library.language_of(self._folder, name)

    def written_cards(self, name: str) -> str | None:
        """How many of a deck's cards have a writer, and whose they are. Say it before a removal."""
        writers = library.writers_in(self._folder, name)
        if not writers:
            return None
        shares = [f"{writer} ({count})" for writer, count in writers.items()]
        return f"{counted(sum(writers.values()), 'card')} written by {listed(shares)}"

    def remove(self, name: str) -> None:
        """Deletes an own deck, and takes it out of play."""
        library.remove_deck(self._folder, name)
        self._reload()

    def accept_loss(self, name: str) -> None:
        """Goes on with what is left of a damaged deck."""
        library.accept_loss(self._folder, name)
        self._reload()

    def summaries(self) -> list[DeckSummary]:
        """`starbox`, the own decks, then the other shipped decks."""
        own_names = library.own_names(self._folder)
        own = []
        for name in own_names:
            people, hollywood = (sum(1 for _ in self._own_cards(name, game)) for game in GAMES)
            own.append(DeckSummary(name, people, hollywood, shipped=False))
        shipped = []
        for deck in shipped_decks():
            is_taken = deck.name in LONG_NAMES and deck.name in own_names
            name = LONG_NAMES[deck.name] if is_taken else deck.name
            shipped.append(DeckSummary(name, len(deck.people), len(deck.hollywood), shipped=True))
        return [shipped[0], *own, *shipped[1:]]

    def export(self, game: GameName, name: str | None = None) -> Iterator[str]:
        """Lines of CSV, less the flagged cards: one deck, or else `starbox` and every own deck."""
        own_names = library.own_names(self._folder)
        flags = self._flags()
        cards: list[Card] = []
        for each in [SHIPPED, *own_names] if name is None else [library.plain_name(name)]:
            left_out = flags.keys() | {card.key for card in cards}  # two decks may share a card
            if each in own_names:
                cards += (card for card in self._own_cards(each, game) if card.key not in left_out)
            else:
                deck = _shipped_deck_called(each)
                cards += (
                    card
                    for card in getattr(deck, game)
                    if card.key not in flags and deck.former_keys.get(card.key) not in flags
                )
        return csv_lines(game, cards)

    def flagged(self) -> list[dict[str, Any]]:
        """The cards that players took out of play, numbered from 1."""
        return [{"number": n, **record} for n, record in enumerate(self._flags().values(), 1)]

    def unflag(self, number: int) -> None:
        """Puts a card back in play, by its number in `flagged`. The box must be running."""
        keys = list(self._flags())
        if not 1 <= number <= len(keys):
            raise StarboxError(f"There is no flagged card {number}. See: starbox deck flagged")
        ask(requests.Unflag(keys[number - 1]))

    def _own_cards(self, name: str, game: GameName) -> Iterator[Card]:
        file = DeckFile(self._folder, name, game)
        yield from file
        if file.fault:
            self._warn(file.fault)

    def _flags(self) -> dict[str, dict[str, Any]]:
        from appliance.store import copies  # brings the games, which an import has no room for

        flags = copies.choose(self._state).saved.flagged
        return {key: record for key, record in flags.items() if record}

    def _reload(self) -> None:
        with suppress(BoxIsDown):
            ask(requests.Reload("decks"))


def _shipped_deck_called(name: str) -> Deck:
    for deck in shipped_decks():
        if name in (deck.name, LONG_NAMES.get(deck.name)):
            return deck
    raise StarboxError(f"No deck is called {name!r}. See: starbox deck list")
