"""A deck sorted into piles, so that finding the next card takes no longer in a large deck."""

from collections import defaultdict
from collections.abc import Callable
from heapq import heappop, heappush, heapreplace
from random import Random
from typing import Generic, NamedTuple, TypeVar

from appliance.decks.card import Deck, HollywoodCard, PeopleCard

FIELD = 2**27  # more than any shuffle, or any index in a pile

C = TypeVar("C", PeopleCard, HollywoodCard)
LastDraw = Callable[[str], int]  # by a card's key: the count of draws when it was drawn, or 0


class Tags(NamedTuple):
    """What all the cards of one pile have in common."""

    kind: str  # a People category, or a kind of Hollywood card
    era: str = ""
    difficulty: str = ""


class Pile(Generic[C]):
    """Cards never drawn come first, shuffled; then the rest, the longest ago first."""

    def __init__(self) -> None:
        self._cards: list[C] = []
        # Each entry packs a card's last draw, shuffle and index. Tuples take twice the memory.
        self._heap: list[int] = []

    def __len__(self) -> int:
        return len(self._heap)

    def add(self, card: C, last_draw: int, shuffle: int) -> None:
        heappush(self._heap, _pack(last_draw, shuffle, len(self._cards)))
        self._cards.append(card)

    def top(self, last_draw: LastDraw, is_out: Callable[[str], bool]) -> tuple[int, int, C] | None:
        """The next card that is not out of play. Drawn cards sink only when they are met here."""
        passed_over = []
        found = None
        while self._heap and found is None:
            sorted_by, shuffle, index = _unpack(self._heap[0])
            key = self._cards[index].key
            if last_draw(key) != sorted_by:
                heapreplace(self._heap, _pack(last_draw(key), shuffle, index))
            elif is_out(key):
                passed_over.append(heappop(self._heap))
            else:
                found = (sorted_by, shuffle, self._cards[index])
        for entry in passed_over:
            heappush(self._heap, entry)
        return found


def _pack(last_draw: int, shuffle: int, index: int) -> int:
    return (last_draw * FIELD + shuffle) * FIELD + index


def _unpack(entry: int) -> tuple[int, int, int]:
    rest, index = divmod(entry, FIELD)
    last_draw, shuffle = divmod(rest, FIELD)
    return last_draw, shuffle, index


class SortedDeck:
    """Making one takes as long as the deck is large, so it is never done on the game loop."""

    def __init__(self, deck: Deck, seed: int, last_draw: LastDraw) -> None:
        self.name = deck.name
        self.source = deck
        self.question_keys = frozenset(() if deck.shipped else (card.key for card in deck.people))
        self.people: dict[Tags, Pile[PeopleCard]] = defaultdict(Pile)
        self.hollywood: dict[Tags, Pile[HollywoodCard]] = defaultdict(Pile)
        random = Random(f"{seed} {deck.name}")

        def shuffle() -> int:
            return int(random.random() * FIELD)

        for card in deck.people:
            tags = Tags(card.category, card.era, card.difficulty)
            self.people[tags].add(card, last_draw(card.key), shuffle())
        for prompt in deck.hollywood:
            tags = Tags(prompt.kind)
            self.hollywood[tags].add(prompt, last_draw(prompt.key), shuffle())
