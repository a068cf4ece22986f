"""Each command works on its own copy of the table, which is made before it is wanted."""

from msgspec import msgpack

from appliance.table.state import Table

_decoder = msgpack.Decoder(Table)


class Copier:
    """Keeps one copy ready. It goes by identity, so the table must not change meanwhile."""

    def __init__(self) -> None:
        self._original: Table | None = None
        self._copy = Table()

    def prepare(self, table: Table) -> None:
        if table is not self._original:
            self._copy = _decoder.decode(msgpack.encode(table))  # far quicker than deepcopy
            self._original = table

    def take_copy(self, table: Table) -> Table:
        self.prepare(table)
        self._original = None
        return self._copy
