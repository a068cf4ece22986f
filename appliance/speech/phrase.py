"""The unit of speech. The sound process imports this, and none of the catalogue."""

from typing import NamedTuple


class Phrase(NamedTuple):
    """What the voice renders and caches in one piece."""

    text: str
    slow: bool = False  # an answer, which must be caught at one hearing
    language: str = ""  # a card's, or nothing for English
