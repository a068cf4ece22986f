"""Runs `sheet_process` on an uploaded file, and holds what it made of it."""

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

from appliance import cores
from appliance.decks.card import Card
from appliance.decks.columns import GameName
from appliance.decks.stored import DECODERS, READ_SIZE
from appliance.phone_decks import sheet_process
from appliance.phone_decks.sheet_process import Job

READING_SECONDS = 15 * 60  # for the largest file, on a small Pi that is busy with a game
LOWEST_PRIORITY = 19
COULD_NOT_READ = "The box could not read that file. Try a smaller one."
log = logging.getLogger(__name__)

Report = dict[str, Raw]  # its fields stay as JSON, since parsing long ones would hold up the game

_one_reader = Lock()  # a small Pi has memory for only one


def error_report(message: str) -> Report:
    return {"error": Raw(json.encode(message))}


class SheetReader:
    """One reading of one file. It starts at once, and has a `report` when it has ended."""

    def __init__(self, file: IO[bytes], job: Job) -> None:
        self.job = job
        self.report: Report | None = None
        self._file = file
        self._output = TemporaryFile(dir=Path(job.folder).parent, buffering=READ_SIZE)  # noqa: SIM115
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        Thread(target=self._read, name="sheet", daemon=True).start()

    def cards(self) -> tuple[GameName, list[Card]] | None:
        """The cards that the report describes, unless it has an error."""
        with self._lock:
            if self.report is None or "error" in self.report or self._output.closed:
                return None
            game: GameName = json.decode(self.report["game"])
            self._output.seek(0)
            self._output.readline()
            return game, [DECODERS[game].decode(line) for line in self._output]

    def close(self) -> None:
        """Stops the reading, so that the next phone's can start. The file may then be closed."""
        with self._lock:
            self._output.close()
            if self._child:
                self._child.kill()

    def _read(self) -> None:
        report = None
        try:
            with _one_reader:
                report = self._run_child()
        except (OSError, subprocess.TimeoutExpired):
            log.exception("Could not read an uploaded sheet")
        finally:
            self.report = report or error_report(COULD_NOT_READ)

    def _run_child(self) -> Report | None:
        arguments = [str(os.getpid()), json.encode(self.job).decode()]
        command = [sys.executable, "-P", "-m", sheet_process.__name__, *arguments]
        with self._lock:
            if self._output.closed:
                return None
            self._file.seek(0)
            child = self._child = subprocess.Popen(command, stdin=self._file, stdout=self._output)
        try:
            _lower_priority(child.pid)
            child.wait(READING_SECONDS)
        finally:
            child.kill()
            child.wait()
        with self._lock:
            if self._output.closed or child.returncode != 0:
                return None
            self._output.seek(0)
            return json.decode(self._output.readline(), type=Report)


def _lower_priority(pid: int) -> None:
    """Last for the processor, and the first to be killed if memory runs out."""
    os.setpriority(os.PRIO_PROCESS, pid, LOWEST_PRIORITY)
    cores.move_off_the_games_core(pid)
    with suppress(OSError):  # only Linux has it
        Path(f"/proc/{pid}/oom_score_adj").write_text("1000")
