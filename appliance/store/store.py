"""The saved table: a main file, and a spare that follows it in case the main is ever damaged."""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path

from appliance import paths
from appliance.errors import StarboxError
from appliance.store import copies, database, save_count
from appliance.store.copies import MAIN, SPARE
from appliance.store.database import Copy
from appliance.store.migrations import FORMAT_VERSION
from appliance.store.standings.cache import StandingsCache
from appliance.table.saved import Saved

SAVES_BETWEEN_COPIES = 20  # on a disk with no room for a spare, each try is wasted wear
log = logging.getLogger(__name__)


class Store:
    """Loads the newest whole copy, mends the other, and saves each change to both."""

    def __init__(self, folder: Path) -> None:
        self.main = folder / MAIN
        self.spare: Path | None = folder / SPARE  # None when one of the files must be left alone
        self.recovery: str | None = None  # what was wrong at the start, and what it cost
        self.spare_is_level = False
        self.standings = StandingsCache(self._whole_file)
        self._folder = folder
        self._main: sqlite3.Connection | None = None
        self._spare: sqlite3.Connection | None = None
        self._saves_until_copy = 0
        # Mending that must be done before the next save.
        self._damaged: list[Path] = []
        self._new_main: Copy | None = None

    def load(self) -> Saved:
        """Raises for a file from a newer release, which is left as it is."""
        choice = copies.choose(self._folder)
        best = choice.best
        faults = (choice.fault, self._keep_unplayable_table(best) if best else None)
        self.recovery = " ".join(filter(None, faults)) or None
        if self.recovery:
            log.error("%s", self.recovery)
        self._damaged = list(choice.damaged)
        self.spare_is_level = choice.is_level
        if best and choice.newer_format:
            self.main, self.spare = best.path, None
        if best and best.stored_format < FORMAT_VERSION:
            self._new_main, self.spare_is_level = best, False
            save_count.write(self._folder, best.saves)  # any count is from before a rollback
        elif best and best.path == self.spare:
            self._new_main, self.spare_is_level = best, True
        with suppress(OSError):  # a full or read-only disk: the next save tries again
            self._mend()
            if best and not self.spare_is_level:
                self._replace_spare(best)
        return choice.saved

    def save(self, change: Saved) -> None:
        """On return the change would survive a pulled plug."""
        self._mend()
        try:
            self._main = self._main or database.open_for_writing(self.main, synchronous="FULL")
            saves = database.write(self._main, change)
        except sqlite3.Error as error:
            self.close()  # a fresh connection is what notices that the disk is back
            if database.is_damage(error):
                self._give_up_main()
            raise
        save_count.write(self._folder, saves)
        self.standings.note_saved(change)

    def save_spare(self, change: Saved) -> None:
        """Call after `save`. It is quick while the spare is level, and else copies it anew."""
        if self.spare is None:
            return
        if not self.spare_is_level:
            self._catch_spare_up()
            return
        try:
            self._spare = self._spare or database.open_for_writing(self.spare, synchronous="NORMAL")
            database.write(self._spare, change)
        except (sqlite3.Error, ValueError) as error:
            log.warning("Cannot keep the spare copy: %s", error)
            self.spare_is_level = False

    def close(self) -> None:
        for connection in (self._main, self._spare):
            if connection:
                with suppress(sqlite3.Error):
                    connection.close()
        self._main = self._spare = None

    def _keep_unplayable_table(self, copy: Copy) -> str | None:
        """The next move overwrites it, so it is kept in a file. Returns what the box gave up."""
        if copy.loss and copy.table_json:
            kept = self._folder / f"unplayable-table-{copy.table_version}.json"
            with suppress(OSError):
                paths.write_whole(kept, copy.table_json.encode())
                return f"{copy.loss} The table as it stood is kept in {kept}."
        return copy.loss

    def _whole_file(self) -> Path:
        """The main file, or the spare while the main waits to be mended from it."""
        new_main = self._new_main
        return new_main.path if new_main else self.main

    def _catch_spare_up(self) -> None:
        if self._saves_until_copy:
            self._saves_until_copy -= 1
            return
        try:
            self._replace_spare(database.inspect(self.main))
        except (OSError, StarboxError):
            self._saves_until_copy = SAVES_BETWEEN_COPIES

    def _replace_spare(self, copy: Copy) -> None:
        if self._spare:
            self._spare.close()
            self._spare = None
        if self.spare:
            _replace(self.spare, copy)
            self.spare_is_level = True

    def _give_up_main(self) -> None:
        """For damage that shows during play. The table itself comes again with the next save."""
        log.error("%s is damaged, and will be kept as *.damaged-N.", self.main)
        self._damaged = [self.main]
        if self.spare is None:
            return
        try:
            self._new_main = database.inspect(self.spare)
        except StarboxError:
            self._damaged.append(self.spare)
        self.spare_is_level = True

    def _mend(self) -> None:
        while self._damaged:
            _set_aside(self._damaged[0])
            del self._damaged[0]
        if self._new_main:
            _replace(self.main, self._new_main)
            self._new_main = None


def _set_aside(path: Path) -> None:
    """Rename a database and its log, under a number that no earlier one has."""
    name = paths.name_for_damaged(path).name
    for file in database.files_of(path):
        file.rename(file.with_name(file.name.replace(path.name, name)))


def _replace(path: Path, copy: Copy) -> None:
    old_log = [file for file in database.files_of(path) if file != path]
    paths.write_whole(path, copy.content, outdated=old_log)
