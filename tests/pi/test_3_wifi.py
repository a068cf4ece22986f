"""Away from home the box makes its own Wi-Fi. It learns new networks, and holds on to them."""

import json
import re
import time
import tomllib
from collections.abc import Iterator

import pytest

from tests.pi.box import Box, View, eventually
from tests.pi.owner import Owner
from tests.pi.radio import ROUTER_SUBNET, Radio
from tests.pi.rig import Rig

HOTSPOT = "starbox-hotspot"
PASSWORD, WRONG_PASSWORD = "salted caramel", "burnt toffee"
RADIO_SECONDS = 300  # this radio scans slowly
QUICK_ROUNDS = "/run/systemd/system/starbox-hotspot.service.d"
GO_AWAY = f"""
    test -d {QUICK_ROUNDS} && exit
    mkdir -p {QUICK_ROUNDS} && nmcli device set eth0 managed no &&
        printf '[Service]\\nEnvironment=ROUND_SECONDS=1\\n' >{QUICK_ROUNDS}/quick.conf &&
        systemctl daemon-reload && systemctl restart starbox-hotspot
"""
COME_BACK = f"""
    rm -rf {QUICK_ROUNDS} && systemctl daemon-reload && nmcli device set eth0 managed yes &&
        systemctl restart starbox-hotspot
"""
FORGET_HOME = "nmcli connection delete id Home || true"
HOTSPOT_ADDRESS = "10.42.0.1"
# One radio plays both the phone and the router. The box's try waits on this lock while it changes.
HOLD_THE_TRY = (
    "systemd-run --quiet --collect --unit hold-wifi flock /var/lib/starbox/wifi.lock sleep 300"
)
NETPLAN_FILE = "/run/NetworkManager/system-connections/netplan-wlan0-Imager.nmconnection"
NETPLAN_PROFILE = "[connection]\nid=Imager\ntype=wifi\n[wifi]\nssid=Imager\n"


@pytest.fixture(scope="module")
def back_on_the_cable(rig: Rig) -> Iterator[None]:
    yield
    if rig.holds == "a box":
        rig.box.as_root(FORGET_HOME)
        rig.box.as_root(COME_BACK)


@pytest.fixture
def radio(box: Box) -> Radio:
    return Radio(box.guest)


@pytest.fixture
def cabin(box: Box, radio: Radio, back_on_the_cable: None) -> Box:
    """The box knows no network, though SSH stays up, and weighs things every second."""
    box.clear_table()  # or the hotspot would wait for the players' network to come back
    radio.switch_off()
    box.as_root(FORGET_HOME)
    box.as_root(GO_AWAY)
    eventually(lambda: wifi_in_use(box) == HOTSPOT, RADIO_SECONDS)
    return box


def wifi_in_use(box: Box) -> str:
    state = box.as_root("nmcli -g GENERAL.STATE,GENERAL.CONNECTION device show wlan0")
    return state.splitlines()[-1] if "(connected)" in state else ""


def last_attempt(box: Box) -> View:
    return json.loads(box.as_root("cat /var/lib/starbox/wifi-attempt.json") or "{}")


def failed_handshakes(box: Box) -> int:
    return box.as_root("journalctl --unit NetworkManager").count("reason 'no-secrets'")


def join_hotspot(box: Box, radio: Radio) -> None:
    hotspot = tomllib.loads(box.as_root("cat /etc/starbox/hotspot.toml"))
    assert radio.join(hotspot["ssid"], hotspot["password"]) == HOTSPOT_ADDRESS


def hear(box: Box, words: str) -> str:
    """The line in which the box says these words."""
    lines = eventually(lambda: [s for s in box.view()["captions"] if words in s], RADIO_SECONDS)
    return lines[-1]


def ask_to_join_home(box: Box, radio: Radio, owner: Owner, password: str) -> None:
    owner.open_page()
    box.as_root(HOLD_THE_TRY)
    try:
        owner.start("wifi/join", ssid="Home", password=password)
        radio.be_router("Home", PASSWORD)
    finally:
        box.as_root("systemctl stop hold-wifi || true")


def test_a_phone_joins_with_the_label_and_reaches_the_page(cabin: Box, radio: Radio) -> None:
    hotspot = tomllib.loads(cabin.as_root("cat /etc/starbox/hotspot.toml"))
    label = cabin.starbox("qr")
    for text in (*hotspot.values(), "http://10.42.0.1/", "http://starbox.local/"):
        assert f">{text}</text>" in label

    assert radio.join(hotspot["ssid"], hotspot["password"]) == "10.42.0.1"
    assert "Starbox" in radio.fetch("http://10.42.0.1/")
    assert cabin.status()["address"] == "http://10.42.0.1/"
    offered = next(line for line in radio.scan_results().splitlines() if hotspot["ssid"] in line)
    assert "[WPA2-PSK" in offered
    assert not [extra for extra in ("SAE", "WPS", "TKIP", "[WPA-") if extra in offered]


def test_the_hotspot_answers_every_name_and_a_phones_probes(cabin: Box, radio: Radio) -> None:
    join_hotspot(cabin, radio)
    for name in ("starbox", "connectivitycheck.gstatic.com"):
        answer = radio.look_up(name, HOTSPOT_ADDRESS).partition("Name:")[2]
        assert HOTSPOT_ADDRESS in answer

    def status_of(name: str, path: str) -> int:
        return radio.request(f"--header 'Host: {name}' http://{HOTSPOT_ADDRESS}{path}")[0]

    assert status_of("starbox", "/") == 200
    assert status_of("connectivitycheck.gstatic.com", "/generate_204") == 204
    assert status_of("connectivitycheck.gstatic.com", "/api/view") == 403


def test_an_owner_with_no_terminal_joins_the_wifi_backs_up_clears_and_restores(
    cabin: Box, radio: Radio
) -> None:
    join_hotspot(cabin, radio)
    owner = Owner(cabin, radio, f"http://{HOTSPOT_ADDRESS}")
    owner.open_page()
    assert owner.get("owner/wifi")["hotspot"]
    ask_to_join_home(cabin, radio, owner, WRONG_PASSWORD)
    assert "hotspot" in hear(cabin, "did not accept the password")
    join_hotspot(cabin, radio)
    assert owner.outcome()["state"] == "failed"

    ask_to_join_home(cabin, radio, owner, PASSWORD)
    address = ".".join(re.findall(r"\d+", hear(cabin, "The box joined Home")))
    assert address.startswith(f"{ROUTER_SUBNET}.")
    assert wifi_in_use(cabin) == "Home"
    journal = cabin.as_root("journalctl")
    assert PASSWORD not in journal and WRONG_PASSWORD not in journal

    owner = Owner(cabin, radio, f"http://{address}")
    owner.post("join", name="Gran")
    owner.open_page()
    owner.download_backup()
    owner.start("reset", everything=True)
    assert owner.outcome()["detail"] == "The box is cleared."
    assert owner.get("view")["seats"] == []

    owner.open_page()
    owner.upload_backup()
    owner.start("restore")
    assert owner.outcome()["detail"] == "The backup is restored."
    assert owner.get("view")["seat"] == "Gran"
    cabin.clear_table()


def test_a_wrong_password_ends_on_the_hotspot_though_ssh_drops(cabin: Box, radio: Radio) -> None:
    radio.be_router("Home", PASSWORD)
    cabin.guest.run("cat >password", stdin=f"{WRONG_PASSWORD}\n")
    with cabin.guest.start_at_terminal("starbox wifi add Home <password") as ssh:
        try:
            eventually(lambda: last_attempt(cabin).get("state") == "trying")
            command_lines = cabin.as_root("ps -eww -o args")
        finally:
            ssh.kill()
    eventually(lambda: last_attempt(cabin)["state"] != "trying", RADIO_SECONDS)

    listed = json.loads(cabin.starbox("wifi", "--json"))
    assert listed["last_attempt"]["state"] == "failed"
    assert "password" in listed["last_attempt"]["detail"]
    assert "hotspot" in listed["last_attempt"]["detail"]
    assert wifi_in_use(cabin) == HOTSPOT
    assert not [network for network in listed["networks"] if network["saved"]]
    assert WRONG_PASSWORD not in command_lines + cabin.as_root("journalctl")
    join_hotspot(cabin, radio)


def test_a_new_network_is_joined_with_power_saving_off_and_again_after_a_failed_handshake(
    cabin: Box, radio: Radio
) -> None:
    radio.be_router("Home", PASSWORD)
    cabin.guest.run("starbox wifi add Home", stdin=f"{PASSWORD}\n", timeout_seconds=RADIO_SECONDS)
    assert wifi_in_use(cabin) == "Home"
    assert cabin.status()["address"].startswith(f"http://{ROUTER_SUBNET}.")
    assert PASSWORD in cabin.as_root("cat /etc/NetworkManager/system-connections/Home*")
    # The guest has been booted since the deploy, so only the lasting setting can have done this.
    assert cabin.as_root("iw dev wlan0 get power_save") == "Power save: off"

    cabin.start_game(gold_cards=[2])
    failures = failed_handshakes(cabin)
    radio.be_router("Home", WRONG_PASSWORD)
    eventually(lambda: failed_handshakes(cabin) > failures, RADIO_SECONDS)
    assert wifi_in_use(cabin) != HOTSPOT
    radio.be_router("Home", PASSWORD)
    eventually(lambda: wifi_in_use(cabin) == "Home", RADIO_SECONDS)


def test_the_box_goes_back_to_a_known_network_only_once_play_is_over(
    cabin: Box, radio: Radio
) -> None:
    cabin.start_game(gold_cards=[1])
    radio.be_router("Home", PASSWORD)
    cabin.starbox("wifi", "add", "Home", "--later", stdin=f"{PASSWORD}\n")
    time.sleep(40)
    assert wifi_in_use(cabin) == HOTSPOT
    cabin.clear_table()
    eventually(lambda: wifi_in_use(cabin) == "Home", RADIO_SECONDS)


def test_a_network_that_netplan_loses_is_still_known(box: Box) -> None:
    def profile_file() -> str:
        listing = box.as_root("nmcli --terse --fields NAME,FILENAME connection show")
        return next((line for line in listing.splitlines() if line.startswith("Imager:")), "")

    write = f"umask 077 && cat >{NETPLAN_FILE} && nmcli connection load {NETPLAN_FILE}"
    box.guest.run(write, user="root", stdin=NETPLAN_PROFILE)
    eventually(lambda: box.as_root("ls /etc/NetworkManager/system-connections/kept-*"))
    box.as_root(f"rm {NETPLAN_FILE} && nmcli connection reload")
    assert "/etc/NetworkManager/system-connections/kept-" in profile_file()
    box.starbox("wifi", "forget", "Imager")
    assert profile_file() == ""
