"""Puts a backup in place, whole or not at all.

A restore is one folder inside the state folder, and its name tells how far it has come:

    .restore.PID.part    being unpacked and checked by `staging`, the step that needs room
    restore-ready.part   waiting for whoever has the state folder's lock
    restoring            files are being swapped; found at a start, the swap is undone
    before-restore-N     done, and holding what was replaced

The command holds the folder's lock throughout. A `.part` that nobody holds is thrown away, so a
restore cannot outlive the command that asked for it.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from appliance import paths
from appliance.decks import index
from appliance.store import database, save_count
from appliance.store.copies import MAIN, SPARE
from appliance.store.migrations.files import disarm_restore

CONFIG = "config.toml"  # the settings, in a backup and in a restore's folder
READY, SWAPPING = "restore-ready.part", "restoring"
# The folder of the backup's files: before the old files are out of the way, and after.
WAITING, ARRIVING = "waiting", "arriving"


def finish(state: Path, config: Path) -> str | None:
    """Carry out the restore that is waiting, if one is. Only with the state folder locked.

    Returns what went wrong instead of raising, because the box must start either way.
    """
    try:
        _undo(state, config)
        paths.remove_drafts(state)
        if (state / READY).exists():
            _swap(state, config)
        else:
            return disarm_restore(state)
    except OSError as error:
        with suppress(OSError):  # else the next start undoes it
            _undo(state, config)
        return failure(error)
    return None


def failure(error: OSError) -> str:
    return f"The box could not replace its data, and nothing has changed: {error.strerror}."


def deck_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.jsonl"))


def make_shared_folder(folder: Path) -> None:
    """An admin makes it and the service empties it, through the group that they share."""
    mask = os.umask(0o007)  # not chmod, which the service may not use on a set-group-ID folder
    try:
        folder.mkdir()
    finally:
        os.umask(mask)


def _swap(state: Path, config: Path) -> None:
    work = (state / READY).rename(state / SWAPPING)
    paths.sync_folder(state)
    if config.exists():
        paths.write_whole(work / CONFIG, config.read_bytes())
    _move(_stored_files(state), work)
    arriving = (work / WAITING).rename(work / ARRIVING)
    paths.sync_folder(work)
    _move(database.files_of(arriving / MAIN), state)
    _move(deck_files(paths.decks_dir(arriving)), paths.decks_dir(state))
    if (arriving / CONFIG).exists():
        paths.write_whole(config, (arriving / CONFIG).read_bytes())
    kept = work.rename(paths.numbered(state / "before-restore"))
    with suppress(OSError):  # it is done, and must not be reported as a failure
        paths.sync_folder(state)
        shutil.rmtree(kept / ARRIVING)


def _undo(state: Path, config: Path) -> None:
    """Put back what an unfinished swap moved. Cut off, it can be run again."""
    work = state / SWAPPING
    if not work.exists():
        return
    if (work / ARRIVING).exists():
        for arrived in _stored_files(state):
            arrived.unlink()
        _undo_settings(work, config)
        (work / ARRIVING).rename(work / WAITING)
        paths.sync_folder(work)
    _move(_top_files(work), state)
    _move(deck_files(work), paths.decks_dir(state))
    shutil.rmtree(work)


def _undo_settings(work: Path, config: Path) -> None:
    old, new = work / CONFIG, work / ARRIVING / CONFIG
    if not (new.exists() and config.exists() and config.read_bytes() == new.read_bytes()):
        return
    if not old.exists():
        config.unlink()
    elif old.read_bytes() != new.read_bytes():
        paths.write_whole(config, old.read_bytes())


def _stored_files(state: Path) -> list[Path]:
    return _top_files(state) + deck_files(paths.decks_dir(state))


def _top_files(folder: Path) -> list[Path]:
    """The databases, with the count of saves and the list of decks that say what should be here."""
    databases = [*database.files_of(folder / MAIN), *database.files_of(folder / SPARE)]
    records = (folder / save_count.FILE, index.path_of(paths.decks_dir(folder)))
    return [*filter(Path.exists, records), *databases]


def _move(files: list[Path], folder: Path) -> None:
    if not files:
        return
    if not folder.exists():
        make_shared_folder(folder)
    for file in files:
        file.rename(folder / file.name)
    paths.sync_folder(folder)
