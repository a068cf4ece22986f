"""The speaker as the game sees it. Each call is one message to the sound process."""

import time
from collections.abc import Callable, Sequence

from appliance.games.cues import Jingle
from appliance.settings import Sound
from appliance.sound.child import ChildProcess
from appliance.sound.faults import FaultReporter

MODULE = "appliance.sound.process"
FIRST_PAGE_SECONDS = 0.1  # the page gets the processor first
START_SECONDS = 10.0
SILENCE_SECONDS = 3.0
NO_SPEAKER = "No speaker, so the lamps keep time ({}). Plug one in, or check sound.device."
STOPPED = "The sound process stopped ({}). The lamps keep time while it is started again."


class Speaker:
    """No method waits for the sound process, and all may be called while it is down.

    Times are on the monotonic clock, which both processes share.
    """

    def __init__(self, settings: Sound, report: Callable[[str | None], None]) -> None:
        self.on_voice_message: Callable[..., None] = lambda *message: None
        self._fault = FaultReporter(report, "The speaker is back.")
        self.process = ChildProcess(
            "sound",
            MODULE,
            self._on_message,
            lambda cause: self._fault.note(STOPPED.format(cause)),
            start_seconds=START_SECONDS,
            silence_seconds=SILENCE_SECONDS,
        )
        self.process.keep("device", settings.device, settings.buffer)

    def start(self) -> None:
        self.process.start(after_seconds=FIRST_PAGE_SECONDS)

    def close(self) -> None:
        self.process.close()

    def prepare(self, windows: Sequence[float]) -> None:
        """Have tunes of these lengths rendered, in this order."""
        self.process.keep("windows", list(windows))

    def play_tune(self, seconds: float, ends_at: float) -> None:
        self.process.keep("tune", (seconds, ends_at))

    def stop_tune(self) -> None:
        self.process.keep("tune", None)

    def play_jingle(self, name: Jingle) -> None:
        self.process.send("jingle", name, time.monotonic())

    def play_ignored(self) -> None:
        """The soft sound of a press that did nothing. It interrupts no other."""
        self.process.send("jingle", "ignored", time.monotonic())

    def set_volume(self, percent: int) -> None:
        self.process.keep("volume", percent)

    def _on_message(self, name: str, detail: str | None) -> None:
        if name != "speaker":
            self.on_voice_message(name, detail)
        elif detail:
            self._fault.note(NO_SPEAKER.format(detail))
        else:
            self._fault.note(None)
