"""A backup on its way from a phone."""

import secrets
from pathlib import Path

from appliance.control.owner.tasks import ask_task_process
from appliance.control.received_file import ReceivedFile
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
        self.file = ReceivedFile(folder, size)
        self.is_checked = False

    def check(self) -> str:
        """Returns any warnings. Raises StarboxError for a file that a restore would refuse."""
        if self.file.received < self.file.size:
            raise StarboxError("Only a part of the backup has arrived. Choose it again.")
        unreadable = "The box could not read that file. It may be too large."
        warnings = ask_task_process("check", given=self.file.content, if_it_dies=unreadable)
        self.is_checked = True
        return warnings.decode()
