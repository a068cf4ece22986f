"""The label for the lid: the codes that a phone scans to join the Wi-Fi and open the page."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path

import segno
from segno.helpers import make_wifi_data

from appliance import network, paths
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.control.wifi.hotspot import HOTSPOT_FILE, Hotspot, read_hotspot
from appliance.settings import load_settings

AVAHI_CONFIG = Path("/etc/avahi/avahi-daemon.conf")
HOTSPOT_PAGE = f"http://{network.HOTSPOT_ADDRESS}/"

# In millimetres.
PANEL_WIDTH = 56
CODE_WIDTH = 44
PANEL_HEIGHT = 84
ADVICE_LINE_HEIGHT = 4
BOTTOM_MARGIN = 4
TEXT_WIDTH = 50
TEXT_SIZE = 3.4
MONOSPACE_ADVANCE = 0.62  # a letter's width for each unit of its size


# Each line fits the width of a panel.
HEAR_THE_NUMBER = (
    "No page? Use the box’s number.",
    "To hear it, step right to “The address",
    "for phones” and press the star.",
)
STAY_CONNECTED = (
    "Android may warn of no internet.",
    "Choose to stay connected,",
    "or turn mobile data off.",
)


@dataclass(frozen=True)
class Panel:
    """One QR code, with what it holds in writing and any advice beneath it."""

    heading: str
    code: str
    lines: Sequence[str]
    advice: Sequence[str] = ()


def panels_of_this_box(address: str | None = None) -> list[Panel]:
    """The label's panels, with the box's own address unless another is given."""
    hotspot = read_hotspot(paths.config_file().with_name(HOTSPOT_FILE))
    return panels(address or home_address(), hotspot)


def home_address() -> str:
    """A deployed box's name outlasts the number that a router lends it."""
    if paths.state_dir() == paths.SYSTEM_STATE_DIR and AVAHI_CONFIG.exists():
        settings = AVAHI_CONFIG.read_text(encoding="utf-8")
        if name := re.search(r"^host-name=([\w-]+)$", settings, re.MULTILINE):
            return f"http://{name[1]}.local/"
    with suppress(BoxIsDown):
        return str(ask(requests.Status())["address"])
    web = load_settings(paths.config_file()).web
    return network.page_address(web.host, web.port)


def panels(page: str, hotspot: Hotspot | None) -> list[Panel]:
    if hotspot is None:
        return [Panel("Scan to play", page, [page], HEAR_THE_NUMBER)]
    wifi = make_wifi_data(hotspot.ssid, hotspot.password, security="WPA")
    return [
        Panel("At home, scan to play", page, [page], HEAR_THE_NUMBER),
        Panel("Away: 1. Join the Wi-Fi", wifi, [hotspot.ssid, hotspot.password], STAY_CONNECTED),
        Panel("Away: 2. Scan to play", HOTSPOT_PAGE, [HOTSPOT_PAGE]),
    ]


def as_svg(shown: Sequence[Panel]) -> str:
    width = PANEL_WIDTH * len(shown)
    advice_lines = max(len(panel.advice) for panel in shown)
    height = PANEL_HEIGHT + ADVICE_LINE_HEIGHT * advice_lines + BOTTOM_MARGIN
    drawn = "".join(_panel(panel, PANEL_WIDTH * index) for index, panel in enumerate(shown))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">\n'
        "<title>Starbox</title>\n"
        f'<rect x="0.5" y="0.5" width="{width - 1}" height="{height - 1}" rx="4" '
        'fill="#fff" stroke="#000" stroke-width="0.4"/>\n'
        f'<text x="{width / 2}" y="12" font-size="6" font-weight="bold">'
        "&#9733; STARBOX &#9733;</text>\n"
        f"{drawn}</svg>\n"
    )


def as_html(shown: Sequence[Panel]) -> str:
    head = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Starbox</title>\n'
    return f"{head}{as_svg(shown)}</html>\n"


def _panel(panel: Panel, left: int) -> str:
    lines = "".join(_line(line, 76 + 5 * row) for row, line in enumerate(panel.lines))
    advice = "".join(_advice(line, row) for row, line in enumerate(panel.advice, start=1))
    return (
        f'<g transform="translate({left + PANEL_WIDTH / 2})">\n'
        f'<text y="22" font-size="3.6" font-weight="bold">{escape(panel.heading)}</text>\n'
        f"{_code(panel.code, top=26)}{lines}{advice}</g>\n"
    )


def _code(content: str, top: int) -> str:
    rows = [list(row) for row in segno.make_qr(content, error="m").matrix_iter(border=2)]
    dots = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    place = f"translate({-CODE_WIDTH / 2} {top}) scale({CODE_WIDTH / len(rows):.4f})"
    return f'<path transform="{place}" shape-rendering="crispEdges" d="{dots}"/>\n'


def _line(text: str, y: int) -> str:
    size = min(TEXT_SIZE, TEXT_WIDTH / MONOSPACE_ADVANCE / max(1, len(text)))
    return f'<text y="{y}" font-size="{size:.2f}" font-family="monospace">{escape(text)}</text>\n'


def _advice(text: str, row: int) -> str:
    y = PANEL_HEIGHT + ADVICE_LINE_HEIGHT * row
    return f'<text y="{y}" font-size="2.7">{escape(text)}</text>\n'
