"""A permit of format 1 named a deck, where it now names a subject."""

from appliance.store.migrations.stored import Stored


def upgrade(stored: Stored) -> None:
    """No permit outlasts a restart, so none is carried over."""
    stored.table.pop("permits", None)
