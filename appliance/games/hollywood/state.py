"""The pieces of a game of Hollywood, and what may be asked of them."""

from abc import abstractmethod
from string import ascii_uppercase
from typing import Literal

from msgspec import Struct

from appliance.decks.card import BACKS, HollywoodCard, Kind, Prompt
from appliance.games.awards import Competitor
from appliance.games.game import Game

CARDS_TO_WIN = 7

Phase = Literal["choose", "ready", "running", "verdict", "result"]


class Collector(Competitor):
    """A team, or a player without one, and the cards won."""

    cards: list[int] = []  # their backs

    @property
    def has_won(self) -> bool:
        return set(self.cards) == set(BACKS) or len(self.cards) >= CARDS_TO_WIN

    @property
    def could_win_next(self) -> bool:
        return len(set(self.cards)) == len(BACKS) - 1 or len(self.cards) == CARDS_TO_WIN - 1


class Round(Struct):
    """The play of one card."""

    number: int
    card: HollywoodCard
    kind: Kind  # as played: without teams a Speed Round card is a Double
    drawer: int
    phase: Phase
    picked: int = 0  # which prompt is in play
    answers: list[int | None] = []  # who gave each; None is an unnamed press
    counts: list[int] = []  # a Speed Round's runs so far
    challenged: bool = False  # the last answer was, and has no replacement yet
    presses: int = 0
    taker: int | None = None
    tallies: dict[str, int] = {}  # each counting phone's own count of this run, by seat
    after_recount: Phase | None = None  # while the first count is reopened: where play had got to
    writers: list[int] = []  # the sides of whoever wrote the card

    @property
    def run(self) -> int:
        """Which run of a Speed Round is being counted or judged."""
        return 1 if len(self.counts) == 2 and self.after_recount is None else 0

    @property
    def prompt(self) -> Prompt:
        return self.card.prompts[1 - self.picked if self.after_recount else self.picked]

    @property
    def is_alphabet(self) -> bool:
        return "alphabet" in self.prompt.rules and self.kind != "speed"

    @property
    def letter(self) -> str | None:
        """The letter that is due; once time is up, the letter of the answer being judged."""
        if not self.is_alphabet:
            return None
        index = len(self.answers)
        if self.answers and (self.challenged or self.phase in ("verdict", "result")):
            index -= 1
        return ascii_uppercase[index % len(ascii_uppercase)]


class Rally(Struct, frozen=True):
    """How many answers one question got."""

    answers: int
    question: str


class HollywoodState(Game[Collector], kw_only=True):
    """All that is stored of a game, and the questions that its views and lines ask."""

    round: Round
    last_verdict: Round | None = None  # as it stood just before it was given
    last_taker: int | None = None
    longest_rally: Rally | None = None  # on a card that somebody took
    rally_before_verdict: Rally | None = None  # the longest until then, for undo

    @abstractmethod
    def due(self) -> int | None:
        """The side that must answer."""

    @abstractmethod
    def next_drawer(self) -> int: ...

    @abstractmethod
    def call_to_start(self) -> str:
        """Who answers once the star is pressed."""

    @abstractmethod
    def verdict_question(self) -> str: ...

    def turn(self) -> int | None:
        if self.round.phase == "result":
            return self.next_drawer() if self.winner is None else None
        return self.due() if self.round.presses else self.round.drawer
