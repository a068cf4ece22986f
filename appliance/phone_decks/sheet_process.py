"""Reads an uploaded sheet, in a process of its own so that the game never waits for it.

The arguments are the service's process id and a `Job` as JSON, and the file comes on standard
input. The report and then each card go to standard output, a line of JSON each. It stores nothing.
"""

import re
import sys
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from appliance.control.decks import CARDS_PREVIEWED, preview, read_file, refusal
from appliance.decks import library
from appliance.decks.card import Card
from appliance.decks.languages import LANGUAGES
from appliance.decks.merging import Added, first_question
from appliance.decks.reader import Hints, Reading
from appliance.decks.reader.report import UnclearColumns
from appliance.errors import StarboxError
from appliance.sound.parent import die_with
from appliance.speech.line import counted

# The reader advises the command's options. The page has a control for each.
CONTROLS = {
    "--game hollywood": "“Hollywood prompts”",
    "--no-header": "“The first row is: A card”",
    "--encoding": "“Encoding”",
    "--sheet": "“Only this sheet”",
}
OPTION = re.compile("|".join(CONTROLS))


class Job(Struct):
    """How to read the file, and which deck it is for."""

    hints: Hints
    folder: str
    deck: str


def main() -> None:
    die_with(int(sys.argv[1]))
    report, cards = _read(json.decode(sys.argv[2], type=Job))
    sys.stdout.buffer.writelines(json.encode(each) + b"\n" for each in (report, *cards))


def _read(job: Job) -> tuple[dict[str, Any], list[Card]]:
    try:
        deck_language = library.language_of(Path(job.folder), job.deck)
        reading = read_file(sys.stdin.buffer, job.hints, deck_language)
    except UnclearColumns as error:
        return _unclear(error), []
    except StarboxError as error:
        return {"error": _for_the_page(str(error))}, []
    report = _described(reading)
    if cause := refusal(reading):
        return report | {"error": _for_the_page(cause)}, []
    try:
        added = library.try_cards(Path(job.folder), job.deck, reading.game, reading.cards)
    except StarboxError as error:
        return report | {"error": str(error)}, []
    if added.clashes:
        report["notices"].insert(0, _clash_notice(added))
    return report | {"clashes": added.clashes}, reading.cards


def _unclear(error: UnclearColumns) -> dict[str, Any]:
    return {
        "error": error.doubt,
        "unclear": {"role": error.role, "columns": error.columns},
    }


def _described(reading: Reading) -> dict[str, Any]:
    bad_rows = [
        {"row": problem.row, "message": _for_the_page(problem.message), "text": problem.text}
        for problem in reading.problems
        if problem.row
    ]
    return {
        "game": reading.game,
        "language": reading.language or "en",
        "languages": {"en": "English", **dict(sorted(LANGUAGES.items(), key=lambda each: each[1]))},
        "cards": len(reading.cards),
        "preview": preview(reading),
        "problems": bad_rows,
        "notices": list(map(_for_the_page, reading.notices)),
    }


def _clash_notice(added: Added) -> str:
    """It gives no answer, since the deck's cards may be another guest's."""
    questions = dict.fromkeys(map(first_question, added.first_clashes[:CARDS_PREVIEWED]))
    quoted = ", ".join(f"“{question}”" for question in questions)
    if added.clashes > CARDS_PREVIEWED:
        quoted += " and more"
    return (
        f"The deck has {counted(added.clashes, 'card')} with the same question and another "
        f"answer: {quoted}. Adding keeps both."
    )


def _for_the_page(message: str) -> str:
    return OPTION.sub(lambda option: CONTROLS[option[0]], message)


if __name__ == "__main__":
    main()
