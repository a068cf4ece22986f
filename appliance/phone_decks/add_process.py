"""Stores a sheet's cards, in a process of its own so that the game never waits for it."""

import os
import sys
from pathlib import Path
from typing import Any

from msgspec import json

from appliance.decks import library
from appliance.decks.stored import DECODERS
from appliance.errors import StarboxError
from appliance.phone_decks.sheet_jobs import AddJob
from appliance.sound.parent import die_with


def main() -> None:
    job = json.decode(sys.argv[1], type=AddJob)
    die_with(job.service)
    sys.stdout.buffer.write(json.encode(_add(job)))


def _add(job: AddJob) -> dict[str, Any]:
    with os.fdopen(job.cards, "rb") as lines:
        lines.seek(0)
        cards = list(map(DECODERS[job.game].decode, lines))
    folder = Path(job.folder)
    try:
        added = library.add_cards(folder, job.deck, job.game, cards, replaces=job.replaces)
    except StarboxError as error:
        return {"error": str(error)}
    except OSError as error:
        return {"error": f"The box could not save the deck: {error.strerror}. Nothing was added."}
    return {"added": added.counts()}


if __name__ == "__main__":
    main()
