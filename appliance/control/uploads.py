"""Sheets that phones upload: received in pieces, read in a child process, then added."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock, Thread
from typing import Any, Literal

from msgspec import Raw, json

from appliance import cores
from appliance.control import sheet_process
from appliance.control.deck_reloader import DeckReloader
from appliance.decks import library
from appliance.decks.reader import LARGEST_FILE, Hints
from appliance.decks.shipped import LONG_NAMES
from appliance.decks.stored import WRITTEN_DECK
from appliance.errors import StarboxError

KEPT_SECONDS = 30 * 60
MOST_UPLOADS = 4
READING_SECONDS = 15 * 60  # for the largest file, on a small Pi that is busy with a game
LOWEST_PRIORITY = 19
READER_FAILED = json.encode({"error": "The box could not read that file. Try a smaller one."})
log = logging.getLogger(__name__)

Stage = Literal["receiving", "reading", "read", "added"]

_one_reader = Lock()  # a small Pi has memory for only one


def sheet_deck_name(wanted: str) -> str:
    """The name that a sheet's deck will have. Raises StarboxError if it may not have one."""
    with suppress(StarboxError):
        name = library.deck_name(wanted)
        if name not in (WRITTEN_DECK, *LONG_NAMES.values()):
            return name
    raise StarboxError(f"A sheet's deck cannot be called “{wanted:.40}”. Give it another name.")


def check_size(size: int) -> None:
    if size == 0:
        raise StarboxError("The file is empty.")
    if size > LARGEST_FILE:
        raise StarboxError(f"The file is too large: the box takes {LARGEST_FILE // 2**20} MB.")


class Upload:
    """One file. It has no name on the disk, so a crash leaves nothing behind."""

    def __init__(self, upload_id: str, deck: str, size: int, decks: DeckReloader) -> None:
        self.id = upload_id
        self._deck, self._size, self._decks = deck, size, decks
        self._file = TemporaryFile(dir=decks.folder.parent, buffering=0)  # noqa: SIM115
        self._received = 0
        self._stage: Stage = "receiving"
        self._hints = Hints()
        self._report = b"null"  # as the reader wrote it: parsing a long one would hold up the game
        self._is_dropped = False
        self._lock = Lock()

    def view(self) -> dict[str, Any]:
        with self._lock:
            return {
                "deck": self._deck,
                "size": self._size,
                "received": self._received,
                "stage": self._stage,
                "hints": self._hints,
                "report": Raw(self._report),
            }

    def receive(self, offset: int, piece: bytes) -> None:
        """A piece that comes again changes nothing. The last one starts the reading."""
        with self._lock:
            if offset < self._received or self._stage != "receiving" or self._is_dropped:
                return
            if offset > self._received or offset + len(piece) > self._size:
                raise StarboxError("That piece does not follow on from what the box has.")
            self._received += os.pwrite(self._file.fileno(), piece, offset)
            if self._received == self._size:
                self._start(should_add=False)

    def read_again(self, hints: Hints) -> None:
        with self._lock:
            if self._stage != "read" or self._is_dropped:
                raise StarboxError("The box is not ready to read that sheet again.")
            self._hints = hints
            self._start(should_add=False)

    def add(self) -> None:
        """Stores the cards as they were last shown."""
        with self._lock:
            if self._stage == "added":
                return
            if self._stage != "read" or self._is_dropped:
                raise StarboxError("The box is still reading that sheet.")
            self._start(should_add=True)

    def drop(self) -> None:
        with self._lock:
            self._is_dropped = True
            if self._stage != "reading":
                self._file.close()

    def _start(self, *, should_add: bool) -> None:
        self._stage, self._report = "reading", b"null"
        job = sheet_process.Job(self._hints, str(self._decks.folder), self._deck, should_add)
        Thread(target=self._read, args=(job,), name="sheet", daemon=True).start()

    def _read(self, job: sheet_process.Job) -> None:
        report, is_added = READER_FAILED, False
        try:
            with _one_reader:
                status, output = self._run_reader(job)
            if status in (0, sheet_process.REFUSED):
                report, is_added = output, job.should_add and status == 0
            if is_added:
                self._decks.reload()
        except (OSError, subprocess.TimeoutExpired):
            log.exception("Could not read an uploaded sheet")
        finally:
            with self._lock:
                self._stage, self._report = "added" if is_added else "read", report
                if is_added or self._is_dropped:
                    self._file.close()

    def _run_reader(self, job: sheet_process.Job) -> tuple[int, bytes]:
        self._file.seek(0)
        command = [sys.executable, "-P", "-m", sheet_process.__name__, json.encode(job).decode()]
        with subprocess.Popen(command, stdin=self._file, stdout=subprocess.PIPE) as child:
            try:
                _lower_priority(child.pid)
                cores.move_off_the_games_core(child.pid)
                output, _ = child.communicate(timeout=READING_SECONDS)
            finally:
                child.kill()
        return child.returncode, output


class Uploads:
    """Each phone's upload, for half an hour after it was last asked for."""

    def __init__(self, decks: DeckReloader, clock: Callable[[], float]) -> None:
        self._decks, self._clock = decks, clock
        self._held: dict[str, tuple[Upload, float]] = {}  # by key; the latest used last
        self._lock = Lock()

    def begin(self, key: str, upload_id: str, deck: str, size: int) -> None:
        upload = Upload(upload_id, deck, size, self._decks)
        self.drop(key)
        with self._lock:
            self._held[key] = (upload, self._clock())

    def of(self, key: str) -> Upload | None:
        now = self._clock()
        with self._lock:
            for other, (upload, used_at) in list(self._held.items()):
                if now - used_at > KEPT_SECONDS or len(self._held) > MOST_UPLOADS:
                    upload.drop()
                    del self._held[other]
            if key not in self._held:
                return None
            upload, _ = self._held.pop(key)
            self._held[key] = (upload, now)
            return upload

    def drop(self, key: str) -> None:
        with self._lock:
            if held := self._held.pop(key, None):
                held[0].drop()


def _lower_priority(pid: int) -> None:
    """Last for the processor, and the first to be killed if memory runs out."""
    os.setpriority(os.PRIO_PROCESS, pid, LOWEST_PRIORITY)
    with suppress(OSError):  # only Linux has it
        Path(f"/proc/{pid}/oom_score_adj").write_text("1000")
