"""How a lamp's brightness goes with time."""

import math

from msgspec import Struct

GLOW = 0.4  # all patterns stay at or under this, so that a full star only ever means time-up


class Breathing(Struct, frozen=True):
    """A slow swell and fade: the box is ready."""

    frame_seconds = 0.2  # slow and few, because this is what an idle box does all evening

    def level(self, now: float) -> float:
        return GLOW * (0.6 + 0.4 * math.sin(now))


class Blinking(Struct, frozen=True):
    """So many blinks, then a rest: a code that can be counted across a table."""

    times: int
    rest_seconds: float = 1.5
    frame_seconds = 0.125

    def level(self, now: float) -> float:
        blink = 0.5
        into_cycle = now % (self.times * blink + self.rest_seconds)
        return GLOW if into_cycle < self.times * blink and into_cycle % blink < blink / 2 else 0.0


class Countdown(Struct, frozen=True):
    """Flickers that quicken towards the deadline, for a table that cannot hear the tune."""

    ends_at: float
    frame_seconds = 0.06

    def level(self, now: float) -> float:
        flickers_left = 5 * math.sqrt(max(0.0, self.ends_at - now))
        return GLOW if flickers_left % 1 > 0.7 else 0.0


Pattern = float | Breathing | Blinking | Countdown
