"""Players' names: tidy, visible, and told apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from appliance.games.action import Refused
from appliance.speech.line import line
from appliance.text import JOINERS, one_line

LONGEST_NAME = 40
VARIATION_MARKS = "\u034f" + "".join(map(chr, range(0xFE00, 0xFE10)))
# What one keyboard types where another types the plain mark, and what no reader sees.
PLAIN_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201b\u02bb\u02bc\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014", "-")
    | dict.fromkeys(JOINERS + VARIATION_MARKS, "")
)


def tidy_name(typed: str) -> str:
    """Raises `Refused` for one that is empty, invisible or too long."""
    name = one_line(typed)
    if not any(_is_visible(character) for character in name):
        raise Refused(line("refused.no_name"))
    if len(name) > LONGEST_NAME:
        raise Refused(line("refused.long_name", most=LONGEST_NAME))
    return name


@lru_cache(maxsize=1024)
def as_read(name: str) -> str:
    """Equal for names that people read as the same, whatever their case, quotes or hidden marks."""
    plain = one_line(name.translate(PLAIN_MARKS))
    return unicodedata.normalize("NFKC", plain).casefold()


def distinct(name: str, taken: Iterable[str], joint: str = " ") -> str:
    """The name, with a number after it if it is taken."""
    readings = set(map(as_read, taken))
    candidate, number = name, 1
    while as_read(candidate) in readings:
        number += 1
        candidate = f"{name}{joint}{number}"
    return candidate


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    # An emoji that is newer than this Python is unassigned, "Cn".
    is_new_emoji = category == "Cn" and 0x1F000 <= ord(character) <= 0x1FFFF
    return category[0] in "LNPS" or is_new_emoji
