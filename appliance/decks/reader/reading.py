"""A whole file, from bytes to cards and a report."""

import re
from itertools import islice
from typing import BinaryIO

from appliance.decks.card import Card
from appliance.decks.cells import tidy
from appliance.decks.fingerprint import fingerprint
from appliance.decks.hints import Hints
from appliance.decks.languages import language_code
from appliance.decks.limits import LARGEST_FILE, MOST_MEMORY, memory_of
from appliance.decks.reader.header import names_columns
from appliance.decks.reader.layout import Layout
from appliance.decks.reader.report import BadRow, Problem, Reading, UnplayableRow, Unreadable
from appliance.decks.reader.rounds import NAMES_A_ROUND, Rounds
from appliance.decks.reader.rows import RowReader
from appliance.decks.reader.sheets import Sheet, read_sheets

LONGEST_SHOWN = 80


def read_file(file: BinaryIO, hints: Hints, deck_language: str) -> Reading:
    """As `read_deck`. Of a file that is too large, it reads only enough to know that."""
    return read_deck(file.read(LARGEST_FILE + 1), hints, deck_language)


def read_deck(content: bytes, hints: Hints | None = None, deck_language: str = "") -> Reading:
    """Raises Unreadable when the file makes no sense. When most rows are bad it gives no cards.

    Cards are in `deck_language`, unless the hints or the file give another.
    """
    hints, reading = hints or Hints(), Reading(language=deck_language)
    if hints.language is not None:
        reading.language = language_code(hints.language)
    found = _layouts(read_sheets(content, hints, reading), hints, reading)
    del content  # to make room for the cards
    collector = _Collector(reading)
    for sheet, layout in found:
        worksheet = sheet.name if len(found) > 1 else ""
        collector.read(sheet, layout, RowReader(sheet, layout, hints, reading), worksheet)
    good, bad = len(reading.cards), len(reading.problems)
    if not good and not bad:
        raise Unreadable("The file has a header but no cards.")
    reading.rows_left_out = bad
    if good and collector.failures > (good + bad) / 2:
        reading.cards.clear()
        reading.rows_left_out += good
        cause = f"Most rows are bad, {bad:,} of {good + bad:,}, so none is taken. Check them."
        reading.problems.append(Problem(0, cause))
    return reading


def _layouts(sheets: list[Sheet], hints: Hints, reading: Reading) -> list[tuple[Sheet, Layout]]:
    """Every sheet that holds cards for the same game as the first that does."""
    if hints.sheet is not None:
        names = ", ".join(f'"{sheet.name}"' for sheet in sheets if sheet.name) or "none"
        sheets = [sheet for sheet in sheets if sheet.name.casefold() == hints.sheet.casefold()]
        if not sheets:
            raise Unreadable(f'There is no sheet "{hints.sheet}". The sheets are: {names}.')
    found: list[tuple[Sheet, Layout]] = []
    errors = []
    for sheet in sheets:
        try:
            layout = Layout(sheet, hints)
            is_notes = sheets[1:] and not layout.start and not layout.has_question_marks
            if (is_notes and hints.has_header) or (found and layout.game != reading.game):
                raise Unreadable("It has no header, or is for the other game. Try --sheet.")
            reading.game = layout.game
            found.append((sheet, layout))
        except Unreadable as error:
            errors.append(error)
            reading.notice(f'Sheet "{sheet.name}" was passed over. {error}')
    if not found:
        raise errors[0] if errors else Unreadable("The file is empty.")
    return found


class _Collector:
    """Accounts for every row and column: as a card, a problem or a notice."""

    def __init__(self, reading: Reading) -> None:
        self.failures = 0
        self._reading = reading
        self._first_seen: dict[int, int] = {}
        self._memory = 0

    def read(self, sheet: Sheet, layout: Layout, reader: RowReader, worksheet: str) -> None:
        """`worksheet` is the sheet's name, if it is one of several."""
        where = f'sheet "{worksheet}": ' if worksheet else ""
        rounds = Rounds(layout, worksheet)
        self._read_opening(sheet, layout, rounds, where)
        used, header = layout.used, "".join(layout.header).casefold()
        strays = _run_on_lines(sheet, layout)
        filled: set[int] = set()
        for number, row in islice(sheet, layout.start, None):
            texts = {column for column, cell in enumerate(row) if cell.strip()}
            # A template's spare row has only its number and its time limit filled in.
            is_spare = not used & texts and re.fullmatch(r"[\d.\s]*", "".join(row))
            if is_spare or "".join(row).casefold() == header:
                continue
            if number not in strays and (heading := rounds.heading_in(row)):
                rounds.current = heading
                self._reading.notice(f"{where}Row {number} starts a round: {heading:.60}")
                continue
            rounds.follow_column(row)
            filled.update(texts)
            try:
                if number in strays or number + 1 in strays:
                    raise UnplayableRow("an answer seems to run over several lines; join them")
                self._add(number, reader.card(row, rounds.current))
            except BadRow as cause:
                self._reading.problems.append(Problem(number, f"{where}{cause}", _as_text(row)))
                if not isinstance(cause, UnplayableRow):
                    self.failures += 1
        if unused := sorted(filled - used):
            self._reading.notice(f"{where}Columns passed over: {layout.describe(unused)}.")

    def _read_opening(self, sheet: Sheet, layout: Layout, rounds: Rounds, where: str) -> None:
        """The header, and the titles above it. The last may be the heading of the first round."""
        if not layout.start:
            self._reading.notice(f"{where}There is no header, so the first row is a card.")
            return
        *titles, (number, header) = islice(sheet, layout.start)
        for title_number, title in titles:
            self._reading.notice(f"{where}Row {title_number} is a title: {_as_text(title)}")
        if number and not names_columns(header):
            taken = f"Row {number} was taken for headings: {_as_text(header)}."
            self._reading.notice(f"{where}{taken} If it is a card, use --no-header.")
        if titles and (heading := rounds.heading_in(titles[-1][1])):
            rest = (row for _, row in islice(sheet, layout.start, None))
            if any(map(rounds.heading_in, rest)):
                rounds.current = heading

    def _add(self, number: int, card: Card) -> None:
        key = fingerprint(card.key)
        if key in self._first_seen:
            raise UnplayableRow(f"it is the same card as row {self._first_seen[key]}")
        self._first_seen[key] = number
        self._reading.cards.append(card)
        self._memory += memory_of(card)
        if self._memory > MOST_MEMORY:
            raise Unreadable("The cards hold more text than the box has memory for. Take fewer.")


def _run_on_lines(sheet: Sheet, layout: Layout) -> set[int]:
    """The rows that go on with the answer above. Quizlet puts no quotes round several lines."""
    if sheet.delimiter != "\t" or layout.start or layout.game != "people":
        return set()
    lines = ((number, row[0]) for number, row in islice(sheet, 1, None) if len(row) == 1)
    return {n for n, line in lines if "?" not in line and not NAMES_A_ROUND.fullmatch(line)}


def _as_text(row: list[str]) -> str:
    """Enough of a row for its writer to know it."""
    text = " | ".join(filter(None, (tidy(cell[:LONGEST_SHOWN]) for cell in row[:20])))
    return text if len(text) < LONGEST_SHOWN else f"{text[: LONGEST_SHOWN - 1]}…"
