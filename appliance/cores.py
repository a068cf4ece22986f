"""Keeps the service's threads on one core, and its child processes on the others.

Only one thread runs Python at a time, so a second core gains the service nothing. It costs a cold
cache at each handover, and a wait behind any child that is busy there. This works on Linux alone.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ALL = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


@contextmanager
def on_the_games_core() -> Iterator[None]:
    """For this thread, and for every thread that it starts."""
    _confine(0, _ALL[-1:])
    try:
        yield
    finally:
        _confine(0, _ALL)  # or a restart would inherit the one core


def move_off_the_games_core(pid: int) -> None:
    """For a child that has just been started."""
    _confine(pid, _ALL[:-1])


def _confine(pid: int, cores: list[int]) -> None:
    if cores:
        with suppress(OSError):  # it has ended, or a container forbids it
            os.sched_setaffinity(pid, cores)
