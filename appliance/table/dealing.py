"""The dealer as a game sees it: cards that suit the people behind each side."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from appliance.decks.card import Card, PeopleCard
from appliance.decks.deal import Deal, SuitedCards, Wanted
from appliance.decks.selection import LEVELS, Level
from appliance.games.game import Side
from appliance.table.state import Table


@dataclass
class TablePlayers:
    """The table's side of the `Players` protocol."""

    table: Table
    deal: Deal
    sides: Sequence[Side]  # of the game in play, or of the one that is starting
    names_here: Callable[[], list[str]] = list

    def cards_for(self, side: int, *others: int) -> SuitedCards:
        writers = frozenset(name for each in (side, *others) for name in self._writer_names(each))
        return SuitedCards(self.deal, Wanted(self.level_of(side), writers))

    def writers_of(self, card: Card) -> list[int]:
        if not card.writer:
            return []
        writer = card.writer.casefold()
        return [side for side in self._playing() if writer in self._writer_names(side)]

    def level_of(self, side: int) -> Level:
        """A team gets its gentlest level, and the decades of all its members."""
        levels = [self.table.level_of(name) for name in self._names(side)]
        gentlest = min((level.name for level in levels), key=LEVELS.index)
        return Level(gentlest, frozenset().union(*(level.decades for level in levels)))

    def levels_here(self) -> dict[str, Level]:
        return {name: self.table.level_of(name) for name in self.names_here()}

    def cards_at(self, level: Level) -> SuitedCards:
        return SuitedCards(self.deal, Wanted(level))

    def best_score(self, side: int, kind: str) -> int | None:
        return self.table.best_scores.get(kind, {}).get(self.sides[side].name)

    def question_for(
        self, side: int, asked: Collection[str], *, is_own_turn: bool
    ) -> PeopleCard | None:
        wanted = Wanted(self.level_of(side), self._on_every_side())
        return self.deal.question(wanted, asked, is_own_turn=is_own_turn)

    def all_questions(self, at_most: int) -> list[PeopleCard]:
        return self.deal.all_questions(Wanted(not_by=self._on_every_side()), at_most)

    def deck_questions(self, deck: str) -> list[PeopleCard]:
        return self.deal.deck_questions(Wanted(not_by=self._on_every_side()), deck)

    def use(self, card: PeopleCard) -> None:
        self.deal.use(card)

    def is_own(self, card: PeopleCard) -> bool:
        return self.deal.is_own(card)

    def likely_cards(self) -> list[Card]:
        """What may be dealt next, so that the voice can get ready."""
        game = self.table.game
        levels = dict.fromkeys(self.level_of(side) for side in self._playing())
        upcoming = game.upcoming_cards() if game else []
        kind = game.about.cards if game else None
        return upcoming or self.deal.next_of_each_pile(list(levels) or [Level()], kind)

    def _playing(self) -> list[int]:
        return [index for index, side in enumerate(self.sides) if side.playing]

    def _names(self, side: int) -> list[str]:
        seated = [seat.name for seat in self.table.seats if seat.side == side]
        return seated or [self.sides[side].name]

    def _writer_names(self, side: int) -> frozenset[str]:
        """Every name under which this side's players may have written a card."""
        names = self._names(side)
        for seat in self.table.seats:
            if seat.side == side:
                names += seat.former_names
        return frozenset(name.casefold() for name in names)

    def _on_every_side(self) -> frozenset[str]:
        """The writers whose cards nobody could answer."""
        return frozenset.intersection(*(self._writer_names(side) for side in self._playing()))
