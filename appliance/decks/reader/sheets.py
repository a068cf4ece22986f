"""From a file's bytes to sheets of rows, going by its content and never by its name."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO

import msgspec

from appliance.decks.hints import Hints
from appliance.decks.limits import LARGEST_FILE, MOST_CARDS
from appliance.decks.reader.delimited import delimited_rows
from appliance.decks.reader.records import json_rows
from appliance.decks.reader.report import NOT_A_TABLE, Reading, Row, Unreadable
from appliance.decks.reader.workbook import workbook_sheets
from appliance.text import open_text

OPENS_JSON = re.compile(r'\s*((```|//).*\n\s*)?(\{\s*["}]|\[\s*[\[{\]])')
OPENS_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<[!?]|<html|<table)", re.IGNORECASE)


class Sheet:
    """The rows that hold text. They are kept packed: a string for every cell is too large."""

    def __init__(self, name: str, delimiter: str) -> None:
        self.name, self.delimiter = name, delimiter
        self.packed = BytesIO()

    def __iter__(self) -> Iterator[Row]:
        return map(msgspec.json.decode, BytesIO(self.packed.getvalue()))


def read_sheets(content: bytes, hints: Hints, reading: Reading) -> list[Sheet]:
    """Every sheet that has a row. A text file is one sheet. Raises Unreadable."""
    if len(content) > LARGEST_FILE:
        raise Unreadable(f"The file is over {LARGEST_FILE // 2**20} MB. Split it up.")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("That is an old or locked Excel file. Save it as XLSX or CSV.")
    if not content.startswith(b"PK\x03\x04"):
        try:
            return _kept([_text_sheet(content, hints, reading)])
        except LookupError as error:
            advice = "Try utf-8, cp1250 or mac-roman."
            raise Unreadable(f'There is no encoding "{hints.encoding}". {advice}') from error
        except UnicodeError as error:
            advice = "Save it as CSV or XLSX, or see --encoding."
            raise Unreadable(f"The file is not text that can be read. {advice}") from error
    try:
        return _kept((name, rows, "") for name, rows in workbook_sheets(content, reading))
    except Unreadable:
        raise
    except Exception as error:  # whatever the zip and XML layers raise
        advice = "It may be damaged or cut short. Save it again as XLSX or CSV."
        raise Unreadable(f"The file is not a workbook that can be read. {advice}") from error


def _kept(sources: Iterable[tuple[str, Iterator[Row], str]]) -> list[Sheet]:
    sheets, count, size = [], 0, 0
    for name, rows, delimiter in sources:
        sheets.append(sheet := Sheet(name, delimiter))
        for number, cells in rows:
            if any(map(str.strip, cells)):
                size += sheet.packed.write(msgspec.json.encode((number, cells)) + b"\n")
                count += 1
            if count > MOST_CARDS + len(sheets) or size > 3 * LARGEST_FILE:
                raise Unreadable(f"The file has over {MOST_CARDS:,} rows, or too much text.")
    return [sheet for sheet in sheets if sheet.packed.tell()]


def _text_sheet(content: bytes, hints: Hints, reading: Reading) -> tuple[str, Iterator[Row], str]:
    text = open_text(content, hints.encoding)
    if not (hints.encoding or text.encoding.lower().startswith("utf") or content.isascii()):
        reading.notice(f"The file is not Unicode, and was read as {text.encoding}. See --encoding.")
    start = text.read(1000)
    text.seek(0)
    if OPENS_DOCUMENT.match(start):
        raise Unreadable(NOT_A_TABLE)
    if OPENS_JSON.match(start):
        return "", json_rows(text), ""
    return "", *delimited_rows(text, hints)
