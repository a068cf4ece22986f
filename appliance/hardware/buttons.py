"""The buttons: raw edges from the pins, and the presses that they amount to."""

from collections.abc import Callable, Mapping
from typing import Literal

from gpiozero import DigitalInputDevice
from gpiozero.pins import Factory
from msgspec import Struct

# lgpio reports a level only once it has been steady this long, so more would lose quick slaps.
GLITCH_SECONDS = 0.003
LOCK_OUT_SECONDS = 0.08  # after a press's first edge
SETTLE_SECONDS = 0.03  # a contact is open once it has stayed open this long
HOLD_SECONDS = 3.0
STUCK_SECONDS = 15.0

Gesture = Literal["press", "release", "hold", "stuck"]


class ButtonInputs:
    """`on_edge` runs on the pin library's thread, where one exception kills every button."""

    def __init__(
        self, pins: Mapping[str, int], factory: Factory, on_edge: Callable[[str, bool], None]
    ) -> None:
        self.names = list(pins)
        # gpiozero's Button is this plus a thread that wakes ten times a second to time holds.
        self._buttons = {
            name: DigitalInputDevice(
                pin, pull_up=True, bounce_time=GLITCH_SECONDS, pin_factory=factory
            )
            for name, pin in pins.items()
        }
        for name, button in self._buttons.items():
            button.when_activated = lambda name=name: on_edge(name, True)
            button.when_deactivated = lambda name=name: on_edge(name, False)

    def held_down(self) -> list[str]:
        return [name for name, button in self._buttons.items() if button.is_active]

    def drive(self, name: str, *, down: bool) -> None:
        """Work a button on mock pins, as a finger would."""
        pin = self._buttons[name].pin
        if down:
            pin.drive_low()
        else:
            pin.drive_high()

    def close(self) -> None:
        for button in self._buttons.values():
            button.close()


class Contact(Struct):
    """Makes one press of however many edges. It acts on the first, so it adds no delay."""

    pressed_at: float | None = None
    opened_at: float | None = None
    last: Gesture = "release"

    def edge(self, *, down: bool, now: float) -> Gesture | None:
        if not down:
            self.opened_at = now if self.pressed_at is not None else None
            return None
        self.opened_at = None
        if self.pressed_at is not None:
            return None
        self.pressed_at, self.last = now, "press"
        return "press"

    def wake_at(self) -> float | None:
        if self.pressed_at is None:
            return None
        if self.opened_at is not None:
            return max(self.pressed_at + LOCK_OUT_SECONDS, self.opened_at + SETTLE_SECONDS)
        if self.last == "stuck":
            return None
        return self.pressed_at + (HOLD_SECONDS if self.last == "press" else STUCK_SECONDS)

    def wake(self, now: float) -> Gesture | None:
        due = self.wake_at()
        if due is None or due > now:
            return None
        if self.opened_at is not None:
            self.pressed_at, self.opened_at, self.last = None, None, "release"
        else:
            self.last = "hold" if self.last == "press" else "stuck"
        return self.last
