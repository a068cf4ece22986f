"""Remembers the draws, so that no card comes again until the others have had their turn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from appliance.decks.card import Card, Deck
from appliance.decks.piles import SortedDeck
from appliance.decks.selection import DeckSize
from appliance.decks.summary import writer_id, writers_by_key, writers_of


@dataclass(frozen=True)
class SortedDecks:
    """Every deck on the box, sorted for dealing."""

    main: SortedDeck  # it stands in when the chosen decks have nothing to deal
    shipped: Mapping[str, SortedDeck]
    own: Sequence[SortedDeck]
    sizes: Sequence[DeckSize]
    writers: Mapping[str, frozenset[str]]  # their ids, by the key of each card that guests wrote


class Dealer:
    """Knows the decks, and which cards have been drawn or flagged. `decks` begins with the main."""

    def __init__(
        self, decks: Sequence[Deck], seed: int, drawn: dict[str, int], flagged: set[str]
    ) -> None:
        self._seed = seed
        self._drawn = drawn  # each card's key, and the count of draws when it was last drawn
        self._flagged = flagged
        self._former_keys = decks[0].former_keys
        self.draws = max(drawn.values(), default=0)
        self._last_sorted: list[SortedDeck] = []
        self.decks = self.sort(decks)
        self._with_secrets: tuple[SortedDecks | None, int, frozenset[str]] = (None, 0, frozenset())

    def sort(self, decks: Sequence[Deck]) -> SortedDecks:
        """Slow for a deck that is new to it, and safe on any thread. The result is for `decks`."""
        main, *others = self._last_sorted = [self._sorted(deck) for deck in decks]
        own = [deck for deck in others if not deck.source.shipped]
        return SortedDecks(
            main,
            {deck.name: deck for deck in others if deck.source.shipped},
            own,
            [_size(main.source, is_own=False), *(_size(deck.source, is_own=True) for deck in own)],
            writers_by_key(card for deck in own for card in _cards(deck.source)),
        )

    def last_draw(self, key: str) -> int:
        if former := self._former_keys.get(key):
            return max(self._drawn.get(key, 0), self._drawn.get(former, 0))
        return self._drawn.get(key, 0)

    def writers_with_secrets(self) -> frozenset[str]:
        """The ids of those who wrote a card that has never been drawn."""
        decks, draws, found = self._with_secrets
        if decks is not self.decks or draws != self.draws:
            writers = self.decks.writers
            unplayed = (writers[key] for key in writers if not self.last_draw(key))
            found = frozenset().union(*unplayed)
            self._with_secrets = (self.decks, self.draws, found)
        return found

    def is_flagged(self, key: str) -> bool:
        return key in self._flagged or self._former_keys.get(key) in self._flagged

    def flag(self, key: str) -> None:
        self._flagged.add(key)

    def unflag(self, key: str) -> None:
        self._flagged.discard(key)

    def keep(self, drawn: Mapping[str, int]) -> None:
        """Count a command's draws, once it has succeeded."""
        self._drawn.update(drawn)
        self.draws = max([self.draws, *drawn.values()])

    def _sorted(self, deck: Deck) -> SortedDeck:
        for known in self._last_sorted:
            if known.source is deck:
                return known
        return SortedDeck(deck, self._seed, self.last_draw)


def _size(deck: Deck, *, is_own: bool) -> DeckSize:
    counts = {"people": len(deck.people), "hollywood": len(deck.hollywood)}
    names = {writer_id(card): card.writer for card in _cards(deck) if card.origin}
    return DeckSize(deck.name, counts, is_own, writers_of(_cards(deck)), names)


def _cards(deck: Deck) -> Iterable[Card]:
    return chain(deck.people, deck.hollywood)
