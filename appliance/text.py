"""Text that somebody typed, made fit to show and to store."""

import unicodedata

JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them
# Unicode counts these as letters or symbols, but they draw nothing.
BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")


def one_line(typed: str) -> str:
    """The text on one line, without what cannot be seen. Markup stays, for it is only text."""
    spaced = " ".join(typed.translate(BLANKS).split())
    seen = "".join(filter(_is_kept, spaced))
    return unicodedata.normalize("NFC", " ".join(seen.split()).strip(f"{JOINERS} "))


def _is_kept(character: str) -> bool:
    return character in JOINERS or unicodedata.category(character) not in ("Cc", "Cf")
