"""The seal: a count of saves and a checksum of every row, kept in the database itself.

SQLite checks its own structure but not what the rows say. The checksum is a sum of one CRC a row,
so a save updates it from the rows that it touches.
"""

import zlib
from dataclasses import dataclass
from sqlite3 import Connection

# Each table's key and value.
COLUMNS = {
    "state": ("id", "json"),
    "drawn": ("card", "draw"),
    "flagged": ("card", "json"),
    "history": ("game", "json"),
    "receipts": ("id", "receipt"),
}


@dataclass(frozen=True)
class Seal:
    """How many saves a file has had, and what its rows must add up to."""

    saves: int
    rows_sum: int


def read(connection: Connection) -> Seal:
    """The seal as it was written. Raises ValueError if there is none."""
    row = connection.execute("SELECT saves, checksum - saves FROM seal").fetchone()
    if row is None:
        raise ValueError("it has no checksum")
    return Seal(*row)


def check(connection: Connection) -> Seal:
    """The seal, if the rows add up to it. Otherwise raises ValueError."""
    seal = read(connection)
    if seal.rows_sum != sum_of_all_rows(connection):
        raise ValueError("its checksum does not match")
    return seal


def write(connection: Connection, seal: Seal) -> None:
    """Call it in the transaction that changed the rows."""
    checksum = seal.rows_sum + seal.saves  # so that it covers the count too
    connection.execute("UPDATE seal SET saves = ?, checksum = ?", (seal.saves, checksum))


def sum_of_all_rows(connection: Connection) -> int:
    return sum(sum_of_rows(connection, table, "TRUE") for table in COLUMNS)


def sum_of_rows(connection: Connection, table: str, condition: str, *values: object) -> int:
    key, value = COLUMNS[table]
    # quote() shows a value's type too, which one flipped bit can change.
    row = f"CAST('{table}' || quote({key}) || ' ' || quote({value}) AS BLOB)"
    rows = connection.execute(f"SELECT {row} FROM {table} WHERE {condition}", values)
    return sum(zlib.crc32(content) for (content,) in rows)
