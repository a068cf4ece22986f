"""An own deck as the service holds it: a few blocks of bytes, however many cards it has.

So the service can take one in from another process, or let one go, without holding up a press.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple, overload

from msgspec import msgpack

from appliance.decks.card import Card, Deck, HollywoodCard, PeopleCard
from appliance.decks.limits import Size
from appliance.decks.piles import C, SortedDeck, sort_deck
from appliance.decks.stored import deck_files


class PackedCards(Sequence[C]):
    """Cards that are decoded one at a time, as they are wanted."""

    def __init__(self, kind: type[C], cards: Iterable[Card]) -> None:
        self._kind: type[C] = kind
        self._content = bytearray()
        self._bounds = array("I", [0])
        for card in cards:
            self._content += msgpack.encode(card)
            self._bounds.append(len(self._content))

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def __iter__(self) -> Iterator[C]:
        return (self._between(start, end) for start, end in pairwise(self._bounds))

    @overload
    def __getitem__(self, place: int) -> C: ...

    @overload
    def __getitem__(self, place: slice) -> list[C]: ...

    def __getitem__(self, place: int | slice) -> C | list[C]:
        found = range(len(self))[place]
        if isinstance(found, range):
            return [self[each] for each in found]
        return self._between(self._bounds[found], self._bounds[found + 1])

    def _between(self, start: int, end: int) -> C:
        return msgpack.decode(self._content[start:end], type=self._kind)


class PackedDeck(NamedTuple):
    """A deck's good cards, the room that they take, and what was lost."""

    deck: SortedDeck
    size: Size
    faults: list[str]
    has_failed: bool  # the reading itself went wrong, so another may do better


def pack_deck(folder: Path, name: str, seed: int) -> PackedDeck:
    """Reads an own deck and sorts it for dealing."""
    people, hollywood = files = deck_files(folder, name)
    deck = Deck(name, PackedCards(PeopleCard, people), PackedCards(HollywoodCard, hollywood))
    size = Size.of(chain(deck.people, deck.hollywood))
    faults = [file.fault for file in files if file.fault]
    has_failed = any(file.is_unreadable for file in files)
    return PackedDeck(sort_deck(deck, seed), size, faults, has_failed)
