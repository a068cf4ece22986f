"""The one queue into the game loop."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Event

TimeSource = Callable[[], float]
Job = Callable[[float], None]  # given the time at which it arrived


class Inbox:
    """Stamps and queues under one lock, so that no deadline overtakes a press made before it."""

    def __init__(self, clock: TimeSource) -> None:
        self._clock = clock
        self._jobs: deque[tuple[float, Job]] = deque()
        self._arrival = Condition()
        self._is_idle = Event()  # the loop is waiting for a job, and none has come
        self._idle_until = 0.0

    def put(self, job: Job) -> None:
        with self._arrival:
            self._jobs.append((self._clock(), job))
            self._is_idle.clear()
            self._arrival.notify()

    def take(self, wait_until: float) -> tuple[float, Job | None]:
        """The oldest job and its stamp; failing that, the time when the inbox was seen empty."""
        with self._arrival:
            if not self._jobs and (seconds := wait_until - self._clock()) > 0:
                self._idle_until = wait_until
                self._is_idle.set()
                self._arrival.wait(seconds)
                self._is_idle.clear()
            return self._jobs.popleft() if self._jobs else (self._clock(), None)

    def wait_until_idle(self, timeout: float) -> bool:
        """Returns whether it is. A loop that is due to wake, but has yet to run, is not idle."""
        with self._arrival:
            if self._clock() >= self._idle_until:
                self._is_idle.clear()
        return self._is_idle.wait(timeout)
