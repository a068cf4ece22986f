"""Picks each card: by the table's selection, the player's level, and what was drawn before."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from appliance.decks.card import CATEGORIES, DIFFICULTIES, ERAS, Card, HollywoodCard, PeopleCard
from appliance.decks.dealer import Dealer
from appliance.decks.piles import C, Pile, SortedDeck, Tags
from appliance.decks.selection import Audience, Level, Selection
from appliance.decks.summary import writer_id

OWN_CARD_EVERY = 4  # when own decks are mixed with a shipped one
RECENT_DRAWS = 50  # sooner than this, another category is better than the same card again
AUDIENCE_DECKS: dict[Audience, tuple[str, ...]] = {
    "everyone": ("starbox",),
    "children": ("kids",),
    "film-lovers": ("classics",),
    "anything": ("anything",),
    "family": ("kids", "anything"),
    "mixed": ("starbox", "kids", "classics", "anything"),
}

ANY_LEVEL = Level()

Test = Callable[[Tags], bool]


@dataclass(frozen=True)
class Wanted:
    """Whom a card is for."""

    level: Level = ANY_LEVEL
    barred: frozenset[str] = frozenset()  # the keys of cards that they must not be dealt
    parts: int | None = None  # how many a People card should have, if it matters

    def without(self, keys: Iterable[str]) -> "Wanted":
        return Wanted(self.level, self.barred.union(keys), self.parts)


ANYONE = Wanted()


@dataclass(frozen=True)
class _Found(Generic[C]):
    last_draw: int
    shuffle: int
    card: C
    deck: str


class Deal:
    """The draws of one command. They change nothing until the dealer keeps them."""

    def __init__(
        self,
        dealer: Dealer,
        selection: Selection,
        name_of: Callable[[str], str | None] = lambda writer: None,
    ) -> None:
        """`name_of` gives a writer's present name, by id."""
        self.drawn: dict[str, int] = {}
        self.draws = dealer.draws
        self.withheld: frozenset[str] = frozenset()  # the keys of cards that nobody may be dealt
        self._dealer = dealer
        self._name_of = name_of
        self._decks = dealer.decks
        self._selection = selection
        self._own = [deck for deck in dealer.decks.own if deck.name not in selection.decks_off]
        self._has_shipped = dealer.decks.main.name not in selection.decks_off

    def hollywood(self, wanted: Wanted, *, speed_rounds: bool) -> HollywoodCard:
        def suitable(tags: Tags) -> bool:
            return speed_rounds or tags.kind != "speed"

        def first(decks: Iterable[SortedDeck], *tests: Test) -> _Found[HollywoodCard] | None:
            return self._first({deck.name: deck.hollywood_piles for deck in decks}, tests, wanted)

        main = self._decks.main
        decks = self._shipped(*AUDIENCE_DECKS[self._selection.audience])
        # A deck of nothing but Speed Rounds has to be played, whatever was asked.
        own_tests = (suitable,) if self._has_shipped else (suitable, _anything)
        shipped = first(decks, suitable, _anything) or first([main], suitable, _anything)
        found = self._mix(shipped, lambda: first(self._own, *own_tests))
        return self._draw(found or self._any_of(main.hollywood_piles))

    def people(self, wanted: Wanted, category: str | None) -> PeopleCard:
        """With no category, from any."""
        found = self._next_question(wanted, category, may_stand_in=True)
        return self._draw(found or self._any_of(self._decks.main.people_piles))

    def question(
        self, wanted: Wanted, asked: Collection[str], *, is_own_turn: bool
    ) -> PeopleCard | None:
        """From any category, and none of those with the keys `asked`.

        Where own decks are mixed in, `is_own_turn` says whether to try them.
        """
        has_own = self._has_own_question()
        found = self._next_question(
            wanted.without(asked), None, may_stand_in=not has_own, is_own_turn=is_own_turn
        )
        return self._draw(found) if found else None

    def all_questions(self, wanted: Wanted, at_most: int) -> list[PeopleCard]:
        """Every question in play, with none drawn. Empty if there are more than `at_most`."""
        has_own = self._has_own_question()
        cards: list[PeopleCard] = []
        while len(cards) <= at_most and (
            found := self._next_question(wanted, None, may_stand_in=not has_own)
        ):
            cards.append(self._signed(found.card))
            wanted = wanted.without([found.card.key])
        return cards if len(cards) <= at_most else []

    def deck_questions(self, wanted: Wanted, name: str) -> Iterator[PeopleCard]:
        """An own deck's questions in its order, each once, with none drawn."""
        (deck,) = (deck for deck in self._decks.own if deck.name == name)
        asked = set()
        for card in deck.people:
            if card.key.casefold() not in asked and not self._is_barred(card.key, wanted):
                yield self._signed(card)
            asked.add(card.key.casefold())

    def writers_of(self, card: Card) -> frozenset[str]:
        """The ids of all who wrote this card, even if it has been deleted since it was dealt."""
        return self._decks.writers.get(card.key, frozenset()) | {writer_id(card)}

    def written_by(self, players: Set[str]) -> frozenset[str]:
        """The keys of the cards that any of these players wrote."""
        return frozenset(key for key, writers in self._decks.writers.items() if writers & players)

    def unplayed_without(self, players: Set[str]) -> frozenset[str]:
        """The keys of guests' cards that are still secret, and that none of these players wrote."""
        others = self._decks.writers.keys() - self.written_by(players)
        return frozenset(key for key in others if not self._dealer.last_draw(key))

    def use(self, card: Card) -> None:
        """Count this card as drawn."""
        self.draws += 1
        self.drawn[card.key] = self.draws

    def must_stay_secret(self, card: PeopleCard, in_game: Collection[str]) -> bool:
        """Is this a guest's card that they have deleted, or that is withheld as they have left?"""
        is_deleted = bool(card.origin) and card.key not in self._decks.writers
        has_left = self.writers_of(card).isdisjoint(in_game)
        return is_deleted or (card.key in self.withheld and has_left)

    def is_own(self, card: PeopleCard) -> bool:
        """Is this question in an own deck?"""
        return any(deck.has_question(card) for deck in self._decks.own)

    def next_of_each_pile(self, levels: Sequence[Level], kind: str | None) -> list[Card]:
        """For a deal that will not be kept. With no kind of card, of both kinds."""
        cards: list[Card] = []
        if kind != "people" and self._decks.main.hollywood:
            cards.append(self.hollywood(ANYONE, speed_rounds=True))
        if kind != "hollywood" and self._decks.main.people:
            cards += [self.people(Wanted(level), each) for level in levels for each in CATEGORIES]
        return cards

    def _shipped(self, *names: str) -> list[SortedDeck]:
        """The shipped decks of these names. The main deck stands in for any that is missing."""
        return [self._decks.shipped.get(name, self._decks.main) for name in names]

    def _shipped_for(self, level: Level) -> list[SortedDeck]:
        """The shipped decks whose questions a player of this level is asked."""
        if level.name == "child":
            return self._shipped("kids")
        if self._selection.has_world:
            return self._shipped("starbox", "world")
        return self._shipped("starbox")

    def _has_own_question(self) -> bool:
        cards = (card for deck in self._own for card in deck.people)
        return any(card.key not in self.withheld for card in cards)

    def _next_question(
        self,
        wanted: Wanted,
        category: str | None,
        *,
        may_stand_in: bool,
        is_own_turn: bool | None = None,
    ) -> _Found[PeopleCard] | None:
        tests = self._tests(wanted)
        shipped = None
        if self._has_shipped or may_stand_in:
            piles = {deck.name: deck.people_piles for deck in self._shipped_for(wanted.level)}
            shipped = self._first(piles, [*_in_category(tests, category), *tests], wanted)
        own_tests = tests[:1] if self._has_shipped else tests
        return self._mix(
            shipped, lambda: self._own_question(own_tests, category, wanted), is_own_turn
        )

    def _own_question(
        self, tests: Sequence[Test], category: str | None, wanted: Wanted
    ) -> _Found[PeopleCard] | None:
        piles = {deck.name: deck.people_piles for deck in self._own}
        if category:
            size = sum(len(deck.people) for deck in self._own)
            found = self._first(piles, _in_category(tests[:1], category), wanted)
            long_ago = max(0, self.draws - min(size, RECENT_DRAWS))
            if found and found.last_draw <= long_ago:
                return found
        found = self._first(piles, tests, wanted)
        if found is None or found.card.heading or category in (None, found.card.category):
            return found
        card = replace(found.card, heading=found.deck)  # it is not what the space promised
        return _Found(found.last_draw, found.shuffle, card, found.deck)

    def _tests(self, wanted: Wanted) -> list[Test]:
        """What a card should be; then, in case none is, without the decades; then anything."""
        eras_off, difficulties_off = self._selection.eras_off, self._selection.difficulties_off
        if wanted.level.decades:
            eras_off = frozenset(ERAS) - wanted.level.decades
        if wanted.level.name != "any":
            difficulties_off = frozenset(DIFFICULTIES) - {"easy"}

        def at_level(tags: Tags) -> bool:
            return tags.difficulty not in difficulties_off and wanted.parts in (None, tags.parts)

        def suitable(tags: Tags) -> bool:
            return tags.era not in eras_off and at_level(tags)

        return [suitable, at_level, _anything]

    def _mix(
        self,
        shipped: _Found[C] | None,
        find_own: Callable[[], _Found[C] | None],
        is_own_turn: bool | None = None,
    ) -> _Found[C] | None:
        if not self._has_shipped or shipped is None:
            return find_own() or shipped
        if is_own_turn is None:
            is_own_turn = (self.draws + 1) % OWN_CARD_EVERY == 0
        if self._own and is_own_turn:
            own = find_own()
            if own and own.last_draw <= shipped.last_draw:
                return own
        return shipped

    def _first(
        self, decks: Mapping[str, Mapping[Tags, Pile[C]]], tests: Iterable[Test], wanted: Wanted
    ) -> _Found[C] | None:
        """The next card that passes the first test that any card passes."""

        def is_out(key: str) -> bool:
            return key in self.drawn or self._is_barred(key, wanted)

        for test in tests:
            tops = [
                (top, name)
                for name, piles in decks.items()
                for tags, pile in piles.items()
                if test(tags) and (top := pile.top(self._dealer.last_draw, is_out))
            ]
            if tops:
                top, name = min(tops, key=lambda each: each[0][:2])
                return _Found(*top, name)
        return None

    def _any_of(self, piles: Mapping[Tags, Pile[C]]) -> _Found[C]:
        """For when every card is flagged: the game must still have one."""
        tops = (pile.top(self._dealer.last_draw, lambda key: False) for pile in piles.values())
        return _Found(*min(filter(None, tops), key=lambda top: top[:2]), "")

    def _is_barred(self, key: str, wanted: Wanted) -> bool:
        return key in wanted.barred or key in self.withheld or self._dealer.is_flagged(key)

    def _draw(self, found: _Found[C]) -> C:
        self.use(found.card)
        return self._signed(found.card)

    def _signed(self, card: C) -> C:
        """With its writer's present name."""
        name = self._name_of(writer_id(card))
        return replace(card, writer=name) if name else card


@dataclass(frozen=True)
class SuitedCards:
    """A deal for one player, as the `Cards` that a game is handed."""

    deal: Deal
    wanted: Wanted = ANYONE

    def hollywood(self, *, speed_rounds: bool) -> HollywoodCard:
        return self.deal.hollywood(self.wanted, speed_rounds=speed_rounds)

    def people(self, category: str) -> PeopleCard:
        return self.deal.people(self.wanted, category)


def _anything(tags: Tags) -> bool:
    return True


def _in_category(tests: Iterable[Test], category: str | None) -> list[Test]:
    def narrowed(test: Test) -> Test:
        return lambda tags: category in (None, tags.kind) and test(tags)

    return [narrowed(test) for test in tests]
