"""What the reader reports."""

from dataclasses import dataclass, field

from appliance.decks.card import Card
from appliance.decks.columns import GameName
from appliance.decks.summary import as_played
from appliance.errors import StarboxError

CARDS_PREVIEWED = 3
NOT_A_TABLE = (
    "The file is not a table. Put each card on a row of a sheet, with the question in one column "
    "and the answer in the next, and save it as XLSX or CSV."
)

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

    def bad_rows(self) -> list[Problem]:
        """The problems, less those of the whole file."""
        return [problem for problem in self.problems if problem.row]

    def preview(self) -> list[str]:
        """The first few cards, a line each, as they will be played."""
        return [as_played(card) for card in self.cards[:CARDS_PREVIEWED]]

    def refusal(self, *, strict: bool = False) -> str | None:
        """Why these cards must not be imported, if they must not."""
        if not self.cards:
            whole_file = (problem.message for problem in self.problems if problem.row == 0)
            return next(whole_file, "No row makes a card.")
        if strict and self.problems:
            return "Some rows are bad, and --strict was given."
        return None
