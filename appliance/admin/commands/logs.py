"""Showing the box's logs."""

from contextlib import suppress

import click

from appliance.control.logs import show_logs


@click.command()
@click.option("-f", "--follow", is_flag=True, help="Keep printing new lines. Ctrl+C ends it.")
@click.option("-n", "--lines", type=click.IntRange(0, 10**6), default=50, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object a line, for scripts.")
def logs(follow: bool, lines: int, as_json: bool) -> None:
    """Show the latest lines from the service, its hotspot and its Wi-Fi helper."""
    with suppress(KeyboardInterrupt):
        show_logs(lines, follow=follow, as_json=as_json)
