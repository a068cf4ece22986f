"""Checks a backup, restores one, clears the box or makes a sheet, outside the service.

Usage: python -m appliance.control.owner.task_process check|restore <BACKUP
       python -m appliance.control.owner.task_process reset [everything] [erase]
       python -m appliance.control.owner.task_process sheet people|hollywood DECK
"""

import os
import sys
from collections.abc import Callable, Iterable
from itertools import chain

from appliance import paths
from appliance.control.backups import check_backup, restore_backup
from appliance.control.decks import Decks
from appliance.control.owner.tasks import REFUSED, carry_out
from appliance.control.reset import reset_box
from appliance.decks.columns import GameName
from appliance.errors import StarboxError

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel spoils accents


def _check() -> list[str]:
    return [" ".join(check_backup(sys.stdin.buffer.read()))]


def _sheet(game: GameName, deck: str) -> Iterable[str]:
    return chain([BYTE_ORDER_MARK], Decks(paths.state_dir()).export(game, deck))


def _restore() -> str:
    """Another box's pins could leave an owner with no star, and so with no way back."""
    restored = restore_backup(sys.stdin.buffer.read(), keeps_wiring=True)
    return " ".join(["The backup is restored.", *restored.warnings])


def _reset(options: list[str]) -> str:
    cleared = reset_box(everything="everything" in options, erases="erase" in options)
    return " ".join(["The box is cleared.", *cleared.warnings])


def _answer(work: Callable[[], Iterable[str]]) -> None:
    """Prints what the work returns; or its refusal, and fails."""
    try:
        texts = work()
    except StarboxError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(REFUSED)
    sys.stdout.buffer.writelines(text.encode() for text in texts)


def _in_the_background(work: Callable[[], str]) -> None:
    """A service that has restarted would never collect its child, so the work goes to an orphan."""
    if os.fork() == 0:
        carry_out(paths.state_dir(), work)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["check"]:
            _answer(_check)
        case ["sheet", "people" | "hollywood" as game, deck]:
            _answer(lambda: _sheet(game, deck))
        case ["restore"]:
            _in_the_background(_restore)
        case ["reset", *chosen]:
            _in_the_background(lambda: _reset(chosen))
