"""The command's side of the admin socket."""

import json
import socket
import time
from collections.abc import Generator
from contextlib import closing, suppress
from typing import Any

import msgspec

from appliance import paths
from appliance.control.admin_socket.requests import AdminRequest, Restart, Status, Watch
from appliance.errors import StarboxError

PATIENCE_SECONDS = 20
RESTART_SECONDS = 60


class BoxIsDown(StarboxError):
    """No box is listening on the admin socket."""


def ask(request: AdminRequest) -> Any:
    """Send a request to the running box, and return its result."""
    with closing(follow(request)) as results:
        return next(results)


def follow(request: AdminRequest) -> Generator[Any, None, None]:
    """Yield each result of a request. Raises BoxIsDown when the box hangs up."""
    path = paths.admin_socket(paths.state_dir())
    try:
        with socket.socket(socket.AF_UNIX) as box:
            box.settimeout(PATIENCE_SECONDS)
            box.connect(str(path))
            box.sendall(msgspec.json.encode(request) + b"\n")
            with box.makefile("rb") as replies:
                for line in replies:
                    reply = json.loads(line)
                    if "error" in reply:
                        raise StarboxError(reply["error"])
                    yield reply["result"]
    except PermissionError as error:
        raise StarboxError(
            "Only the starbox group may run the box. Join it, then log in again: "
            "sudo adduser $USER starbox"
        ) from error
    except TimeoutError as error:
        raise StarboxError("The box is running but does not answer.") from error
    except UnicodeEncodeError as error:
        raise StarboxError("An argument is not valid text.") from error
    except OSError as error:
        start = "sudo systemctl start starbox" if path == paths.SYSTEM_SOCKET else "make run"
        raise BoxIsDown(f"Starbox is not running. Start it with: {start}") from error
    raise BoxIsDown("Starbox has stopped.")


def restart_box() -> Any:
    """Returns the box's status once it is back."""
    watching = follow(Watch())
    next(watching)
    ask(Restart())
    with suppress(BoxIsDown):
        for _ in watching:  # ends when the old loop does
            pass
    deadline = time.monotonic() + RESTART_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.3)
        with suppress(StarboxError):
            return ask(Status())
    raise StarboxError("The box did not come back. See: starbox logs")
