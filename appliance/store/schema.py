"""The tables of a database."""

from sqlite3 import Connection

from appliance.store.migrations import FORMAT_VERSION

DATA_TABLES = (
    "CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)",
    "CREATE TABLE drawn (card TEXT PRIMARY KEY, draw INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE flagged (card TEXT PRIMARY KEY, json TEXT NOT NULL)",
    "CREATE TABLE history (game INTEGER PRIMARY KEY, json TEXT NOT NULL)",
    "CREATE TABLE receipts (id INTEGER PRIMARY KEY, receipt TEXT NOT NULL)",
)
TABLES = (*DATA_TABLES, "CREATE TABLE seal (saves INTEGER NOT NULL, checksum INTEGER NOT NULL)")


def create(connection: Connection) -> None:
    """Make an empty database a sealed one of the present format, in one transaction."""
    first_seal = "INSERT INTO seal VALUES (0, 0)"
    version = f"PRAGMA user_version = {FORMAT_VERSION}"
    connection.executescript(";".join(("BEGIN", *TABLES, first_seal, version, "COMMIT")))


def format_version(connection: Connection) -> int:
    """It is 0 for an empty database."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def statements_in(connection: Connection) -> set[str]:
    """Those that made a database's tables."""
    return {statement for (statement,) in connection.execute("SELECT sql FROM sqlite_master")}
