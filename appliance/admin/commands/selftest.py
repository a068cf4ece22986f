"""Trying each part of a newly built box."""

import click

from appliance.admin.output import say
from appliance.control.selftest import fitted_parts, light, play_sounds, taking_presses
from appliance.errors import StarboxError

PARTS = ("lamps", "buttons", "sound")


@click.command()
@click.argument("parts", type=click.Choice(PARTS), nargs=-1)
@click.option("--wait", type=click.FloatRange(0, 600), default=15, help="Seconds for each press.")
def selftest(parts: tuple[str, ...], wait: float) -> None:
    """Light each lamp, wait for each button, and play the tune. Name parts to try only those.

    Presses do not reach the game while it waits for them.
    """
    lamps, buttons = fitted_parts()
    parts = parts or PARTS
    failures = []
    if "lamps" in parts:
        for lamp, pin in lamps.items():
            say(f"Lamp {lamp} (GPIO {pin}) should be lit now.")
            light(lamp)
    if "buttons" in parts:
        failures += _try_buttons(buttons, wait)
    if "sound" in parts:
        say("You should hear the tune, the fanfare and the voice.")
        try:
            play_sounds()
        except StarboxError as error:
            say(f"  FAILED: {error}")
            failures.append("sound")
    if failures:
        raise StarboxError(f"Check {', '.join(failures)}. `starbox wiring` shows the pins.")


def _try_buttons(buttons: dict[str, int], seconds: float) -> list[str]:
    """Returns those that failed."""
    failures = []
    with taking_presses(seconds) as next_press:
        for button, pin in buttons.items():
            say(f"Press {button} (GPIO {pin}).")
            heard = next_press()
            if heard == button:
                say("  ok")
            else:
                say(f"  FAILED: that was {heard}" if heard else "  FAILED: no press")
                failures.append(f"the {button} button")
    return failures
