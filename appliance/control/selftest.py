"""Trying the lamps, the buttons and the speaker of the running box."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import ask, follow


def fitted_parts() -> tuple[dict[str, int], dict[str, int]]:
    """The pin of each lamp, and of each button."""
    box = ask(requests.Status())
    return box["lamps"], box["buttons"]


def light(lamp: str) -> None:
    """Returns once it is dark again."""
    ask(requests.LightLamp(lamp))


def play_sounds() -> None:
    """The tune, the fanfare and the voice."""
    ask(requests.PlayTestSound())


@contextmanager
def taking_presses(seconds: float) -> Iterator[Callable[[], str | None]]:
    """Keeps presses from the game. Gives a function that waits so long for the next button."""
    with closing(follow(requests.ReportPresses())) as presses:
        next(presses)  # the box is listening
        yield partial(_next_press, presses, seconds)


def _next_press(presses: Iterator[str | None], seconds: float) -> str | None:
    deadline = time.monotonic() + seconds
    return next(press for press in presses if press or time.monotonic() > deadline)
