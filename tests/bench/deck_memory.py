"""The memory of the box and of a deck command together, with as many own cards as are allowed."""

import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from appliance.decks.card import Part, PeopleCard
from appliance.decks.limits import MOST_CARDS, MOST_MEMORY, memory_of
from tests.support.live import LiveBox

# A question and its other accepted answers, padded until the cards reach a limit.
SHAPES = {
    "100,000 cards, as long as fit": ("x" * 88, ()),
    "500-letter questions with an emoji": ("x" * 490 + "\N{PARTY POPPER}", ()),
    "50 accepted answers each": ("x", tuple(f"a{n}" for n in range(50))),
}


def at_the_limit(folder):
    """Every card is replaced during a game, so that the box holds two whole decks as it reloads.

    A figure adds up each process's own peak, and so is never too low.
    """
    figures = {}
    for number, (shape, (question, accept)) in enumerate(SHAPES.items()):
        (place := folder / str(number)).mkdir()
        live = LiveBox(place).start()
        try:
            sheet = place / "large.csv"
            sheet.write_text(_sheet(question, "Ann", accept))
            _peaks_during(live, "import", sheet)
            _deal_a_card(live)
            sheet.write_text(_sheet(question, "Bob", accept))
            commands = (("import", sheet, "--json"), ("export", "people"))
            box, command = max((_peaks_during(live, *each) for each in commands), key=sum)
        finally:
            live.stop()
        figures[shape] = f"{box + command:.0f} MB: the box {box:.0f}, the command {command:.0f}"
    return figures


def _sheet(question, answer, accept):
    card = PeopleCard("SONG", (Part(f"000000 {question}?", answer, accept),))
    count = min(MOST_CARDS, MOST_MEMORY // memory_of(card))
    rows = (f"{n:06} {question}?,{answer},{'|'.join(accept)},SONG\n" for n in range(count))
    return "question,answer,accept,category\n" + "".join(rows)


def _deal_a_card(live):
    ada, _ = live.phone("Ada"), live.phone("Ben")
    for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 1)):
        ada.act(*move)


def _peaks_during(live, *arguments):
    """Of the box with all its children, those that come and go too; and of this deck command."""
    command = [*live.command, "deck", *map(str, arguments)]
    peaks = {}
    with subprocess.Popen(command, env=live.environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for pid in (process.pid, *_with_children(live.process.pid)):
                peaks[pid] = _peak_mb(pid) or peaks.get(pid, 0)
            time.sleep(0.01)
    assert process.returncode == 0
    command_peak = peaks.pop(process.pid)
    return sum(peaks.values()), command_peak


def _with_children(pid):
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                yield from _with_children(child)


def _peak_mb(pid):
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1]) / 1024
    return 0
