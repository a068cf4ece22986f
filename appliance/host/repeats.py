"""Counts what the box has said, so that it stops explaining and varies its words."""

from collections import Counter

from appliance.speech.english import WORDINGS
from appliance.speech.line import JOINED, Line, joined, line

TIMES_FOR_A_LESSON = 3


class Repeats:
    """Each game starts afresh, as it may have new players."""

    def __init__(self) -> None:
        self._game = 0
        self._lessons: Counter[str] = Counter()
        self._lines: Counter[str] = Counter()  # by id

    def follow(self, games_started: int) -> None:
        if games_started != self._game:
            self._game = games_started
            self._lessons.clear()
            self._lines.clear()

    def is_still_needed(self, lesson: str, times: int = TIMES_FOR_A_LESSON) -> bool:
        """Asking counts as the table's having heard it."""
        self._lessons[lesson] += 1
        return self._lessons[lesson] <= times

    def reworded(self, words: str) -> str:
        """A line that has several wordings takes each in turn."""
        if not isinstance(words, Line):
            return words
        if words.id == JOINED:
            return joined(*map(self.reworded, words.arguments["parts"]))
        if words.id not in WORDINGS:
            return words
        wordings = WORDINGS[words.id]
        line_id = wordings[self._lines[words.id] % len(wordings)]
        self._lines[words.id] += 1
        return line(line_id, **words.arguments)
