"""Hands lines to the voice, and reckons when each will have been heard."""

from collections.abc import Sequence
from typing import Protocol

from appliance.speech.phrases import Phrase, Speech, speech_of


class VoiceSettings(Protocol):
    """The settings that decide how long a line takes."""

    @property
    def enabled(self) -> bool: ...
    @property
    def words_a_minute(self) -> int: ...


class LineSpeaker(Protocol):
    """Says lines one after another, each after any jingle."""

    @property
    def settings(self) -> VoiceSettings: ...
    @property
    def stretch(self) -> float:
        """How many times as long as espeak-ng it takes."""

    def say(self, speech: Speech, *, at_once: bool = False) -> None: ...
    def hush(self) -> None: ...
    def prepare(self, phrases: Sequence[Phrase]) -> None: ...


class SpeechQueue:
    """The reckoning goes by each line's length, so it holds whatever the sound process does."""

    def __init__(self, voice: LineSpeaker) -> None:
        self.voice = voice
        self._speech_ends_at = 0.0
        self._jingle_ends_at = 0.0

    def next_line_at(self, now: float) -> float:
        """When a line that is given now will begin."""
        return max(now, self._speech_ends_at, self._jingle_ends_at)

    def wait_for_jingle(self, ends_at: float) -> None:
        self._jingle_ends_at = ends_at

    def say(self, words: str, now: float, *, is_audible: bool) -> None:
        speech = speech_of(words)
        self.voice.say(speech)
        if is_audible and self.voice.settings.enabled:
            self._speech_ends_at = self.next_line_at(now) + self.seconds_for(words)

    def say_at_once(self, words: str) -> None:
        self.voice.say(speech_of(words), at_once=True)

    def seconds_for(self, words: str) -> float:
        """To hear these words, or to read them."""
        return speech_of(words).seconds(self.voice.settings.words_a_minute) * self.voice.stretch

    def hush(self) -> None:
        self.voice.hush()
        self._speech_ends_at = 0.0
