"""The service keeps one core, and its children have the others."""

import os
import sys
from pathlib import Path

import pytest

from tests.bench.measure import family
from tests.support.live import STARBOX, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines a process")


@pytest.fixture
def live(make_live):
    return make_live(command=STARBOX).start()


def cores_in_use(live):
    """Those of the game loop, and those of its sound process."""
    service, sound = until(lambda: len(pids := family(live.process.pid)) == 2 and pids)
    until(lambda: len(list(Path(f"/proc/{sound}/task").iterdir())) > 1)  # it has begun its work
    return os.sched_getaffinity(service), os.sched_getaffinity(sound)


def test_the_sound_process_has_every_core_but_the_games_even_after_a_restart(live):
    *others, last = sorted(os.sched_getaffinity(0))
    expected = ({last}, set(others) or {last})
    assert cores_in_use(live) == expected
    assert live.starbox("restart").returncode == 0
    assert cores_in_use(live) == expected
