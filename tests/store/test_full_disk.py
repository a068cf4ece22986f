"""A real box on a disk with no room: under a limit on file size, and on a small tmpfs."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.damage import files_in
from tests.support.live import STARBOX

BACKUP = Path(__file__).parent / "release-1.0.0" / "backup.zip"
# Writes beyond 4 kB fail. That is too little for a page of a database, or for a log's index.
# Python would keep bytecode that the limit had cut short, and fail on it ever after.
CRAMPED = (
    "import os, resource, sys; from appliance.admin.cli import main;"
    "sys.dont_write_bytecode = True; os.environ['PYTHONDONTWRITEBYTECODE'] = '1';"
    "resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)); main()"
)


class SizeLimit:
    def __init__(self, live):
        self.live = live

    def fill(self):
        self.live.command = (sys.executable, "-c", CRAMPED)

    def make_room(self):
        self.live.command = STARBOX


class Tmpfs:
    def __init__(self, folder):
        self.filler = folder / "filler"

    def fill(self):
        with suppress(OSError), self.filler.open("wb", buffering=0) as filler:
            for _ in range(2000):
                filler.write(bytes(4096))
        assert shutil.disk_usage(self.filler).free == 0

    def make_room(self):
        self.filler.unlink()


@pytest.fixture
def live(make_live):
    return make_live("", STARBOX)


@pytest.fixture(params=["size limit", *(["tmpfs"] if os.environ.get("MOUNT_TMPFS") else [])])
def disk(request, live):
    """The tmpfs needs the right to mount, so it is used only with MOUNT_TMPFS=1."""
    if request.param == "size limit":
        yield SizeLimit(live)
        return
    live.state.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "none", live.state], check=True)
    yield Tmpfs(live.state)
    live.stop()
    subprocess.run(["umount", live.state], check=True)


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_on_a_full_disk_the_box_starts_again_and_again_and_can_be_backed_up(live, disk, end):
    ada = live.start().phone("Ada")
    getattr(live, end)()
    disk.fill()
    for _ in range(2):
        view = live.start() and ada.act("volume", 30)
        assert (view["seat"], view["faults"].get("database")) == ("Ada", None)
        live.stop()
    backup = live.starbox("backup", "-")
    assert (backup.returncode, backup.err) == (0, "")
    disk.make_room()
    assert live.starbox("restore", "-", stdin=backup.stdout).returncode == 0
    view = live.start() and ada.act("volume", 40)
    assert (view["seat"], view["unsaved"]) == ("Ada", False)


def test_a_restore_on_a_full_disk_changes_nothing(live, disk):
    ada = live.start().phone("Ada")
    live.stop()
    disk.fill()
    before = files_in(live.state)
    done = live.starbox("restore", BACKUP)
    assert (done.returncode, "nothing has changed" in done.err) == (1, True)
    assert files_in(live.state) == before
    assert live.start() and ada.view()["seat"] == "Ada"


def test_a_damaged_database_on_a_full_disk_is_mended_once_there_is_room(live, disk):
    ada = live.start().phone("Ada")
    live.stop()
    (live.state / "starbox.db").write_bytes(b"rubbish")
    disk.fill()
    view = live.start() and ada.act("volume", 30)
    assert (view["seat"], view["unsaved"]) == ("Ada", True)
    live.stop()
    disk.make_room()
    live.start()
    view = ada.act("volume", 40)
    assert (view["seat"], view["unsaved"]) == ("Ada", False)
