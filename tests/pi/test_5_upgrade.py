"""A box that runs an earlier release is upgraded in mid-game, on the Pi itself."""

import os
import subprocess
import sys
from pathlib import Path

from tests.pi.box import DEPLOY_SECONDS, RENDERED_LINE, Box, Phone, Source, View
from tests.pi.guest import SSH_HOST, SUDO_PASSWORD
from tests.pi.rig import Rig

EARLIER_RELEASE = os.environ.get("UPGRADE_FROM", "3cd4f30")
DECK = "category,question,answer\nTUBE,Who hides the remote?,Aunt Mabel\n"
# GPIO 3 is also where the on button goes.
SETTINGS = "[buttons]\nstar = 3\n[sound]\nbuffer = 4096\ndevice = 'plughw:CARD=Intel'\n"
SCORES = ("name", "position", "chips", "ante1", "ante2", "bet")


def fetch_index(source: Source, folder: Path) -> None:
    """All that pip on the Pi would fetch, the build tool included."""
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    glibcs = ("2014", *(f"_2_{minor}" for minor in range(17, 37)))
    platforms = [f"--platform=manylinux{glibc}_x86_64" for glibc in glibcs]
    wanted = ["--python-version=3.13", f"--dest={folder}", source.folder, "hatchling", "pygame"]
    subprocess.run([*download, *platforms, *wanted], check=True, timeout=DEPLOY_SECONDS)


def unpack_on_pi(box: Box, folder: Path) -> None:
    archive = subprocess.check_output(["tar", "-cC", folder, "starbox", "index"])
    ssh = ["ssh", "-F", box.guest.ssh_config, SSH_HOST, "tar -xm"]
    subprocess.run(ssh, input=archive, check=True, timeout=DEPLOY_SECONDS)


def play_until_a_question(box: Box) -> Phone:
    """Returns the phone that has to answer."""
    phones = box.seat_players()
    phones[0].act("start", "people")
    box.starbox("game", "correct", "Ben", "chips", "9")
    for _ in range(5):
        for phone in phones:
            offers = phone.offers()
            if "answer" in offers:
                return phone
            for action in {"category", "ask", "bet"} & offers.keys():
                phone.act(action, offers[action][-1])
    raise AssertionError("No question was asked.")


def game_of(phone: Phone) -> View:
    view = phone.view()
    return {
        **{key: view[key] for key in ("game", "phase", "turn", "you")},
        "question": view["card"]["question"],
        "sides": [[side[key] for key in SCORES] for side in view["sides"]],
    }


def test_an_earlier_release_is_upgraded_in_mid_game_and_can_be_gone_back_to(
    watched_rig: Rig, source: Source, tmp_path: Path
) -> None:
    box = Box(watched_rig.without_box().guest)
    watched_rig.holds = None
    earlier = Source.of_commit(tmp_path / "earlier", EARLIER_RELEASE)
    (earlier.folder / "state" / RENDERED_LINE).unlink()  # the upgrade must be what brings it
    assert box.deploy(earlier, "--bring-wheels").returncode == 0
    box.guest.log_out()
    box.guest.run("cat >/etc/starbox/config.toml", stdin=SETTINGS)
    box.star_pin = 3
    box.starbox("deck", "import", "-", "--name", "aunts", stdin=DECK)
    box.starbox("restart")
    phone = play_until_a_question(box)
    game, release = game_of(phone), box.release()
    files = "cat /etc/starbox/config.toml /etc/starbox/hotspot.toml"
    written, pins = box.as_root(files), box.status()["buttons"]

    fetch_index(source, tmp_path / "index")
    unpack_on_pi(box, tmp_path)
    box.as_root("printf '[global]\\nno-index=1\\nfind-links=/home/maker/index\\n' >/etc/pip.conf")
    upgrade = "bash starbox/deploy.sh --local --password-stdin --voice-cache starbox/state/voice"
    box.guest.run(upgrade, stdin=f"{SUDO_PASSWORD}\n", timeout_seconds=DEPLOY_SECONDS)

    assert box.release() != release
    assert game_of(phone) == game
    assert (box.as_root(files), box.status()["buttons"]) == (written, pins)
    assert "Aunt Mabel" in box.starbox("deck", "export", "people", "--deck", "aunts")
    assert box.has_rendered_line()
    assert "wifi.powersave=2" in box.as_root("NetworkManager --print-config")
    assert len(box.as_root("ls /opt/starbox/releases").split()) == 2
    box.wait_until_well()

    if "resume" in phone.offers():
        phone.act("resume")
    answer = ["Aunt Mabel"] * phone.view()["card"]["parts"]
    assert phone.act("answer", answer)["your_answer"] == answer
    box.seat_players()[0].act("start", "timer")
    box.press_star_until(lambda view: view["timer"])

    rollback = box.deploy(source, "--rollback")
    assert (rollback.returncode, "cannot read the newer data" in rollback.stdout) == (0, True)
    assert "kept in /var/lib/starbox-kept/1" in rollback.stdout
    assert box.release() == release
    assert game_of(phone) == game
    assert box.as_root("find /etc -name 'starbox-wifi.socket' -o -name 'starbox-dns.conf'") == ""

    assert box.deploy(source, "--rollback").returncode == 0  # to the newer release again
    assert game_of(phone) == game
    box.guest.run("STARBOX_STATE_DIR=/var/lib/starbox-kept/1 starbox backup - | starbox restore -")
    assert phone.view()["game"] == "timer"
