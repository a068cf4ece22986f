"""All that can happen to the table. Buttons, phones, SSH and the clock send the same commands."""

from dataclasses import dataclass
from typing import Any, Literal

# For a name or a phone that the table knows: be that player if it needs no consent; refuse, so
# that the person can be asked; ask for that player's seat; or be someone else.
IfKnown = Literal["guess", "ask", "claim", "new"]


@dataclass(frozen=True)
class Join:
    """Take a seat, or rename the one that this phone has."""

    key: str
    name: str
    if_known: IfKnown = "guess"


@dataclass(frozen=True)
class Claim:
    """Ask to act for a known player. A phone that has a seat is lent to them."""

    key: str
    name: str


@dataclass(frozen=True)
class Act:
    """Take one of the actions on offer."""

    key: str  # a seat's key, or BOX
    action: str
    value: Any = None
    step: int | None = None
    about: str | None = None  # the action's `about`, as the player saw it
    sequence: int = 0
    age_ms: int = 0


@dataclass(frozen=True)
class Wake:
    """The clock has reached the game's next deadline."""


@dataclass(frozen=True)
class NotePresence:
    """A phone has gone away or come back."""


@dataclass(frozen=True)
class EndSitting:
    """Nobody has done anything for an hour."""


@dataclass(frozen=True)
class RemoveSeat:
    """Remove a seat, with nobody's consent."""

    name: str


@dataclass(frozen=True)
class Correct:
    """Set one of a side's scores."""

    side: str
    score: str
    value: list[int]


@dataclass(frozen=True)
class SetVolume:
    """Set the volume to any percentage."""

    percent: int


@dataclass(frozen=True)
class UseCardBox:
    """A seat is about to save or delete a card. It is refused if the card box is closed."""

    key: str


@dataclass(frozen=True)
class UsePermit:
    """A seat is about to do what the star agreed to. It is refused if the star has not."""

    key: str
    action: str
    subject: str


Command = (
    Join
    | Claim
    | Act
    | Wake
    | NotePresence
    | EndSitting
    | RemoveSeat
    | Correct
    | SetVolume
    | UseCardBox
    | UsePermit
)
