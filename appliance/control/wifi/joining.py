"""Moves the radio to a new network, and back again if that fails.

The move cuts the SSH connection that asked for it, so it runs as a process in a session of its
own, and leaves its outcome in a file.
"""

import fcntl
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec

from appliance import paths
from appliance.control.wifi import network_manager
from appliance.control.wifi.network_manager import NetworkManagerError, Profile
from appliance.errors import StarboxError

OUTCOME_FILE = "wifi-attempt.json"
LOCK_FILE = "wifi.lock"  # systemd/hotspot.sh leaves the radio alone while this is locked
SCANS = 3


class Attempt(msgspec.Struct, frozen=True):
    """How the latest try at a network went. It never holds the password."""

    ssid: str
    state: Literal["trying", "joined", "failed"]
    detail: str


def join_detached(uuid: str, ssid: str) -> Attempt:
    """Try a draft profile and wait for the outcome. The try goes on if the caller dies."""
    subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, uuid, ssid],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ).wait()
    return last_attempt() or _cut_off(ssid)


def last_attempt() -> Attempt | None:
    try:
        attempt = msgspec.json.decode(_state_file(OUTCOME_FILE).read_bytes(), type=Attempt)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    if attempt.state == "trying" and not _is_locked():
        return _cut_off(attempt.ssid)
    return attempt


def forget_last_attempt() -> None:
    """Also proves that this user may leave an outcome, before any network is touched."""
    try:
        paths.write_whole(_state_file(OUTCOME_FILE), b"")
    except PermissionError as error:
        raise StarboxError(network_manager.NOT_ALLOWED) from error


def keep(uuid: str, ssid: str) -> None:
    """Save a draft in place of the older profiles of that name. One that is in use stays."""
    network_manager.save(uuid)
    namesakes = [each for each in network_manager.profiles() if each.ssid == ssid]
    unused = [each for each in namesakes if not each.is_active and not each.is_hotspot]
    network_manager.delete([each.uuid for each in unused if each.uuid != uuid])


def start_hotspot() -> str:
    """For a box that has just left its network. Returns a sentence that says how it went."""
    with _locked(fcntl.LOCK_EX):
        return _go_back(network_manager.profiles(), network_manager.radio())


def _try_draft(uuid: str, ssid: str) -> Attempt:
    before = network_manager.profiles()
    device = network_manager.radio()
    try:
        _look_for(ssid, device, before)
        network_manager.bring_up(uuid, device)
    except NetworkManagerError as error:
        with suppress(NetworkManagerError):
            network_manager.delete([uuid])
        return Attempt(ssid, "failed", f"{_explain(error, ssid)} {_go_back(before, device)}")
    keep(uuid, ssid)
    return Attempt(ssid, "joined", f"The box joined {ssid}, and will join it whenever it is near.")


def _look_for(ssid: str, device: str, profiles: list[Profile]) -> None:
    """A radio that has been a hotspot knows of no network, and a join would give up too soon."""
    for profile in profiles:
        if profile.is_hotspot and profile.is_active:
            network_manager.take_down(profile.uuid)
    for _ in range(SCANS):
        with suppress(NetworkManagerError):  # it refuses to scan while it changes state
            if any(seen.ssid == ssid for seen in network_manager.scan(device)):
                return


def _go_back(before: list[Profile], device: str) -> str:
    """Return to the network that was in use, or else to the hotspot. Says which."""
    in_use = [each for each in before if each.is_active and not each.is_hotspot]
    hotspots = [each for each in before if each.is_hotspot]
    for profile in in_use + hotspots:
        with suppress(NetworkManagerError):
            network_manager.bring_up(profile.uuid, device)
            if profile.is_hotspot:
                return f"The box is on its hotspot, {profile.ssid}."
            return f"The box is back on {profile.ssid}."
    return "The box has no Wi-Fi now."


def _explain(error: NetworkManagerError, ssid: str) -> str:
    if "Secrets were required" in str(error):
        return f"{ssid} did not accept the password."
    if "could not be found" in str(error):
        return f"{ssid} was not found. Check its spelling, and that it offers 2.4 GHz."
    return f"Could not join {ssid}. {str(error).rstrip('.')}."


def _cut_off(ssid: str) -> Attempt:
    return Attempt(ssid, "failed", f"The try at {ssid} was cut off. Add it again.")


def _state_file(name: str) -> Path:
    return paths.state_dir() / name


@contextmanager
def _locked(how: int) -> Iterator[None]:
    lock = os.open(_state_file(LOCK_FILE), os.O_RDONLY | os.O_CREAT, 0o664)
    try:
        fcntl.flock(lock, how)
        yield
    finally:
        os.close(lock)


def _is_locked() -> bool:
    try:
        with _locked(fcntl.LOCK_SH | fcntl.LOCK_NB):
            return False
    except BlockingIOError:
        return True


def _record(attempt: Attempt) -> None:
    paths.write_whole(_state_file(OUTCOME_FILE), msgspec.json.encode(attempt))


def _main(uuid: str, ssid: str) -> None:
    os.umask(0o002)  # other admins and the hotspot open the lock too
    with _locked(fcntl.LOCK_EX):
        _record(Attempt(ssid, "trying", f"The box is trying {ssid}."))
        try:
            _record(_try_draft(uuid, ssid))
        except NetworkManagerError as error:
            _record(Attempt(ssid, "failed", _explain(error, ssid)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
