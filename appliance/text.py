"""Text that somebody typed or saved, made fit to show and to store."""

import unicodedata
from io import BytesIO, TextIOWrapper

JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them
# Unicode counts these as letters or symbols, but they draw nothing.
BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")


def open_text(content: bytes, encoding: str | None = None) -> TextIOWrapper:
    """A sheet's bytes as text, in the encoding given or else the one that they are in.

    Raises UnicodeError if they are not text, and LookupError if there is no such encoding.
    """
    from chardet import EncodingEra, detect  # slow to load

    # With these in the running, short Windows-1252 files are often taken for them.
    rare = EncodingEra.LEGACY_MAC | EncodingEra.LEGACY_REGIONAL
    look_alikes = ("cp1257", "cp775", "iso8859-4", "iso8859-13", "iso8859-15")
    if encoding is None:
        encoding = detect(
            content, encoding_era=~rare, exclude_encodings=look_alikes, max_bytes=len(content) + 1
        )["encoding"]
    if encoding is None:
        raise UnicodeError("not text")
    return TextIOWrapper(BytesIO(content), encoding, errors="replace")


def one_line(typed: str) -> str:
    """The text on one line, without what cannot be seen. Markup stays, for it is only text."""
    if typed.isascii() and typed.isprintable():  # nearly every cell of a large deck
        return " ".join(typed.split())
    spaced = " ".join(typed.translate(BLANKS).split())
    seen = "".join(filter(_is_kept, spaced))
    return unicodedata.normalize("NFC", " ".join(seen.split()).strip(f"{JOINERS} "))


def _is_kept(character: str) -> bool:
    return character in JOINERS or unicodedata.category(character) not in ("Cc", "Cf")
