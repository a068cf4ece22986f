"""The admin socket. Its file mode is the whole of its guard, and it is never offered over HTTP."""

import logging
import socket
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from threading import BoundedSemaphore, Thread
from typing import Any

import msgspec

from appliance.control.admin_socket.handler import RequestHandler
from appliance.control.admin_socket.requests import LARGEST_REQUEST, AnyRequest
from appliance.errors import StarboxError
from appliance.games.action import Refused

OWNER_AND_GROUP = 0o660
MOST_CALLERS = 32
SILENCE_SECONDS = 5
log = logging.getLogger(__name__)


class AdminServer:
    """Listens inside `with`, and gives each caller a thread."""

    def __init__(
        self, path: Path, handler: RequestHandler, report: Callable[[str, str], None]
    ) -> None:
        self._path = path
        self._handler = handler
        self._report = report
        self._listener = socket.socket(socket.AF_UNIX)
        self._places = BoundedSemaphore(MOST_CALLERS)

    def __enter__(self) -> None:
        try:
            self._path.unlink(missing_ok=True)  # left by a crash: we hold the state folder's lock
            self._listener.bind(str(self._path))
            self._path.chmod(OWNER_AND_GROUP)  # before listen(), so that nobody gets in earlier
            self._listener.listen()
        except OSError as error:  # a read-only disk is no reason to call off the game
            log.error("No admin socket at %s: %s", self._path, error)
            self._report("admin", f"The admin socket could not be made: {error.strerror}.")
            return
        Thread(target=self._accept, name="admin", daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self._listener.close()
        with suppress(OSError):
            self._path.unlink()

    def _accept(self) -> None:
        while self._listener.fileno() != -1:
            with suppress(OSError):
                caller, _ = self._listener.accept()
                if self._places.acquire(blocking=False):
                    Thread(target=self._serve, args=(caller,), daemon=True).start()
                else:
                    with caller:
                        _send(caller, {"error": "Too many admin commands are running."})

    def _serve(self, caller: socket.socket) -> None:
        try:
            with suppress(OSError), caller, caller.makefile("rb") as incoming:
                caller.settimeout(SILENCE_SECONDS)
                with closing(self._replies(incoming.readline(LARGEST_REQUEST))) as replies:
                    for reply in replies:
                        _send(caller, reply)
        finally:
            self._places.release()

    def _replies(self, line: bytes) -> Generator[dict[str, Any], None, None]:
        try:
            request = msgspec.json.decode(line, type=AnyRequest)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            yield {"error": f"That request makes no sense to the box: {error}."}
            return
        try:
            for result in self._handler.answers(request):
                yield {"result": result}
        except (StarboxError, Refused) as error:
            yield {"error": str(error)}
        except TimeoutError:
            yield {"error": "The box is running but does not answer."}
        except Exception as error:
            log.exception("An admin command failed")
            yield {"error": f"The box could not do that: {error}"}


def _send(caller: socket.socket, reply: dict[str, Any]) -> None:
    caller.sendall(msgspec.json.encode(reply) + b"\n")
