"""How long the tune runs. The settings hold it, and the games are handed it."""

from typing import Annotated

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(ge=0.2, le=1_000_000)]


class Timing(Struct, frozen=True, forbid_unknown_fields=True):
    """The `[timer]` settings."""

    first_seconds: Seconds = 15.0
    min_seconds: Seconds = 5.0
    shrink: Annotated[float, Meta(gt=0, le=1)] = 0.92
    call_seconds: Seconds = 30.0

    @property
    def relaxed_seconds(self) -> float:
        """Every window at the relaxed pace."""
        return 2 * self.first_seconds

    def after(self, seconds: float) -> float:
        """The shrinking window that follows one of this length. It never grows."""
        return round(min(seconds, max(self.min_seconds, seconds * self.shrink)), 3)
