"""Checks a backup, restores one or clears the box, outside the service.

Usage: python -m appliance.control.owner.task_process check|restore <BACKUP
       python -m appliance.control.owner.task_process reset [everything] [erase]
"""

import os
import sys
from collections.abc import Callable

from appliance import paths
from appliance.control.backups import check_backup, restore_backup
from appliance.control.owner.tasks import carry_out
from appliance.control.reset import reset_box
from appliance.errors import StarboxError


def _check() -> None:
    """Prints the warnings; or the refusal, and fails."""
    try:
        warnings = check_backup(sys.stdin.buffer.read())
    except StarboxError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(1)
    sys.stdout.buffer.write(" ".join(warnings).encode())


def _restore() -> str:
    """Another box's pins could leave an owner with no star, and so with no way back."""
    restored = restore_backup(sys.stdin.buffer.read(), keeps_wiring=True)
    return " ".join(["The backup is restored.", *restored.warnings])


def _reset(options: list[str]) -> str:
    cleared = reset_box(everything="everything" in options, erases="erase" in options)
    return " ".join(["The box is cleared.", *cleared.warnings])


def _in_the_background(work: Callable[[], str]) -> None:
    """A service that has restarted would never collect its child, so the work goes to an orphan."""
    if os.fork() == 0:
        carry_out(paths.state_dir(), work)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["check"]:
            _check()
        case ["restore"]:
            _in_the_background(_restore)
        case ["reset", *chosen]:
            _in_the_background(lambda: _reset(chosen))
