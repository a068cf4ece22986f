"""Keeps the lamps in step with the table, plays them along with a sound, and dims them."""

from collections import deque
from collections.abc import Mapping, Sequence

from appliance.hardware.lamps import LampOutputs
from appliance.hardware.patterns import Pattern
from appliance.host.lights import DIMMED, Frame

Patterns = Mapping[str, Pattern]


class LampShow:
    """`wake` moves it on, and must be called at `wake_at`."""

    def __init__(self, lamps: LampOutputs, dim_seconds: float) -> None:
        self.dim_seconds = dim_seconds
        self._lamps = lamps
        self._patterns: Patterns = {}
        self._override: Patterns | None = None
        self._frame: Patterns = {}
        self._frames_to_come: deque[tuple[float, Patterns]] = deque()  # each with its time
        self._dims_at: float | None = None

    @property
    def is_dimmed(self) -> bool:
        return self._dims_at is None

    def show(self, patterns: Patterns, now: float, *, is_news: bool) -> None:
        """Only news wakes dimmed lamps, or puts off their dimming."""
        self._patterns = patterns
        if is_news:
            self.brighten(now)
        else:
            self._draw(now)

    def override(self, patterns: Patterns | None, now: float) -> None:
        """Show something other than the table, until given None."""
        self._override = patterns
        self.brighten(now)

    def play(self, frames: Sequence[Frame], now: float) -> None:
        """In place of any that are still playing."""
        if not frames:
            return
        self._frames_to_come.clear()
        at = now
        for frame, seconds in [*frames, ({}, 0.0)]:
            self._frames_to_come.append((at, frame))
            at += seconds
        self.wake(now)

    def brighten(self, now: float) -> None:
        self._dims_at = now + self.dim_seconds
        self._draw(now)

    def wake_at(self) -> float | None:
        frame_at = self._frames_to_come[0][0] if self._frames_to_come else None
        wakes = (self._dims_at, frame_at, self._lamps.next_frame_at)
        return min((wake for wake in wakes if wake is not None), default=None)

    def wake(self, now: float, *, may_dim: bool = False) -> None:
        while self._frames_to_come and self._frames_to_come[0][0] <= now:
            _, self._frame = self._frames_to_come.popleft()
            self._draw(now)
        if self._dims_at is not None and now >= self._dims_at:
            self._dims_at = None if may_dim else now + self.dim_seconds
            self._draw(now)
        if self._lamps.next_frame_at is not None and now >= self._lamps.next_frame_at:
            self._lamps.draw(now)

    def _draw(self, now: float) -> None:
        if self.is_dimmed:
            self._lamps.show(DIMMED, now)
        elif self._override is not None:
            self._lamps.show(self._override, now)
        else:
            self._lamps.show({**self._patterns, **self._frame}, now)
