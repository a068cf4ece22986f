"""Has child processes read an uploaded file, and store the cards that it gave."""

import logging
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock, Thread
from typing import IO

from msgspec import Raw, json

from appliance.decks.hints import Hints
from appliance.phone_decks.sheet_jobs import AddJob, Job, ReadJob

READ_PROCESS = "appliance.phone_decks.read_process"
ADD_PROCESS = "appliance.phone_decks.add_process"
CHILD_SECONDS = 15 * 60  # for the largest file, on a small Pi that is busy with a game
LOWEST_PRIORITY = 19
COULD_NOT_READ = "The box could not read that file. Try a smaller one."
COULD_NOT_ADD = "The box could not finish adding those cards. Try again, or with a smaller file."
log = logging.getLogger(__name__)

Report = dict[str, Raw]  # its fields stay as JSON, since parsing long ones would hold up the game

# A small Pi has memory for only one of each.
_one_reader, _one_adder = Lock(), Lock()


class SheetReader:
    """One reading of one file. It starts at once, and has a `report` when it has ended."""

    def __init__(self, file: IO[bytes], hints: Hints, folder: Path, deck: str) -> None:
        self.hints = hints
        self.report: Report | None = None
        self._file, self._folder, self._deck = file, folder, deck
        self._cards = TemporaryFile(dir=folder.parent, buffering=0)  # noqa: SIM115
        self._reading: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        Thread(target=self._read, name="sheet", daemon=True).start()

    def add(self, *, replaces: bool) -> Report:
        """Stores the cards that the report describes, unless it has an error. Says how it went."""
        with self._lock:
            if self.report is None or "error" in self.report or self._cards.closed:
                return {}
            game = json.decode(self.report["game"])
            cards = os.dup(self._cards.fileno())  # so that a `close` meanwhile stops nothing
        try:
            with _one_adder:
                job = AddJob(os.getpid(), str(self._folder), self._deck, cards, game, replaces)
                return _report_of(_start(ADD_PROCESS, job)) or _error(COULD_NOT_ADD)
        finally:
            os.close(cards)

    def close(self) -> None:
        """Stops the reading, so that the next phone's can start. The file may then be closed."""
        with self._lock:
            self._cards.close()
            if self._reading:
                self._reading.kill()

    def _read(self) -> None:
        report = None
        try:
            with _one_reader:
                if child := self._start_reading():
                    report = _report_of(child)
        except OSError:
            log.exception("Could not read an uploaded sheet")
        finally:
            self.report = report or _error(COULD_NOT_READ)

    def _start_reading(self) -> subprocess.Popen[bytes] | None:
        with self._lock:
            if self._cards.closed:
                return None
            self._file.seek(0)
            cards = self._cards.fileno()
            job = ReadJob(os.getpid(), str(self._folder), self._deck, cards, self.hints)
            self._reading = _start(READ_PROCESS, job, self._file)
            os.setpriority(os.PRIO_PROCESS, self._reading.pid, LOWEST_PRIORITY)
            return self._reading


def _start(module: str, job: Job, given: IO[bytes] | None = None) -> subprocess.Popen[bytes]:
    """The child is the first to be killed if memory runs out."""
    command = [sys.executable, "-P", "-m", module, json.encode(job).decode()]
    child = subprocess.Popen(command, stdin=given, stdout=subprocess.PIPE, pass_fds=[job.cards])
    with suppress(OSError):  # only Linux has it
        Path(f"/proc/{child.pid}/oom_score_adj").write_text("1000")
    return child


def _report_of(child: subprocess.Popen[bytes]) -> Report | None:
    """Waits for the child to end. There is no report from one that failed or was killed."""
    with child:
        try:
            output, _ = child.communicate(timeout=CHILD_SECONDS)
        except subprocess.TimeoutExpired:
            child.kill()
            return None
    return json.decode(output, type=Report) if child.returncode == 0 else None


def _error(message: str) -> Report:
    return {"error": Raw(json.encode(message))}
