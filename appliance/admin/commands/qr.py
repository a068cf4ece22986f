"""Printing the label for the lid."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import click

from appliance import network, paths
from appliance.admin import label
from appliance.admin.output import say
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.settings import load_settings

AVAHI_CONFIG = Path("/etc/avahi/avahi-daemon.conf")
ADDRESS = re.compile(r"https?://[!-~]{1,200}")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@click.option("--html", "wants_html", is_flag=True, help="A page, as a FILE.html is. Else SVG.")
@click.option("--address", help="The page's address at home.  [default: the box's own]")
def qr(file: str, wants_html: bool, address: str | None) -> None:
    """Make a printable label for the lid, with the Wi-Fi and page codes.

    It shows the hotspot's password. Without FILE it goes to standard output:

    \b
    ssh starbox.local starbox qr > label.svg
    """
    if address is not None and not ADDRESS.fullmatch(address):
        raise click.BadParameter("write it as http://starbox.local/", param_hint="--address")
    hotspot = label.read_hotspot(paths.config_file().with_name(label.HOTSPOT_FILE))
    panels = label.panels(address or _home_address(), hotspot)
    is_html = wants_html or file.lower().endswith((".html", ".htm"))
    content = (label.as_html if is_html else label.as_svg)(panels).encode()
    if file == "-":
        sys.stdout.buffer.write(content)
    else:
        Path(file).write_bytes(content)
        say(f"Saved {file}. Print it at its own size.")


def _home_address() -> str:
    """A deployed box's name outlasts the number that a router lends it."""
    if paths.state_dir() == paths.SYSTEM_STATE_DIR and AVAHI_CONFIG.exists():
        settings = AVAHI_CONFIG.read_text(encoding="utf-8")
        if name := re.search(r"^host-name=([\w-]+)$", settings, re.MULTILINE):
            return f"http://{name[1]}.local/"
    with suppress(BoxIsDown):
        return str(ask(requests.Status())["address"])
    web = load_settings(paths.config_file()).web
    return network.page_address(web.host, web.port)
