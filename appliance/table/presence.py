"""Which phones are still about. A seat outlives the evening, and its owner may not come back."""

from appliance.table.state import Table

GONE_AFTER_SECONDS = 60 * 60


class Presence:
    """The Pi has no clock while it is off, so a phone not heard from since power-on is away."""

    def __init__(self) -> None:
        self._heard_at: dict[str, float] = {}

    def hear(self, key: str, now: float) -> None:
        """From any thread."""
        self._heard_at[key] = now

    def forget(self, key: str) -> None:
        """This phone is away until it is heard again."""
        self._heard_at.pop(key, None)

    def away(self, table: Table, now: float) -> frozenset[str]:
        """The keys of the players' phones that are away."""
        since = now - GONE_AFTER_SECONDS
        for key, heard_at in list(self._heard_at.items()):
            if heard_at < since:
                self.forget(key)
        phones = (player.phone for player in table.players.values())
        return frozenset(key for key in phones if key and key not in self._heard_at)
