"""The players who have no phone: how many, and their names."""

from appliance.games.action import Action, Refused, choice, named_options
from appliance.speech.line import line
from appliance.table import on_box, players, seats
from appliance.table.actions.base import BETWEEN_GAMES, LOBBY, TableAction, Taken, setting
from appliance.table.change import Change
from appliance.table.names import tidy_name
from appliance.table.player import Player
from appliance.table.situation import Caller, Situation


class PlayersOnBox(TableAction):
    """How many play without a phone."""

    name, stages = "players_on_box", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None:
            return None
        counts = {n: str(n) for n in range(on_box.room(situation) + 1)}
        return setting(self.name, line("players.on_box"), counts, len(situation.on_box))

    def perform(self, change: Change, taken: Taken) -> None:
        on_box.set_count(change, taken.value)


class AddPlayer(TableAction):
    """One more player without a phone. With no name they go by a colour."""

    name, stages = "add_player", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None or len(situation.on_box) >= on_box.room(situation):
            return None
        return Action(self.name, line("players.add"), "texts", [], parts=1, aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        if name := taken.value[0].strip():
            on_box.add_named(change, tidy_name(name))
        else:
            on_box.add_colour(change)


class RemovePlayer(TableAction):
    """One player fewer on the box. The others keep their names."""

    name, stages = "remove_player", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        names = tuple(player.name for player in table.at_table if not table.is_seated(player))
        if caller.player is None or not names:
            return None
        options = named_options("players.leave_out", names)
        return choice(self.name, line("players.remove"), options, aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        player = change.table.player_named(taken.value)
        assert player is not None
        seats.give_up_place(change, player)


class Roster(TableAction):
    """While the box asks who plays: bring in or leave out someone whose name it knows."""

    name, stages = "roster", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if not caller.is_box or table.starting is None or table.new_colours:
            return None
        offered = proposed(situation)
        others = players.names_to_offer(table, situation.here + offered)
        options = [
            *named_options("players.leave_out", (player.name for player in offered)),
            *named_options("players.bring_in", reversed(others)),
        ]
        return choice(self.name, line("players.on_box"), options) if options else None

    def perform(self, change: Change, taken: Taken) -> None:
        accept_proposed(change)
        situation, player = change.situation, change.table.player_named(taken.value)
        assert player is not None
        if player in situation.on_box:
            seats.give_up_place(change, player)
        elif len(situation.on_box) < on_box.room(situation):
            on_box.bring_in(change, player)
        else:
            raise Refused(line("refused.no_token_left"))


def proposed(situation: Situation) -> list[Player]:
    """Whom the box offers by name: tonight's players, or last time's while nobody is here."""
    table = situation.table
    if situation.here:
        tonight = situation.on_box
        return tonight if any(player.is_named for player in tonight) else []
    last_time = [each for each in table.at_table if table.places[each.id].was_on_box]
    return [player for player in last_time if player.is_named][: on_box.room(situation)]


def accept_proposed(change: Change) -> None:
    """Those whom the box has offered are here."""
    for player in proposed(change.situation):
        on_box.bring_in(change, player)
