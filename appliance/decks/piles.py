"""A deck sorted into piles, so that finding the next card takes no longer in a large deck."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush, heapreplace
from itertools import chain
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import asdict

from appliance.decks.card import Card, Deck, HollywoodCard, PeopleCard
from appliance.decks.fingerprint import fingerprint
from appliance.decks.summary import writers_of

FIELD = 2**27  # more than any shuffle, or any place in a deck

C = TypeVar("C", PeopleCard, HollywoodCard)
LastDraw = Callable[[str], int]  # by a card's key: the count of draws when it was drawn, or 0


class Tags(NamedTuple):
    """What all the cards of one pile have in common."""

    kind: str  # a People category, or a kind of Hollywood card
    era: str = ""
    difficulty: str = ""
    parts: int = 0  # of a People card


class Pile(Generic[C]):
    """Cards never drawn come first, shuffled; then the rest, the longest ago first.

    A card is looked at only once those before it are used up. So a pile can be made by a process
    that knows nothing of the draws.
    """

    def __init__(self, cards: Sequence[C], entries: Iterable[int]) -> None:
        """Each entry is `shuffle * FIELD + place`, for one of the `cards`."""
        self._cards: Sequence[C] = cards
        self._unseen = array("Q", sorted(entries, reverse=True))
        self._seen: list[tuple[int, int, int]] = []  # a heap, by last draw, shuffle and place

    def top(self, last_draw: LastDraw, is_out: Callable[[str], bool]) -> tuple[int, int, C] | None:
        """The next card that is not out of play. Drawn cards sink only when they are met here."""
        passed_over = []
        found = None
        while found is None and (self._seen or self._unseen):
            self._see_another_if_needed()
            sorted_by, shuffle, place = self._seen[0]
            card = self._cards[place]
            key = card.key
            if last_draw(key) != sorted_by:
                heapreplace(self._seen, (last_draw(key), shuffle, place))
            elif is_out(key):
                passed_over.append(heappop(self._seen))
            else:
                found = (sorted_by, shuffle, card)
        for entry in passed_over:
            heappush(self._seen, entry)
        return found

    def _see_another_if_needed(self) -> None:
        has_undrawn_card = self._seen and self._seen[0][0] == 0
        if self._unseen and not has_undrawn_card:
            heappush(self._seen, (0, *divmod(self._unseen.pop(), FIELD)))


class SortedDeck(Deck, frozen=True, kw_only=True):
    """A deck, with all that the dealer would otherwise have to go through its cards for."""

    people_piles: dict[Tags, Pile[PeopleCard]]
    hollywood_piles: dict[Tags, Pile[HollywoodCard]]
    # These are empty for a shipped deck.
    question_fingerprints: Sequence[int]  # of the People cards' keys, in order of size
    writers: dict[str, int]  # how many cards each wrote
    guests_cards: tuple[Card, ...]  # those written on phones

    def has_question(self, card: PeopleCard) -> bool:
        wanted, known = fingerprint(card.key), self.question_fingerprints
        place = bisect_left(known, wanted)
        return place < len(known) and known[place] == wanted


def sort_deck(deck: Deck, seed: int) -> SortedDeck:
    """It takes as long as the deck is large, unless the deck is sorted already."""
    if isinstance(deck, SortedDeck):
        return deck
    random = Random(f"{seed} {deck.name}")
    people_tags = ((c.category, c.era, c.difficulty, len(c.parts)) for c in deck.people)
    own = Deck(deck.name) if deck.shipped else deck
    own_cards: Iterable[Card] = chain(own.people, own.hollywood)
    signed = [card for card in own_cards if card.writer or card.origin]
    return SortedDeck(
        **asdict(deck),
        people_piles=_piles(deck.people, people_tags, random),
        hollywood_piles=_piles(deck.hollywood, ((card.kind,) for card in deck.hollywood), random),
        question_fingerprints=array("Q", sorted(fingerprint(card.key) for card in own.people)),
        writers=writers_of(signed),
        guests_cards=tuple(card for card in signed if card.origin),
    )


def _piles(
    cards: Sequence[C], tags_of_each: Iterable[tuple[Any, ...]], random: Random
) -> dict[Tags, Pile[C]]:
    entries = defaultdict(list)
    for place, tags in enumerate(tags_of_each):
        shuffle = int(random.random() * FIELD)
        entries[tags].append(shuffle * FIELD + place)
    return {Tags(*tags): Pile(cards, entries[tags]) for tags in entries}
