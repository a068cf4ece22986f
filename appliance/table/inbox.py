"""The one queue into the game loop."""

from collections import deque
from collections.abc import Callable
from threading import Condition

TimeSource = Callable[[], float]
Job = Callable[[float], None]  # given the time at which it arrived


class Inbox:
    """Stamps and queues under one lock, so that no deadline overtakes a press made before it."""

    def __init__(self, clock: TimeSource) -> None:
        self._clock = clock
        self._jobs: deque[tuple[float, Job]] = deque()
        self._arrival = Condition()

    @property
    def is_empty(self) -> bool:
        return not self._jobs

    def put(self, job: Job) -> None:
        with self._arrival:
            self._jobs.append((self._clock(), job))
            self._arrival.notify()

    def take(self, wait_until: float) -> tuple[float, Job | None]:
        """The oldest job and its stamp; failing that, the time when the inbox was seen empty."""
        with self._arrival:
            if not self._jobs and (seconds := wait_until - self._clock()) > 0:
                self._arrival.wait(seconds)
            return self._jobs.popleft() if self._jobs else (self._clock(), None)
