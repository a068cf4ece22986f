"""What the reader is told, and what it reports."""

from dataclasses import dataclass, field
from typing import Literal

from appliance.decks.card import Card
from appliance.decks.columns import GameName
from appliance.errors import StarboxError

LARGEST_FILE = 20 * 1024 * 1024
NOT_A_TABLE = (
    "The file is not a table. Put each card on a row of a sheet, with the question in one column "
    "and the answer in the next, and save it as XLSX or CSV."
)

Correct = Literal["text", "from-1", "from-0"]
Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells


class Unreadable(StarboxError):
    """Nothing of the file can be taken."""


@dataclass(frozen=True)
class Column:
    """A column that someone may pick, by giving its `key` to the option that is asked for."""

    key: str
    letter: str
    heading: str
    cells: list[str]  # the first few


class UnclearColumns(Unreadable):
    """Someone must say which of `columns` has the `role`: question, answer, category or choices.

    For the role "correct", each of `columns` is the answer column read in another way.
    """

    def __init__(self, role: str, columns: list[Column], advice: str) -> None:
        self.role = role
        self.columns = columns
        self.doubt = f"It is not clear which column holds the {role}."
        if role == "correct":
            self.doubt = "It is not clear how the right choice is given."
        super().__init__(f"{self.doubt} {advice}")


class BadRow(Exception):
    """This row makes no card. The message says why."""


class UnplayableRow(BadRow):
    """This row was understood, so it is no sign that the file is being read wrongly."""


@dataclass(frozen=True)
class Hints:
    """The command's options, which settle what a file leaves unclear."""

    game: GameName | None = None
    columns: dict[str, str] = field(default_factory=dict)  # a role, and its heading or letter
    has_header: bool = True
    correct: Correct | None = None
    sheet: str | None = None
    encoding: str | None = None
    language: str | None = None  # of every card: a code such as "es" or "en"


@dataclass(frozen=True, slots=True)
class Problem:
    """Why a row was left out. Row 0 is the whole file."""

    row: int
    message: str
    text: str = ""  # how the row begins


@dataclass
class Reading:
    """The cards of a file, and the report on all else that it holds."""

    game: GameName = "people"
    language: str = ""  # of the cards that do not give their own
    cards: list[Card] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notices: dict[str, None] = field(default_factory=dict)  # in order, each once
    rows_left_out: int = 0  # the bad rows, and the good ones too when most are bad

    def notice(self, text: str) -> None:
        self.notices[text] = None
