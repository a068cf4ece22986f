"""The units, as systemd reads them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from appliance import paths
from appliance.control import erasing
from appliance.control.wifi import helper, joining, networks

SYSTEMD = Path(__file__).parents[2] / "systemd"
KINDS = (".service", ".socket", ".path")
UNITS = sorted(unit.name for unit in SYSTEMD.iterdir() if unit.suffix in KINDS)


def analyze(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    if shutil.which("systemd-analyze") is None and not os.environ.get("CI"):
        pytest.skip("systemd-analyze is not installed")
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def values(key: str, file: str = "starbox.service") -> list[str]:
    return " ".join(re.findall(rf"^{key}=(.*)", (SYSTEMD / file).read_text(), re.MULTILINE)).split()


@pytest.mark.parametrize("unit", UNITS)
def test_systemd_has_no_complaint(unit, tmp_path):
    for name in UNITS:
        runnable = re.sub(
            r"/opt/starbox/current/venv/bin/\w+", "true", (SYSTEMD / name).read_text()
        )
        (tmp_path / name).write_text(runnable)
    result = analyze("verify", "--man=no", "--recursive-errors=no", tmp_path / unit)
    assert result.returncode == 0, result.stderr
    assert unit not in result.stderr


@pytest.mark.parametrize(
    "unit", ["starbox.service", "starbox-hotspot.service", "starbox-wifi@.service"]
)
def test_the_exposure_is_three_or_better(unit):
    result = analyze("security", "--offline=true", "--threshold=30", SYSTEMD / unit)
    assert "Overall exposure level" in result.stdout
    assert result.returncode == 0, result.stdout


def test_the_service_is_watched_and_restarts_for_ever():
    assert values("Type") == ["notify"]
    assert values("WatchdogSec")
    assert (values("Restart"), values("StartLimitIntervalSec")) == (["always"], ["0"])


def test_the_service_waits_for_nothing_but_a_driver():
    assert {*values("After"), *values("Requires")} == {"modprobe@snd.service"}
    assert values("Wants") == ["modprobe@snd.service", "starbox-erase.path"]


def test_the_service_may_write_where_the_code_does():
    assert values("ReadWritePaths") == [
        str(paths.SYSTEM_STATE_DIR),
        str(paths.SYSTEM_CONFIG.parent),
    ]
    assert Path("/run", *values("RuntimeDirectory")) == paths.SYSTEM_SOCKET.parent
    assert f"LG_WD={paths.SYSTEM_SOCKET.parent}" in values("Environment")


def test_the_audio_thread_may_take_the_priority_that_sdl_asks_for():
    assert values("LimitNICE") == ["-20"]


def test_the_hotspot_and_starbox_wifi_share_their_files():
    script = (SYSTEMD / "hotspot.sh").read_text()
    assert f"WIFI_LOCK={paths.SYSTEM_STATE_DIR / joining.LOCK_FILE}\n" in script
    assert f"NEARBY={networks.SCAN_BEFORE_HOTSPOT}\n" in script
    folder = Path("/run", *values("RuntimeDirectory", "starbox-hotspot.service"))
    assert folder == networks.SCAN_BEFORE_HOTSPOT.parent


def test_the_wifi_helper_listens_where_the_service_asks_and_is_not_the_services_user():
    assert values("ListenStream", "starbox-wifi.socket") == [str(paths.SYSTEM_WIFI_SOCKET)]
    assert values("User", "starbox-wifi@.service") == ["starbox-wifi"]
    assert values("ExecStart", "starbox-wifi@.service")[-1] == helper.__name__


def test_erasing_is_watched_for_where_it_is_asked_and_waits_for_a_deploy():
    (watched,) = values("PathExistsGlob", "starbox-erase.path")
    for request in (erasing.ERASE_KEPT_TABLES, erasing.ERASE_KEPT_EVERYTHING):
        assert (paths.SYSTEM_STATE_DIR / request).match(watched)
    lock = values("ExecStart", "starbox-erase.service")[1]
    assert f"LOCK={lock}\n" in (SYSTEMD.parent / "deploy/on-pi.sh").read_text()


def test_a_deploy_installs_every_unit():
    installer = (SYSTEMD.parent / "deploy/releases.sh").read_text()
    assert sorted(" ".join(re.findall(r"UNITS=\((.*)\)", installer)).split()) == UNITS
