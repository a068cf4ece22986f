"""Brings the files beside the databases up to date."""

from contextlib import suppress
from pathlib import Path

from appliance import paths
from appliance.decks.library import own_files

CHECKSUM_FIELD = b',"crc":'
UNFINISHED_RESTORE = "unfinished-restore.zip"


def add_deck_checksums(decks_folder: Path) -> None:
    """Release 1.0.0 wrote none. A damaged deck stays as it is, so that it is still reported."""
    with suppress(OSError), paths.held(decks_folder):  # else the next start tries again
        for deck in own_files(decks_folder):
            if _lacks_checksums(deck.path) and not deck.check():
                deck.write(deck, sum(1 for _ in deck))


def disarm_restore(state: Path) -> str | None:
    """Release 1.0.0 leaves this file both when a restore is cut off and when it has failed."""
    pending = state / "restore.zip"
    if not pending.exists():
        return None
    kept = pending.rename(state / UNFINISHED_RESTORE)
    return f"An earlier restore did not finish. If you still want it: starbox restore {kept}"


def _lacks_checksums(path: Path) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return CHECKSUM_FIELD not in file.readline()
