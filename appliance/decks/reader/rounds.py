"""Which round of a quiz each row is in: by a column, by heading rows, or by its worksheet."""

import re

from appliance.decks.cells import tidy
from appliance.decks.reader.layout import Layout

NUMBERED_ROUND = re.compile(
    r"(?i)\W*(?:round|part|section|runde|ronda|rodada|manche) "
    r"(?:\d+|[a-z]|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)\W*"
)
NAMES_A_ROUND = re.compile(rf"{NUMBERED_ROUND.pattern}(?:[:.–—-].*|(?<=\d ).*)?|.* [Rr]ound\W*")
UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil(?:le)?|hoja|folha|foglio|blad|arkusz) ?\d*")
MOST_WORDS_IN_A_TITLE = 4


class Rounds:
    """Is shown a sheet's rows in order. `current` is the heading of their round, or empty."""

    def __init__(self, layout: Layout, worksheet: str) -> None:
        self._layout = layout
        self.current = "" if UNNAMED_SHEET.fullmatch(worksheet) else tidy(worksheet)

    def heading_in(self, row: list[str]) -> str | None:
        """The name of a round, if the row holds that and no card."""
        filled = [column for column, cell in enumerate(row) if cell.strip()]
        if self._layout.game != "people" or len(filled) > 2 or "?" in "".join(row):
            return None
        text, *more = (tidy(row[column]) for column in filled)
        if more:  # "Round 2" in one cell, and "Music" in the next
            is_numbered = NUMBERED_ROUND.fullmatch(text) and "round" not in self._layout.columns
            return f"{text.rstrip(':')}: {more[0]}" if is_numbered else None
        if NAMES_A_ROUND.fullmatch(text) or self._is_title(text, filled[0]):
            return text.strip("#*=-: ")
        return None

    def follow_column(self, row: list[str]) -> None:
        """A blank cell in the Round column, as under a merged one, carries the round on."""
        if name := self._layout.cell(row, "round").removesuffix(".0"):
            self.current = f"Round {name}" if name.isdigit() else name

    def _is_title(self, text: str, column: int) -> bool:
        """Whether a text that stands alone is unlike a question whose answer is missing."""
        columns = self._layout.columns
        if column == columns["question"]:
            is_short = len(text.split()) <= MOST_WORDS_IN_A_TITLE and not text.endswith(".")
            return is_short and self._layout.has_question_marks
        if column in (columns.get("round"), columns.get("category")):
            return "round" in columns
        return column < columns["question"] and column not in self._layout.used
