"""Starting the box, and starting it again."""

import gc
import logging
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from appliance import systemd
from appliance.admin.output import say
from appliance.control.admin_socket.client import RESTART_SECONDS, restart_box

if TYPE_CHECKING:
    from appliance.service import Service


@click.command()
@click.option("--sim", is_flag=True, help="Use mock pins, and serve a picture of the box at /sim.")
@click.option("--host", help="The address to listen on.  [default: web.host, all of them]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: web.port, 8080]")
@click.option("--seed", type=int, help="Shuffle the same way each time.")
def run(sim: bool, host: str | None, port: int | None, seed: int | None) -> None:
    """Run the box: buttons, lamps, speaker and the page for phones."""
    gc.disable()  # starting makes little garbage, and looking for it takes a tenth of the time
    from appliance.service import Launch, Service

    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    with Service(Launch(sim, host, port, seed)) as service:
        gc.freeze()  # or the collector would now go through all that the start has made
        gc.enable()
        service.run(on_ready=lambda: _announce(service))
    if service.wants_restart:
        systemd.notify(f"EXTEND_TIMEOUT_USEC={RESTART_SECONDS * 10**6}")  # the watchdog runs on
        same_port = [f"--port={service.port}"] if port == 0 else []  # or phones would lose it
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:], *same_port])
    os._exit(0)  # all is saved and closed, and a slow Pi takes seconds to unload Python


@click.command()
def restart() -> None:
    """Restart the running box, as new pin, sound or web settings need. The game is kept."""
    restart_box()
    say("Restarted.")


def _announce(service: "Service") -> None:
    address = service.address()
    say(f"Starbox is ready. Phones: {address}")
    if not service.launch.simulate:
        return
    say(f"The box itself: http://127.0.0.1:{service.port}/sim   A television: {address}tv")
    if sys.stdout.isatty():  # nobody scans a log
        import segno

        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(address).terminal(compact=True, border=2)
    say("Ctrl+C stops it.")
