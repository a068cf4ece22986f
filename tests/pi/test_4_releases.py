"""Deploys that go wrong, going back, and uninstalling."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress

import pytest

from tests.pi.box import DEPLOY_SECONDS, Box, Source, eventually
from tests.pi.guest import SUDO_PASSWORD
from tests.pi.rig import Rig

# A build takes minutes under emulation, so the second release is a copy of the first.
SWITCH_TO_A_COPY = """
    set -e
    first=$(readlink /opt/starbox/current) second=/opt/starbox/releases/second
    cp --archive $first $second
    sed --in-place "s|$first|$second|" $second/venv/bin/starbox
    bash $second/deploy/switch.sh to $second false
"""
EARLIER_COMMAND = "/opt/starbox/current/replaces/venv/bin/starbox"
RUINOUS_COMMAND = """#!/bin/sh
for file in /var/lib/starbox/starbox.* /etc/starbox/config.toml; do echo ruined >"$file"; done
echo "This release is broken."
sleep 2  # the journal must learn which unit said that
exit 1
"""


@pytest.fixture
def upgraded(box: Box) -> Box:
    """A box with a release to go back to."""
    if "replaces" not in box.as_root("ls /opt/starbox/current/").split():
        box.guest.run(SWITCH_TO_A_COPY, user="root", timeout_seconds=DEPLOY_SECONDS)
    return box


def type_password_at_terminal(command: list[str]) -> tuple[int, str]:
    keyboard, terminal = pty.openpty()
    limited = ["timeout", "--foreground", str(DEPLOY_SECONDS), *command]
    screen = b""
    with subprocess.Popen(limited, stdin=terminal, stdout=terminal, stderr=terminal) as deploy:
        os.close(terminal)
        with suppress(OSError):  # how Linux ends a terminal's output
            while b"Starbox is ready" not in screen and (shown := os.read(keyboard, 4096)):
                screen += shown
                if screen.endswith(b"password for maker: "):
                    os.write(keyboard, f"{SUDO_PASSWORD}\n".encode())
    os.close(keyboard)
    return deploy.returncode, screen.decode()


def cut_off(deploy: subprocess.Popen[str]) -> None:
    with deploy:
        os.killpg(deploy.pid, signal.SIGTERM)


def wait_for_deploy_to_end(box: Box) -> None:
    eventually(lambda: box.as_root("flock --nonblock /run/starbox-deploy.lock echo ended"), 600)


def test_a_wrong_password_or_sound_output_changes_nothing(box: Box, source: Source) -> None:
    pid = box.unit("MainPID")
    assert box.deploy(source, "--uninstall", password="wrong").returncode == 1
    no_usb = box.deploy(source, "--sound", "usb")
    assert no_usb.returncode == 1
    assert "This Pi has no 'usb' sound output. Its cards: Intel" in no_usb.stdout
    assert "none to go back to" in box.deploy(source, "--rollback").stdout
    assert box.unit("MainPID") == pid


def test_a_deploy_that_is_cut_off_leaves_the_old_release_playing(box: Box, source: Source) -> None:
    release, pid = box.release(), box.unit("MainPID")
    deploy = box.start_deploy(
        source, "--bring-wheels", "--no-render", until="Build the new release"
    )
    eventually(lambda: box.as_root("ls -d /opt/starbox/releases/*/venv | wc -l") == "2")
    cut_off(deploy)
    wait_for_deploy_to_end(box)
    assert (box.release(), box.unit("MainPID")) == (release, pid)
    box.wait_until_well()


def test_a_broken_release_is_rolled_back_with_the_data(upgraded: Box, source: Source) -> None:
    box = upgraded
    box.start_game(gold_cards=[1, 4])
    release, settings = box.release(), box.starbox("config", "show")
    working_command = box.as_root(f"cat {EARLIER_COMMAND}")
    box.guest.run(f"cat >{EARLIER_COMMAND}", user="root", stdin=RUINOUS_COMMAND)
    result = box.deploy(source, "--rollback")
    box.guest.run(f"cat >{EARLIER_COMMAND} && sync", user="root", stdin=f"{working_command}\n")

    assert result.returncode == 1
    assert "This release is broken." in result.stdout
    assert "is kept in /var/lib/starbox-kept/" in result.stdout
    assert "Rolled back: the release from before is playing again" in result.stdout
    assert box.release() == release
    assert box.gold_cards() == [1, 4]
    assert box.starbox("config", "show") == settings
    assert box.has_rendered_line()
    box.wait_until_well()


def test_a_power_cut_during_a_switch_is_rolled_back_at_boot(upgraded: Box, source: Source) -> None:
    box = upgraded
    box.start_game(gold_cards=[2, 3])
    release = box.release()
    deploy = box.start_deploy(source, "--rollback", "--with-data", until="Starting")
    assert box.release() != release
    box.guest.cut_power()
    cut_off(deploy)
    box.guest.power_on()
    box.wait_until_ready()
    assert box.release() == release
    assert box.gold_cards() == [2, 3]


def test_a_rollback_keeps_the_game_and_a_second_returns_even_if_its_connection_drops(
    upgraded: Box, source: Source
) -> None:
    box = upgraded
    box.start_game(gold_cards=[3, 3])
    release = box.release()
    status, screen = type_password_at_terminal(box.deploy_command(source, "--rollback"))
    assert status == 0, screen
    assert SUDO_PASSWORD not in screen
    assert box.release() != release
    assert box.gold_cards() == [3, 3]

    box.give_gold([4])
    cut_off(box.start_deploy(source, "--rollback", "--with-data", until="Starting"))
    wait_for_deploy_to_end(box)
    assert box.release() == release
    assert box.gold_cards() == [3, 3]
    assert box.has_rendered_line()
    assert "trial" not in box.as_root("ls /opt/starbox")


def test_an_uninstall_keeps_the_data_for_the_next_install_and_a_purge_leaves_nothing(
    box: Box, source: Source, rig: Rig
) -> None:
    box.start_game(gold_cards=[2, 4])
    assert box.deploy(source, "--uninstall").returncode == 0
    assert box.as_root("find /etc /opt /usr/local -iname '*starbox*'") == "/etc/starbox"
    assert box.as_root("ss --no-header --listening --tcp sport 80") == ""

    again = box.deploy(source, "--bring-wheels", "--no-render", "--sound", "i2s", "--name", "den")
    assert again.returncode == 0
    assert "sudo reboot" in again.stdout
    assert "http://den.local/" in again.stdout.splitlines()[-1]
    assert "dtoverlay=max98357a" in box.as_root("cat /boot/firmware/config.txt")
    sound = json.loads(box.starbox("config", "show", "--json"))["sound"]
    assert sound["device"] == "plughw:CARD=MAX98357A"
    assert box.gold_cards() == [2, 4]
    assert "voice folder: 0" in again.stdout  # the rendered speech stayed, so none was sent

    assert box.deploy(source, "--uninstall", "--purge").returncode == 0
    assert box.as_root("find /etc /opt /usr/local /var/lib -iname '*starbox*'") == ""
    files = "/etc/passwd /etc/group /etc/avahi/avahi-daemon.conf /boot/firmware/config.txt"
    assert box.as_root(f"grep -iE 'starbox|max98357a|=den' {files} || true") == ""
    rig.holds = "no box"
