"""Makes files of cards, and reads them."""

import csv
from io import BytesIO, StringIO

import openpyxl

from appliance.decks.export import csv_lines
from appliance.decks.hints import Hints
from appliance.decks.reader import read_deck

HEADER = ("question", "answer")


def delimited(rows, delimiter=",", ending="\n", **more):
    text = StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending, **more).writerows(rows)
    return text.getvalue()


def as_csv(game, cards):
    return "".join(csv_lines(game, cards))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def read(content, **hints):
    return read_deck(content.encode() if isinstance(content, str) else content, Hints(**hints))


def pairs(reading):
    return [(card.parts[0].question, card.parts[0].answer) for card in reading.cards]


def causes(reading):
    return {problem.row: problem.message for problem in reading.problems}


def headings(reading):
    return [card.heading for card in reading.cards]
