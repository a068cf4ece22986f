"""What a game is handed: the time, the settings, the options and the cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct

from appliance.decks.card import Card, HollywoodCard, PeopleCard
from appliance.games.about import Setting
from appliance.games.cues import Cue, Jingle, PlayJingle, Say

Seconds = Annotated[float, Meta(ge=0.2, le=1_000_000)]


class Timing(Struct, frozen=True, forbid_unknown_fields=True):
    """The `[timer]` settings."""

    first_seconds: Seconds = 15.0
    min_seconds: Seconds = 5.0
    shrink: Annotated[float, Meta(gt=0, le=1)] = 0.92
    call_seconds: Seconds = 30.0

    def after(self, seconds: float) -> float:
        """The shrinking window that follows one of this length. It never grows."""
        return round(min(seconds, max(self.min_seconds, seconds * self.shrink)), 3)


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

    def questions(self, count: int, all_up_to: int) -> list[PeopleCard]:
        """Different questions for everyone; all there are, if that is `all_up_to` or fewer."""


@dataclass
class Play:
    """All that one command may know of the world, and the cues that it gives back."""

    now: float  # on the table's clock, which stands still while the game is paused
    timing: Timing
    cards: Cards
    cues: list[Cue] = field(default_factory=list)
    players: Players | None = None
    best_scores: Mapping[str, int] = field(default_factory=dict)  # at this game, by side name

    def say(self, line: str, *, over_tune: bool = False) -> None:
        self.cues.append(Say(line, over_tune))

    def explain(self, line: str) -> None:
        """Say this the first time in a game, and never again."""
        self.cues.append(Say(line, once=True))

    def sound(self, jingle: Jingle) -> None:
        self.cues.append(PlayJingle(jingle))

    def cards_for(self, side: int, *others: int) -> Cards:
        return self.players.cards_for(side, *others) if self.players else self.cards

    def writers_of(self, card: Card) -> list[int]:
        return self.players.writers_of(card) if self.players else []
