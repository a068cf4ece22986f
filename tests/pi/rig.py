"""Keeps the guest's image and a freshly deployed disk, and boots whichever a test needs."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tests.pi.box import RELEASE_FILES, ROOT, Box, Source
from tests.pi.guest import Guest, GuestError

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "starbox"
RECIPE = ("tests/pi/build-guest.sh", "tests/pi/image")
BUILD_SECONDS = 1800
JOURNAL_LINES = 200


def image_folder() -> Path:
    """Named after its recipe, so that every checkout shares it until the recipe changes."""
    if named := os.environ.get("STARBOX_PI_IMAGE"):
        return Path(named)
    return CACHE / f"virtual-pi-{_fingerprint(RECIPE)}"


def build_image() -> Path:
    """Does nothing if it has been built."""
    image = image_folder()
    if not (image / "disk.img").exists():
        subprocess.run([ROOT / RECIPE[0], image], check=True, timeout=BUILD_SECONDS)
    return image


class Rig:
    """`holds` is what the running guest is known to have on it. None asks for a new boot."""

    def __init__(self, guest: Guest, image: Path) -> None:
        self.box = Box(guest)
        self.holds: Literal["no box", "a box"] | None = None
        self._guest = guest
        self._saved = image / "deployed"
        self._disk = self._saved / f"{_fingerprint(RELEASE_FILES)}.qcow2"
        self._printed = self._disk.with_suffix(".txt")

    def deploy_first(self, source: Source) -> str:
        """Deploy to a new card, keep its disk, and return what the deploy printed."""
        if os.environ.get("REUSE") and self._printed.exists():
            return self._printed.read_text()
        self.without_box()
        self.holds = None
        result = self.box.deploy(source, "--bring-wheels", "--no-render")
        assert result.returncode == 0, result.stdout
        self.box.as_root("starbox config set sound.buffer 4096")  # less runs dry under emulation
        self._guest.shut_down()

        shutil.rmtree(self._saved, ignore_errors=True)
        self._saved.mkdir()
        self._guest.save_disk(self._disk)
        self._printed.write_text(result.stdout)
        return result.stdout

    def with_box(self) -> Box:
        held, self.holds = self.holds, None
        if held != "a box":
            self._guest.start(self._disk)
        self.box.wait_until_ready()
        self.holds = "a box"
        return self.box

    def without_box(self) -> Box:
        if self.holds != "no box":
            self.holds = None
            self._guest.start()
            self.holds = "no box"
        return self.box

    def give_up_on_guest(self) -> None:
        """After a failure: show the journal, and let the next test start from a clean disk."""
        self.holds = None
        with suppress(GuestError):
            print(self.box.as_root(f"journalctl --no-hostname --lines {JOURNAL_LINES}"))


def _fingerprint(names: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for name in names:
        for file in sorted([ROOT / name, *(ROOT / name).rglob("*")]):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(bytes(file.relative_to(ROOT)) + file.read_bytes())
    return digest.hexdigest()[:12]
