"""All that can happen to the table. Buttons, phones, SSH and the clock send the same commands."""

from typing import Any, Literal

from msgspec import Struct

# For a name or a phone that the table knows: be that player if it needs no consent; refuse, so
# that the person can be asked; ask for that player's seat; or be someone else.
IfKnown = Literal["guess", "ask", "claim", "new"]


class Join(Struct, frozen=True):
    """Take a seat, or rename the one that this phone has."""

    key: str
    name: str
    if_known: IfKnown = "guess"


class Claim(Struct, frozen=True):
    """Ask to act for a known player. A phone that has a seat is lent to them."""

    key: str
    name: str


class Act(Struct, frozen=True):
    """Take one of the actions on offer."""

    key: str  # a seat's key, or BOX
    action: str
    value: Any = None
    step: int | None = None
    about: str | None = None  # the action's `about`, as the player saw it
    sequence: int = 0
    age_ms: int = 0


class Wake(Struct, frozen=True):
    """The clock has reached the game's next deadline."""


class NotePresence(Struct, frozen=True):
    """A phone has gone away or come back."""


class EndSitting(Struct, frozen=True):
    """Nobody has done anything for an hour."""


class RemoveSeat(Struct, frozen=True):
    """Remove a seat, with nobody's consent."""

    name: str


class Correct(Struct, frozen=True):
    """Set one of a side's scores."""

    side: str
    score: str
    value: list[int]


class SetVolume(Struct, frozen=True):
    """Set the volume to any percentage."""

    percent: int


class UseCardBox(Struct, frozen=True):
    """A seat is about to save or delete a card. It is refused if the card box is closed."""

    key: str


class UsePermit(Struct, frozen=True):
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
