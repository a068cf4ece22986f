"""Benchmarks of a running box, over loopback."""

import compileall
import json
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median

from tests.bench.clients import Crowd, ParsingCrowd
from tests.bench.measure import bytes_written, cpu_seconds, shared_memory_mb, spread_ms
from tests.support.bots import next_move
from tests.support.live import LiveBox

ROOT = str(Path(__file__).parents[2])
UNLIMITED = "[web]\nactions_a_second = 100000\n"
BUSY_TAP_SECONDS = 1.0
WARM_UP_MOVES, TIMED_MOVES = 50, 3000


@contextmanager
def running(folder, config="", **options):
    live = LiveBox(folder, config, **options).start()
    try:
        yield live
    finally:
        live.stop()


@contextmanager
def probed(folder, windows):
    config = "[timer]\nfirst_seconds = 0.5\nmin_seconds = 0.3\n"
    command = (sys.executable, "-m", "tests.bench.probed")
    result = folder / "delays.json"
    settings = {"PYTHONPATH": ROOT, "BENCH_RESULT": str(result), "BENCH_WINDOWS": str(windows)}
    with running(folder, config, command=command, **settings) as live:
        yield live, result


def press(folder):
    """Thirty phones, each with a stream and a tap a second, while the disk takes 200 ms to sync."""
    with probed(folder, windows=30) as (live, result), closing(Crowd(live, 30)) as crowd:
        crowd.phones[0].act("start", "timer")
        result.with_suffix(".go").touch()
        for turn in range(30 * 600):
            if result.exists():
                break
            if not crowd.is_waiting[n := turn % 30]:
                crowd.post(n, "/api/join", {"name": f"Player {n}"})  # always a change, in any phase
            crowd.rest(BUSY_TAP_SECONDS / 30)
        delays = json.loads(result.read_text())
    return {
        "pin callback to play()": spread_ms(delays["press"]),
        "deadline to fanfare": spread_ms(delays["fanfare"]),
        "deadline to lamp": spread_ms(delays["lamp"]),
    }


def screens(folder):
    """Seven tokens play People on nine phones. Each move is timed until the other eight have it."""
    with running(folder, UNLIMITED) as live, closing(Crowd(live, 9)) as crowd:
        crowd.rest(3)
        memory, cpu = shared_memory_mb(live.process.pid), cpu_seconds(live.process.pid)
        delays = _time_moves(crowd, between=lambda: None)
        cpu = (cpu_seconds(live.process.pid) - cpu) / (WARM_UP_MOVES + TIMED_MOVES)
        memory_at_end = shared_memory_mb(live.process.pid)
        return {
            "one move to eight other screens": spread_ms(delays),
            "processor time for a move, with its save and sound": f"{cpu * 1000:.2f} ms",
            "PSS with children, joined and at the end": f"{memory}, {memory_at_end} MB",
        }


def fetching_screens(folder):
    """The same on seven phones, which parse all that they get and fetch views between moves."""
    with running(folder, UNLIMITED) as live, closing(ParsingCrowd(live, 7)) as crowd:
        crowd.rest(3)
        delays = _time_moves(crowd, between=crowd.fetch_views)
        return {"one move to six other screens": spread_ms(delays)}


def _time_moves(crowd, between):
    delays, random = [], Random(1)
    while len(delays) < WARM_UP_MOVES + TIMED_MOVES:
        between()
        actor, move = _next_move(crowd, random)
        wanted = max(crowd.versions) + 1
        began = time.perf_counter()
        crowd.tap(actor, *move)
        while any(seen < wanted for n, seen in enumerate(crowd.versions) if n != actor):
            crowd.listen(1)
        delays.append(max(at for n, at in enumerate(crowd.read_at) if n != actor) - began)
        crowd.rest(0.005)
        while crowd.is_waiting[actor] or crowd.versions[actor] < wanted:
            crowd.listen(1)
    return delays[WARM_UP_MOVES:]


def _next_move(crowd, random):
    """A bet, an answer, a verdict or "next", from any phone that has one to make."""
    for actor in random.sample(range(len(crowd.phones)), len(crowd.phones)):
        view = crowd.view(actor)
        if view["game"] is None or view["winner"]:
            return actor, ("start", "people")
        if move := next_move(view, random):
            return actor, move
    raise AssertionError("Nobody can move")


def start(folder):
    live, times = LiveBox(folder, ""), []
    for package in ("appliance", "web"):  # as an install does
        compileall.compile_dir(Path(ROOT, package), quiet=1)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        live.port = spare.getsockname()[1]
    command = [*live.command, "run", "--sim", "--host", "127.0.0.1", "--port", str(live.port)]
    for _ in range(10):
        began = time.perf_counter()
        with subprocess.Popen(command, env=live.environment, stdout=subprocess.DEVNULL) as process:
            for _ in range(10_000):
                with suppress(ConnectionRefusedError):
                    assert live.phone().status_of("/") == 200
                    break
                time.sleep(0.003)
            times.append(time.perf_counter() - began)
            process.terminate()
    return {"start to first page, median of 10": f"{median(times) * 1000:.0f} ms"}


def idle(folder, seconds=30):
    figures = {}
    for phones in (0, 9):
        with running(folder) as live, closing(Crowd(live, phones)) as crowd:
            crowd.rest(10)  # the greeting ends, and the tunes are rendered
            pid = live.process.pid
            cpu, written = cpu_seconds(pid), bytes_written(pid)
            crowd.rest(seconds)
            share = (cpu_seconds(pid) - cpu) / seconds
            figures[f"in the lobby with {phones} screens"] = (
                f"{share:.2%} of a core, {bytes_written(pid) - written} bytes written"
            )
    return figures


def large_deck(rows):
    lines = (f"Who was guest number {n} at the wedding?,Cousin {n},music\n" for n in range(rows))
    return ("question,answer,category\n" + "".join(lines)).encode()


def large_import(folder):
    """30,000 rows are imported, over and over, while the star is being pressed."""
    times = []
    with probed(folder, windows=20) as (live, result):
        live.phone("Ada").act("start", "timer")
        result.with_suffix(".go").touch()
        while not result.exists() and len(times) < 100:
            began = time.perf_counter()
            assert live.starbox("deck", "import", "-", stdin=large_deck(30_000)).returncode == 0
            times.append(time.perf_counter() - began)
            live.starbox("deck", "remove", "family")
        delays = json.loads(result.read_text())
    return {
        "30,000 rows, median": f"{median(times):.1f} s",
        "meanwhile, pin callback to play()": spread_ms(delays["press"]),
        "meanwhile, deadline to fanfare": spread_ms(delays["fanfare"]),
    }
