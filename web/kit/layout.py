"""Where the track lies on the board, in millimetres. It snakes across two pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.games.people.track import Space

SEAM = 186  # half of the board's width
COLUMNS = 10
COLUMN_WIDTH = 35.6
ROW_HEIGHT = 33.2
FIRST_ROW = 61


@dataclass(frozen=True)
class BoardSpace:
    """A numbered space and its centre. The one after the track's last is of kind `finish`."""

    number: int
    kind: str
    category: str | None
    x: float
    y: float

    @property
    def half(self) -> str:
        return "left" if self.x < SEAM else "right"


def places(track: Sequence[Space]) -> list[BoardSpace]:
    found = [
        BoardSpace(number, space.kind, space.category, *_centre(number))
        for number, space in enumerate(track)
    ]
    return [*found, BoardSpace(len(track), "finish", None, *_centre(len(track)))]


def between(here: BoardSpace, there: BoardSpace) -> str:
    """An SVG transform to the middle of a step, turned to point along it."""
    degrees = 0
    if there.y > here.y:
        degrees = 90
    elif there.x < here.x:
        degrees = 180
    return f"translate({(here.x + there.x) / 2:g} {(here.y + there.y) / 2:g}) rotate({degrees})"


def _centre(number: int) -> tuple[float, float]:
    row, column = divmod(number, COLUMNS)
    if row % 2:
        column = COLUMNS - 1 - column
    x = SEAM + (column - (COLUMNS - 1) / 2) * COLUMN_WIDTH
    return round(x, 2), round(FIRST_ROW + row * ROW_HEIGHT, 2)
