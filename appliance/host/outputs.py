"""Keeps the speaker, the lamps and the voice in step with the table."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from appliance.games.cues import FANFARE_SECONDS, Cue, Jingle, PlayJingle, Say
from appliance.games.play import Timing
from appliance.hardware.lamps import LampOutputs
from appliance.hardware.patterns import Pattern
from appliance.host.lessons import LessonCounter
from appliance.host.lights import DIMMED, lamp_patterns
from appliance.host.speech_queue import LineSpeaker, SpeechQueue
from appliance.table.view import Snapshot

WINDOWS_AHEAD = 3  # a tune is rendered in far less time than an answer takes
SHORT_JINGLE_SECONDS = 0.3


class TunePlayer(Protocol):
    """Plays the tune and the jingles. No call may wait for the sound."""

    def prepare(self, windows: Sequence[float]) -> None: ...
    def play_tune(self, seconds: float, ends_at: float) -> None: ...
    def stop_tune(self) -> None: ...
    def play_jingle(self, name: Jingle) -> None: ...
    def set_volume(self, percent: int) -> None: ...


class Outputs:
    """The lamps and the tune follow the state; jingles and speech follow the cues."""

    def __init__(
        self,
        speaker: TunePlayer,
        voice: LineSpeaker,
        lamps: LampOutputs,
        snapshot: Snapshot,
        dim_seconds: float,
    ) -> None:
        self.speaker = speaker
        self.speech = SpeechQueue(voice)
        self.lessons = LessonCounter()
        self.now = 0.0  # of the job that the loop is doing
        self.snapshot = snapshot
        self.dim_seconds = dim_seconds
        self._lamps = lamps
        self._tune: tuple[float, float] | None = None
        self._dims_at: float | None = None
        self._override: Mapping[str, Pattern] | None = None

    @property
    def is_dimmed(self) -> bool:
        return self._dims_at is None

    def show(self, snapshot: Snapshot, cues: Sequence[Cue], now: float) -> None:
        has_moved_on = snapshot.table.step != self.snapshot.table.step
        self.snapshot, self.now = snapshot, now
        self.speaker.set_volume(snapshot.table.volume)
        self._follow_window()
        for cue in cues:
            if isinstance(cue, PlayJingle):
                self._play_jingle(cue.jingle)
        if snapshot.is_news or not self.is_dimmed:
            self.brighten(now)
        self.lessons.follow(snapshot.table.games_started)
        speeches = [cue for cue in cues if isinstance(cue, Say)]
        if has_moved_on or any(cue.over_tune for cue in speeches):
            self.speech.hush()
        for cue in speeches:
            self._speak(cue)

    def say(self, line: str, *, even_if_off: bool = False) -> None:
        table, faults = self.snapshot.table, self.snapshot.faults
        if line and (table.voice or even_if_off) and not table.tune_is_playing:
            is_audible = "speaker" not in faults and "voice" not in faults
            self.speech.say(line, self.now, is_audible=is_audible)

    def _speak(self, cue: Say) -> None:
        if cue.over_tune:
            if self.snapshot.table.voice:
                self.speech.say_at_once(cue.line)
        elif not cue.once or self.lessons.is_still_needed(cue.line, times=1):
            self.say(cue.line)

    def _play_jingle(self, jingle: Jingle) -> None:
        self.speaker.play_jingle(jingle)
        seconds = FANFARE_SECONDS if jingle in ("fanfare", "win") else SHORT_JINGLE_SECONDS
        self.speech.wait_for_jingle(self.now + seconds)

    def render_ahead(self, timing: Timing) -> None:
        """Ask for the windows that can come next, nearest first."""
        windows = [timing.first_seconds]
        seconds = self._tune[0] if self._tune else timing.first_seconds
        for _ in range(WINDOWS_AHEAD):
            seconds = timing.after(seconds)
            windows.append(seconds)
        game = self.snapshot.table.game
        self.speaker.prepare([timing.call_seconds] if game and game.calls_time else windows)

    def override_lamps(self, patterns: Mapping[str, Pattern] | None, now: float) -> None:
        """Show something other than the table, until given None."""
        self._override = patterns
        self.brighten(now)

    def brighten(self, now: float) -> None:
        self._dims_at = now + self.dim_seconds
        override = self._override
        self._lamps.show(lamp_patterns(self.snapshot) if override is None else override, now)

    def wake_at(self) -> float | None:
        wakes = (self._dims_at, self._lamps.next_frame_at)
        return min((wake for wake in wakes if wake is not None), default=None)

    def wake(self, now: float) -> None:
        self.now = now
        if self._dims_at is not None and now >= self._dims_at:
            if self._tune:
                self._dims_at = now + self.dim_seconds
            else:
                self._dims_at = None
                self._lamps.show(DIMMED, now)
        if self._lamps.next_frame_at is not None and now >= self._lamps.next_frame_at:
            self._lamps.draw(now)

    def _follow_window(self) -> None:
        table = self.snapshot.table
        window = table.game.window if table.game and not table.pause else None
        tune = (window.seconds, window.ends_at + table.clock_offset) if window else None
        if tune == self._tune:
            return
        self._tune = tune
        if tune:
            self.speaker.play_tune(*tune)
            self.speech.hush()
        else:
            self.speaker.stop_tune()
