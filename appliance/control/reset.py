"""Starting afresh. It is a restore of an empty table, so it happens whole or not at all."""

import sqlite3
from contextlib import closing
from pathlib import Path

from appliance import paths
from appliance.control.backups import Restored, put_in_place
from appliance.control.erasing import erase_copies, wait_for_kept_copies
from appliance.errors import StarboxError
from appliance.store import copies, database, restore, schema
from appliance.store.copies import MAIN
from appliance.table.saved import Saved
from appliance.table.state import Table

NOT_ERASED_YET = (
    "The copies that deploys keep are not erased yet. They will be as soon as the box is running "
    "and no deploy is under way."
)


def reset_box(*, everything: bool, erases: bool) -> Restored:
    """Clear the players and history, or the decks too. The settings and the Wi-Fi stay."""
    state = paths.state_dir()
    try:
        cleared = put_in_place(_what_stays(state, everything=everything))
    except OSError as error:
        raise StarboxError(restore.failure(error)) from error
    try:
        if erases:
            erase_copies(state, everything=everything)
    except OSError as error:
        message = f"The box is cleared, but {error.filename} was not erased: {error.strerror}."
        raise StarboxError(message) from error
    if erases and not wait_for_kept_copies(state):
        cleared.warnings.append(NOT_ERASED_YET)
    return cleared


def _what_stays(state: Path, *, everything: bool) -> dict[str, bytes]:
    """As the members of a backup."""
    old = copies.choose(state).saved
    new = Saved(Table())
    if old.table:  # phones ignore a view that is older than the last
        new.table = Table(old.table.version + 1, volume=old.table.volume, voice=old.table.voice)
    if everything:
        return {MAIN: _database_of(new)}
    new.drawn = old.drawn
    new.flagged = {key: {**flag, "by": ""} for key, flag in old.flagged.items() if flag}
    decks = restore.deck_files(paths.decks_dir(state))
    return {MAIN: _database_of(new)} | {f"decks/{deck.name}": deck.read_bytes() for deck in decks}


def _database_of(saved: Saved) -> bytes:
    with closing(sqlite3.connect(":memory:")) as connection:
        schema.create(connection)
        database.write(connection, saved)
        return connection.serialize()
