"""A backup on its way from a phone, in a file that has no name and so cannot be left behind."""

import os
import secrets
import tempfile
from pathlib import Path

from appliance.control.owner.tasks import run_task_process
from appliance.errors import StarboxError
from appliance.paths import MEGABYTE

LARGEST_UPLOAD = 50 * MEGABYTE


class BackupUpload:
    """It arrives in pieces, and is checked before anyone is asked to press the star."""

    def __init__(self, phone: str, size: int, folder: Path) -> None:
        if size > LARGEST_UPLOAD:
            raise StarboxError(
                f"That file is too large to be restored here: the most is "
                f"{LARGEST_UPLOAD // MEGABYTE} MB. Is it a Starbox backup?"
            )
        self.id = secrets.token_hex(8)
        self.phone = phone
        self.file = tempfile.TemporaryFile(buffering=0, dir=folder)  # noqa: SIM115 - see `close`
        self.is_checked = False
        self._size = size
        self._received = 0

    def receive(self, offset: int, piece: bytes) -> None:
        """A piece that comes again changes nothing."""
        if offset > self._received or offset + len(piece) > self._size:
            raise StarboxError("That piece does not fit the file. Choose the backup again.")
        self._received += os.pwrite(
            self.file.fileno(), piece[self._received - offset :], self._received
        )

    def check(self) -> str:
        """Returns any warnings. Raises StarboxError for a file that a restore would refuse."""
        if self._received < self._size:
            raise StarboxError("Only a part of the backup has arrived. Choose it again.")
        checked = run_task_process("check", given=self.file)
        said = checked.stdout.decode()
        if checked.returncode:
            raise StarboxError(said or "The box could not read that file. It may be too large.")
        self.is_checked = True
        return said

    def close(self) -> None:
        self.file.close()
