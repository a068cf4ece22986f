"""What the command may ask of the running box.

Each is one line of JSON, answered by one line of {"result": …} or {"error": "…"}. `Watch` and
`ReportPresses` are answered line after line, until the caller hangs up. A request's `command` is
its class's name in lower case.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

LARGEST_REQUEST = 64 * 1024
LONGEST_LINE = 2000

GameControl = Literal["pause", "resume", "undo", "quit"]


class AdminRequest(Struct, tag_field="command", tag=str.lower, forbid_unknown_fields=True):
    """One line on the admin socket."""


class Status(AdminRequest):
    """Describe the game, the seats and the hardware."""


class Watch(AdminRequest):
    """Send an onlooker's view at each change."""


class ControlGame(AdminRequest):
    """Pause, resume, undo or quit, as the box's own buttons would."""

    action: GameControl


class CorrectScore(AdminRequest):
    """Set one of a side's scores."""

    side: str
    score: str
    value: list[int]


class Unseat(AdminRequest):
    """Remove the phone with this name from the table."""

    name: str


class ChangeVolume(AdminRequest):
    """Set the table's volume."""

    percent: Annotated[int, Meta(ge=0, le=100)]


class Unflag(AdminRequest):
    """Put a flagged card back in play."""

    key: str


class Reload(AdminRequest):
    """Read the settings or the own decks from disk again."""

    what: Literal["settings", "decks"]


class Restart(AdminRequest):
    """Answer, then start the service again."""


class LightLamp(AdminRequest):
    """Light one lamp alone, for a moment."""

    lamp: str


class PlayTestSound(AdminRequest):
    """Play a short tune and the fanfare, then speak."""


class SayText(AdminRequest):
    """Say a line through the box's speaker."""

    text: Annotated[str, Meta(max_length=LONGEST_LINE)]
    language: str = ""


class ReportPresses(AdminRequest):
    """Report each press instead of acting on it."""


AnyRequest = (
    Status
    | Watch
    | ControlGame
    | CorrectScore
    | Unseat
    | ChangeVolume
    | Unflag
    | Reload
    | Restart
    | LightLamp
    | PlayTestSound
    | SayText
    | ReportPresses
)
