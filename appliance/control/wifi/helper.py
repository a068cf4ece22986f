"""Changes the Wi-Fi for the service, whose own user may not.

The right to change NetworkManager's profiles is also the right to read every password in them. So
the service, which faces the network, can only ask for the three things below. systemd starts this
module for each connection to its socket, as a user of its own: see systemd/starbox-wifi.socket.
"""

import socket
import sys
from typing import Any

import msgspec
from msgspec import Struct

from appliance import paths
from appliance.control.wifi import joining, networks
from appliance.errors import StarboxError

PATIENCE_SECONDS = 600
LARGEST_REQUEST = 4096


class ListNetworks(Struct, tag=True):
    """Give the networks that are saved or near."""


class JoinNetwork(Struct, tag=True):
    """Move to a network. One that is open has no password."""

    ssid: str
    password: str | None = None
    hidden: bool = False

    def __repr__(self) -> str:
        """Without the password, in case it reaches a log."""
        return f"JoinNetwork({self.ssid!r})"


class ForgetNetwork(Struct, tag=True):
    """Remove a saved network."""

    ssid: str


WifiRequest = ListNetworks | JoinNetwork | ForgetNetwork


def ask(request: WifiRequest) -> Any:
    """The service's side. It waits for the outcome, and raises StarboxError for a failure."""
    try:
        with socket.socket(socket.AF_UNIX) as helper:
            helper.settimeout(PATIENCE_SECONDS)
            helper.connect(str(paths.wifi_socket(paths.state_dir())))
            helper.sendall(msgspec.json.encode(request) + b"\n")
            with helper.makefile("rb") as replies:
                reply = msgspec.json.decode(replies.readline())
    except FileNotFoundError:
        raise StarboxError("Starbox does not look after this computer's Wi-Fi.") from None
    except (OSError, msgspec.DecodeError):
        raise StarboxError("The box cannot reach its Wi-Fi just now. Try again.") from None
    if "error" in reply:
        raise StarboxError(reply["error"])
    return reply["result"]


def answer(request: bytes) -> bytes:
    """The helper's side: one line of JSON for another."""
    try:
        reply = {"result": _carry_out(msgspec.json.decode(request, type=WifiRequest))}
    except (StarboxError, msgspec.DecodeError) as error:
        reply = {"error": str(error)}
    return msgspec.json.encode(reply) + b"\n"


def _carry_out(request: WifiRequest) -> object:
    match request:
        case ListNetworks():
            return networks.overview()
        case JoinNetwork(ssid, password, hidden):
            return networks.join(ssid, password, is_hidden=hidden)
        case ForgetNetwork(ssid):
            return _forget(ssid)


def _forget(ssid: str) -> str:
    """An owner with no terminal needs the hotspot at once, to pick another network."""
    was_in_use = networks.forget(ssid)
    joining.forget_last_attempt()
    if was_in_use:
        return f"The box has forgotten {ssid}. {joining.start_hotspot()}"
    return f"The box has forgotten {ssid}."


if __name__ == "__main__":
    sys.stdout.buffer.write(answer(sys.stdin.buffer.readline(LARGEST_REQUEST)))
