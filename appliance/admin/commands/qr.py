"""Printing the label for the lid."""

import re
import sys
from pathlib import Path

import click

from appliance.admin.output import say
from appliance.control import label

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
    panels = label.panels_of_this_box(address)
    is_html = wants_html or file.lower().endswith((".html", ".htm"))
    content = (label.as_html if is_html else label.as_svg)(panels).encode()
    if file == "-":
        sys.stdout.buffer.write(content)
    else:
        Path(file).write_bytes(content)
        say(f"Saved {file}. Print it at its own size.")
