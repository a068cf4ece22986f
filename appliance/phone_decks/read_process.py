"""Reads an uploaded sheet, in a process of its own so that the game never waits for it.

It stores nothing: `add_process` does that, with the cards that this one made.
"""

import os
import re
import sys
from pathlib import Path
from typing import Any

from msgspec import json

from appliance.decks import library
from appliance.decks.card import Card
from appliance.decks.languages import LANGUAGES
from appliance.decks.merging import Added
from appliance.decks.reader import Reading, UnclearColumns, read_file
from appliance.decks.reader.report import CARDS_PREVIEWED
from appliance.decks.summary import first_question
from appliance.errors import StarboxError
from appliance.phone_decks.sheet_jobs import ReadJob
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


def main() -> None:
    job = json.decode(sys.argv[1], type=ReadJob)
    die_with(job.service)
    report, cards = _read(job)
    with os.fdopen(job.cards, "wb") as lines:
        lines.writelines(json.encode(card) + b"\n" for card in cards)
    sys.stdout.buffer.write(json.encode(report))


def _read(job: ReadJob) -> tuple[dict[str, Any], list[Card]]:
    try:
        deck_language = library.language_of(Path(job.folder), job.deck)
        reading = read_file(sys.stdin.buffer, job.hints, deck_language)
    except UnclearColumns as error:
        return _unclear(error), []
    except StarboxError as error:
        return {"error": _for_the_page(str(error))}, []
    report = _described(reading)
    if cause := reading.refusal():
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
        for problem in reading.bad_rows()
    ]
    return {
        "game": reading.game,
        "language": reading.language or "en",
        "languages": {"en": "English", **dict(sorted(LANGUAGES.items(), key=lambda each: each[1]))},
        "cards": len(reading.cards),
        "preview": reading.preview(),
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
