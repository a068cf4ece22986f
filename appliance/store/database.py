"""One SQLite file: checking, reading and writing it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import msgspec

from appliance import paths
from appliance.errors import StarboxError
from appliance.store import schema, seal
from appliance.store.migrations import FORMAT_VERSION, format_1
from appliance.store.playable import Counters, PlayableTable, playable_table
from appliance.store.seal import Seal
from appliance.table.saved import RECEIPTS_KEPT, Record, Saved

CACHE_KILOBYTES = 256
HIGHEST_REAL_FORMAT = 0xFFFF
WRITE_VERSION_AT = 18  # in SQLite's header: above 2, the file reads well but takes no write
# A missing table is a plain SQLITE_ERROR.
DAMAGE_ERRORS = (
    "SQLITE_CORRUPT",
    "SQLITE_NOTADB",
    "SQLITE_ERROR",
    "SQLITE_IOERR_READ",
    "SQLITE_IOERR_SHORT_READ",
    "SQLITE_IOERR_CORRUPTFS",
)


class NewerFormat(StarboxError):
    """A file claims a format that this release does not know."""

    def __init__(self, path: Path, version: int) -> None:
        super().__init__(
            f"{path} is from a newer Starbox (format {version}; this one reads up to "
            f"{FORMAT_VERSION}). It was left untouched: upgrade Starbox to open it."
        )
        known = range(1, FORMAT_VERSION + 1)
        is_one_bit_off = any((version ^ each).bit_count() == 1 for each in known)
        self.may_be_damage = is_one_bit_off or version > HIGHEST_REAL_FORMAT


class Damaged(StarboxError):
    """A file does not hold what was written to it."""


@dataclass(frozen=True)
class Copy:
    """A database that has passed every check, as it stood at one moment, in the present format."""

    path: Path
    stored_format: int
    stored_sum: int  # of its rows, in that format
    saves: int
    table_version: int
    table_json: str | None = field(repr=False)
    without_table: Saved = field(repr=False)
    content: bytes = field(repr=False)  # the file and its log as one file

    @property
    def progress(self) -> tuple[int, int]:
        """Higher for the later of two copies."""
        return (self.table_version, self.saves)

    @property
    def saved(self) -> Saved:
        """All that the box needs to play on. Past games stay on disk."""
        return replace(self.without_table, table=self._playable.table if self._playable else None)

    @property
    def loss(self) -> str | None:
        """What `saved` leaves out because it cannot be shown."""
        return self._playable.loss if self._playable else None

    @cached_property
    def _playable(self) -> PlayableTable | None:
        return playable_table(self.table_json) if self.table_json else None


def open_for_writing(path: Path, *, synchronous: str) -> sqlite3.Connection:
    """Makes the file if there is none."""
    connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {synchronous}")
        # Each file's own cache would grow with the history, to 2 MB. The system caches it anyway.
        connection.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
        if schema.format_version(connection) == 0:
            schema.create(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def write(connection: sqlite3.Connection, change: Saved) -> int:
    """One transaction: the change, and the seal that covers it. Returns the count of saves."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        before = seal.read(connection)
        rows_sum = before.rows_sum
        if change.table:
            rows_sum += _put(connection, "state", 1, msgspec.json.encode(change.table).decode())
        for card, draw in change.drawn.items():
            rows_sum += _put(connection, "drawn", card, draw)
        for card, record in change.flagged.items():
            rows_sum += _put(connection, "flagged", card, _as_json(record))
        for game, record in change.history.items():
            rows_sum += _put(connection, "history", game, _as_json(record))
        for receipt in change.receipts:
            rows_sum += _add_receipt(connection, receipt)
        seal.write(connection, Seal(before.saves + 1, rows_sum))
    if change.history:
        # SQLite drops a damaged log silently, so a past game moves to the file itself at once.
        with suppress(sqlite3.Error):  # it is saved either way
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return before.saves + 1


def read(path: Path) -> Saved:
    """What one file holds, once it has passed every check."""
    return inspect(path).saved


def inspect(path: Path) -> Copy:
    """Check all of a file. Raises Damaged, NewerFormat, or StarboxError if it cannot be read."""
    with _as_stored(path) as stored:
        (verdict,) = stored.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise ValueError(verdict.splitlines()[-1])
        if stored.serialize()[WRITE_VERSION_AT] > 2:
            raise ValueError("its header forbids writing")
        with _in_present_format(stored, path) as connection:
            if not schema.statements_in(connection).issuperset(schema.TABLES):
                raise ValueError("its tables are not Starbox's")
            sealed = seal.check(connection)
            stored_sum = sealed.rows_sum if connection is stored else seal.sum_of_all_rows(stored)
            (table_json,) = connection.execute("SELECT (SELECT json FROM state)").fetchone()
            return Copy(
                path,
                stored_format=schema.format_version(stored),
                stored_sum=stored_sum,
                saves=sealed.saves,
                table_version=msgspec.json.decode(table_json or "{}", type=Counters).version,
                table_json=table_json,
                without_table=_all_but_the_table(connection),
                content=connection.serialize(),
            )


def files_of(path: Path) -> list[Path]:
    """Those that exist of a database, its log and the log's index."""
    candidates = (path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm"))
    return [file for file in candidates if file.exists()]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Read one moment of a file without changing it, even on a full or read-only disk."""
    with _as_stored(path) as stored, _in_present_format(stored, path) as connection:
        yield connection


@contextmanager
def _in_present_format(stored: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Connection]:
    if schema.format_version(stored) == FORMAT_VERSION:
        yield stored
        return
    with closing(sqlite3.connect(":memory:")) as upgraded:
        format_1.upgrade(stored, upgraded, paths.decks_dir(path.parent))
        yield upgraded


@contextmanager
def _as_stored(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(_open_for_reading(path)) as connection:
            connection.execute("BEGIN")
            version = schema.format_version(connection)
            if version > FORMAT_VERSION:
                raise NewerFormat(path, version)
            if version < 1:
                raise ValueError("it has no format number")
            yield connection
    except sqlite3.Error as error:
        if is_damage(error):
            raise Damaged(f"{path} is damaged: {_printable(error)}") from error
        raise StarboxError(f"Cannot read {path}: {error}") from error
    except (ValueError, TypeError, MemoryError, msgspec.DecodeError) as error:
        raise Damaged(f"{path} is damaged: {_printable(error)}") from error


def is_damage(error: sqlite3.Error) -> bool:
    """As against a disk that is full or read-only."""
    name = getattr(error, "sqlite_errorname", None)
    if name is None:  # Python's own error: this class of it means text that is not UTF-8
        return isinstance(error, sqlite3.OperationalError)
    return str(name).startswith(DAMAGE_ERRORS)


def _open_for_reading(path: Path) -> sqlite3.Connection:
    # With no log beside it the file is whole, and "immutable" spares SQLite from making one.
    if not path.with_name(f"{path.name}-wal").exists():
        return _connect(path, "immutable=1")
    try:
        return _connect(path, "mode=ro")
    except sqlite3.OperationalError:
        # There may be no room for the log's index. This way SQLite keeps it in memory.
        return _connect(path, "mode=ro&readonly_shm=1")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.as_uri()}?{options}", uri=True)
    try:
        schema.format_version(connection)  # SQLite opens nothing until the first read
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _all_but_the_table(connection: sqlite3.Connection) -> Saved:
    saved = Saved()
    drawn = dict(connection.execute("SELECT card, draw FROM drawn"))
    saved.drawn = msgspec.convert(drawn, dict[str, int])
    for card, record in connection.execute("SELECT card, json FROM flagged ORDER BY rowid"):
        saved.flagged[card] = msgspec.json.decode(record, type=Record)
    receipts = connection.execute("SELECT receipt FROM receipts ORDER BY id")
    saved.receipts = [receipt for (receipt,) in receipts]
    return saved


def _put(connection: sqlite3.Connection, table: str, key: object, value: object) -> int:
    """Replace a row, or delete it for a value of None. Returns the change in the rows' sum."""
    this_row = f"{seal.COLUMNS[table][0]} = ?"
    before = seal.sum_of_rows(connection, table, this_row, key)
    if value is None:
        connection.execute(f"DELETE FROM {table} WHERE {this_row}", (key,))
    else:
        connection.execute(f"REPLACE INTO {table} VALUES (?, ?)", (key, value))
    return seal.sum_of_rows(connection, table, this_row, key) - before


def _add_receipt(connection: sqlite3.Connection, receipt: str) -> int:
    """Add one and forget the oldest. Returns the change in the rows' sum."""
    row = connection.execute("INSERT INTO receipts (receipt) VALUES (?)", (receipt,))
    added = seal.sum_of_rows(connection, "receipts", "id = ?", row.lastrowid)
    oldest = (row.lastrowid or 0) - RECEIPTS_KEPT
    forgotten = seal.sum_of_rows(connection, "receipts", "id <= ?", oldest)
    connection.execute("DELETE FROM receipts WHERE id <= ?", (oldest,))
    return added - forgotten


def _as_json(record: Record | None) -> str | None:
    return None if record is None else json.dumps(record)


def _printable(error: Exception) -> str:
    """An error may quote the damaged text, which would then reach every phone in a fault."""
    reason = str(error).partition(" with text ")[0]
    return "".join(filter(str.isprintable, reason))[:120]
