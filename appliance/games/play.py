"""What a game is handed: the time, the settings, the options and the cards."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from msgspec import Struct

from appliance.decks.card import Card, HollywoodCard, PeopleCard
from appliance.decks.selection import Level
from appliance.games.about import Setting
from appliance.games.cues import Cue, Jingle, PlayJingle, Say
from appliance.timing import Timing

T = TypeVar("T")


class Variants(Struct):
    """The value of each game's `Setting`s. Three are stored as fields, and the rest by name."""

    pace: Literal["shrinking", "steady"] = "shrinking"
    speed_cards: Literal["double", "skip"] = "double"
    length: Literal["full", "short", "quick"] = "full"
    others: dict[str, str] = {}

    def value_of(self, setting: Setting) -> str:
        if setting.name in self.__struct_fields__:
            return str(getattr(self, setting.name))
        return self.others.get(setting.name, setting.usual)

    def choose(self, setting: Setting, value: str) -> None:
        if setting.name in self.__struct_fields__:
            setattr(self, setting.name, value)
        else:
            self.others = self.others | {setting.name: value}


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

    def best_score(self, side: int, kind: str) -> int | None:
        """This side's best `Feat` of this kind in earlier games."""

    def question_for(
        self, side: int, asked: Collection[str], *, is_own_turn: bool
    ) -> PeopleCard | None:
        """Deal one at this side's level and of any category, whose key is not among `asked`."""

    def all_questions(self, at_most: int) -> list[PeopleCard]:
        """Every question in play, or none if there are more. It leaves them unused."""

    def deck_questions(self, deck: str) -> list[PeopleCard]:
        """One own deck's questions, in its order. It leaves them unused."""

    def use(self, card: PeopleCard) -> None:
        """Count a card as drawn, now that it is shown."""

    def is_own(self, card: PeopleCard) -> bool:
        """Is this card from one of the table's own decks?"""


@dataclass
class Play:
    """All that one command may know of the world, and the cues that it gives back."""

    now: float  # on the table's clock, which stands still while the game is paused
    timing: Timing
    cards: Cards
    players: Players
    random: Callable[[], float]  # from 0 to 1
    cues: list[Cue] = field(default_factory=list)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def say(self, line: str, *, over_tune: bool = False) -> None:
        self.cues.append(Say(line, over_tune))

    def explain(self, line: str) -> None:
        """Say this the first time in a game, and never again."""
        self.cues.append(Say(line, once=True))

    def sound(self, jingle: Jingle) -> None:
        self.cues.append(PlayJingle(jingle))

    def cards_for(self, side: int, *others: int) -> Cards:
        return self.players.cards_for(side, *others)

    def writers_of(self, card: Card) -> list[int]:
        return self.players.writers_of(card)
