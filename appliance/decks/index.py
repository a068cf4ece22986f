"""The names of the deck files that should exist, so that a deleted one is noticed.

The list lies beside the decks' folder, to outlast it. Change it only with that folder locked.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from appliance.paths import held, write_whole


def path_of(folder: Path) -> Path:
    """Where the list of this folder's files is."""
    return folder.with_name(f"{folder.name}.list")


def names(folder: Path) -> set[str]:
    """There are none if the list cannot be read."""
    try:
        return set(path_of(folder).read_text("utf-8").splitlines())
    except (OSError, ValueError):
        return set()


def add(folder: Path, new: Iterable[str]) -> None:
    """A full disk is no reason to fail, as the next start lists them."""
    with suppress(OSError):
        _write(folder, names(folder).union(new))


def discard(folder: Path, name: str) -> None:
    """For a file that was removed on purpose."""
    _write(folder, names(folder) - {name})


def add_all(folder: Path) -> None:
    """List the files that came another way, as from a backup. It takes the lock itself."""
    with suppress(OSError), held(folder):
        add(folder, (path.name for path in folder.glob("*.jsonl")))


def _write(folder: Path, listed: set[str]) -> None:
    if listed != names(folder):
        write_whole(path_of(folder), "".join(f"{name}\n" for name in sorted(listed)).encode())
