"""The loop writes to the screens between its jobs, and neither keeps the other waiting."""

import math

import pytest

from appliance.decks.shipped import shipped_deck
from appliance.table.loop import Loop
from appliance.table.saved import Saved
from appliance.timing import Timing


class Screens:
    """Each write is a function, so that something can happen during it."""

    def __init__(self, *writes):
        self._writes = list(writes)

    def wake_at(self):
        return math.inf

    def take_step(self):
        if not self._writes:
            return False
        self._writes.pop(0)()
        return True


@pytest.fixture
def loop():
    return Loop(Saved(), [shipped_deck()], Timing(), 1, lambda *_: None, lambda: 0.0)


def test_a_press_waits_for_one_view_and_no_more(loop):
    done = []

    def view_with_a_press():
        done.append("view")
        loop.post(lambda now: done.append("press"))

    screens = Screens(view_with_a_press, lambda: done.append("view"), loop.stop)
    loop.run(screens, lambda now: math.inf)
    assert done == ["view", "press", "view"]


def test_a_flood_of_taps_does_not_starve_the_screens(loop):
    done = []
    for _ in range(3):
        loop.post(lambda now: done.append("tap"))
    screens = Screens(*[lambda: done.append("view")] * 3, loop.stop)
    loop.run(screens, lambda now: math.inf)
    assert done == ["view", "tap"] * 3
