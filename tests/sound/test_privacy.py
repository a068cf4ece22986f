"""The box contacts nobody, and its libraries do not report on it."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from appliance.sound import natural
from tests.support.needs import program

ROOT = Path(__file__).parents[2]
REPORTING_IMPORT = re.compile(r"^\s*(import|from) (onnxruntime|piper|huggingface_hub)\b", re.M)
NO_NETWORK = ("unshare", "--map-root-user", "--net")


@pytest.mark.parametrize("setting", ["ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"])
def test_the_voice_s_package_switches_telemetry_off_whatever_was_set(monkeypatch, setting):
    monkeypatch.setenv(setting, "0")
    runpy.run_path(natural.__file__)
    assert os.environ[setting] == "1"


def test_only_that_package_imports_the_libraries_that_report():
    sources = (path for top in ("appliance", "web", "tests") for path in (ROOT / top).rglob("*.py"))
    folders = {path.parent for path in sources if REPORTING_IMPORT.search(path.read_text())}
    assert folders == {ROOT / "appliance/sound/natural"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs strace")
def test_a_game_with_the_natural_voice_reaches_nobody_and_leaves_no_device_id(model_file, tmp_path):
    home, calls = tmp_path / "home", tmp_path / "calls"
    home.mkdir()
    environment = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    trace = (program("strace"), "-f", "--seccomp-bpf", "-e", "connect,sendto,sendmsg,sendmmsg")
    command = [*trace, "-o", calls, sys.executable, "-m", "tests.sound.offline_game", tmp_path]
    # Where the system allows it, even a failure of this test sends nothing.
    if subprocess.run([*NO_NETWORK, "true"], capture_output=True).returncode == 0:
        command = [*NO_NETWORK, *command, "--in-namespace"]
    subprocess.run(command, env=environment | {"HOME": str(home)}, cwd=ROOT, check=True)

    reached = re.findall(r'sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"', calls.read_text())
    assert {address for _, address in reached} == {"127.0.0.1"}
    assert len({port for port, _ in reached}) == 1  # the phones' calls to the box, and no look-up
    assert [path for path in home.rglob("*") if path.is_file()] == []
