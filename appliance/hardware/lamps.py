"""The lamps. The star can be dimmed; the rest are on or off."""

from collections.abc import Mapping

from gpiozero import LED, PWMLED
from gpiozero.pins import Factory

from appliance.hardware.patterns import Blinking, Breathing, Countdown, Pattern


class LampOutputs:
    """Patterns move on when `draw` is called, which the game loop does between jobs."""

    def __init__(self, pins: Mapping[str, int], factory: Factory) -> None:
        self._lamps = {
            name: (PWMLED if name == "star" else LED)(pin, pin_factory=factory)
            for name, pin in pins.items()
        }
        self._levels = dict.fromkeys(pins, 0.0)
        self._moving: dict[str, Breathing | Blinking | Countdown] = {}
        self.next_frame_at: float | None = None

    def show(self, patterns: Mapping[str, Pattern], now: float) -> None:
        """A lamp that is not named goes out, and one that is not fitted is passed over."""
        self._moving = {}
        for name in self._lamps:
            pattern = patterns.get(name, 0.0)
            if isinstance(pattern, float):
                self._set(name, pattern)
            else:
                self._moving[name] = pattern
        self.draw(now)

    def draw(self, now: float) -> None:
        for name, pattern in self._moving.items():
            self._set(name, round(pattern.level(now), 2))
        frames = [now + pattern.frame_seconds for pattern in self._moving.values()]
        self.next_frame_at = min(frames, default=None)

    def _set(self, name: str, level: float) -> None:
        if level != self._levels[name]:
            self._levels[name] = level
            self._lamps[name].value = level if name == "star" else level > 0

    def levels(self) -> dict[str, float]:
        """As the pins have them."""
        return {name: float(lamp.value) for name, lamp in self._lamps.items()}

    def close(self) -> None:
        for lamp in self._lamps.values():
            lamp.off()
            lamp.close()
