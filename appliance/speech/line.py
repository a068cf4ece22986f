"""A line: an id in the catalogue, and its arguments."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from string import Formatter
from typing import Any

from appliance.speech.english import CATALOGUE

JOINED = ""  # the id of several lines said one after another


class Line(str):
    """It is also its own English text, so it goes wherever a plain string may.

    Logic goes by `id` and never by the text. The voice goes by `arguments`.
    """

    id: str
    arguments: Mapping[str, Any]

    def __new__(cls, text: str, line_id: str, arguments: Mapping[str, Any]) -> "Line":
        self = super().__new__(cls, text)
        self.id = line_id
        self.arguments = arguments
        return self


class Respelt(str):
    """A card's text, which the voice may say with another spelling, or in another language."""

    said: str
    language: str

    def __new__(cls, text: str, said: str, language: str = "") -> "Respelt":
        self = super().__new__(cls, text)
        self.said = said
        self.language = language
        return self


class _English(Formatter):
    """`{chips:chip}` gives "1 chip" or "2 chips", and a tuple gives "A, B and C"."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple):
            return listed(value)
        if format_spec == "start":
            return str(value or CATALOGUE["start"])
        if format_spec:
            return counted(value, format_spec)
        return str(value)


fill = _English().format


def line(line_id: str, /, **arguments: Any) -> Line:
    """For whatever the box may say. A list of names is given as a tuple."""
    if not arguments:
        return _fixed_line(line_id)
    return Line(text(line_id, **arguments), line_id, arguments)


@cache
def _fixed_line(line_id: str) -> Line:
    return Line(text(line_id), line_id, {})


@lru_cache(maxsize=1024)  # every seat's view has much the same words, move after move
def text(line_id: str, /, **arguments: Any) -> str:
    """Only the words, for a screen or for the stored state."""
    return fill(CATALOGUE[line_id], **arguments)


def joined(*lines: str) -> Line:
    """Several lines as one. Empty ones are passed over."""
    parts = tuple(each for each in lines if each)
    return Line(" ".join(parts), JOINED, {"parts": parts})


def unwritten(caption: str, *lines: str) -> Line:
    """The voice says the caption and then the lines. Its text is the caption alone."""
    return Line(str(caption), JOINED, {"parts": (caption, *lines)})


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"
