"""Keeps the speaker, the lamps and the voice in step with the table."""

from collections.abc import Sequence
from typing import Protocol

from appliance.games.about import PACE
from appliance.games.cues import Cue, Jingle, PlayJingle, Say
from appliance.hardware.lamps import LampOutputs
from appliance.host.lamp_show import LampShow
from appliance.host.lights import FLICK, frames_for, lamp_patterns
from appliance.host.repeats import Repeats
from appliance.host.speech_queue import LineSpeaker, Queued, SpeechQueue
from appliance.speech.cards import up_to_last_card_text
from appliance.speech.phrases import speech_of
from appliance.table.view import Snapshot
from appliance.timing import Timing

WINDOWS_AHEAD = 3  # a tune is rendered in far less time than an answer takes


class TunePlayer(Protocol):
    """Plays the tune and the jingles. No call may wait for the sound."""

    def prepare(self, windows: Sequence[float]) -> None: ...
    def play_tune(self, seconds: float, ends_at: float) -> None: ...
    def stop_tune(self) -> None: ...
    def play_jingle(self, name: Jingle) -> None: ...
    def play_ignored(self) -> None: ...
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
        self.voice = voice
        self.speech = SpeechQueue(voice)
        self.lamps = LampShow(lamps, dim_seconds)
        self.repeats = Repeats()
        self.now = 0.0  # of the job that the loop is doing
        self.snapshot = snapshot
        self.unheard_card = ""  # the line that read the last card, if it was cut off
        self._card: Queued | None = None  # its first reading, or the one after it was cut off
        self._tune: tuple[float, float] | None = None
        self._jingles_to_come: list[tuple[Jingle, Queued]] = []  # the lamps play along with each

    def show(self, snapshot: Snapshot, cues: Sequence[Cue], now: float) -> None:
        has_moved_on = snapshot.table.step != self.snapshot.table.step
        self.snapshot, self.now = snapshot, now
        self.speaker.set_volume(snapshot.table.volume)
        self._follow_window()
        jingle = next((cue for cue in cues if isinstance(cue, PlayJingle)), None)
        if jingle:
            self.speaker.play_jingle(jingle.jingle)
        self.lamps.show(lamp_patterns(snapshot), now, is_news=snapshot.is_news)
        self.repeats.follow(snapshot.table.games_started)
        if has_moved_on or any(isinstance(cue, Say) and cue.over_tune for cue in cues):
            self.hush()
        if jingle:
            self.speech.add_jingle(jingle.jingle, now)
            self.lamps.play(frames_for(jingle.jingle), now)
        for cue in cues:
            if isinstance(cue, Say):
                self._say_cue(cue)
            elif cue is not jingle:
                self._queue_jingle(cue.jingle)

    def say(self, words: str, *, even_if_off: bool = False) -> None:
        """Say something that a press may cut off."""
        self.queue_line(words, even_if_off=even_if_off)

    def queue_line(self, words: str, *, point: str = "", even_if_off: bool = False) -> Queued:
        """`point` is the opening part, which must be heard before a press counts.

        With the voice off the line is only a caption. Under the tune it is not even that.
        """
        table = self.snapshot.table
        if table.tune_is_playing:
            words = point = ""
        speech = speech_of(words)
        is_spoken = bool(words) and (table.voice or even_if_off)
        is_heard = is_spoken and self.voice.can_speak and "speaker" not in self.snapshot.faults
        queued = self.speech.add_line(speech, point, self.now, is_heard=is_heard)
        if is_spoken:
            self.voice.say(speech, queued.number)
        return queued

    def read_out(self, words: str) -> None:
        """Say a game's line. Any card in it is heard before a press counts."""
        queued = self.queue_line(words, point=up_to_last_card_text(words))
        is_repeat = self._card and self._card.text == words and not self.unheard_card
        if queued.point_seconds and not is_repeat:
            self._card, self.unheard_card = queued, ""

    def hush(self) -> None:
        if self._card and self.now < self._card.heard_at:
            self.unheard_card = self._card.text
        self.speech.hush()
        self._jingles_to_come = []

    def show_ignored_press(self) -> None:
        self.speaker.play_ignored()
        self.lamps.play(FLICK, self.now)

    def render_ahead(self, timing: Timing) -> None:
        """Ask for the tunes that can come next."""
        self.speaker.prepare(self._windows_to_come(timing))

    def wake_at(self) -> float | None:
        wakes = [self.lamps.wake_at(), *(queued.begins_at for _, queued in self._jingles_to_come)]
        return min((wake for wake in wakes if wake is not None), default=None)

    def wake(self, now: float) -> None:
        self.now = now
        self.speech.follow_voice()
        while self._jingles_to_come and self._jingles_to_come[0][1].begins_at <= now:
            jingle, _ = self._jingles_to_come.pop(0)
            self.lamps.play(frames_for(jingle), now)
        self.lamps.wake(now, may_dim=self._tune is None)

    def _say_cue(self, cue: Say) -> None:
        if cue.over_tune:
            speech = speech_of(cue.line)
            queued = self.speech.add_line(speech, "", self.now, is_heard=False)
            if self.snapshot.table.voice:
                self.voice.say(speech, queued.number, at_once=True)
        elif not cue.once:
            self.read_out(self.repeats.reworded(cue.line))
        elif self.repeats.is_still_needed(cue.line, times=1):
            self.say(cue.line)

    def _queue_jingle(self, jingle: Jingle) -> None:
        queued = self.speech.add_jingle(jingle, self.now)
        self.voice.queue_jingle(jingle, queued.number)
        self._jingles_to_come.append((jingle, queued))

    def _windows_to_come(self, timing: Timing) -> list[float]:
        """The nearest first. The lobby needs only the one that a game would begin with."""
        game = self.snapshot.table.game
        pace = (game or self.snapshot.table).variants.value_of(PACE)
        if game and game.calls_time:
            return [timing.call_seconds]
        if pace == "relaxed":
            return [timing.relaxed_seconds]
        windows = [timing.first_seconds]
        if game and pace == "shrinking":
            seconds = self._tune[0] if self._tune else timing.first_seconds
            for _ in range(WINDOWS_AHEAD):
                seconds = timing.after(seconds)
                windows.append(seconds)
        return windows

    def _follow_window(self) -> None:
        table = self.snapshot.table
        window = table.game.window if table.game and not table.pause else None
        tune = (window.seconds, window.ends_at + table.clock_offset) if window else None
        if tune == self._tune:
            return
        self._tune = tune
        if tune:
            self.speaker.play_tune(*tune)
            self.hush()
            self._card, self.unheard_card = None, ""  # the table has gone on without it
        else:
            self.speaker.stop_tune()
