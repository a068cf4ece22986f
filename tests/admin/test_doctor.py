import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from appliance import network, paths
from appliance.admin.cli import main
from appliance.control.admin_socket.client import BoxIsDown
from appliance.control.doctor import checks
from appliance.settings import Settings, Sound

RUNNING = {
    "release": "1.0.0",
    "address": "http://192.168.1.9/",
    "volume": 70,
    "hardware": {"pins": "ok"},
    "faults": {},
}


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(content)


def program(name, script):
    write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
    Path("bin", name).chmod(0o755)


def leave_free(monkeypatch, megabytes):
    room = SimpleNamespace(free=megabytes * paths.MEGABYTE)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: room)


@pytest.fixture(autouse=True)
def laptop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STARBOX_STATE_DIR", "state")
    monkeypatch.setenv("STARBOX_CONFIG", "config.toml")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.9"])
    leave_free(monkeypatch, 5000)
    program("espeak-ng", "true")


@pytest.fixture
def pi(tmp_path):
    """A running box in good health, whose /proc and /sys are in the test's folder."""
    write("proc/cpuinfo", "Model : Raspberry Pi 4 Model B")
    write("proc/asound/card0/id", "Headphones\n")
    write("sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n")
    return checks.BoxFacts(paths.state_dir(), paths.config_file(), Settings(), RUNNING, tmp_path)


def doctor(*arguments):
    return CliRunner().invoke(main, ["doctor", *arguments])


def complaints(facts):
    found = {name: f for name, f in checks.run_checks(facts).items() if f.level != "ok"}
    assert all(finding.cure for finding in found.values()), "every complaint has its cure"
    return {name: finding.level for name, finding in found.items()}


def test_a_laptop_with_no_box_running_is_well_and_is_left_untouched():
    result = doctor("--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (0, True)
    assert report["checks"]["service"]["level"] == "skipped"
    assert not Path("state").exists()


def test_a_fault_comes_with_its_cure_and_fails_the_command():
    write("config.toml", "[buttons]\nstar = 27")
    result = doctor()
    assert result.exit_code == 1
    assert "are both on GPIO 27" in result.stdout
    assert "Cure: Mend the file" in result.stdout
    assert json.loads(doctor("--json").stdout)["ok"] is False


def test_a_warning_does_not_fail_the_command(monkeypatch):
    leave_free(monkeypatch, 100)
    result = doctor()
    assert result.exit_code == 0
    assert "Only 100 MB is free." in result.stdout


def test_a_healthy_pi_has_no_complaint(pi):
    assert complaints(pi) == {}


def test_a_deployed_box_must_be_running(pi):
    stopped = replace(pi, state=paths.SYSTEM_STATE_DIR, box=BoxIsDown())
    assert checks.check_service(stopped).level == "fault"


@pytest.mark.parametrize(
    ("part", "check", "level"),
    [
        ("buttons", "pins", "fault"),
        ("speaker", "sound", "fault"),
        ("voice", "voice", "fault"),
        ("store", "disk", "fault"),
        ("power", "service", "fault"),
        ("settings", "settings", "warning"),
        ("database", "database", "warning"),
    ],
)
def test_what_the_running_box_reports_is_passed_on(pi, part, check, level):
    assert complaints(replace(pi, box=RUNNING | {"faults": {part: "It broke."}})) == {check: level}


def test_a_stopped_pi_needs_lgpio_and_a_header(pi, monkeypatch):
    stopped = replace(pi, box=BoxIsDown())
    monkeypatch.setattr(checks, "find_spec", lambda name: None)
    assert checks.check_pins(stopped).cure == "sudo apt install python3-lgpio"
    monkeypatch.setattr(checks, "find_spec", lambda name: object())
    assert "No Raspberry Pi GPIO header" in checks.check_pins(stopped).detail


def test_a_missing_card_is_named_beside_those_that_are_there(pi):
    settings = Settings(sound=Sound(device="plughw:CARD=MAX98357A,DEV=0"))
    finding = checks.check_sound(replace(pi, settings=settings))
    assert finding.detail == "There is no sound card MAX98357A (found: Headphones)."


@pytest.mark.parametrize(
    ("control", "channel", "level"),
    [
        ("PCM", "Playback 0 [0%] [0.00dB] [on]", "warning"),
        ("Speaker", "Playback 37 [100%] [0.00dB] [off]", "warning"),
        ("PCM", "Playback 0 [96%] [0.00dB] [on]", "ok"),
        ("Headset", "Playback 9 [50%] [on] Capture 0 [0%] [off]", "ok"),
        ("Mic", "Playback 0 [0%] [-23.00dB] [off]", "ok"),
    ],
)
def test_a_card_whose_own_volume_is_at_silence_is_pointed_out(pi, control, channel, level):
    program("amixer", f"echo \"Simple mixer control '{control}',0\"; echo '  Mono: {channel}'")
    settings = Settings(sound=Sound(device="plughw:CARD=Headphones"))
    assert checks.check_sound(replace(pi, settings=settings)).level == level


def test_a_silenced_box_is_pointed_out(pi):
    assert complaints(replace(pi, box=RUNNING | {"volume": 0})) == {"sound": "warning"}


def test_a_voice_that_fails_is_told_from_one_that_is_missing(pi):
    program("espeak-ng", "exit 1")
    assert "--voices" in checks.check_voice(pi).cure
    Path("bin/espeak-ng").unlink()
    assert "apt install espeak-ng" in checks.check_voice(pi).cure


def test_no_network_is_a_fault_and_blocked_wifi_points_to_the_country(pi, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", list)
    assert complaints(pi) == {"network": "fault"}
    write("sys/class/rfkill/rfkill0/type", "wlan\n")
    write("sys/class/rfkill/rfkill0/soft", "1\n")
    assert "--country" in checks.check_network(pi).cure


def test_a_full_disk_is_a_fault(pi, monkeypatch):
    leave_free(monkeypatch, 3)
    assert complaints(pi) == {"disk": "fault"}


def test_a_damaged_database_is_found_and_left_as_it_is(pi):
    write("state/starbox.db", "scribble" * 100)
    assert complaints(pi) == {"database": "fault"}
    assert [file.read_text() for file in Path("state").iterdir()] == ["scribble" * 100]


def test_a_database_from_a_newer_release_asks_for_that_release(pi):
    Path("state").mkdir()
    with closing(sqlite3.connect("state/starbox.db")) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert "newer release" in checks.check_database(pi).cure


def test_a_damaged_deck_is_found(pi):
    write("state/decks/family.people.jsonl", "scribble")
    assert complaints(pi) == {"decks": "fault"}


@pytest.mark.parametrize(
    ("flags", "found"),
    [("0x0", {}), ("0x50005", {"power": "fault"}), ("0x50000", {"power": "warning"})],
)
def test_the_firmware_tells_of_under_voltage_now_or_earlier(pi, flags, found):
    program("vcgencmd", f"echo throttled={flags}")
    assert complaints(pi) == found


def test_a_zero_cannot_tell_of_under_voltage_and_is_not_said_to_be_free_of_it(pi):
    write("proc/cpuinfo", "Model : Raspberry Pi Zero 2 W Rev 1.0")
    program("vcgencmd", "echo throttled=0x0")
    assert checks.check_power(pi).level == "skipped"


def test_without_the_firmwares_word_the_sensor_is_read(pi):
    program("vcgencmd", "exit 1")
    write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")
    assert complaints(pi) == {"power": "fault"}


def test_a_check_that_cannot_look_does_not_hide_the_rest(pi, monkeypatch):
    def refuse(folder):
        raise PermissionError(13, "Permission denied", str(folder))

    monkeypatch.setattr(shutil, "disk_usage", refuse)
    assert complaints(pi) == {"disk": "fault"}
