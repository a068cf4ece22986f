"""Installed outside the checkout, it plays a game to its winner."""

import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.bots import play_over_http
from tests.support.needs import program
from web.assets import page_version

ROOT = Path(__file__).parents[1]
SOURCE = ("appliance", "web", "pyproject.toml", "README.md", "LICENSE")
FLEETING = "[timer]\nfirst_seconds = 0.2\nmin_seconds = 0.2\n"


def run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, timeout=600, **options)


def built_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("starbox-*.whl"))


def git_url(folder):
    git = (program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com")
    folder.mkdir()
    for name in SOURCE:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    shutil.copy(ROOT / ".gitignore", folder)
    for command in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Starbox")):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_starbox_plays_a_game(make_live, tmp_path, source):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin" / "python")
    run(*pip, "install", "--no-compile", source(tmp_path / "source"))
    live = make_live(FLEETING, command=(venv / "bin" / "starbox",)).start()
    phones = [live.phone(name) for name in ("Ada", "Ben")]
    phones[0].act("start", "hollywood")
    assert play_over_http(phones, Random(1)) in ("Gold", "Silver")
    script = f"/assets/{page_version()}/js/phone.js"
    assert [phones[0].status_of(path) for path in ("/", script)] == [200, 200]
