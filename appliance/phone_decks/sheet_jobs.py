"""What the service asks of `read_process` and `add_process`.

Each is given its job as JSON in its one argument, and writes a report as JSON to standard output.
"""

from msgspec import Struct

from appliance.decks.columns import GameName
from appliance.decks.hints import Hints


class Job(Struct):
    """Which deck the sheet is for."""

    service: int  # its process id
    folder: str
    deck: str
    cards: int  # the descriptor of a file for the sheet's cards, a line of JSON each


class ReadJob(Job):
    """Make cards of the file that comes on standard input."""

    hints: Hints


class AddJob(Job):
    """Store the cards that were made."""

    game: GameName
    replaces: bool
