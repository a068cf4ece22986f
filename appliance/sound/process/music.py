"""Plays the tune and the jingles. A thread renders them ahead, so that playing never waits."""

import time
from collections.abc import Sequence
from threading import Event, Lock, Thread

from appliance.sound import tunes
from appliance.sound.process.mixer import FADE_MS, ChannelName, Mixer
from appliance.sound.synth import RATE, forget_notes

LONGEST_TUNE_SECONDS = 60.0  # in a longer window it goes round, and still ends on time
ON_TIME_SECONDS = 0.02  # a tune that starts later than this has its beginning cut
STALE_JINGLE_SECONDS = 1.0


class MusicPlayer:
    """Keeps the tune in step with its window, even if the device or the tune comes late."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._lock = Lock()  # never held while rendering
        self._jingles: dict[str, bytes] = {}
        self._tunes: dict[float, bytes] = {}
        self._wanted: Sequence[float] = ()
        self._window: Sequence[float] | None = None  # its length, and its deadline
        self._sounding_in: int | None = None  # which of the mixer's openings has the tune
        self._channel: ChannelName = "tune"
        self._has_work = Event()
        Thread(target=self._render_ahead, name="tunes", daemon=True).start()

    def prepare(self, windows: Sequence[float]) -> None:
        """Render these in order. Others are forgotten: a minute of tune is 4 MB."""
        self._wanted = windows
        self._has_work.set()

    def play_tune(self, window: Sequence[float] | None) -> None:
        """Replace the tune with one for this length and deadline, or with silence."""
        with self._lock:
            if self._sounding_in is not None:
                self._mixer.fade_out(self._channel)
            self._window, self._sounding_in = window, None
        self.resume()
        if self._sounding_in is None:
            self._has_work.set()

    def play_jingle(self, name: str, asked_at: float) -> None:
        if name in self._jingles and time.monotonic() - asked_at < STALE_JINGLE_SECONDS:
            channel: ChannelName = "ignored" if name == "ignored" else "jingle"
            self._mixer.play_music(channel, self._jingles[name])

    def resume(self) -> None:
        """Sound the tune, if it should be and is not, from wherever its window has got to."""
        with self._lock:
            mixer = self._mixer
            if self._window is None or not mixer.is_open or self._sounding_in == mixer.openings:
                return
            seconds, ends_at = self._window
            length = min(seconds, LONGEST_TUNE_SECONDS)
            left = ends_at - time.monotonic()
            if length in self._tunes and left > 0:
                self._sounding_in = mixer.openings
                self._play(length, gone=-left % length, goes_round=seconds > length)

    def _play(self, length: float, gone: float, *, goes_round: bool) -> None:
        tune = self._tunes[length]
        skipped, fade_ms = 0, 0
        if ON_TIME_SECONDS < gone < length - 1e-6:
            skipped, fade_ms = 2 * int(gone * RATE), FADE_MS
        self._channel = "tune again" if self._channel == "tune" else "tune"
        if goes_round:
            self._mixer.play_music(self._channel, tune[skipped:] + tune[:skipped], fade_ms, -1)
        else:
            self._mixer.play_music(self._channel, memoryview(tune)[skipped:], fade_ms)

    def _render_ahead(self) -> None:
        """All on one thread, so that the tunes reuse the memory that the jingles' notes took."""
        self._jingles = {name: tunes.jingle(name) for name in tunes.JINGLES}
        forget_notes()
        while self._has_work.wait():
            self._has_work.clear()
            while self._render_next():
                self.resume()

    def _render_next(self) -> bool:
        running = (self._window or ())[:1]
        lengths = [min(seconds, LONGEST_TUNE_SECONDS) for seconds in (*running, *self._wanted)]
        with self._lock:
            self._tunes = {key: tune for key, tune in self._tunes.items() if key in lengths}
        missing = next((length for length in lengths if length not in self._tunes), None)
        if missing is None:
            return False
        rendered = tunes.tune(missing)
        with self._lock:
            self._tunes[missing] = rendered
        return True
