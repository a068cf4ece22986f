"""What the rules ask the box to play, say and show."""

from typing import Literal

from msgspec import Struct

Jingle = Literal["fanfare", "win", "right", "wrong", "chip", "challenge", "tick"]
FANFARE_SECONDS = 1.5


class Say(Struct, frozen=True):
    """Something for the voice: a line from the catalogue, or any plain string."""

    line: str
    over_tune: bool = False
    once: bool = False  # an explanation, which the box gives only the first time in a game


class PlayJingle(Struct, frozen=True):
    """A jingle to play."""

    jingle: Jingle


Cue = Say | PlayJingle


class Lights(Struct, frozen=True):
    """The lamps follow the state rather than cues, so that they are right after any restart."""

    time_is_up: bool = False
    team: int | None = None  # the team that must act
    player: int | None = None  # the same, in a game without teams
    puzzles: tuple[frozenset[int], ...] = ()  # each team's backs
