"""The players who are here without a phone."""

from appliance.speech.english import COLOURS
from appliance.table import players, seats, sides
from appliance.table.change import Change
from appliance.table.names import distinct
from appliance.table.player import PickedColour, Player
from appliance.table.situation import Situation


def room(situation: Situation) -> int:
    """How many may play without a phone, counting those who do."""
    return len(situation.on_box) + len(sides.free_colours(situation.here))


def add_named(change: Change, typed: str) -> None:
    """The player of this name, unless they are here already: then it is a namesake."""
    table, here = change.table, change.situation.here
    name = distinct(typed, (player.name for player in here))
    player = table.player_named(name)
    if player is None and name in sides.free_colours(here):
        add_colour(change, name)
    else:
        bring_in(change, player or players.add(table, _new_id(change), name))


def add_colour(change: Change, colour: str = "") -> Player:
    """Someone new, who goes by this colour or by the first that is free."""
    table = change.table
    forget_absent_colours(change)
    colour = colour or sides.least_used(COLOURS, sides.colours(change.situation.here).values())
    player = players.add(table, _new_id(change), colour)
    player.is_named, player.token = False, PickedColour(colour, table.version)
    bring_in(change, player)
    return player


def bring_in(change: Change, player: Player) -> None:
    """The next game deals them in, on the box unless their phone is here."""
    place = change.table.place_of(player)
    place.is_on_box = True
    place.was_on_box = place.is_taken_out = False


def set_count(change: Change, count: int) -> list[Player]:
    """Let the latest go, or add colours. Returns those who were added."""
    before = change.situation.on_box
    for player in before[count:]:
        seats.give_up_place(change, player)
    return [add_colour(change) for _ in range(count - len(before))]


def forget_absent_colours(change: Change) -> None:
    """A colour will be someone else next time."""
    here = change.situation.here
    for player in change.table.at_table:
        if not player.is_named and player not in here:
            players.forget(change.table, player)


def name_after_colours(situation: Situation) -> None:
    """A player without a name, whose colour another has taken, goes by their new one."""
    table, here = situation.table, situation.here
    dealt = sides.colours(here)
    for player in here:
        colour = dealt[player.id]
        if not player.is_named and player.token and player.token.colour != colour:
            player.token = PickedColour(colour, player.token.picked_at)
            player.name = players.free_name(table, colour, player)


def _new_id(change: Change) -> str:
    return f"box-{change.world.seed}-{change.table.version}"
