"""The owner's slow work, one piece at a time, and how the latest went.

A restore or a clearing restarts the service, so it runs in a process of its own, and the outcome
is kept in a file.
"""

import fcntl
import os
import secrets
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from pathlib import Path
from threading import Lock, Thread
from typing import IO, Literal

import msgspec
from msgspec.structs import replace

from appliance import paths
from appliance.errors import StarboxError

OUTCOME_FILE = "owner-task.json"
LOCK_FILE = "owner-task.lock"  # held for as long as a task runs
CUT_OFF = "That was cut off before it ended. Look at how things stand, and try again."
REFUSED = 3  # the exit status of a process that has printed a refusal in place of its answer

# Call it only once the phone has its reply, which the restart would otherwise cut off.
Start = Callable[[], None]


class Task(msgspec.Struct, frozen=True):
    """One piece of work, which only the phone that asked for it may hear about."""

    id: str
    phone: str
    state: Literal["working", "done", "failed"] = "working"
    detail: str = ""


class Tasks:
    """Starts each task, and refuses another until it has ended."""

    def __init__(self, state: Path) -> None:
        self._state = state
        self._looking = Lock()  # a look takes the file's lock for a moment

    def latest(self, phone: str) -> Task | None:
        with self._looking:
            is_running = self._is_running()  # first, as a task records its end and then lets go
            task = _read(self._state)
        if task is None or task.phone != phone:
            return None
        if is_running:
            return replace(task, state="working", detail="")
        if task.state == "working":
            return replace(task, state="failed", detail=CUT_OFF)
        return task

    def require_idle(self) -> None:
        with self._looking:
            if self._is_running():
                raise StarboxError("The box is still busy with the last thing. Wait a moment.")

    def start_thread(self, phone: str, work: Callable[[], str]) -> None:
        """`work` returns a sentence, or raises a StarboxError."""
        lock = self._begin(phone)

        def run() -> None:
            with lock:
                carry_out(self._state, work)

        Thread(target=run, name="owner", daemon=True).start()

    def prepare_process(self, phone: str, *arguments: str, given: IO[bytes] | None = None) -> Start:
        """The result runs `task_process`, which inherits the lock, and then closes `given`."""
        lock = self._begin(phone)

        def start() -> None:
            with lock, given or nullcontext():
                _run_task_process(*arguments, given=given, lock=lock)

        return start

    def _begin(self, phone: str) -> IO[bytes]:
        with self._looking, ExitStack() as on_failure:
            lock = on_failure.enter_context((self._state / LOCK_FILE).open("ab"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            _write(self._state, Task(secrets.token_hex(8), phone))
            on_failure.pop_all()
        return lock

    def _is_running(self) -> bool:
        try:
            with (self._state / LOCK_FILE).open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except FileNotFoundError:
            return False
        return False


def carry_out(state: Path, work: Callable[[], str]) -> None:
    """Do the task that has been begun, and record how it went."""
    task = _read(state)
    assert task is not None
    try:
        ended = replace(task, state="done", detail=work())
    except StarboxError as error:
        ended = replace(task, state="failed", detail=str(error))
    _write(state, ended)


def ask_task_process(*arguments: str, given: IO[bytes] | None = None, if_it_dies: str) -> bytes:
    """What `task_process` answers. Raises StarboxError with its refusal."""
    ended = _run_task_process(*arguments, given=given)
    if ended.returncode:
        raise StarboxError(ended.stdout.decode() if ended.returncode == REFUSED else if_it_dies)
    return ended.stdout


def _run_task_process(
    *arguments: str, given: IO[bytes] | None = None, lock: IO[bytes] | None = None
) -> subprocess.CompletedProcess[bytes]:
    """`given` is its standard input. Only a process that is given no lock may print."""
    if given:
        os.lseek(given.fileno(), 0, os.SEEK_SET)
    return subprocess.run(
        [sys.executable, "-P", "-m", f"{__package__}.task_process", *arguments],
        stdin=given or subprocess.DEVNULL,
        stdout=subprocess.DEVNULL if lock else subprocess.PIPE,
        pass_fds=[lock.fileno()] if lock else [],
        start_new_session=True,
        check=False,
    )


def _read(state: Path) -> Task | None:
    try:
        return msgspec.json.decode((state / OUTCOME_FILE).read_bytes(), type=Task)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def _write(state: Path, task: Task) -> None:
    paths.write_whole(state / OUTCOME_FILE, msgspec.json.encode(task))
