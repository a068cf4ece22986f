"""Switching releases. Folders here stand in for the Pi's, and scripts for its releases."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from appliance import paths
from appliance.control.erasing import ERASE_KEPT_EVERYTHING, ERASE_KEPT_TABLES, erase_copies

ROOT = Path(__file__).parents[2]
# A release reads data up to its own format, and its start upgrades the data to that format.
STARBOX = """#!/bin/sh
[ "$1" != doctor ] || echo "format {format} looked at $(cat {pi}/var/lib/starbox/starbox.db)"
[ "$(cut -c1 {pi}/var/lib/starbox/starbox.db)" -le {format} ] || exit 1
[ "$1" != run ] || sed -i 's/^./{format}/' {pi}/var/lib/starbox/starbox.db
"""
# A trial that fills the card leaves the file `capacity`, beyond which nothing can be unpacked.
HEALTH = """
cat >findings
[ "$1" = -c ] || exit 2
case $2 in
    fail) exit 1 ;;
    fill) du -sb {pi} | cut -f1 >capacity && exit 1 ;;
    cut) kill -9 $PPID ;;
esac
"""
TAR = """
{tar} "$@" || exit
[ ! -f capacity ] || [ "$(du -sb {pi} | cut -f1)" -le "$(cat capacity)" ]
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="this runs only on a Pi")


class Pi:
    def __init__(self, root):
        self.root = root
        self.state, self.kept = root / "var/lib/starbox", root / "var/lib/starbox-kept"
        self.home, self.config = root / "opt/starbox", root / "etc/starbox/config.toml"
        for folder in (self.state / "voice", self.config.parent, root / "usr/local/bin"):
            folder.mkdir(parents=True)
        (self.state / "voice/line.ogg").write_text("speech")
        self.state.chmod(0o2770)
        self.config.write_text("old settings")
        self.data = "1 old game"
        self.deploy("old", data_format=1)

    @property
    def data(self):
        return (self.state / "starbox.db").read_text()

    @data.setter
    def data(self, text):
        (self.state / "starbox.db").write_text(text)

    @property
    def release(self):
        return (self.home / "current").resolve().name

    def deploy(self, name, data_format, health="pass"):
        release = self.home / "releases" / name
        shutil.copytree(ROOT / "systemd", release / "systemd")
        shutil.copytree(ROOT / "deploy", release / "deploy")
        (release / "deploy/health.py").write_text(health)
        script = release / "deploy/releases.sh"
        script.write_text(script.read_text().replace("=/", f"={self.root}/"))
        assert f"STATE_DIR={self.state}\n" in script.read_text()  # never a real box's folders
        command = release / "venv/bin/starbox"
        command.parent.mkdir(parents=True)
        command.write_text(STARBOX.format(pi=self.root, format=data_format))
        command.chmod(0o755)
        return self.switch(release, "to", release, "false")

    def roll_back(self, with_data="false"):
        release = (self.home / "current/replaces").resolve()
        return self.switch(release, "to", release, with_data)

    def erase(self, monkeypatch, *, everything):
        """As a reset asks for it, and as systemd then carries it out."""
        monkeypatch.setattr(paths, "SYSTEM_STATE_DIR", self.state)
        erase_copies(self.state, everything=everything)
        assert list(self.state.glob("erase-*"))
        subprocess.run(["bash", self.home / "current/deploy/erase.sh"], check=True)
        assert not list(self.state.glob("erase-*"))

    def files_that_hold(self, words):
        files = (path for path in self.root.rglob("*") if path.is_file())
        return [path for path in files if words in path.read_bytes()]

    def switch(self, release, *arguments):
        command = ["bash", release / "deploy/switch.sh", *arguments]
        return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def pi(fake, tmp_path):
    root = tmp_path / "pi"
    fake("systemctl", f'[ "$1" != start ] || {root}/opt/starbox/current/venv/bin/starbox run')
    fake("runuser", 'shift 3; "$@"')
    fake("python3", HEALTH.format(pi=root))
    for program in ("sync", "sleep", "journalctl"):
        fake(program, "true")
    return Pi(root)


def test_a_release_that_can_read_the_data_plays_on_it(pi):
    pi.deploy("new", data_format=1)
    pi.data = "1 new game"
    assert pi.roll_back().returncode == 0
    assert (pi.release, pi.data, pi.kept.exists()) == ("old", "1 new game", False)


def test_a_release_that_cannot_gets_its_own_back_and_the_newer_is_kept_beside_it(pi):
    pi.deploy("new", data_format=2)
    pi.data = "2 new game"
    pi.config.write_text("new settings")
    done = pi.roll_back()
    assert (done.returncode, pi.release, pi.data) == (0, "old", "1 old game")
    assert "cannot read" in done.stdout and f"kept in {pi.kept}/1" in done.stdout
    assert (pi.kept / "1/starbox.db").read_text() == "2 new game"
    assert (pi.kept / "1").stat().st_mode == pi.state.stat().st_mode
    assert (pi.kept / "1/settings/config.toml").read_text() == "new settings"
    assert (pi.config.read_text(), (pi.state / "voice/line.ogg").exists()) == ("old settings", True)


def test_asking_for_the_earlier_data_keeps_the_newer_too(pi):
    pi.deploy("new", data_format=1)
    pi.data = "1 new game"
    pi.roll_back(with_data="true")
    assert (pi.data, (pi.kept / "1/starbox.db").read_text()) == ("1 old game", "1 new game")


def test_a_failed_upgrade_goes_back_to_the_old_format_and_says_where_the_new_is(pi):
    done = pi.deploy("new", data_format=2, health="fail")
    assert (done.returncode, pi.release, pi.data) == (1, "old", "1 old game")
    assert f"kept in {pi.kept}/1" in done.stdout
    assert (pi.kept / "1/starbox.db").read_text() == "2 old game"


def test_an_upgrade_that_fills_the_card_is_still_rolled_back(pi, fake):
    fake("tar", TAR.format(tar=shutil.which("tar"), pi=pi.root))
    done = pi.deploy("new", data_format=2, health="fill")
    assert "Rolled back: the release from before is playing again" in done.stderr
    assert (pi.release, pi.data) == ("old", "1 old game")
    assert (pi.kept / "1/starbox.db").read_text() == "2 old game"


def test_the_health_check_learns_what_the_old_release_found_before_the_switch(pi):
    pi.deploy("new", data_format=2)
    assert Path("findings").read_text() == "format 1 looked at 1 old game\n"
    assert not (pi.home / "reserve").exists()


def test_a_power_cut_in_an_upgrade_is_rolled_back_at_boot(pi):
    pi.deploy("new", data_format=2, health="cut")
    assert (pi.release, pi.data) == ("new", "2 old game")
    assert pi.switch(pi.home / "trial", "recover").returncode == 0
    assert (pi.release, pi.data) == ("old", "1 old game")


def test_upgrading_again_plays_on_and_tells_of_the_data_that_is_still_kept(pi):
    pi.deploy("new", data_format=2)
    pi.data = "2 new game"
    pi.roll_back()
    pi.data = "1 later game"
    done = pi.deploy("newer", data_format=2)
    assert (done.returncode, pi.release, pi.data) == (0, "newer", "2 later game")
    assert f"STARBOX_STATE_DIR={pi.kept}/1 starbox backup" in done.stdout
    pi.roll_back()
    kept = [(pi.kept / number / "starbox.db").read_text() for number in "12"]
    assert kept == ["2 new game", "2 later game"]


@pytest.mark.parametrize("everything", [False, True])
def test_erasing_takes_the_copies_that_deploys_and_rollbacks_keep(pi, monkeypatch, everything):
    pi.deploy("new", data_format=2)
    pi.data = "2 Cleo won"
    (pi.state / "decks").mkdir()
    (pi.state / "decks/family.people.jsonl").write_text("Our dog?")
    pi.roll_back()
    assert len(pi.files_that_hold(b"Cleo")) == 2
    pi.erase(monkeypatch, everything=everything)
    assert pi.files_that_hold(b"Cleo") == []
    assert bool(pi.files_that_hold(b"Our dog?")) is not everything
    done = pi.deploy("newer", data_format=2)
    assert (done.returncode, pi.data) == (0, "2 old game")
    assert "starbox restore" not in done.stdout


def test_a_request_to_erase_everything_is_not_lost_during_a_lesser_erasing(pi, fake):
    (pi.state / ERASE_KEPT_TABLES).touch()
    fake("sync", f"touch {pi.state / ERASE_KEPT_EVERYTHING}")
    subprocess.run(["bash", pi.home / "current/deploy/erase.sh"], check=True)
    assert [file.name for file in pi.state.glob("erase-*")] == [ERASE_KEPT_EVERYTHING]


def test_a_rollback_leaves_a_request_to_erase_where_it_is_watched_for(pi, fake):
    fake("sleep", f"touch {pi.state / ERASE_KEPT_EVERYTHING}")  # it comes during the trial
    assert pi.deploy("new", data_format=2, health="fail").returncode == 1
    assert list(pi.root.rglob("erase-kept-*")) == [pi.state / ERASE_KEPT_EVERYTHING]


def test_a_deploy_first_erases_what_a_stopped_box_was_asked_to(pi):
    def begin_deploy():
        script = 'SOURCE=$1; . "$SOURCE/deploy/releases.sh"; erase_if_asked'
        subprocess.run(["bash", "-euc", script, "-", pi.home / "current"], check=True)

    pi.data = "1 Cleo won"
    pi.deploy("new", data_format=1)
    pi.data = "1 cleared"
    begin_deploy()
    assert pi.files_that_hold(b"Cleo") == [pi.home / "releases/old/data.tar"]
    (pi.state / ERASE_KEPT_TABLES).touch()
    begin_deploy()
    assert pi.files_that_hold(b"Cleo") == list(pi.state.glob("erase-*")) == []


def test_erasing_follows_no_link_that_the_service_could_leave(pi, monkeypatch, tmp_path):
    elsewhere = tmp_path / "elsewhere/starbox.db"
    elsewhere.parent.mkdir()
    elsewhere.write_text("not the box's")
    pi.deploy("new", data_format=2)
    (pi.state / "link").symlink_to(elsewhere.parent)
    pi.roll_back()
    assert (pi.kept / "1/link").is_symlink()
    for everything in (False, True):
        (pi.state / "erase-kept-link").symlink_to(elsewhere)
        pi.erase(monkeypatch, everything=everything)
        assert elsewhere.read_text() == "not the box's"


def test_a_release_whose_data_is_erased_and_that_cannot_read_the_newer_gives_way(pi, monkeypatch):
    pi.deploy("new", data_format=2)
    pi.erase(monkeypatch, everything=True)
    assert pi.roll_back().returncode == 1
    assert (pi.release, pi.data) == ("new", "2 old game")


def test_a_switch_outlives_the_upload_that_it_was_started_from(pi, fake, tmp_path):
    """Ctrl+C on the laptop clears the upload away, while the switch goes on by itself."""
    pi.deploy("new", data_format=1)
    upload = tmp_path / "upload"
    shutil.copytree(pi.home / "releases/new/deploy", upload / "deploy")
    fake("sleep", f"rm -rf {upload}")
    done = pi.switch(upload, "to", pi.home / "releases/old", "false")
    assert (done.returncode, pi.release) == (0, "old")
