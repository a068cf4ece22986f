"""What lasts for one sitting, which a restart or an hour with no move ends."""

from appliance.table import permits, requests
from appliance.table.state import Table

LAPSING = (requests.CLAIM, permits.OWNER)


def end(table: Table) -> None:
    """Lent phones go back, claims lapse, and nobody is taken to be here without a phone."""
    table.requests = [each for each in table.requests if each.action not in LAPSING]
    table.starting, table.new_colours = None, []
    table.game_agreed = 0
    for place in table.places.values():
        place.lent_to = None
        place.is_taken_out = False
    send_box_players_home(table)


def send_box_players_home(table: Table) -> None:
    """They keep their places, and the lobby lists them as not here."""
    for place in table.places.values():
        if place.is_on_box and place.lent_to is None:
            place.is_on_box, place.was_on_box = False, True


def carry_on(table: Table) -> None:
    """A game is being played, so those who play it on the box are here."""
    for place in table.places.values():
        if place.was_on_box and place.side is not None:
            place.is_on_box, place.was_on_box = True, False
