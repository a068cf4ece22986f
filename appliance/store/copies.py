"""Decides which of the two databases to believe. Nothing here changes a file."""

from dataclasses import dataclass, replace
from pathlib import Path

from appliance.errors import StarboxError
from appliance.store import database, save_count
from appliance.store.database import Copy, Damaged, NewerFormat
from appliance.store.migrations import FORMAT_VERSION
from appliance.table.saved import Saved

MAIN, SPARE = "starbox.db", "starbox.spare"
KEPT = "It is kept as *.damaged-N"
FROM_SPARE = (
    "the box goes on from its last good copy. After a power cut or a full disk, that copy may "
    "lack the last moves."
)
FROM_NOTHING = (
    "the box starts from an empty table: the game, the players, past games and flags are lost, "
    "unless you restore a backup."
)
RENEW = "If no newer Starbox has run here, it is damaged: make a backup and restore it."

Inspected = Copy | StarboxError | None  # whole, unusable, or not there


@dataclass(frozen=True)
class Choice:
    """The newest whole copy in a state folder, and what is wrong with the other."""

    best: Copy | None
    fault: str | None = None
    is_level: bool = False  # both files hold the same
    damaged: tuple[Path, ...] = ()  # to be set aside
    newer_format: Path | None = None  # a file that claims one, and so must be left alone

    @property
    def saved(self) -> Saved:
        return self.best.saved if self.best else Saved()


def choose(folder: Path) -> Choice:
    """Raises if a file may hold the game but cannot be opened, as one from a newer release."""
    # In the reverse of the order of writing, so that neither overtakes the main during play.
    saves_made = save_count.read(folder)
    spare = _inspect(folder / SPARE)
    main = _inspect(folder / MAIN)
    choice = _better_of(main, spare, folder)
    if gone_back := _gone_back(choice, saves_made, folder):
        return replace(choice, fault=f"{choice.fault or ''} {gone_back}".strip())
    return choice


def _gone_back(choice: Choice, saves_made: int, folder: Path) -> str | None:
    """Each file may be whole in itself, and still lack what the box has saved."""
    if choice.best is None:
        if saves_made and not choice.fault:
            return f"{folder / MAIN} and its spare are missing, so {FROM_NOTHING}"
        return None
    is_counted = choice.best.stored_format == FORMAT_VERSION
    if is_counted and choice.best.saves < saves_made:
        return (
            f"The box has gone back to an earlier moment. Of {saves_made:,} saved moves, neither "
            f"database has the last {saves_made - choice.best.saves:,}."
        )
    return None


def _better_of(main: Inspected, spare: Inspected, folder: Path) -> Choice:
    if isinstance(main, Copy):
        return _with_whole_main(main, spare, folder)
    if isinstance(spare, Copy):
        return _with_only_the_spare(main, spare, folder)
    return _with_neither(main, spare, folder)


def _with_whole_main(main: Copy, spare: Inspected, folder: Path) -> Choice:
    if isinstance(spare, NewerFormat):
        fault = f"{spare} Nothing is lost, but the box has no spare copy. {RENEW}"
        return Choice(main, fault, newer_format=folder / SPARE)
    if not isinstance(spare, Copy) or spare.progress < main.progress:
        return Choice(main)
    if spare.progress > main.progress:
        fault = f"{main.path} has lost its latest moves. {KEPT}; {FROM_SPARE}"
        return Choice(spare, fault, damaged=(main.path,))
    if spare.stored_format != main.stored_format:  # an upgrade was cut off between the two
        return Choice(main)
    if spare.stored_sum == main.stored_sum:
        return Choice(main, is_level=True)
    return _with_two_that_differ(main, spare)


def _with_two_that_differ(main: Copy, spare: Copy) -> Choice:
    """Only files without a checksum can both pass, at the same move, and differ."""
    if main.loss and not spare.loss:
        fault = f"{main.path} is damaged: its game cannot be played. {KEPT}; {FROM_SPARE}"
        return Choice(spare, fault, damaged=(main.path,))
    fault = (
        f"{main.path} and its spare differ, so one is damaged. The box goes on from the first, "
        "in which a score, a name or a past game may be wrong. The spare is set aside."
    )
    return Choice(main, fault, damaged=(spare.path,))


def _with_only_the_spare(main: StarboxError | None, spare: Copy, folder: Path) -> Choice:
    if main is None:
        return Choice(spare, f"{folder / MAIN} is missing; {FROM_SPARE}")
    if not isinstance(main, NewerFormat):
        return Choice(spare, f"{main}. {KEPT}; {FROM_SPARE}", damaged=(folder / MAIN,))
    if not main.may_be_damage:
        raise main
    return Choice(spare, f"{main} Meanwhile {FROM_SPARE} {RENEW}", newer_format=folder / MAIN)


def _with_neither(main: StarboxError | None, spare: StarboxError | None, folder: Path) -> Choice:
    errors = [error for error in (main, spare) if error]
    if not errors:
        return Choice(None, is_level=True)
    for error in errors:
        if not isinstance(error, Damaged):
            raise error
    fault = f"{errors[0]}. {KEPT}. There is no good copy, so {FROM_NOTHING}"
    return Choice(None, fault, is_level=True, damaged=(folder / MAIN, folder / SPARE))


def _inspect(path: Path) -> Inspected:
    if not database.files_of(path):
        return None
    if not path.exists():
        return Damaged(f"{path} is missing, all but its log")
    try:
        return database.inspect(path)
    except StarboxError as error:
        return error
