"""Reads an uploaded sheet, in a process of its own so that the game never waits for it.

The file comes on standard input, and a `Job` as JSON in the one argument. The report goes to
standard output as JSON. The exit status is 0 if the cards are good, or were added.
"""

import re
import sys
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from appliance.control.decks import preview, read_file, refusal
from appliance.decks import library
from appliance.decks.reader import Hints, Reading
from appliance.decks.reader.report import UnclearColumns
from appliance.errors import StarboxError

REFUSED = 3
# The reader advises the command's options. The page has a control for each.
CONTROLS = {
    "--game hollywood": "“Hollywood prompts”",
    "--correct from-0": "“Number from 0”",
    "--correct from-1": "“Number from 1”",
    "--correct": "“The right choice is given as”",
    "--encoding": "“Encoding”",
    "--sheet": "“Only this sheet”",
}
OPTION = re.compile("|".join(CONTROLS))


class Job(Struct):
    """How to read the file, and whether to store its cards."""

    hints: Hints
    folder: str
    deck: str
    should_add: bool


def report_on(job: Job) -> dict[str, Any]:
    try:
        reading = read_file(sys.stdin.buffer, job.hints)
    except UnclearColumns as error:
        return {
            "error": f"It is not clear which column holds the {error.role}.",
            "unclear": {"role": error.role, "columns": error.columns},
        }
    except StarboxError as error:
        return {"error": _for_the_page(str(error))}
    report = _described(reading)
    if cause := refusal(reading):
        return report | {"error": _for_the_page(cause)}
    if job.should_add:
        report |= _added(job, reading)
    return report


def _described(reading: Reading) -> dict[str, Any]:
    bad_rows = [
        {"row": problem.row, "message": _for_the_page(problem.message)}
        for problem in reading.problems
        if problem.row
    ]
    return {
        "game": reading.game,
        "cards": len(reading.cards),
        "preview": preview(reading),
        "problems": bad_rows,
        "notices": list(map(_for_the_page, reading.notices)),
    }


def _added(job: Job, reading: Reading) -> dict[str, Any]:
    try:
        added = library.add_cards(Path(job.folder), job.deck, reading.game, reading.cards)
    except StarboxError as error:
        return {"error": str(error)}
    except OSError as error:
        return {"error": f"The box could not save the deck: {error.strerror}. Nothing was added."}
    return {"added": added.counts()}


def _for_the_page(message: str) -> str:
    return OPTION.sub(lambda option: CONTROLS[option[0]], message)


if __name__ == "__main__":
    result = report_on(json.decode(sys.argv[1], type=Job))
    sys.stdout.buffer.write(json.encode(result))
    sys.exit(REFUSED if "error" in result else 0)
