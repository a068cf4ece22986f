"""Puts the decks on the disk into play in the running box."""

from threading import Lock

from appliance.decks.loader import DeckLoader
from appliance.table.loop import PATIENCE_SECONDS, Loop


class DeckReloader:
    """Reloads take turns, so that an older reading of the files never replaces a newer one."""

    def __init__(self, loop: Loop, loader: DeckLoader) -> None:
        self.loader = loader
        self.folder = loader.folder
        self.changing = Lock()  # keeps a phone from saving a card into a deck that is going
        self._loop = loop
        self._lock = Lock()
        self._is_wanted = False

    def reload(self) -> None:
        """Returns once every change made before the call is in play. Not on the loop's thread."""
        self._is_wanted = True
        with self._lock:
            if self._is_wanted:  # or a reload that began after this call has served it too
                self._is_wanted = False
                self.loader.refresh()
                self._loop.use_decks(self.loader.decks)
                self._loop.report("decks", self.loader.fault)
        self._loop.call().result(PATIENCE_SECONDS)
