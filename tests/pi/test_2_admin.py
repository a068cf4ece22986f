"""The deploying user runs the box over plain SSH, and nobody else can."""

import json

from tests.pi.box import Box, eventually

DECK = "category,question,answer\nSONG,Who hums while washing up?,Grandad\n"


def test_the_doctor_finds_a_new_box_well(box: Box) -> None:
    def not_ok() -> set[str]:
        report = json.loads(box.guest.run("starbox doctor --json", check=False).stdout)
        return {name for name, check in report["checks"].items() if check["level"] != "ok"}

    # The guest has no supply to sense and no natural voice, and its sound is slow to start.
    eventually(lambda: not_ok() <= {"power", "voice"})


def test_the_doctor_works_on_a_stopped_box(box: Box) -> None:
    box.as_root("systemctl stop starbox")
    result = box.guest.run("starbox doctor --json", check=False)
    box.as_root("systemctl start starbox")
    checks = json.loads(result.stdout)["checks"]
    assert result.returncode == 1
    assert [name for name, check in checks.items() if check["level"] == "fault"] == ["service"]
    assert "/dev/gpiochip0" in checks["pins"]["detail"]


def test_a_user_outside_the_group_is_refused(box: Box) -> None:
    box.as_root("useradd visitor")
    for command, cure in (("status", "adduser $USER starbox"), ("logs", "systemd-journal")):
        result = box.guest.run(f"runuser -u visitor -- starbox {command}", user="root", check=False)
        assert result.returncode == 1
        assert cure in result.stderr
    modes = box.as_root("stat -c '%a %G' /run/starbox/admin.sock /etc/starbox/hotspot.toml")
    assert modes.splitlines() == ["660 starbox", "640 starbox"]


def test_only_admins_may_change_the_wifi_and_the_service_may_not(box: Box) -> None:
    def may_change(user: str) -> bool:
        rights = box.as_root(f"runuser -u {user} -- nmcli --terse general permissions").split()
        return "org.freedesktop.NetworkManager.settings.modify.system:yes" in rights

    eventually(lambda: may_change("maker"))  # the first question starts polkit, and may time out
    assert not may_change("starbox")
    assert not may_change("nobody")


def test_a_bad_setting_never_stops_the_box(box: Box) -> None:
    assert box.guest.run("starbox config set timer.shrink 7", check=False).returncode == 1
    box.guest.run("cp /etc/starbox/config.toml good.toml && echo oops >>/etc/starbox/config.toml")
    box.starbox("restart")
    assert "settings" in box.status()["faults"]
    box.guest.run("cat good.toml >/etc/starbox/config.toml")


def test_without_its_sound_card_the_box_plays_on_and_says_why(box: Box) -> None:
    box.starbox("config", "set", "sound.device", "plughw:CARD=Absent")
    try:
        box.starbox("restart")
        pid = box.unit("MainPID")
        eventually(lambda: "speaker" in box.view()["faults"])
        box.start_game(gold_cards=[1])
        doctor = box.guest.run("starbox doctor", check=False)
    finally:
        box.starbox("config", "set", "sound.device", "plughw:CARD=Intel")
    assert box.unit("MainPID") == pid
    assert "Absent (found: Intel)" in doctor.stdout
    box.starbox("restart")


def test_a_backup_is_restored_under_the_running_box(box: Box) -> None:
    box.start_game(gold_cards=[2, 2])
    box.starbox("deck", "import", "-", stdin=DECK)
    box.starbox("backup", "saved.zip")
    box.give_gold([3])
    box.starbox("deck", "remove", "family")
    box.starbox("config", "set", "timer.min_seconds", "4")
    restarts = box.unit("NRestarts")

    box.starbox("restore", "saved.zip")
    assert box.gold_cards() == [2, 2]
    assert "Grandad" in box.starbox("deck", "export", "people")
    assert json.loads(box.starbox("config", "show", "--json"))["timer"]["min_seconds"] == 5
    assert box.unit("NRestarts") == restarts


def test_the_service_can_save_to_what_an_admin_restored_while_it_was_down(box: Box) -> None:
    box.start_game(gold_cards=[1, 1])
    box.starbox("backup", "saved.zip")
    box.as_root("systemctl stop starbox")
    box.starbox("restore", "saved.zip")
    box.as_root("systemctl start starbox")
    assert box.gold_cards() == [1, 1]
    box.give_gold([1, 3])
    box.wait_until_well()


def test_erasing_reaches_the_copies_that_only_root_can(box: Box) -> None:
    def files_with_the_name() -> str:
        folders = "/opt/starbox/current/data.tar /var/lib/starbox /var/lib/starbox-kept"
        return box.as_root(f"grep --recursive --files-with-matches -s Cleopatra {folders} || true")

    box.as_root("mkdir --parents /var/lib/starbox-kept/9")
    for copy in ("/opt/starbox/current/data.tar", "/var/lib/starbox-kept/9/starbox.db"):
        box.as_root(f"echo Cleopatra >{copy}")
    assert len(files_with_the_name().split()) == 2

    box.starbox("reset", "--everything", "--erase", "--yes")
    eventually(lambda: box.as_root("find /var/lib/starbox -name 'erase-*'") == "")
    assert files_with_the_name() == ""
    assert box.as_root("find /var/lib -maxdepth 1 -name starbox-kept") == ""
    assert box.as_root("systemctl is-active starbox-erase.path") == "active"
    box.wait_until_well()
