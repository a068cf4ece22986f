"""What a deck becomes when cards are imported into it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from appliance.decks.card import Card
from appliance.decks.fingerprint import fingerprint
from appliance.decks.summary import first_question

CLASHES_LISTED = 20


@dataclass
class Added:
    """What becomes of the cards that are offered to a deck.

    A card of the deck clashes if an offered card asks the same, but has another answer.
    """

    new: int = 0
    changed: int = 0
    known: int = 0
    clashes: int = 0
    rivals: int = 0  # the offered cards that they clash with
    shared: int = 0  # the deck's cards that are offered again, with the same answer
    unasked: int = 0  # the deck's cards whose question is not offered
    first_clashes: list[Card] = field(default_factory=list)
    damaged_copy: str | None = None  # where the deck's damaged file was kept

    def counts(self) -> dict[str, int]:
        return {"new": self.new, "changed": self.changed, "known": self.known}


class Merge:
    """Reads the `old` cards again for each pass, so that a large deck is never held whole.

    An offered card takes the place of one with the same question and answer. It takes the place
    of one that clashes only if it `replaces`. The offered cards stay together in their order, for a
    sheet may be a quiz. They go where the first of them was, or else at the end.
    """

    def __init__(self, old: Iterable[Card], offered: Sequence[Card], *, replaces: bool) -> None:
        self._old = old
        self._replaces = replaces
        coming = {fingerprint(card.key): card for card in offered}
        self._unchanged: set[int] = set()
        self._moving: dict[int, None] = {}  # those of them that no guest wrote, in the old order
        for card in old:
            key = fingerprint(card.key)
            if coming.get(key) == replace(card, origin=""):  # an export has no origin
                self._unchanged.add(key)
                if not card.origin:
                    self._moving[key] = None
        self.reorders = list(self._moving) != [key for key in coming if key in self._moving]
        self._offered = list(coming.values())
        self._fresh = [card for key, card in coming.items() if key not in self._unchanged]
        coming.clear()  # to make room
        self._by_key = _places(self._fresh, _key_of)
        self._by_question = _places(self._fresh, _question_of)
        self.added = Added(known=len(offered) - len(self._fresh))
        self._count()

    def __iter__(self) -> Iterator[Card]:
        offered = self._offered_in_order()  # once it has been gone through, it is empty
        for card in self._old:
            is_moving = not card.origin and fingerprint(card.key) in self._moving
            if is_moving or self._successor(card) is not None:
                yield from offered
            else:
                yield card
        yield from offered

    def _offered_in_order(self) -> Iterator[Card]:
        fresh = iter(self._fresh)
        for card in self._offered:
            key = fingerprint(card.key)
            if key in self._moving:
                yield card
            elif key not in self._unchanged:
                yield next(fresh)

    def _count(self) -> None:
        successors, rivals = set(), set()
        for card in self._old:
            if self._clashes(card):
                rivals.add(self._same_question(card))
                self.added.clashes += 1
                if self.added.clashes <= CLASHES_LISTED:
                    self.added.first_clashes.append(card)
            elif fingerprint(card.key) in self._unchanged or self._same_key(card) is not None:
                self.added.shared += 1
            else:
                self.added.unasked += 1
            if (place := self._successor(card)) is not None:
                successors.add(place)
                if card.origin:  # it stays its writer's
                    self._fresh[place] = replace(self._fresh[place], origin=card.origin)
        self.added.rivals = len(rivals)
        self.added.changed = len(successors)
        self.added.new = len(self._fresh) - len(successors)

    def _clashes(self, old: Card) -> bool:
        return self._same_question(old) is not None and self._same_key(old) is None

    def _successor(self, old: Card) -> int | None:
        """The place of the fresh card that takes this one's, if any does."""
        if self._replaces and self._clashes(old):
            return self._same_question(old)
        return self._same_key(old)

    def _same_key(self, old: Card) -> int | None:
        return self._place(old, self._by_key, _key_of(old))

    def _same_question(self, old: Card) -> int | None:
        return self._place(old, self._by_question, _question_of(old))

    def _place(self, old: Card, places: dict[int, int], text: str) -> int | None:
        """A card that a guest wrote on a phone is changed only by one in that guest's name."""
        if fingerprint(old.key) in self._unchanged:
            return None
        if old.origin:
            text = f"{text}\0{old.writer}"
        return places.get(fingerprint(text))


def _places(cards: Sequence[Card], text_of: Callable[[Card], str]) -> dict[int, int]:
    """Each card's place, by its text alone and by its text with its writer."""
    places = {}
    for place, card in enumerate(cards):
        places[fingerprint(text_of(card))] = place
        if card.writer:
            places[fingerprint(f"{text_of(card)}\0{card.writer}")] = place
    return places


def _key_of(card: Card) -> str:
    return card.key.casefold()


def _question_of(card: Card) -> str:
    return first_question(card).casefold()
