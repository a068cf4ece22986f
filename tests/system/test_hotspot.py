"""The hotspot's decisions, against a pretend NetworkManager, radio and box."""

import fcntl
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "systemd/hotspot.sh"
LOOPBACK = "lo:loopback:connected (externally):lo"
OFFLINE = "wlan0:wifi:disconnected:"
AT_HOME = "wlan0:wifi:connected:Home"
HOTSPOT = "wlan0:wifi:connected:starbox-hotspot"
CABLE = "eth0:ethernet:connected:Wired"
UP, DOWN = "up starbox-hotspot ifname wlan0", "down starbox-hotspot"
REJOIN, REJOIN_LAST = "up uuid 2 ifname wlan0", "up id Home ifname wlan0"
A_WHILE = 8  # rounds
OWN_FILES = "WIFI_LOCK=wifi.lock NEARBY=nearby NETPLAN_PROFILES=run KEPT_PROFILES=etc"

IDLE = {"game": None, "seats": [], "screens": 0, "owner_page_open": False, "idle_seconds": 5}
PLAYING = IDLE | {"game": "people"}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the hotspot runs only on a Pi")


@pytest.fixture
def switches(fake):
    """Run one round for each list of devices, and return what NetworkManager was told to do."""
    fake(
        "nmcli",
        """
        shift 3
        case "$*" in
            *device) cat devices ;;
            *AUTOCONNECT*) echo 1:802-11-wireless:no; echo 2:802-11-wireless:yes ;;
            *ssid*1) echo Starbox-TEST ;;
            *ssid*2) cat known ;;
            *rescan*) ;;
            *SIGNAL*) cat in-sight ;;
            --wait*) shift 3; echo "$*" >>switches; test -f handshake-works ;;
            *) shift; echo "$*" >>switches ;;
        esac
        """,
    )
    fake(
        "iw",
        'case "$*" in *trigger*) test -f scan ;; *"scan dump") cat scan ;; *) cat stations ;; esac',
    )
    fake("sleep", "true")
    fake("ss", "true")

    def run(rounds, box=IDLE, known="Home", near=("Home",), stations="", in_sight=()):
        Path("in-sight").write_text("".join(f"70:WPA2:{ssid}\n" for ssid in in_sight))
        fake("starbox", f"exit {box}" if isinstance(box, int) else f"echo '{json.dumps(box)}'")
        if near is not None:
            Path("scan").write_text("".join(f"BSS 02:00\n\tSSID: {ssid}\n" for ssid in near))
        Path("known").write_text(known)
        Path("stations").write_text(stations)
        Path("switches").touch()
        seen = (shlex.quote(f"{LOOPBACK}\n{devices}") for devices in rounds)
        script = "".join(f"echo {devices} >devices; one_round\n" for devices in seen)
        result = subprocess.run(
            ["bash", "-c", f'. "$1"\n{OWN_FILES}\n{script}', "-", SCRIPT], capture_output=True
        )
        assert result.stderr == b""
        return Path("switches").read_text().splitlines()

    return run


def test_with_no_network_the_hotspot_starts_after_a_wait(switches):
    assert switches([OFFLINE] * 2) == []
    assert switches([OFFLINE] * 3) == [UP]


@pytest.mark.parametrize("devices", [AT_HOME, f"{CABLE}\n{OFFLINE}", "wlan0:wifi:unavailable:", ""])
def test_with_a_network_or_without_a_radio_it_does_not(switches, devices):
    assert switches([devices] * A_WHILE) == []


def test_short_drops_do_not_add_up(switches):
    assert switches([OFFLINE, OFFLINE, AT_HOME] * 3) == []


def test_a_network_that_is_being_joined_is_given_time_but_not_for_ever(switches):
    joining = "wlan0:wifi:connecting (getting IP configuration):Home"
    assert switches([OFFLINE, OFFLINE, joining, joining]) == []
    assert switches([joining] * 12) == [UP]


def test_a_router_that_drops_out_in_mid_game_is_waited_for(switches):
    assert switches([AT_HOME, *[OFFLINE] * A_WHILE], PLAYING) == [REJOIN_LAST] * 2


def test_a_router_that_drops_out_between_games_is_not(switches):
    assert switches([AT_HOME, *[OFFLINE] * 3], IDLE) == [UP]


@pytest.mark.parametrize("box", [IDLE, PLAYING])
def test_a_network_is_joined_again_after_a_failed_handshake(switches, box):
    Path("handshake-works").touch()
    assert switches([AT_HOME, *[OFFLINE] * 3], box, in_sight=["Next door", "Home"]) == [REJOIN]


def test_a_known_network_that_refuses_the_box_ends_in_the_hotspot(switches):
    assert switches([OFFLINE] * 3, in_sight=["Home"]) == [REJOIN, UP]


def test_the_networks_in_sight_are_noted_before_the_hotspot_hides_them(switches):
    assert switches([OFFLINE] * 3, in_sight=["Home 2"]) == [UP]
    assert Path("nearby").read_text() == "70:WPA2:Home 2\n"


def test_the_radio_is_left_alone_while_an_admin_tries_a_network(switches):
    with Path("wifi.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert switches([OFFLINE] * A_WHILE) == []
    assert switches([OFFLINE] * 3) == [UP]


def test_it_stays_while_an_admin_is_logged_in_through_it(switches, fake):
    fake("ss", "echo 0 0 10.42.0.1:22 10.42.0.57:50000")
    assert switches([HOTSPOT] * 2 * A_WHILE) == []


def test_a_game_begun_at_the_cabin_does_not_hold_back_the_hotspot(switches):
    assert switches([OFFLINE] * 3, PLAYING) == [UP]


@pytest.mark.parametrize("box", [IDLE, PLAYING | {"idle_seconds": 600}, 3])
def test_with_nobody_playing_the_hotspot_makes_way_for_a_known_network(switches, box):
    assert switches([HOTSPOT] * A_WHILE, box) == [DOWN]


@pytest.mark.parametrize(
    "box", [PLAYING, IDLE | {"seats": ["Ada"]}, IDLE | {"screens": 1, "idle_seconds": 9999}, 1]
)
def test_it_stays_while_people_play_or_might_be_playing(switches, box):
    assert switches([HOTSPOT] * 2 * A_WHILE, box) == []


def test_it_stays_while_the_owner_gives_a_known_network_its_new_password(switches):
    assert switches([HOTSPOT] * 2 * A_WHILE, IDLE | {"owner_page_open": True}) == []


def test_it_stays_among_strangers_networks(switches):
    assert switches([HOTSPOT] * A_WHILE, near=["Home 2", "", "Starbox-TEST"]) == []


def test_a_known_name_may_be_any_text(switches):
    assert switches([HOTSPOT] * A_WHILE, known="-Café: *", near=[r"-Caf\xc3\xa9: *"]) == [DOWN]


def test_it_makes_way_for_a_cable(switches):
    assert switches([f"{CABLE}\n{HOTSPOT}"] * A_WHILE, near=[]) == [DOWN]


def test_a_radio_that_cannot_scan_stops_to_look_unless_someone_has_joined(switches):
    assert switches([HOTSPOT] * A_WHILE, near=None, stations="Station 02:00") == []
    assert switches([HOTSPOT] * A_WHILE, near=None) == [DOWN]
