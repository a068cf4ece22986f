"""What an owner may do with the Wi-Fi."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from appliance.control.wifi import joining, network_manager
from appliance.control.wifi.network_manager import NetworkManagerError, Sighting
from appliance.errors import StarboxError

# A hotspot cannot look for networks, so systemd/hotspot.sh notes them just before it starts one.
SCAN_BEFORE_HOTSPOT = Path("/run/starbox-hotspot/nearby")
LONGEST_SSID_BYTES = 32
PASSWORD_BYTES = range(8, 64)
RAW_KEY = re.compile(r"[0-9A-Fa-f]{64}")


@dataclass(frozen=True)
class Network:
    """A network that is saved, near, or both. One that is not near has no signal."""

    ssid: str
    in_use: bool
    saved: bool
    signal: int | None
    open: bool | None


@dataclass(frozen=True)
class Overview:
    """The networks, and the hotspot's name if the box is on it."""

    hotspot: str | None
    networks: list[Network]
    last_attempt: joining.Attempt | None


def overview() -> Overview:
    """The network in use comes first, then the others by the strength of their signal."""
    profiles = network_manager.profiles()
    hotspot = next((each.ssid for each in profiles if each.is_hotspot and each.is_active), None)
    saved = {each.ssid for each in profiles if not each.is_hotspot}
    in_use = {each.ssid for each in profiles if each.is_active}
    weakest_first = sorted(_nearby(is_hotspot=hotspot is not None), key=lambda seen: seen.signal)
    strongest = {seen.ssid: seen for seen in weakest_first if seen.ssid != hotspot}

    networks = [
        Network(ssid, ssid in in_use, ssid in saved, seen.signal, seen.is_open)
        for ssid, seen in strongest.items()
    ]
    networks += [
        Network(ssid, ssid in in_use, saved=True, signal=None, open=None)
        for ssid in saved - strongest.keys()
    ]
    networks.sort(key=lambda network: (not network.in_use, -(network.signal or 0), network.ssid))
    return Overview(hotspot, networks, joining.last_attempt())


def check_can_add(ssid: str, password: str | None) -> None:
    """Refuse what could never work, before any network is touched."""
    if not ssid.isprintable() or not 1 <= len(ssid.encode()) <= LONGEST_SSID_BYTES:
        raise StarboxError(f"A network's name is text of 1 to {LONGEST_SSID_BYTES} bytes.")
    if password is None or RAW_KEY.fullmatch(password):
        return
    if not password.isprintable() or len(password.encode()) not in PASSWORD_BYTES:
        raise StarboxError("A Wi-Fi password has 8 to 63 characters.")


def join(ssid: str, password: str | None, *, is_hidden: bool) -> str:
    """Move to a network, which is saved only if that works. Returns a sentence that says so."""
    check_can_add(ssid, password)
    network_manager.radio()  # raises if there is none
    joining.forget_last_attempt()
    draft = network_manager.add_draft(ssid, password, is_hidden=is_hidden)
    attempt = joining.join_detached(draft, ssid)
    if attempt.state != "joined":
        raise StarboxError(attempt.detail)
    return attempt.detail


def save_for_later(ssid: str, password: str | None, *, is_hidden: bool) -> None:
    """Save a network without trying it."""
    check_can_add(ssid, password)
    joining.keep(network_manager.add_draft(ssid, password, is_hidden=is_hidden), ssid)


def forget(ssid: str) -> bool:
    """Returns whether the box was on it."""
    profiles = network_manager.profiles()
    saved = [each for each in profiles if each.ssid == ssid and not each.is_hotspot]
    if not saved:
        raise StarboxError(f"{ssid} is not a saved network.")
    network_manager.delete([each.uuid for each in saved])
    return any(each.is_active for each in saved)


def _nearby(*, is_hotspot: bool) -> list[Sighting]:
    """With no radio or no earlier scan, the saved networks are still worth listing."""
    with suppress(FileNotFoundError, NetworkManagerError):
        if is_hotspot:
            return network_manager.read_scan(SCAN_BEFORE_HOTSPOT.read_text("utf-8", "replace"))
        return network_manager.scan(network_manager.radio())
    return []
