"""What an owner can do with backups."""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from appliance import paths
from appliance.control.admin_socket.client import BoxIsDown, restart_box
from appliance.errors import StarboxError
from appliance.state_lock import locked
from appliance.store import restore, staging
from appliance.store.backup import LARGEST_BACKUP, Backup, make_backup, members_of

DATED_DRAFTS = ".starbox-????-??-??.zip.[0-9]*.part"


@dataclass(frozen=True)
class Restored:
    """Where the replaced files are kept, and a warning for each part that was bad."""

    kept: Path
    warnings: list[str]


def take_backup() -> Backup:
    """Safe during play, and on a full disk."""
    return make_backup(paths.state_dir(), paths.config_file())


def save_backup(backup: Backup, target: Path) -> None:
    paths.remove_drafts(target.parent, DATED_DRAFTS)
    paths.remove_drafts_of(target)
    paths.write_whole(target, backup.content)


def read_backup(file: BinaryIO) -> bytes:
    """In pieces: one read up to the limit would ask for more memory than a small Pi has."""
    content = bytearray()
    while len(content) < LARGEST_BACKUP and (piece := file.read(paths.MEGABYTE)):
        content += piece
    return bytes(content)


def check_backup(content: bytes) -> list[str]:
    """Raises what a restore would, or returns its warnings. It changes nothing."""
    try:
        return staging.check(members_of(content), paths.state_dir())
    except OSError as error:
        raise StarboxError(restore.failure(error)) from error


def restore_backup(content: bytes, *, keeps_wiring: bool = False) -> Restored:
    """Put a backup in place, restarting the box if it runs. If this raises, nothing has changed.

    With `keeps_wiring`, the settings of the pins, the speaker and the page stay as they are.
    """
    return put_in_place(members_of(content), keeps_wiring=keeps_wiring)


def put_in_place(members: dict[str, bytes], *, keeps_wiring: bool = False) -> Restored:
    """As `restore_backup`, for the files that a backup would hold."""
    state = paths.state_dir()
    try:
        with staging.staged(members, state, keeps_wiring=keeps_wiring) as staged:
            trouble = _carry_out(state)
    except OSError as error:
        raise StarboxError(restore.failure(error)) from error
    if staged.kept is None:
        raise StarboxError(trouble or "The box did not take the new data, and nothing has changed.")
    if trouble:
        staged.warnings.append(trouble)
    return Restored(staged.kept, staged.warnings)


def _carry_out(state: Path) -> str | None:
    """A running box does it as it starts again. Returns what went wrong."""
    try:
        try:
            faults: dict[str, str] = restart_box()["faults"]
        except BoxIsDown:
            with locked(state):
                return restore.finish(state, paths.config_file())
    except StarboxError as error:
        return str(error)
    return faults.get("restore")
