"""The lines and jingles that the box has yet to finish, and when each will have been heard."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count, dropwhile, takewhile
from typing import Protocol

from msgspec import Struct

from appliance.games.cues import JINGLE_SECONDS, Jingle
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import Speech, speech_of

EAGER_SECONDS = 0.5  # a table knows a line before its last syllable, and the pause after it


class LineSpeaker(Protocol):
    """Says lines one after another, each after any jingle. They are known by their numbers."""

    @property
    def can_speak(self) -> bool:
        """Is there an engine to say a line that is not rendered yet?"""

    @property
    def last_begun(self) -> tuple[int, float] | None:
        """The latest line that it has really begun, and when."""

    def seconds_for(self, speech: Speech) -> float: ...
    def say(self, speech: Speech, number: int, *, at_once: bool = False) -> None: ...
    def queue_jingle(self, name: Jingle, number: int) -> None: ...
    def drop(self, numbers: Sequence[int]) -> None: ...
    def hush(self) -> None: ...
    def prepare(self, phrases: Iterable[Phrase]) -> None: ...


class Queued(Struct):
    """A line or a jingle, and its place in time."""

    number: int
    begins_at: float
    seconds: float
    text: str = ""  # a jingle has none
    point_seconds: float = 0.0  # of its opening part, which must be heard before a press counts

    @property
    def ends_at(self) -> float:
        return self.begins_at + self.seconds

    @property
    def heard_at(self) -> float:
        """When its point has been made."""
        return self.begins_at + max(0.0, self.point_seconds - EAGER_SECONDS)

    @property
    def may_be_skipped(self) -> bool:
        return bool(self.text) and not self.point_seconds


class SpeechQueue:
    """Times go by each line's length, so they hold even if the sound process is down."""

    def __init__(self, voice: LineSpeaker) -> None:
        self.voice = voice
        self._queued: list[Queued] = []  # all since the last hush or silence
        self._numbers = count(1)
        self._followed = 0  # the last line whose time the voice corrected

    @property
    def captions(self) -> list[str]:
        """The latest run of lines, whether or not they are spoken."""
        return [each.text for each in self._queued if each.text]

    @property
    def heard_at(self) -> float:
        """When every point so far has been made."""
        return max((each.heard_at for each in self._queued if each.point_seconds), default=0.0)

    def add_line(self, speech: Speech, point: str, now: float, *, is_heard: bool) -> Queued:
        """`point` is the opening part that must be heard. Unheard, it takes as long to read."""
        point_seconds = self.voice.seconds_for(speech_of(point)) if point else 0.0
        seconds = self.voice.seconds_for(speech) if is_heard else point_seconds
        return self._add(now, seconds, speech.text, point_seconds)

    def add_jingle(self, name: Jingle, now: float) -> Queued:
        """Hold back the lines that follow."""
        return self._add(now, JINGLE_SECONDS[name])

    def hush(self) -> None:
        self.voice.hush()
        self._queued = []

    def drop(self, unwanted: Collection[Queued], now: float) -> None:
        """Leave these unsaid, or cut them short. Those that follow come sooner."""
        self.follow_voice()
        if numbers := [each.number for each in self._queued if each in unwanted]:
            self.voice.drop(numbers)
            self._queued = [each for each in self._queued if each not in unwanted]
            to_come = [each for each in self._queued if each.begins_at > now]
            begun = (each.ends_at for each in self._queued if each.begins_at <= now)
            _line_up(to_come, max([now, *begun]))

    def skip_to_point(self, now: float) -> None:
        """If the line being said may be skipped, go on to the next one that may not."""
        left = dropwhile(lambda each: each.ends_at <= now, self._queued)
        self.drop(list(takewhile(lambda each: each.may_be_skipped, left)), now)

    def follow_voice(self) -> None:
        """Correct the times by what has really been said, as a length is only a guess."""
        number, began_at = self.voice.last_begun or (0, 0.0)
        if number == self._followed or all(each.number != number for each in self._queued):
            return
        self._followed = number
        for each in self._queued:
            if each.number < number:
                each.begins_at = min(each.begins_at, began_at - each.seconds)
        _line_up([each for each in self._queued if each.number >= number], began_at)

    def _add(self, now: float, seconds: float, text: str = "", point: float = 0.0) -> Queued:
        self.follow_voice()
        if all(each.ends_at < now for each in self._queued):
            self._queued = []
        begins_at = max([now, *(each.ends_at for each in self._queued)])
        queued = Queued(next(self._numbers), begins_at, seconds, text, point)
        if text or seconds:
            self._queued.append(queued)
        return queued


def _line_up(queued: Sequence[Queued], begins_at: float) -> None:
    for each in queued:
        each.begins_at = begins_at
        begins_at = each.ends_at
