"""Trying each part of a newly built box."""

import time
from collections.abc import Iterator
from contextlib import closing

import click

from appliance.admin.output import say
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import ask, follow
from appliance.errors import StarboxError

PARTS = ("lamps", "buttons", "sound")


@click.command()
@click.argument("parts", type=click.Choice(PARTS), nargs=-1)
@click.option("--wait", type=click.FloatRange(0, 600), default=15, help="Seconds for each press.")
def selftest(parts: tuple[str, ...], wait: float) -> None:
    """Light each lamp, wait for each button, and play the tune. Name parts to try only those.

    Presses do not reach the game while it waits for them.
    """
    box = ask(requests.Status())
    parts = parts or PARTS
    failures = []
    if "lamps" in parts:
        for lamp, pin in box["lamps"].items():
            say(f"Lamp {lamp} (GPIO {pin}) should be lit now.")
            ask(requests.LightLamp(lamp))
    if "buttons" in parts:
        with closing(follow(requests.ReportPresses())) as presses:
            next(presses)
            for button, pin in box["buttons"].items():
                say(f"Press {button} (GPIO {pin}).")
                heard = _next_press(presses, wait)
                if heard == button:
                    say("  ok")
                else:
                    say(f"  FAILED: that was {heard}" if heard else "  FAILED: no press")
                    failures.append(f"the {button} button")
    if "sound" in parts:
        say("You should hear the tune, the fanfare and the voice.")
        try:
            ask(requests.PlayTestSound())
        except StarboxError as error:
            say(f"  FAILED: {error}")
            failures.append("sound")
    if failures:
        raise StarboxError(f"Check {', '.join(failures)}. `starbox wiring` shows the pins.")


def _next_press(presses: Iterator[str | None], seconds: float) -> str | None:
    deadline = time.monotonic() + seconds
    return next(press for press in presses if press or time.monotonic() > deadline)
