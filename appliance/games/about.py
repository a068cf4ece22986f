"""What a game declares about itself, for the lobby, the page and the command."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from appliance.games.action import Button
from appliance.speech.line import fill, line

ButtonMeanings = tuple[tuple[Button, str], ...]  # a button, and what it does at some moment


@dataclass(frozen=True)
class Setting:
    """A choice that the lobby offers before the game. The first value is the usual one."""

    name: str  # of its action, and for `Variants.value_of`
    label: str
    values: Mapping[str, str]  # each with its label
    on_box: str = ""  # the usual value at a table with no phones, if it differs
    changes_between_cards: bool = False  # so it is offered during a game too

    @property
    def usual(self) -> str:
        return next(iter(self.values))


PACE = Setting(
    "pace",
    line("hollywood.pace"),
    {pace: line(f"hollywood.pace.{pace}") for pace in ("shrinking", "steady", "relaxed")},
    changes_between_cards=True,
)
WHOLE_DECK = "deck"  # in a game's `Variants`, the own deck to play whole and in its order


@dataclass(frozen=True)
class Ruling:
    """A rule that the printed game leaves open, and that Starbox settles."""

    text: str


@dataclass(frozen=True)
class Rulebook:
    """The rules as players read them, by heading."""

    title: str
    sections: Mapping[str, tuple[str | Ruling, ...]]


@dataclass(frozen=True)
class RecordKind:
    """A kind of `Feat` whose best is kept in the standings."""

    kind: str
    title: str
    amount: str = "{count}"  # "{count:point}" gives "1 point" or "2 points"

    def in_words(self, value: int) -> str:
        return fill(self.amount, count=value)


@dataclass(frozen=True)
class About:
    """A game's poster, rules text, options and scores. Every part may be left out."""

    pitch: str = ""  # the line on its poster
    icon: str = "star"
    page: str = ""  # its module in web/static/js; without one it gets a plain scene
    rulebook: Rulebook | None = None
    settings: tuple[Setting, ...] = ()
    scores: tuple[str, ...] = ()  # what `correct` can set
    records: tuple[RecordKind, ...] = ()
    fewest_sides: int = 2
    cards: Literal["people", "hollywood"] | None = None  # the kind that it deals
    cards_needed: int = 0  # in a usual game, so that the lobby can warn of a small deck
    plays_whole_deck: bool = False  # it is the game that `WHOLE_DECK` is for
    buttons: ButtonMeanings = ()  # for its rule card
    needs_only_star: bool = False  # it can be played on a box with no other button
