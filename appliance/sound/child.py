"""A child process as the service sees it: started, watched, and started again when it fails.

A message, either way, is one line of JSON: a list of a name and its arguments.
"""

import json
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Any

from appliance.sound.parent import LineReader

FIRST_REST_SECONDS = 0.5
LONGEST_REST_SECONDS = 15.0
HEALTHY_SECONDS = 10.0  # a process that lasted this long was not failing as it started
LONGEST_START_SECONDS = 300.0


class ChildProcess:
    """Runs a module that talks through `parent.Parent`. Sending to it never waits.

    `on_message` and `on_failure` are called on the watching thread, which is called `name`.
    """

    def __init__(
        self,
        name: str,
        module: str,
        on_message: Callable[..., None],
        on_failure: Callable[[str], None],
        *,
        start_seconds: float,
        silence_seconds: float,
    ) -> None:
        self._module = module
        self._on_message = on_message
        self._on_failure = on_failure
        self._start_seconds = start_seconds
        self._silence_seconds = silence_seconds
        self._kept: dict[str, tuple[Any, ...]] = {}
        self._lock = Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_pipe_usable = False  # a message that does not fit spoils it
        self._closing = Event()
        self._thread = Thread(target=self._keep_running, name=name, daemon=True)
        self._open_pipe()

    def start(self, after_seconds: float = 0.0) -> None:
        """Messages sent before the process runs wait for it in its pipe."""
        self._first_rest = after_seconds
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._kill()
        if self._thread.is_alive():
            self._thread.join(timeout=0.5)
        with self._lock:
            self._close_pipe()

    def send(self, name: str, *arguments: Any) -> None:
        with self._lock:
            self._write(name, arguments)

    def keep(self, name: str, *arguments: Any) -> None:
        """Send a state if it has changed. Each new process is sent the latest of each name."""
        with self._lock:
            if self._kept.get(name) != arguments:
                self._kept[name] = arguments
                self._write(name, arguments)

    def _write(self, name: str, arguments: tuple[Any, ...]) -> None:
        if not self._is_pipe_usable:
            return
        line = json.dumps([name, *arguments]).encode() + b"\n"
        try:
            self._is_pipe_usable = os.write(self._writing_end, line) == len(line)
        except BlockingIOError:
            self._is_pipe_usable = False

    def _open_pipe(self) -> None:
        self._reading_end, self._writing_end = os.pipe()
        os.set_blocking(self._writing_end, False)
        self._is_pipe_usable = True
        for name, arguments in self._kept.items():
            self._write(name, arguments)

    def _close_pipe(self) -> None:
        if self._writing_end != -1:
            os.close(self._reading_end)
            os.close(self._writing_end)
        self._reading_end = self._writing_end = -1
        self._is_pipe_usable = False

    def _kill(self) -> None:
        """With its whole process group, so that a hung espeak-ng goes too."""
        if process := self._process:
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses for a dead one
                os.killpg(process.pid, signal.SIGKILL)

    # On the watching thread.

    def _keep_running(self) -> None:
        rest = self._first_rest
        next_rest = FIRST_REST_SECONDS
        while not self._closing.wait(rest):
            started_at = time.monotonic()
            cause = self._run_once()
            with self._lock:
                if self._closing.is_set():
                    return
                self._close_pipe()
                self._open_pipe()
            self._on_failure(cause)
            if time.monotonic() - started_at > HEALTHY_SECONDS:
                next_rest = FIRST_REST_SECONDS
            rest, next_rest = next_rest, min(2 * next_rest, LONGEST_REST_SECONDS)

    def _run_once(self) -> str:
        """Returns why the process ended."""
        try:
            process = self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", self._module, str(os.getpid())],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                stdin=self._reading_end,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # ALSA prints several lines at each failed open
                process_group=0,
            )
        except OSError as error:
            return f"it could not start: {error.strerror}"
        assert process.stdout is not None
        with process.stdout:
            try:
                cause = self._listen(process.stdout.fileno())
            finally:
                self._kill()
                self._process = None
        try:
            status = process.wait(self._silence_seconds)
        except subprocess.TimeoutExpired:  # stuck in a driver, where no signal reaches
            return cause or "it hung"
        return cause or _describe(status)

    def _listen(self, pipe: int) -> str | None:
        """Until the process fails. Returns the cause, or None where its exit status tells it."""
        reader, has_spoken = LineReader(pipe), False
        poll = select.poll()  # select() stops at 1024 files
        poll.register(pipe, select.POLLIN)
        while not self._closing.is_set():
            patience = self._silence_seconds if has_spoken else self._start_seconds
            if not poll.poll(1000 * patience):
                if not has_spoken:  # the machine may only be slow
                    self._start_seconds = min(2 * self._start_seconds, LONGEST_START_SECONDS)
                return "it hung"
            messages = reader.read()
            if messages is None:
                return None
            has_spoken = True
            for name, *arguments in messages:
                if name == "failed":
                    return str(arguments[0])
                if name != "alive":
                    self._on_message(name, *arguments)
            if not self._is_pipe_usable:
                return "it fell behind"
        return None


def _describe(status: int) -> str:
    if status < 0:
        return f"signal {-status}, {signal.strsignal(-status)}"
    return f"exit status {status}"
