"""What a game may ask of the dealer, and of the people behind its sides."""

from collections.abc import Collection, Iterator
from typing import Protocol

from appliance.decks.card import Card, HollywoodCard, PeopleCard
from appliance.decks.selection import Level


class Cards(Protocol):
    """Deals from the decks in play."""

    def hollywood(self, *, speed_rounds: bool) -> HollywoodCard: ...

    def people(self, category: str) -> PeopleCard: ...


class Players(Protocol):
    """What the table knows of the people behind each side."""

    def cards_for(self, side: int, *others: int) -> Cards:
        """Cards at this side's level, which neither it nor the others wrote."""

    def writers_of(self, card: Card) -> list[int]:
        """The sides that must sit this card out."""

    def level_of(self, side: int) -> Level:
        """A team plays at its easiest."""

    def levels_here(self) -> dict[str, Level]:
        """Everyone who is here, by name, for a game in which the whole table is one side."""

    def cards_at(self, level: Level) -> Cards:
        """Cards at this level, whoever wrote them."""

    def best_score(self, side: int | None, kind: str) -> int | None:
        """This side's best `Feat` of this kind in earlier games. With no side, the table's."""

    def question_for(
        self, side: int, asked: Collection[str], *, parts: int | None, is_own_turn: bool
    ) -> PeopleCard | None:
        """Deal one at this side's level and of any category, whose key is not among `asked`.

        It has as many `parts` as are given, unless no card at that level has.
        """

    def all_questions(self, at_most: int) -> list[PeopleCard]:
        """Every question in play, or none if there are more. It leaves them unused."""

    def deck_questions(self, deck: str) -> Iterator[PeopleCard]:
        """One own deck's questions, in its order. It leaves them unused."""

    def use(self, card: PeopleCard) -> None:
        """Count a card as drawn, now that it is shown."""

    def must_stay_secret(self, card: PeopleCard) -> bool:
        """Has the writer of this unused card left the game, or deleted it?"""

    def is_own(self, card: PeopleCard) -> bool:
        """Is this card from one of the table's own decks?"""
