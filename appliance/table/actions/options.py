"""The lobby's options: each game's own, who begins, teams and tokens, and the sound."""

from collections.abc import Sequence
from typing import Literal

from appliance.games.about import Setting
from appliance.games.action import Action, Option, choice
from appliance.speech.english import COLOURS, TEAMS
from appliance.speech.line import line
from appliance.table import sides
from appliance.table.actions.base import ALWAYS, LOBBY, TableAction, Taken, setting
from appliance.table.change import Change
from appliance.table.situation import Caller, Situation

VOLUMES = range(10, 101, 10)


class GameSetting(TableAction):
    """An option that a game declares."""

    stages = LOBBY

    def __init__(self, declared: Setting) -> None:
        self.name = declared.name
        self._declared = declared

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        present = situation.table.variants.value_of(self._declared)
        return setting(self.name, self._declared.label, self._declared.values, present)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.variants.choose(self._declared, taken.value)


class PickFirst(TableAction):
    """Who begins."""

    name, stages = "first", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        starters = {"": line("first.by_lot")}
        starters |= {name: line("name", name=name) for name in sides.player_names(situation)}
        starters |= {team: line("first.team", name=team) for team in TEAMS}
        present = situation.table.first if situation.table.first in starters else ""
        return setting(self.name, line("first"), starters, present)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.first = taken.value


class PickPlace(TableAction):
    """This seat's team in Hollywood, or its token. Seats with the same token are a team."""

    stages = LOBBY

    def __init__(self, name: str, field: Literal["team", "colour"], values: Sequence[str]) -> None:
        self.name, self._field = name, field
        self._values = {value: value for value in values}

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.seat is None:
            return None
        present = getattr(sides.places(situation)[caller.key], self._field)
        return setting(self.name, line(self.name), self._values, present)

    def perform(self, change: Change, taken: Taken) -> None:
        # Fix everyone's place, or the deal would move the others to even things out.
        places = sides.places(change.situation)
        for seat in change.situation.present:
            dealt = getattr(places[seat.key], self._field)
            setattr(seat, self._field, taken.value if seat is taken.caller.seat else dealt)


PICK_TEAM = PickPlace("team", "team", TEAMS)
PICK_TOKEN = PickPlace("token", "colour", COLOURS)


class PickVolume(TableAction):
    """During a game, only on the box."""

    name, stages = "volume", ALWAYS
    is_for_menu = is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if table.is_playing and not caller.is_box:
            return None
        nearest = min(VOLUMES, key=lambda volume: abs(volume - table.volume))
        options = (Option(v, line("number", count=v // 10), v == nearest) for v in VOLUMES)
        return choice(self.name, line("volume"), options, aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.volume = taken.value


class SwitchVoice(TableAction):
    """During a game, only on the box."""

    name, stages = "voice", ALWAYS
    is_for_menu = is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if table.is_playing and not caller.is_box:
            return None
        values = {True: line("on"), False: line("off")}
        return setting(self.name, line("voice"), values, table.voice)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.voice = taken.value
