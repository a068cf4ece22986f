"""The virtual Pi's second radio, which plays a phone or a router within reach of the box."""

import shlex

from tests.pi.box import eventually
from tests.pi.guest import COMMAND_SECONDS, Guest

NEARBY = "ip netns exec phone"
STATE = "/run/virtual-pi/phone"
WPA = f"{NEARBY} wpa_cli -p {STATE}/control -i wlan1"
JOIN_SECONDS = 60
ROUTER_SUBNET = "192.168.77"


class Radio:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest

    def switch_off(self) -> None:
        """Be neither a phone nor a router."""
        self._run(
            f"mkdir -p {STATE} && "
            f"{{ {WPA} ping || {NEARBY} wpa_supplicant -B -i wlan1 -C {STATE}/control; }} "
            f"&>/dev/null && {WPA} remove_network all && {NEARBY} ip address flush dev wlan1"
        )

    # As a phone

    def join(self, ssid: str, password: str) -> str:
        """Join a WPA2 network, and return its router's address."""
        join = shlex.join(["/usr/local/lib/virtual-pi/join-wifi", ssid, password])
        return self._run(f"{NEARBY} {join} {JOIN_SECONDS}")

    def fetch(self, url: str) -> str:
        """Fetch a page over the air. An HTTP error raises."""
        curl = "curl --silent --show-error --fail --location --max-time 30"
        return self._run(f"{NEARBY} {curl} {shlex.quote(url)}")

    def request(self, curl_arguments: str) -> tuple[int, str]:
        """The status and the body of a reply over the air."""
        curl = "curl --silent --show-error --max-time 90 --write-out '%{http_code}'"
        reply = self._run(f"{NEARBY} {curl} {curl_arguments}")
        return int(reply[-3:]), reply[:-3]

    def look_up(self, name: str, server: str) -> str:
        return self._run(f"{NEARBY} busybox nslookup -type=a {name} {server} || true")

    def scan_results(self) -> str:
        return self._run(f"{WPA} scan_results")

    # As a router

    def be_router(self, ssid: str, password: str) -> None:
        """Offer a WPA2 network that lends addresses. Called again, the router restarts."""
        settings = {
            "ssid": f'"{ssid}"',
            "psk": f'"{password}"',
            "mode": "2",
            "frequency": "2412",
            "key_mgmt": "WPA-PSK",
            "proto": "RSN",
            "pairwise": "CCMP",
            "group": "CCMP",
        }
        self.switch_off()
        network = self._run(f"{WPA} add_network")
        orders = [shlex.join(["set_network", network, *setting]) for setting in settings.items()]
        orders.append(f"select_network {network}")
        answers = self._run(" && ".join(f"{WPA} {order}" for order in orders))
        assert set(answers.split()) == {"OK"}
        eventually(lambda: "wpa_state=COMPLETED" in self._run(f"{WPA} status"))
        self._lend_addresses()

    def _lend_addresses(self) -> None:
        self._run(f"{NEARBY} ip address add {ROUTER_SUBNET}.1/24 dev wlan1")
        self._run(
            f"test -e {STATE}/dnsmasq.pid || {NEARBY} dnsmasq --conf-file=/dev/null --port=0 "
            f"--user=root --pid-file={STATE}/dnsmasq.pid --dhcp-leasefile={STATE}/leases "
            f"--dhcp-range={ROUTER_SUBNET}.50,{ROUTER_SUBNET}.99 --dhcp-authoritative --no-ping "
            "--dhcp-option=option:router </dev/null >/dev/null"
        )

    def _run(self, command: str) -> str:
        seconds = JOIN_SECONDS + COMMAND_SECONDS
        return self._guest.run(command, user="root", timeout_seconds=seconds).stdout.strip()
