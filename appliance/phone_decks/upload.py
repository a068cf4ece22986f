"""One sheet from a phone: received in pieces, then read and added by child processes."""

from threading import Lock
from typing import Any, Literal

from appliance.control.deck_reloader import DeckReloader
from appliance.control.received_file import ReceivedFile
from appliance.decks.hints import Hints
from appliance.errors import StarboxError
from appliance.phone_decks.sheet_reader import Report, SheetReader

UploadStage = Literal["receiving", "reading", "read", "added"]


class Upload:
    """Only `add` changes a deck."""

    def __init__(self, upload_id: str, deck: str, file: ReceivedFile, decks: DeckReloader) -> None:
        self.id = upload_id
        self.file = file
        self._deck, self._decks = deck, decks
        self._reader: SheetReader | None = None
        self._is_adding = False
        self._outcome: Report = {}  # of the last try at adding it
        self._lock = Lock()

    def view(self) -> dict[str, Any]:
        """The `sheet` of the API."""
        with self._lock:
            stage, reader, report = self._stage(), self._reader, None
            if reader and reader.report and stage != "reading":
                report = reader.report | self._outcome
            return {
                "id": self.id,
                "deck": self._deck,
                "size": self.file.size,
                "received": self.file.received,
                "stage": stage,
                "hints": reader.hints if reader else Hints(),
                "report": report,
            }

    def receive(self, offset: int, piece: bytes) -> None:
        """The last piece starts the reading."""
        with self._lock:
            if self._is_settled() or not self.file.take(offset, piece):
                return
            self._stop_reading()
            if self.file.received == self.file.size:
                self._start_reading(Hints())

    def read_again(self, hints: Hints) -> None:
        """It takes the place of a reading that is under way."""
        with self._lock:
            if self.file.received < self.file.size:
                raise StarboxError("Only part of that file has arrived.")
            if not self._is_settled():
                self._stop_reading()
                self._start_reading(hints)

    def add(self, *, replaces: bool) -> None:
        """Stores the cards as they were last shown, once."""
        with self._lock:
            if self._is_settled():
                return
            reader = self._reader
            if reader is None or reader.report is None:
                raise StarboxError("The box is still reading that sheet.")
            self._is_adding = True
        try:
            self._outcome = reader.add(replaces=replaces)
            if "added" in self._outcome:
                self.close()
            self._decks.reload()  # even a child that was killed may have stored them
        finally:
            self._is_adding = False

    def close(self) -> None:
        """Stops any reading, and frees the disk."""
        with self._lock:
            if self._reader:
                self._reader.close()
            self.file.content.close()

    def _stage(self) -> UploadStage:
        if self._reader is None:
            return "receiving"
        if self._reader.report is None or self._is_adding:
            return "reading"
        return "added" if "added" in self._outcome else "read"

    def _is_settled(self) -> bool:
        return self._is_adding or self.file.content.closed

    def _start_reading(self, hints: Hints) -> None:
        self._reader = SheetReader(self.file.content, hints, self._decks.folder, self._deck)

    def _stop_reading(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader, self._outcome = None, {}
