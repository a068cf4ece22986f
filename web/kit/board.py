"""What People's board and pieces must show, for printing them."""

from typing import TypedDict

from appliance.decks.card import CATEGORIES
from appliance.games.people import state
from appliance.games.people.track import STARTS, TRACK, Space
from appliance.speech.english import COLOURS
from appliance.speech.line import text


class BoardView(TypedDict):
    """What the board's template draws."""

    track: tuple[Space, ...]
    starts: dict[int, str]  # a space's number, and the length of game that begins there
    categories: dict[str, str]  # each with a sentence that explains it
    colours: tuple[str, ...]
    starting_chips: int
    chips_when_out: int
    highest_bet: int
    highest_side_bet: int


def board_view() -> BoardView:
    return {
        "track": TRACK,
        "starts": {number: text(f"people.length.{name}") for name, number in STARTS.items()},
        "categories": {name: text(f"explain.{name}") for name in CATEGORIES},
        "colours": COLOURS,
        "starting_chips": state.STARTING_CHIPS,
        "chips_when_out": state.CHIPS_WHEN_OUT,
        "highest_bet": state.HIGHEST_BET,
        "highest_side_bet": state.HIGHEST_SIDE_BET,
    }
