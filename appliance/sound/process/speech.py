"""Plays speech, one phrase after another, on a thread of its own."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple

from appliance.errors import StarboxError
from appliance.sound.cache import PhraseCache
from appliance.sound.clips import espeak_clip, with_pauses
from appliance.sound.process.mixer import Mixer
from appliance.sound.pronounce import pronounce
from appliance.speech.phrase import Phrase

POLL_SECONDS = 0.01
RENDER_SECONDS = 15.0  # how long a phrase is waited for where there is no espeak-ng to say it


class QueuedPhrase(NamedTuple):
    """It is left out if there has been a hush since it was queued, or its line is dropped."""

    said: Phrase  # its text may be the name of a jingle
    line: int
    hushes: int
    pause_seconds: float = 0.0
    at_once: bool = False
    is_jingle: bool = False


class SpeechPlayer:
    """Tells the service when each line begins, and which engine said each phrase."""

    def __init__(
        self, mixer: Mixer, play_jingle: Callable[[str, float], None], send: Callable[..., None]
    ) -> None:
        self._mixer = mixer
        self._play_jingle = play_jingle
        self._send = send
        self._phrases: SimpleQueue[QueuedPhrase] = SimpleQueue()
        self._hushes = 0
        self._dropped: set[int] = set()
        self._line: int | None = None  # the latest to begin
        self._heard_at = 0.0  # when a phrase was last found playing
        self._pause_seconds = 0.0  # owed after it
        self._lock = Lock()
        Thread(target=self._run, name="speech", daemon=True).start()

    def use_voice(self, cache: PhraseCache, waits: bool) -> None:
        """Comes before any line. With `waits`, a phrase that is not ready is waited for."""
        self._cache = cache
        self._waits = waits

    def say(self, phrases: Sequence[Sequence[Any]], line: int, at_once: bool) -> None:
        """Only the first phrase cuts in, if the line is wanted at once."""
        for phrase, pause_seconds in with_pauses([Phrase(*fields) for fields in phrases]):
            self._phrases.put(QueuedPhrase(phrase, line, self._hushes, pause_seconds, at_once))
            at_once = False

    def queue_jingle(self, name: str, line: int) -> None:
        """Play it once the lines before it have been said."""
        self._phrases.put(QueuedPhrase(Phrase(name), line, self._hushes, is_jingle=True))

    def drop(self, lines: Sequence[int]) -> None:
        with self._lock:
            self._dropped.update(lines)
            if self._line in lines:
                self._fall_silent()

    def hush(self) -> None:
        with self._lock:
            self._hushes += 1
            self._dropped.clear()
            self._fall_silent()

    def _fall_silent(self) -> None:
        self._pause_seconds = 0.0
        self._mixer.fade_out("voice")

    def _run(self) -> None:
        pronounce("")  # loads the lexicon before a line waits for it
        while True:
            phrase = self._phrases.get()
            if phrase.is_jingle:
                self._sound_jingle(phrase)
            else:
                self._say(phrase)

    def _sound_jingle(self, jingle: QueuedPhrase) -> None:
        with self._turn(jingle) as is_wanted:
            if is_wanted:
                self._play_jingle(jingle.said.text, time.monotonic())

    def _is_wanted(self, phrase: QueuedPhrase) -> bool:
        is_cut = phrase.hushes != self._hushes or phrase.line in self._dropped
        return self._mixer.is_open and not is_cut

    def _say(self, phrase: QueuedPhrase) -> None:
        gives_up_at = time.monotonic() + RENDER_SECONDS
        while self._is_wanted(phrase) and time.monotonic() < gives_up_at:
            if self._say_from_cache(phrase):
                return
            if not self._waits or not self._cache.model_for(phrase.said):
                self._say_with_espeak(phrase)
                return
            time.sleep(5 * POLL_SECONDS)

    def _say_from_cache(self, phrase: QueuedPhrase) -> bool:
        """False if it is not there. A damaged file is deleted, to be rendered again."""
        file = self._cache.find(phrase.said)
        if file is None:
            return False
        try:
            file.read_bytes()  # so that SDL's thread need not wait for the SD card
            with self._turn(phrase) as is_wanted:
                is_damaged = is_wanted and not self._mixer.stream_voice(file)
            if is_damaged:
                file.unlink()
                return False
        except OSError:
            return False
        if is_wanted:
            self._send("spoke", "natural")
        return True

    def _say_with_espeak(self, phrase: QueuedPhrase) -> None:
        try:
            sound = espeak_clip(self._mixer, self._cache, phrase.said)
        except StarboxError as error:  # the next phrase may fare better
            self._send("espeak failed", str(error))
            return
        self._send("spoke", "espeak")
        if sound is None:
            return
        with self._turn(phrase) as is_wanted:
            if is_wanted:
                self._mixer.play_voice(sound)

    @contextmanager
    def _turn(self, phrase: QueuedPhrase) -> Iterator[bool]:
        """Waits until the phrase may begin, and holds off a hush. Gives whether it is wanted."""
        while self._is_wanted(phrase) and not phrase.at_once and self._is_taken():
            time.sleep(POLL_SECONDS)
        with self._lock:
            is_wanted = self._is_wanted(phrase)
            if is_wanted:
                self._pause_seconds = phrase.pause_seconds
                if phrase.line != self._line:
                    self._line = phrase.line
                    self._send("began", phrase.line)
            yield is_wanted

    def _is_taken(self) -> bool:
        """By a phrase, the pause after it, or a jingle."""
        if self._mixer.is_busy("voice"):
            self._heard_at = time.monotonic()
            return True
        is_pausing = time.monotonic() < self._heard_at + self._pause_seconds
        return is_pausing or self._mixer.is_busy("jingle")
