"""The box's addresses, learnt from its interfaces and never by connecting outward."""

from ipaddress import IPv4Address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "tailscale", "tun", "utun", "wg")
HOTSPOT_ADDRESS = "10.42.0.1"
HOTSPOT_SUBNET = "10.42.0."


def own_addresses() -> list[str]:
    """The one that phones are likeliest to reach comes first."""
    found = [
        (adapter.name.startswith(VIRTUAL_INTERFACES), not adapter.name.startswith("wl"), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return [address for *_, address in sorted(found)]


def is_on_hotspot(peer: str) -> bool:
    """Is the box its own hotspot now, and is this address one that it has lent?"""
    return peer.startswith(HOTSPOT_SUBNET) and HOTSPOT_ADDRESS in own_addresses()


def page_address(host: str, port: int) -> str:
    if host in EVERY_INTERFACE:
        host = next(iter(own_addresses()), "127.0.0.1")
    elif ":" in host:
        host = f"[{host}]"
    return f"http://{host}/" if port == 80 else f"http://{host}:{port}/"
