"""Each phone's upload, and the press of the star that begins it."""

from contextlib import suppress
from threading import RLock

from appliance.control.deck_reloader import DeckReloader
from appliance.control.received_file import ReceivedFile
from appliance.decks import library
from appliance.decks.limits import LARGEST_FILE
from appliance.decks.shipped import LONG_NAMES
from appliance.decks.stored import WRITTEN_DECK
from appliance.errors import StarboxError
from appliance.paths import MEGABYTE
from appliance.phone_decks.access import permit_for, use_permit
from appliance.phone_decks.upload import Upload
from appliance.table.commands import Act
from appliance.table.loop import Loop
from appliance.table.permits import BRING_SHEET

KEPT_SECONDS = 30 * 60


class Uploads:
    """A phone has one upload, until half an hour after it last asked for it.

    Each costs a press of the star, so their number needs no limit. Where a method takes an
    `upload_id`, None means whichever upload the phone has.
    """

    def __init__(self, loop: Loop, decks: DeckReloader) -> None:
        self._loop, self._decks = loop, decks
        # Each of these is by a phone's key.
        self._held: dict[str, Upload] = {}
        self._used_at: dict[str, float] = {}
        self._former_pieces: dict[str, set[int]] = {}
        self._lock = RLock()

    def ask(self, key: str, name: str, size: int) -> str:
        """Asks for the star, unless that has agreed to this deck. Returns the deck's name.

        What can be checked is checked first, so that nobody presses the star for nothing.
        """
        _check_size(size)
        deck = _deck_name(name)
        with self._lock:
            if permit := permit_for(self._loop, key, BRING_SHEET):
                if permit.subject == deck:
                    return deck
                use_permit(self._loop, key, BRING_SHEET)  # or the file could go to that deck
            self._loop.submit_and_wait(Act(key, BRING_SHEET, [deck]))
        return deck

    def begin(self, key: str, upload_id: str, size: int) -> None:
        """Spends the phone's permit on a new upload, unless this one has begun."""
        with self._lock:
            if self.find(key, upload_id):
                return
            _check_size(size)
            deck = _deck_name(use_permit(self._loop, key, BRING_SHEET).subject)
            self.drop(key)
            former_pieces = self._former_pieces.pop(key, set())
            file = ReceivedFile(self._decks.folder.parent, size, former_pieces)
            self._held[key] = Upload(upload_id, deck, file, self._decks)
            self._used_at[key] = self._loop.clock()

    def find(self, key: str, upload_id: str | None = None) -> Upload | None:
        now = self._loop.clock()
        with self._lock:
            for other, used_at in list(self._used_at.items()):
                if now - used_at > KEPT_SECONDS:
                    self._forget(other)
            upload = self._held.get(key)
            if upload is None or upload_id not in (None, upload.id):
                return None
            self._used_at[key] = now
            return upload

    def get(self, key: str, upload_id: str | None) -> Upload:
        """As `find`, but it raises StarboxError if there is none."""
        if upload := self.find(key, upload_id):
            return upload
        raise StarboxError("The box does not have that file. Send it, and press the star.")

    def drop(self, key: str, upload_id: str | None = None) -> None:
        with self._lock:
            if upload := self.find(key, upload_id):
                self._former_pieces[key] = upload.file.pieces
                self._forget(key)

    def close(self) -> None:
        with self._lock:
            for key in list(self._held):
                self._forget(key)

    def _forget(self, key: str) -> None:
        del self._used_at[key]
        self._held.pop(key).close()


def _deck_name(wanted: str) -> str:
    with suppress(StarboxError):
        name = library.deck_name(wanted)
        if name not in (WRITTEN_DECK, *LONG_NAMES.values()):
            return name
    raise StarboxError(f"A sheet's deck cannot be called “{wanted:.40}”. Give it another name.")


def _check_size(size: int) -> None:
    if size == 0:
        raise StarboxError("The file is empty.")
    if size > LARGEST_FILE:
        raise StarboxError(f"The file is too large: the box takes {LARGEST_FILE // MEGABYTE} MB.")
