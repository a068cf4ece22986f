"""Deletes what would still tell of the players, or of their cards, once the box is cleared."""

import shutil
import time
from pathlib import Path

from appliance import paths
from appliance.control.voice import delete_unused_speech
from appliance.store.copies import MAIN, SPARE
from appliance.store.migrations.files import UNFINISHED_RESTORE

# In the state folder: the copies that restores, clearings and damage have left.
OLD_TABLES = [
    f"before-restore-*/{MAIN}*",
    f"before-restore-*/{SPARE}*",
    "*.damaged-*",
    "unplayable-table-*.json",
]
OLD_DECKS = ["before-restore-*", "decks/*.damaged-*", UNFINISHED_RESTORE]
# The copies that deploys keep are root's. Either file sets off deploy/erase.sh, which removes it.
ERASE_KEPT_TABLES, ERASE_KEPT_EVERYTHING = "erase-kept-tables", "erase-kept-everything"
LOOKS_AT_REQUEST, SECONDS_BETWEEN_LOOKS = 50, 0.2


def erase_copies(state: Path, *, everything: bool) -> None:
    """Of the table and the history, and with `everything` of the decks too."""
    patterns, request = OLD_TABLES, ERASE_KEPT_TABLES
    if everything:
        patterns, request = OLD_TABLES + OLD_DECKS, ERASE_KEPT_EVERYTHING
    for pattern in patterns:
        for path in list(state.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    if state == paths.SYSTEM_STATE_DIR:
        paths.write_whole(state / request, b"")
    delete_unused_speech(state)


def wait_for_kept_copies(state: Path) -> bool:
    """Whether they are erased in good time. That needs the box running, and no deploy under way."""
    requests = (state / ERASE_KEPT_TABLES, state / ERASE_KEPT_EVERYTHING)
    for _ in range(LOOKS_AT_REQUEST):
        if not any(request.exists() for request in requests):
            return True
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return False
