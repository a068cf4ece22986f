"""Runs every benchmark, or those that are named: make bench ARGS="press screens"."""

import sys
import tempfile
from pathlib import Path

from tests.bench import by_ear, comparison, deck_memory, endurance, phone, service, standings, voice

BENCHMARKS = {
    "press": service.press,
    "screens": service.screens,
    "fetching": service.fetching_screens,
    "start": service.start,
    "peer": comparison.peer,
    "idle": service.idle,
    "import": service.large_import,
    "return": phone.coming_back,
    "games": endurance.many_games,
    "size": endurance.large_box,
    "dealing": endurance.dealing_at_the_limit,
    "standings": standings.many_games,
    "deck-memory": deck_memory.at_the_limit,
    "voice": voice.cached_line,
    "judge": endurance.judging,
    "by-ear": by_ear.presses_and_speech,
}

names = sys.argv[1:] or BENCHMARKS
if unknown := set(names) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {unknown.pop()}. There are: {', '.join(BENCHMARKS)}")
for name in names:
    with tempfile.TemporaryDirectory() as folder:
        for figure, value in BENCHMARKS[name](Path(folder)).items():
            print(f"{name:8} {figure:52} {value}", flush=True)
