"""The voice as the game sees it. The sound process speaks, and the voice process renders ahead."""

import shutil
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from appliance.games.cues import Jingle
from appliance.paths import MEGABYTE
from appliance.settings import Voice
from appliance.sound import espeak
from appliance.sound.child import ChildProcess
from appliance.sound.choice import choose_voice
from appliance.sound.faults import FaultReporter
from appliance.sound.natural import models
from appliance.sound.speaker import Speaker
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import Speech

MODULE = "appliance.sound.natural.process"
STRETCHES = {"natural": 1.1, "espeak": 1.0}  # how long each engine takes over a line
LINES_KEPT = 50
MOST_PREPARED = 80  # so that the list fits the pipe
RENDERER_AFTER_SECONDS = 0.5  # the page and the sound process come first
RENDERER_PATIENCE_SECONDS = 180.0  # it gets only the time that nothing else wants
STOPPED = "The natural voice stopped ({}). Lines not yet rendered are left to espeak-ng."


class VoiceClient:
    """Says lines one after another. No method waits for either process.

    `said` holds the latest lines, heard or not, and `spoken` counts phrases by their engine.
    `last_begun` is the number of the latest line to begin, and when it did.
    """

    def __init__(
        self,
        settings: Voice,
        speaker: Speaker,
        report: Callable[[str | None], None],
        folder: Path,
    ) -> None:
        self.said: deque[str] = deque(maxlen=LINES_KEPT)
        self.spoken = {"natural": 0, "espeak": 0}
        self.last_begun: tuple[int, float] | None = None
        self._stretch = STRETCHES["espeak"]
        self._is_hushed = True  # nothing has been sent to be said since the last hush
        self._folder = folder
        self._sound = speaker.process
        self._renderer: ChildProcess | None = None
        self._reporter = FaultReporter(report, "The voice is back.")
        self._faults: dict[str, str | None] = {"natural": None, "espeak": None}
        speaker.on_voice_message = self._on_message
        self.use(settings)

    @property
    def can_speak(self) -> bool:
        """A fault in the natural voice leaves espeak-ng to speak."""
        return self.settings.enabled and self._faults["espeak"] is None

    def seconds_for(self, speech: Speech) -> float:
        """About how long the engine that spoke last would take to say it."""
        return speech.seconds(self.settings.words_a_minute) * self._stretch

    def use(self, settings: Voice) -> None:
        """Takes effect from the next phrase. It looks at the disk, so not on the game's thread."""
        self.settings = settings
        voice = choose_voice(settings)
        renders = settings.enabled and models.why_not_live(voice.model) is None
        lacks_espeak = settings.enabled and shutil.which(espeak.PROGRAM) is None
        limit = settings.cache_megabytes * MEGABYTE
        self._sound.keep("voice", str(self._folder), voice, limit, renders and lacks_espeak)
        if not renders:
            self.close()
            self._note("natural", None)
        elif self._renderer is None:
            self._renderer = self._start_renderer()
        if self._renderer:
            self._renderer.keep("voice", str(self._folder), voice)
        self._note("espeak", espeak.MISSING if lacks_espeak and not renders else None)

    def close(self) -> None:
        renderer, self._renderer = self._renderer, None
        if renderer:
            renderer.close()

    def say(self, speech: Speech, number: int = 0, *, at_once: bool = False) -> None:
        """A line waits for any jingle to end, unless it is wanted at once."""
        if not self.settings.enabled:
            return
        self.said.append(speech.text)
        self._sound.send("say", speech.phrases, number, at_once)
        self._is_hushed = False
        if renderer := self._renderer:
            renderer.send("said", speech.phrases)

    def queue_jingle(self, name: Jingle, number: int) -> None:
        """Have it played after the lines so far."""
        self._sound.send("queue jingle", name, number)
        self._is_hushed = False

    def drop(self, numbers: Sequence[int]) -> None:
        """Leave these lines unsaid, or cut them short."""
        self._sound.send("drop", numbers)

    def hush(self) -> None:
        """Cut short the line being said, and forget those that wait."""
        if self._is_hushed:
            return
        self._is_hushed = True
        self._sound.send("hush")
        if renderer := self._renderer:
            renderer.send("hush")

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        """Have these rendered, in this order, in place of those asked for before.

        A box that renders nothing does not read them.
        """
        if renderer := self._renderer:
            renderer.keep("prepare", list(islice(phrases, MOST_PREPARED)))

    def _start_renderer(self) -> ChildProcess:
        renderer = ChildProcess(
            "voice",
            MODULE,
            self._on_message,
            lambda cause: self._note("natural", STOPPED.format(cause)),
            start_seconds=RENDERER_PATIENCE_SECONDS,
            silence_seconds=RENDERER_PATIENCE_SECONDS,
        )
        renderer.start(after_seconds=RENDERER_AFTER_SECONDS)
        return renderer

    def _on_message(self, name: str, detail: str = "") -> None:
        match name:
            case "began":
                self.last_begun = (int(detail), time.monotonic())
            case "spoke":
                self.spoken[detail] += 1
                self._stretch = STRETCHES[detail]
                if detail == "espeak":
                    self._note("espeak", None)
            case "espeak failed":
                self._note("espeak", detail)
            case "rendered":
                self._note("natural", None)
            case "cannot render":
                self._note("natural", STOPPED.format(detail))

    def _note(self, engine: str, fault: str | None) -> None:
        self._faults[engine] = fault
        self._reporter.note(self._faults["espeak"] or self._faults["natural"])
