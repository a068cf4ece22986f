"""The count of saves, kept outside the databases, to show when both have gone back or gone.

It is written once a save is on the card, so it may lag behind the databases but never leads them.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path

FILE = "last-save"
DIGITS = 20


def read(state: Path) -> int:
    """It is 0 if the file is missing or damaged."""
    with suppress(OSError, ValueError):
        content = (state / FILE).read_bytes()
        saves = int(content[:DIGITS])
        if content.startswith(_line(saves)):
            return saves
    return 0


def write(state: Path, saves: int) -> None:
    """In place and not synced, so that it costs a move next to nothing."""
    with suppress(OSError):  # a count that lags does no harm
        handle = os.open(state / FILE, os.O_WRONLY | os.O_CREAT, 0o664)
        with os.fdopen(handle, "wb") as file:
            file.write(_line(saves))


def _line(saves: int) -> bytes:
    digits = str(saves).zfill(DIGITS).encode()
    return b"%s %08x\n" % (digits, zlib.crc32(digits))
