"""The real service with stopwatches on its pins, sound process and lamp, a slow disk, and a finger.

It presses the star of the bare timer, lets every other window run out, and writes each delay to
the file that BENCH_RESULT names.
"""

import json
import os
import time
from pathlib import Path
from random import Random
from threading import Thread

from appliance.admin.cli import main
from appliance.games.cues import FANFARE_SECONDS
from appliance.hardware.buttons import ButtonInputs
from appliance.hardware.lamps import LampOutputs
from appliance.sound import speaker
from appliance.store.store import Store
from tests.bench.probed_sound import after, delays_to_play

SYNC_SECONDS = 0.2
SETTLE_SECONDS = 3.0  # for the sound process to start
WINDOWS, PRESSES_A_WINDOW = int(os.environ["BENCH_WINDOWS"]), 20
RESULT = Path(os.environ["BENCH_RESULT"])
presses, deadlines, lamp_delays = [], [], []
marks = {}


def note_lamp(lamps, now):
    if lamps._levels["star"] == 1 and time.monotonic() >= marks.get("deadline", float("inf")):
        deadlines.append(marks.pop("deadline"))
        lamp_delays.append(time.monotonic() - deadlines[-1])


def finger(buttons):
    random = Random(1)
    while not RESULT.with_suffix(".go").exists():
        time.sleep(0.05)
    time.sleep(SETTLE_SECONDS)
    for _ in range(WINDOWS):
        for _ in range(PRESSES_A_WINDOW):
            presses.append(time.monotonic())
            buttons.drive("star", down=True)
            time.sleep(0.02)
            buttons.drive("star", down=False)
            time.sleep(random.uniform(0.08, 0.12))
        time.sleep(max(0, marks.get("deadline", 0) - time.monotonic()) + FANFARE_SECONDS + 0.1)
    delays = {
        "press": delays_to_play(presses, "tune"),
        "fanfare": delays_to_play(deadlines, "jingle"),
        "lamp": lamp_delays,
    }
    RESULT.with_suffix(".part").write_text(json.dumps(delays))
    RESULT.with_suffix(".part").rename(RESULT)


after(Store, "save", lambda *_: time.sleep(SYNC_SECONDS))
after(
    ButtonInputs,
    "__init__",
    lambda self, *_: Thread(target=finger, args=(self,), daemon=True).start(),
)
after(speaker.Speaker, "play_tune", lambda _, __, ends_at: marks.update(deadline=ends_at))
after(LampOutputs, "draw", note_lamp)
speaker.MODULE = "tests.bench.probed_sound"
main()
