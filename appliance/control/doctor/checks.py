"""What `starbox doctor` looks at. No check changes anything, or opens a pin or the speaker."""

import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from appliance import network, paths
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.control.doctor.card_level import silent_control
from appliance.decks.library import load_decks
from appliance.errors import StarboxError
from appliance.hardware.pins import header_chip
from appliance.settings import Settings, SettingsError, load_settings
from appliance.sound import espeak
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.natural import models
from appliance.sound.natural.summary import summarise
from appliance.store import copies, database
from appliance.store.copies import MAIN

FULL_DISK_MEGABYTES = 20
LOW_DISK_MEGABYTES = 400  # what an upgrade needs
UNDER_VOLTAGE_NOW, UNDER_VOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16  # bits of `vcgencmd get_throttled`
BETTER_SUPPLY = "Use the official power supply and a short, thick cable."


@dataclass(frozen=True)
class Finding:
    """What one check found, and what to do about it."""

    level: Literal["ok", "skipped", "warning", "fault"]
    detail: str
    cure: str | None = None


@dataclass(frozen=True)
class BoxFacts:
    """All that the checks share."""

    state: Path
    config: Path
    settings: Settings  # the defaults, if the file is bad
    box: dict[str, Any] | StarboxError  # its status, or why there is none
    root: Path = Path("/")

    @property
    def is_pi(self) -> bool:
        return self.is_model("Raspberry Pi")

    def is_model(self, name: str) -> bool:
        boards = (self.root / "proc/cpuinfo", self.root / "proc/device-tree/model")
        return any(name in _text(board) for board in boards)

    def fault(self, part: str) -> str | None:
        """As the running box reports it."""
        return self.box["faults"].get(part) if isinstance(self.box, dict) else None


def gather_facts() -> BoxFacts:
    settings = Settings()
    with suppress(SettingsError):
        settings = load_settings(paths.config_file())
    try:
        box = ask(requests.Status())
    except StarboxError as error:
        box = error
    return BoxFacts(paths.state_dir(), paths.config_file(), settings, box)


def run_checks(facts: BoxFacts) -> dict[str, Finding]:
    """A finding for each part, by its name."""
    return {name: _guarded(check, facts) for name, check in CHECKS.items()}


def check_service(facts: BoxFacts) -> Finding:
    box = facts.box
    if isinstance(box, BoxIsDown) and facts.state != paths.SYSTEM_STATE_DIR:
        return Finding("skipped", "Not running, and not installed as a service.")
    if isinstance(box, BoxIsDown):
        cure = "`starbox logs` says why. Then: sudo systemctl restart starbox"
        return Finding("fault", "Starbox is not running.", cure)
    if isinstance(box, StarboxError):
        return Finding("fault", str(box), "If that does not help: sudo systemctl restart starbox")
    if fault := facts.fault("service") or facts.fault("admin"):
        return Finding("fault", fault, "`starbox logs` says why. Then: starbox restart")
    if fault := facts.fault("power"):
        return Finding("fault", fault, "Deploy again, which puts back the rule that allows it.")
    return Finding("ok", f"Release {box['release']} is running.")


def check_settings(facts: BoxFacts) -> Finding:
    try:
        load_settings(facts.config)
    except SettingsError as error:
        return Finding("fault", str(error), "Mend the file, then: starbox config check")
    if facts.fault("settings"):
        return Finding("warning", "The box still runs on older settings.", "starbox restart")
    return Finding("ok", str(facts.config) if facts.config.exists() else "The defaults.")


def check_pins(facts: BoxFacts) -> Finding:
    if fault := facts.fault("buttons"):
        cure = "Free the button, or look for a short to ground. Then: starbox selftest buttons"
        return Finding("fault", fault, cure)
    if isinstance(facts.box, dict):
        if facts.box["hardware"]["pins"] == "mock":
            return Finding("skipped", "The simulator uses mock pins.")
        return Finding("ok", "The box holds its pins. `starbox selftest` tries the wiring.")
    if not facts.is_pi:
        return Finding("skipped", "This is not a Raspberry Pi.")
    if find_spec("lgpio") is None:  # importing it would leave a pipe in this folder
        return Finding("fault", "lgpio is missing.", "sudo apt install python3-lgpio")
    return _check_header(facts)


def _check_header(facts: BoxFacts) -> Finding:
    devices, chip = facts.root / "dev", facts.settings.box.gpiochip
    try:
        device = devices / f"gpiochip{header_chip(devices) if chip == 'auto' else chip}"
    except StarboxError as error:
        return Finding("fault", str(error), "`gpiodetect` lists the chips, for box.gpiochip.")
    if not device.exists():
        return Finding("fault", f"There is no {device}.", "starbox config set box.gpiochip auto")
    return Finding("ok", f"The header is {device}.")


def check_sound(facts: BoxFacts) -> Finding:
    device = facts.settings.sound.device
    cards = [_text(name) for name in sorted(facts.root.glob("proc/asound/card[0-9]*/id"))]
    wanted = device.partition("CARD=")[2].partition(",")[0]
    choose = "Plug the speaker in, or deploy again with --sound. I2S needs one reboot."
    if facts.is_pi and (not cards or (wanted and wanted not in cards)):
        missing = f"There is no sound card {wanted}" if wanted else "There is no sound card"
        return Finding("fault", f"{missing} (found: {', '.join(cards) or 'none'}).", choose)
    if fault := facts.fault("speaker"):
        if fault.startswith("No speaker"):
            return Finding("fault", fault, "If one is plugged in, stop whatever else uses it.")
        return Finding("fault", fault, "If it lasts, deploy again, which installs what it needs.")
    if wanted and (control := silent_control(wanted)):
        cure = f"amixer --card {wanted} set {control} 90% unmute && sudo alsactl store"
        return Finding("warning", f"The card's own {control} volume is at silence.", cure)
    if not isinstance(facts.box, dict):
        return Finding("skipped", "Only a running box opens the speaker.")
    if facts.box["volume"] == 0:
        return Finding("warning", "The volume is 0.", "starbox volume 70")
    return Finding("ok", f"Playing through {device or 'the default device'}.")


def check_voice(facts: BoxFacts) -> Finding:
    voice = facts.settings.voice
    if not voice.enabled:
        return Finding("skipped", "Switched off by voice.enabled.")
    choice = choose_voice(voice)
    decks, _ = load_decks(paths.decks_dir(facts.state))
    summary = summarise(PhraseCache(paths.voice_dir(facts.state), choice), decks)
    try:
        espeak.synthesise("Starbox", choice.other_espeak or choice.espeak, choice.words_a_minute)
    except espeak.EspeakMissing:
        if models.why_not_live(choice.model) is None:
            detail = f"{summary} With no espeak-ng, a line that is not ready comes late."
            return Finding("warning", detail, espeak.INSTALL)
        return Finding("fault", "espeak-ng is not installed.", espeak.INSTALL)
    except StarboxError:
        cure = "Set voice.name to one from: espeak-ng --voices"
        return Finding("fault", f"espeak-ng cannot speak as {voice.name}.", cure)
    if fault := facts.fault("voice"):
        return Finding("fault", fault, "starbox restart")
    return Finding("ok", summary)


def check_network(facts: BoxFacts) -> Finding:
    radios = [radio.parent for radio in facts.root.glob("sys/class/rfkill/*/type")]
    is_blocked = any(_text(r / "type") == "wlan" and _text(r / "soft") == "1" for r in radios)
    addresses = network.own_addresses()
    if facts.is_pi and is_blocked:
        cure = "Deploy again with --country, or: sudo raspi-config nonint do_wifi_country GB"
        level: Literal["warning", "fault"] = "warning" if addresses else "fault"
        return Finding(level, "Wi-Fi is switched off, so there can be no hotspot.", cure)
    if not addresses:
        cure = "Join a network, or give the hotspot a minute. `starbox logs` shows its moves."
        return Finding("fault", "There is no network, so phones cannot join.", cure)
    if isinstance(facts.box, dict):
        return Finding("ok", f"Phones open {facts.box['address']}")
    return Finding("ok", ", ".join(addresses))


def check_disk(facts: BoxFacts) -> Finding:
    folder = next(path for path in (facts.state, *facts.state.parents) if path.exists())
    free = shutil.disk_usage(folder).free // paths.MEGABYTE
    make_room = "Make room: sudo apt clean; sudo journalctl --vacuum-size=20M"
    if os.statvfs(folder).f_flag & os.ST_RDONLY:
        cure = "The SD card may be failing. Run `starbox backup -` over SSH, and replace the card."
        return Finding("fault", f"{folder} is on a read-only disk.", cure)
    if free < LOW_DISK_MEGABYTES:
        is_full = free < FULL_DISK_MEGABYTES
        return Finding("fault" if is_full else "warning", f"Only {free} MB is free.", make_room)
    if fault := facts.fault("store"):
        return Finding("fault", fault, f"Check that the box's user can write to {folder}.")
    return Finding("ok", f"{free} MB is free.")


def check_database(facts: BoxFacts) -> Finding:
    stored = facts.state / MAIN
    try:
        if stored.exists():
            database.read(stored)
        disagreement = copies.choose(facts.state).fault
    except database.NewerFormat as error:
        return Finding("fault", str(error), "Deploy the newer release, or: starbox restore FILE")
    except StarboxError as error:
        cure = "Restart the box, which falls back on its spare copy. Or: starbox restore FILE"
        return Finding("fault", str(error), cure)
    if recovery := facts.fault("database") or disagreement:
        return Finding("warning", recovery, "If it happens again, replace the SD card.")
    return Finding("ok", f"{stored} is sound." if stored.exists() else "Nothing is saved yet.")


def check_decks(facts: BoxFacts) -> Finding:
    decks, fault = load_decks(paths.decks_dir(facts.state))
    if fault:
        cure = "Restore a backup, or go on without the lost cards: starbox deck accept-loss NAME"
        return Finding("fault", fault, cure)
    return Finding("ok", f"In play: {', '.join(deck.name for deck in decks)}.")


def check_power(facts: BoxFacts) -> Finding:
    can_tell = facts.is_pi and not facts.is_model("Raspberry Pi Zero")  # which has no detector
    flags = _throttle_flags(facts.root) if can_tell else None
    if flags is None:
        return Finding("skipped", "This machine does not report under-voltage.")
    if flags & UNDER_VOLTAGE_NOW:
        return Finding("fault", "Under-voltage now.", BETTER_SUPPLY)
    if flags & UNDER_VOLTAGE_SINCE_BOOT:
        return Finding("warning", "There has been under-voltage since boot.", BETTER_SUPPLY)
    return Finding("ok", "No under-voltage.")


def _throttle_flags(root: Path) -> int | None:
    """The firmware remembers a dip but asks for the video group. The sensor knows only now."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        command = ["vcgencmd", "get_throttled"]
        answer = subprocess.run(command, capture_output=True, text=True, check=True, timeout=5)
        return int(answer.stdout.partition("=")[2], 16)
    for sensor in root.glob("sys/class/hwmon/*"):
        if _text(sensor / "name") == "rpi_volt":
            return UNDER_VOLTAGE_NOW if _text(sensor / "in0_lcrit_alarm") == "1" else 0
    return None


def _guarded(check: Callable[[BoxFacts], Finding], facts: BoxFacts) -> Finding:
    """A check that cannot look must not hide the others."""
    try:
        return check(facts)
    except OSError as error:
        cure = "Check its permissions. Admins are in the starbox group: sudo adduser $USER starbox"
        return Finding("fault", f"Cannot read {error.filename}: {error.strerror}.", cure)


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


CHECKS: dict[str, Callable[[BoxFacts], Finding]] = {
    "service": check_service,
    "settings": check_settings,
    "pins": check_pins,
    "sound": check_sound,
    "voice": check_voice,
    "network": check_network,
    "disk": check_disk,
    "database": check_database,
    "decks": check_decks,
    "power": check_power,
}
