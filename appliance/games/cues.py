"""What the rules ask the box to play, say and show."""

from typing import Literal

from msgspec import Struct

Jingle = Literal["fanfare", "win", "right", "wrong", "double", "lead", "chip", "challenge", "tick"]
JINGLE_SECONDS: dict[Jingle, float] = {
    "fanfare": 1.5,
    "win": 3.0,
    "right": 0.45,
    "wrong": 0.55,
    "double": 0.9,
    "lead": 0.6,
    "chip": 0.16,
    "challenge": 0.3,
    "tick": 0.07,
}
FANFARE_SECONDS = JINGLE_SECONDS["fanfare"]


class Say(Struct, frozen=True):
    """Something for the voice: a line from the catalogue, or any plain string.

    A line that reads a card is heard before the star counts, and so is a plain string, which may
    be one. A press may cut off any other line, and any explanation.
    """

    line: str
    over_tune: bool = False
    once: bool = False  # an explanation, which the box gives only the first time in a game


class PlayJingle(Struct, frozen=True):
    """A jingle, with its play of the lamps. A move's first is at once, and the rest in turn."""

    jingle: Jingle


Cue = Say | PlayJingle


class Lights(Struct, frozen=True):
    """The lamps follow the state rather than cues, so that they are right after any restart."""

    time_is_up: bool = False
    team: int | None = None  # the team that must act
    player: int | None = None  # the same, in a game without teams
    puzzles: tuple[frozenset[int], ...] = ()  # each team's backs
