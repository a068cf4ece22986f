"""Reads a family's cards from a file. Each row and column is used, or named in the report."""

from appliance.decks.reader.reading import read_deck, read_file
from appliance.decks.reader.report import Problem, Reading, UnclearColumns, Unreadable

__all__ = ["Problem", "Reading", "UnclearColumns", "Unreadable", "read_deck", "read_file"]
