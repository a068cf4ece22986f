"""Works and observes the box on mock pins."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence

from appliance.hardware.buttons import LOCK_OUT_SECONDS, SETTLE_SECONDS, ButtonInputs
from appliance.hardware.lamps import LampOutputs


class Simulator:
    """Presses the mock buttons, and reads the mock lamps and what was said."""

    def __init__(
        self,
        buttons: ButtonInputs,
        lamps: LampOutputs,
        said: deque[str],
        catch_up: Callable[[], object],
    ) -> None:
        self._buttons = buttons
        self._lamps = lamps
        self._said = said
        self._catch_up = catch_up

    @property
    def buttons(self) -> Sequence[str]:
        return self._buttons.names

    def press(self, button: str, hold_seconds: float | None) -> None:
        """With no length given it is a whole, ordinary press: the next one will count too."""
        self.drive(button, down=True)
        time.sleep(LOCK_OUT_SECONDS - SETTLE_SECONDS if hold_seconds is None else hold_seconds)
        self.drive(button, down=False)
        if hold_seconds is None:
            time.sleep(SETTLE_SECONDS)
        self._catch_up()

    def drive(self, button: str, *, down: bool) -> None:
        self._buttons.drive(button, down=down)

    def lamps(self) -> Mapping[str, float]:
        return self._lamps.levels()

    def said(self) -> Sequence[str]:
        return list(self._said.copy())
