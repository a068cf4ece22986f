"""The real sound process, noting when each play() ends, by the clock that the service shares."""

import os
import time
from bisect import bisect_left
from pathlib import Path


def after(owner, name, note):
    original = getattr(owner, name)

    def probed(self, *arguments, **options):
        result = original(self, *arguments, **options)
        note(self, *arguments)
        return result

    setattr(owner, name, probed)


def plays_file():
    return Path(os.environ["BENCH_RESULT"]).with_suffix(".plays")


def delays_to_play(causes, channel):
    """From each of these times to the next play() on the channel."""
    rows = [line.split(",") for line in plays_file().read_text().splitlines()]
    plays = [float(at) for name, at in rows if name.startswith(channel)]
    return [plays[bisect_left(plays, cause)] - cause for cause in causes]


if __name__ == "__main__":
    from appliance.sound.process.main import main
    from appliance.sound.process.mixer import Mixer

    with plays_file().open("a", buffering=1) as notes:
        after(Mixer, "play_music", lambda _, name, *__: notes.write(f"{name},{time.monotonic()}\n"))
        for method in ("play_voice", "stream_voice"):
            after(Mixer, method, lambda *_: notes.write(f"voice,{time.monotonic()}\n"))
        main()
