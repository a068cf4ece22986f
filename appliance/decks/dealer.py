"""Remembers the draws, so that no card comes again until the others have had their turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from appliance.decks.card import Deck
from appliance.decks.piles import SortedDeck, sort_deck
from appliance.decks.selection import DeckSize
from appliance.decks.summary import writer_id, writers_by_key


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
        self.decks = self.sort(decks)
        self._with_secrets: tuple[SortedDecks | None, int, frozenset[str]] = (None, 0, frozenset())

    def sort(self, decks: Sequence[Deck]) -> SortedDecks:
        """Slow for a deck that is not sorted yet. Safe on any thread. The result is for `decks`."""
        main, *others = (sort_deck(deck, self._seed) for deck in decks)
        own = [deck for deck in others if not deck.shipped]
        return SortedDecks(
            main,
            {deck.name: deck for deck in others if deck.shipped},
            own,
            [_size(main, is_own=False), *(_size(deck, is_own=True) for deck in own)],
            writers_by_key([card for deck in own for card in deck.guests_cards]),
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


def _size(deck: SortedDeck, *, is_own: bool) -> DeckSize:
    counts = {"people": len(deck.people), "hollywood": len(deck.hollywood)}
    names = {writer_id(card): card.writer for card in deck.guests_cards}
    return DeckSize(deck.name, counts, is_own, deck.writers, names)
