"""What the sheet reader may be told. The service passes these on, and never loads the reader."""

from typing import Literal

from msgspec import Struct

from appliance.decks.columns import GameName

Correct = Literal["text", "from-1", "from-0"]


class Hints(Struct, frozen=True):
    """The command's options, which settle what a file leaves unclear."""

    game: GameName | None = None
    columns: dict[str, str] = {}  # a role, and its heading or letter
    has_header: bool = True
    correct: Correct | None = None
    sheet: str | None = None
    encoding: str | None = None
    language: str | None = None  # of every card: a code such as "es" or "en"
