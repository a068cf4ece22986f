"""What a route needs but the first page does not, made at its first request."""

from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

Made = TypeVar("Made")


class Lazy(Generic[Made]):
    """Unlike `functools.cache`, it makes only one when two threads ask at once."""

    def __init__(self, make: Callable[[], Made]) -> None:
        self.made: Made | None = None
        self._make = make
        self._making = Lock()

    def get(self) -> Made:
        with self._making:
            if self.made is None:
                self.made = self._make()
            return self.made
