"""The service as a child process sees it. `child.py` is the other end."""

import ctypes
import json
import os
import select
import signal
import sys
import threading
from typing import Any, NoReturn

HEARTBEAT_SECONDS = 1.0
PR_SET_PDEATHSIG = 1

Message = list[Any]


class LineReader:
    """Turns what a pipe holds into whole messages."""

    def __init__(self, pipe: int) -> None:
        self._pipe = pipe
        self._unfinished = b""

    def read(self) -> list[Message] | None:
        """None once the other end has closed."""
        received = os.read(self._pipe, 65536)
        if not received:
            return None
        *lines, self._unfinished = (self._unfinished + received).split(b"\n")
        return [json.loads(line) for line in lines]


class Parent:
    """Once this is made, the process ends with the service, or with an error in any thread."""

    def __init__(self) -> None:
        die_with(int(sys.argv[1]))
        self._reader = LineReader(sys.stdin.fileno())
        self._pipe = os.dup(sys.stdout.fileno())
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no message
        sys.excepthook = lambda kind, error, trace: self._fail(error)
        threading.excepthook = lambda death: self._fail(death.exc_value)

    def send(self, name: str, *arguments: Any) -> None:
        """From any thread. The service kills a process that sends nothing, not even "alive"."""
        os.write(self._pipe, json.dumps([name, *arguments]).encode() + b"\n")

    def receive(self, seconds: float) -> list[Message]:
        """What has come, waiting at most this long for it."""
        if not select.select([sys.stdin], [], [], max(0.0, seconds))[0]:
            return []
        messages = self._reader.read()
        if messages is None:
            os._exit(0)
        return messages

    def _fail(self, error: BaseException | None) -> NoReturn:
        try:
            self.send("failed", f"{type(error).__name__}: {error}"[:300])
        finally:
            os._exit(1)


def die_with(parent: int) -> None:
    """A closed pipe ends a healthy process. On Linux the kernel ends a hung or stopped one too."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(0)
