"""XLSX and ODS. Each sheet's rows must be taken before the next sheet is asked for."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import islice, takewhile
from typing import Any
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from appliance.decks.limits import LARGEST_FILE
from appliance.decks.reader.formats import shown
from appliance.decks.reader.report import NOT_A_TABLE, Reading, Row, Unreadable

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
MOST_ROWS, MOST_COLUMNS = 2**20, 1024

Worksheet = tuple[str, bool, Iterator[Row]]  # its name, whether it is hidden, and its rows


def workbook_sheets(content: bytes, reading: Reading) -> Iterator[tuple[str, Iterator[Row]]]:
    """The name and rows of each sheet that is not hidden."""
    archive = ZipFile(BytesIO(content))
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
        raise Unreadable(f"Unpacked, the file is over {LARGEST_FILE // 2**20} MB. Save it as CSV.")
    if "content.xml" in archive.namelist():
        sheets = _ods_sheets(archive)
    elif any(name.startswith("xl/") for name in archive.namelist()):
        sheets = _xlsx_sheets(content)
    else:
        raise Unreadable(NOT_A_TABLE)
    for name, is_hidden, rows in sheets:
        if is_hidden:
            reading.notice(f'Sheet "{name}" is hidden, and was passed over.')
        else:
            yield name, rows


def _xlsx_sheets(content: bytes) -> Iterator[Worksheet]:
    from openpyxl import load_workbook  # slow to load

    warnings.filterwarnings("ignore", module="openpyxl")  # of styles, which we do not read
    with closing(load_workbook(BytesIO(content), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            yield sheet.title, sheet.sheet_state != "visible", _xlsx_rows(sheet)


def _ods_sheets(archive: ZipFile) -> Iterator[Worksheet]:
    """It is a sheet's style that hides it, and the styles come first."""
    hiding_styles = set()
    events = iterparse(archive.open("content.xml"), ("start", "end"))
    for event, element in events:
        if event == "start" and element.tag == f"{TABLE}table":
            is_hidden = element.get(f"{TABLE}style-name") in hiding_styles
            yield element.get(f"{TABLE}name", ""), is_hidden, _ods_rows(events)
        elif event == "end" and element.tag == f"{STYLE}style" and any(map(_hides, element)):
            hiding_styles.add(element.get(f"{STYLE}name"))


def _hides(properties: Any) -> bool:
    return bool(properties.get(f"{TABLE}display") == "false")


def _xlsx_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # many programs state them wrongly
    for number, cells in enumerate(islice(sheet.iter_rows(), MOST_ROWS), 1):
        yield number, [shown(cell.value, cell.number_format) for cell in cells[:MOST_COLUMNS]]


def _ods_rows(events: Iterator[tuple[str, Any]]) -> Iterator[Row]:
    """An ODS cell holds the text that the sheet shows. Equal neighbours are stored once."""
    number = 1
    ended = (element for event, element in events if event == "end")
    for element in takewhile(lambda each: each.tag != f"{TABLE}table", ended):
        if element.tag == f"{TABLE}table-row":
            cells: list[str] = []
            for cell in element:
                text = " ".join(map(_ods_text, cell.findall("{*}p")))
                repeats = int(cell.get(f"{TABLE}number-columns-repeated", 1))
                if text or cell is not element[-1]:  # the last may only fill the row out
                    cells += [text] * min(repeats, MOST_COLUMNS - len(cells))
            repeats = int(element.get(f"{TABLE}number-rows-repeated", 1))
            if any(map(str.strip, cells)):
                yield from ((number + n, cells) for n in range(repeats))
            number += repeats
            element.clear()


def _ods_text(element: Any) -> str:
    if element.tag.endswith(("}s", "}tab", "}line-break")):
        return " "
    return (element.text or "") + "".join(_ods_text(each) + (each.tail or "") for each in element)
