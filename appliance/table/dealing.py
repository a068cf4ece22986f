"""The dealer as a game sees it: cards that suit the people behind each side."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from appliance.decks.card import Card, PeopleCard
from appliance.decks.deal import Deal, SuitedCards, Wanted
from appliance.decks.selection import LEVELS, Level
from appliance.games.game import Side
from appliance.table.situation import Situation
from appliance.table.state import Table


@dataclass
class TablePlayers:
    """The table's side of the `Players` protocol, which describes each method."""

    table: Table
    deal: Deal
    sides: Sequence[Side]  # of the game in play, or of the one that is starting
    situation: Callable[[], Situation]

    def cards_for(self, side: int, *others: int) -> SuitedCards:
        barred = self.deal.written_by(self._ids_on((side, *others)))
        return SuitedCards(self.deal, Wanted(self.level_of(side), barred))

    def writers_of(self, card: Card) -> list[int]:
        writers = self.deal.writers_of(card)
        return [side for side in self._playing() if writers & self._ids_on([side])]

    def level_of(self, side: int) -> Level:
        """A team gets its gentlest level, and the decades of all its members."""
        levels = [player.level for player in self.table.members(side)] or [Level()]
        gentlest = min((level.name for level in levels), key=LEVELS.index)
        return Level(gentlest, frozenset().union(*(level.decades for level in levels)))

    def levels_here(self) -> dict[str, Level]:
        return {player.name: player.level for player in self.situation().here}

    def cards_at(self, level: Level) -> SuitedCards:
        return SuitedCards(self.deal, Wanted(level))

    def best_score(self, side: int | None, kind: str) -> int | None:
        if side is None:
            return self.table.shared_best_scores.get(kind)
        return self.table.best_scores_of(side, self.sides[side].name).get(kind)

    def question_for(
        self, side: int, asked: Collection[str], *, parts: int | None, is_own_turn: bool
    ) -> PeopleCard | None:
        wanted = Wanted(self.level_of(side), self._written_on_every_side(), parts)
        return self.deal.question(wanted, asked, is_own_turn=is_own_turn)

    def all_questions(self, at_most: int) -> list[PeopleCard]:
        return self.deal.all_questions(Wanted(barred=self._written_on_every_side()), at_most)

    def deck_questions(self, deck: str) -> Iterator[PeopleCard]:
        return self.deal.deck_questions(Wanted(barred=self._written_on_every_side()), deck)

    def use(self, card: PeopleCard) -> None:
        self.deal.use(card)

    def must_stay_secret(self, card: PeopleCard) -> bool:
        # A writer whose phone is only asleep, or not back from a restart, is still in the game.
        in_game = [each for each, place in self.table.places.items() if place.side is not None]
        return self.deal.must_stay_secret(card, in_game)

    def is_own(self, card: PeopleCard) -> bool:
        return self.deal.is_own(card)

    def likely_cards(self) -> list[Card]:
        """What may be dealt next, so that the voice can get ready."""
        game = self.table.game
        levels = dict.fromkeys(self.level_of(side) for side in self._playing())
        upcoming = game.upcoming_cards() if game else []
        kind = game.about.cards if game else None
        return upcoming or self.deal.next_of_each_pile(list(levels) or [Level()], kind)

    def keep_secrets(self) -> None:
        """Withhold the unplayed cards of guests who are not in the game, unless the star agreed."""
        table, situation = self.table, self.situation()
        if table.game_agreed == table.games_started or not situation.writers_with_secrets:
            self.deal.withheld = frozenset()
            return
        # Anyone can type a name, so only a phone shows that its player is here.
        with_phones = [each for each in table.seated if situation.has_phone_here(each)]
        in_game = {each.id for each in with_phones if table.places[each.id].side is not None}
        self.deal.withheld = self.deal.unplayed_without(in_game)

    def _playing(self) -> list[int]:
        return [index for index, side in enumerate(self.sides) if side.playing]

    def _ids_on(self, sides: Iterable[int]) -> frozenset[str]:
        return frozenset(player.id for side in sides for player in self.table.members(side))

    def _written_on_every_side(self) -> frozenset[str]:
        """The keys of the cards that nobody could answer."""
        by_side = (self.deal.written_by(self._ids_on([side])) for side in self._playing())
        return frozenset.intersection(*by_side)
