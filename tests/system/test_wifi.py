"""`starbox wifi`, against a pretend NetworkManager."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from appliance.admin.cli import main
from appliance.control.wifi import joining, network_manager, networks
from tests.support.live import until
from tests.support.owner import STAR_NEEDED, Owner, wifi_helper
from tests.system import pretend_nmcli
from tests.system.pretend_nmcli import HOTSPOT, WORLD

FRIEND, PASSWORD = "-Zoë's: $HOME", " pass\\word; ü "


def world():
    return json.loads(WORLD.read_text())


def change(**fields):
    WORLD.write_text(json.dumps(world() | fields))


def in_use():
    return world()["profiles"][world()["active"]]["ssid"]


def stored():
    """Every profile but the hotspot, with its password and whether it reached the disk."""
    profiles = world()["profiles"]
    return [tuple(profile.values()) for uuid, profile in profiles.items() if uuid != HOTSPOT]


def wifi(*arguments, password=PASSWORD):
    return CliRunner().invoke(main, ["wifi", *arguments], input=f"{password}\n")


@pytest.fixture(autouse=True)
def box_on_its_hotspot(fake, monkeypatch):
    def add_over_dbus(_, settings):
        profile = {
            "ssid": settings["802-11-wireless"]["ssid"][1].decode(),
            "password": settings.get("802-11-wireless-security", {}).get("psk", (0, None))[1],
            "is_saved": False,
        }
        change(profiles=world()["profiles"] | {settings["connection"]["uuid"][1]: profile})

    monkeypatch.setattr(network_manager, "_call_settings", add_over_dbus)
    monkeypatch.setattr(networks, "SCAN_BEFORE_HOTSPOT", Path("nearby"))
    pretend = f'"{sys.executable}" -IS "{pretend_nmcli.__file__}"'
    fake("nmcli", f'printf "%s\\n" "$*" >>calls; exec {pretend} "$@"')
    WORLD.write_text("{}")
    change(
        radio="connected",
        profiles={HOTSPOT: {"ssid": "Starbox-AB12"}},
        active=HOTSPOT,
        routers={"Home": "homehome", FRIEND: PASSWORD, "Library": None},
    )


def go_home():
    home = {"ssid": "Home", "password": "homehome", "is_saved": True}
    change(profiles=world()["profiles"] | {"home": home}, active="home")


def test_a_network_is_joined_and_saved_and_its_password_is_shown_nowhere():
    result = wifi("add", "--", FRIEND)
    assert result.exit_code == 0, result.output
    assert in_use() == FRIEND
    assert stored() == [(FRIEND, PASSWORD, True)]
    written = [file.read_text() for file in (Path("calls"), *Path("state").iterdir())]
    assert not [text for text in (result.output, *written) if "word;" in text]


def test_a_wrong_password_ends_back_on_the_hotspot_with_nothing_saved():
    result = wifi("add", "Home", password="not the one")
    assert result.exit_code == 1
    assert "Home did not accept the password. The box is on its hotspot" in result.stderr
    assert (in_use(), stored()) == ("Starbox-AB12", [])
    assert "Last try: Home did not accept the password." in wifi().stdout


def test_a_wrong_password_at_home_loses_neither_the_network_nor_the_right_password():
    go_home()
    assert "The box is back on Home." in wifi("add", "Home", password="not the one").stderr
    assert (in_use(), stored()) == ("Home", [("Home", "homehome", True)])


def test_a_new_password_replaces_the_old():
    go_home()
    change(routers={"Home": PASSWORD})
    assert wifi("add", "Home").exit_code == 0
    assert stored() == [("Home", PASSWORD, True)]


def test_a_network_that_is_elsewhere_can_only_be_saved_for_later():
    assert "--later" in wifi("add", "Cabin").stderr
    assert wifi("add", "Cabin", "--later").exit_code == 0
    assert (in_use(), stored()) == ("Starbox-AB12", [("Cabin", PASSWORD, True)])


def test_an_open_network_needs_no_password():
    assert wifi("add", "Library", "--open").exit_code == 0
    assert in_use() == "Library"


def test_a_password_file_saved_on_windows_gives_the_same_password():
    assert wifi("add", "Home", password="\ufeffhomehome\r").exit_code == 0


@pytest.mark.parametrize(
    ("name", "password", "complaint"),
    [
        ("Home", "", "use --open"),
        ("Home", "short", "8 to 63"),
        ("Home", "x" * 64, "8 to 63"),
        ("Home", "has a \0 in it", "8 to 63"),
        ("", PASSWORD, "1 to 32 bytes"),
        ("é" * 17, PASSWORD, "1 to 32 bytes"),
        ("\udcff", PASSWORD, "1 to 32 bytes"),
    ],
)
def test_what_could_never_work_is_refused_before_the_radio_is_touched(name, password, complaint):
    result = wifi("add", name, password=password)
    assert result.exit_code == 1
    assert complaint in result.stderr
    assert not Path("calls").exists()


def test_a_radio_that_is_off_is_named():
    change(radio="unavailable")
    assert "--country" in wifi("add", "Home").stderr
    assert stored() == []


def test_the_try_goes_on_when_the_connection_that_asked_for_it_drops():
    draft = network_manager.add_draft("Home", "not the one", is_hidden=False)
    Path("state").mkdir()
    Path("slow-router").touch()
    ask = f"from appliance.control.wifi import joining; joining.join_detached({draft!r}, 'Home')"
    with subprocess.Popen([sys.executable, "-c", ask], start_new_session=True) as login:
        try:
            until(Path("joining").exists)
            os.killpg(login.pid, signal.SIGKILL)  # SIGHUP would be ignored under nohup
            login.wait()
            assert joining.last_attempt().state == "trying"
        finally:
            Path("slow-router").unlink()
    until(lambda: joining.last_attempt().state != "trying")
    assert "did not accept the password" in joining.last_attempt().detail
    assert (in_use(), stored()) == ("Starbox-AB12", [])


def test_a_try_that_a_power_cut_ended_is_not_shown_as_going_on():
    Path("state").mkdir()
    Path("state", joining.OUTCOME_FILE).write_text('{"ssid":"Home","state":"trying","detail":""}')
    assert "The try at Home was cut off." in wifi().stdout


def test_the_list_has_what_is_saved_and_what_is_near():
    go_home()
    wifi("add", "Cabin", "--later")
    assert [" ".join(line.split()) for line in wifi("list").stdout.splitlines()[1:]] == [
        "Home 90% in use, saved",
        f"{FRIEND} 89%",
        "Library 88% open",
        "Cabin - saved",
    ]


def test_on_the_hotspot_the_list_has_what_was_near_before_it_started():
    Path("nearby").write_text("40:WPA2:New: router\n70:WPA2:New: router\n55:WPA2:\n")
    listed = json.loads(wifi("--json").stdout)
    assert listed["hotspot"] == "Starbox-AB12"
    assert [(each["ssid"], each["signal"]) for each in listed["networks"]] == [("New: router", 70)]


def test_a_network_is_forgotten_but_the_hotspot_cannot_be():
    go_home()
    assert wifi("forget", "Home").exit_code == 0
    assert "not a saved network" in wifi("forget", "Starbox-AB12").stderr
    assert list(world()["profiles"]) == [HOTSPOT]


def test_a_machine_without_networkmanager_says_so(monkeypatch):
    monkeypatch.setenv("PATH", "nowhere")
    assert "no NetworkManager" in wifi().stderr


@pytest.fixture
def owner(live):
    with wifi_helper(live.state):
        yield Owner(live).open()


def has_said(live, words):
    return until(lambda: any(words in said for said in live.sim()["said"]))


def test_the_owners_page_joins_a_network_after_one_wrong_password(live, owner):
    assert owner.request("GET", "/api/owner/wifi")[1]["hotspot"] == "Starbox-AB12"
    failed = owner.carry_out("wifi/join", ssid=FRIEND, password="burnt toffee")
    assert (failed["state"], in_use(), stored()) == ("failed", "Starbox-AB12", [])
    assert has_said(live, "did not accept the password. The box is on its hotspot")

    joined = owner.carry_out("wifi/join", ssid=FRIEND, password=PASSWORD)
    assert (joined["state"], stored()) == ("done", [(FRIEND, PASSWORD, True)])
    assert has_said(live, "whenever it is near. On a phone, open 127 dot")
    files = [live.log, Path("calls"), *filter(Path.is_file, live.state.rglob("*"))]
    written = b"".join(map(Path.read_bytes, files)) + json.dumps(live.sim()).encode()
    assert b"burnt toffee" not in written and b"word; " not in written


def test_a_press_for_one_network_joins_no_other(owner):
    owner.agree_to("wifi/join", ssid="Home", password="homehome")
    assert owner.post("wifi/join", ssid="Library")[0] == STAR_NEEDED
    assert "8 to 63" in owner.post("wifi/join", ssid="Home", password="short")[1]["error"]
    assert (in_use(), stored()) == ("Starbox-AB12", [])


def test_forgetting_the_network_in_use_from_the_page_starts_the_hotspot(owner):
    go_home()
    assert "on its hotspot" in owner.carry_out("wifi/forget", ssid="Home")["detail"]
    assert (in_use(), stored()) == ("Starbox-AB12", [])
