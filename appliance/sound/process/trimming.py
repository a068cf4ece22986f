"""Keeps the cache of phrases within its limit.

It is done in this process, as a box that renders nothing still gains phrases with each deploy.
"""

from threading import Event, Thread

from appliance.sound.cache import PhraseCache

FIRST_AFTER_SECONDS = 60.0  # out of the way of the box's start
EVERY_SECONDS = 24 * 60 * 60


class CacheTrimmer:
    """Trims on a thread of its own, as a full cache takes seconds to list."""

    def __init__(self) -> None:
        self._replaced = Event()

    def keep_within(self, cache: PhraseCache, limit: int) -> None:
        """In place of any earlier limit. It is in bytes."""
        self._replaced.set()
        self._replaced = Event()
        arguments = (cache, limit, self._replaced)
        Thread(target=_trim_daily, args=arguments, name="trim", daemon=True).start()


def _trim_daily(cache: PhraseCache, limit: int, replaced: Event) -> None:
    seconds = FIRST_AFTER_SECONDS
    while not replaced.wait(seconds):
        cache.trim(limit)
        seconds = EVERY_SECONDS
