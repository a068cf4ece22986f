"""Removing a deck from a phone."""

from appliance.control.deck_reloader import DeckReloader
from appliance.decks import library
from appliance.errors import StarboxError
from appliance.phone_decks.access import use_permit
from appliance.table import permits
from appliance.table.loop import Loop


class DeckRemover:
    """Removes a deck only while it is what the box described before the star was pressed."""

    def __init__(self, loop: Loop, decks: DeckReloader) -> None:
        self._loop, self._decks = loop, decks
        self._last_removed: dict[str, str] = {}  # by a phone's key

    def remove(self, key: str, name: str) -> None:
        with self._decks.changing:
            is_gone = name not in library.own_names(self._decks.folder)
            if is_gone and self._last_removed.get(key) == name:
                return
            permit = use_permit(self._loop, key, permits.REMOVE_DECK, name)
            self._decks.reload()  # a card may be on the disk, and not yet counted
            situation = self._loop.feed.latest.situation
            request = permits.removal_request(situation, situation.caller(key).name, name)
            if request != permit.request:
                raise StarboxError("That deck has changed since you asked to remove it. Ask again.")
            library.remove_deck(self._decks.folder, name)
            self._last_removed[key] = name
            self._decks.reload()
