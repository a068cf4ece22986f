"""The lobby's options: each game's own, who begins, teams and tokens, and the sound."""

from collections import Counter

from appliance.games.about import Setting
from appliance.games.action import Action, Option, choice
from appliance.speech.english import COLOURS, TEAMS
from appliance.speech.line import line, text
from appliance.table import sides, warnings
from appliance.table.actions.base import ALWAYS, LOBBY, TableAction, Taken, setting
from appliance.table.change import Change
from appliance.table.player import PickedColour
from appliance.table.situation import Caller, Situation

VOLUMES = range(10, 101, 10)


class GameSetting(TableAction):
    """An option that a game declares."""

    is_for_menu = True
    depends_on = "play"

    def __init__(self, declared: Setting) -> None:
        self.name = declared.name
        self.stages = ALWAYS if declared.changes_between_cards else LOBBY
        self._declared = declared

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if situation.table.game:
            return self._offer_in_game(situation, caller)
        has_phones = bool(situation.with_phones)
        present = situation.table.variants.value_of(self._declared, has_phones=has_phones)
        return setting(self.name, self._declared.label, self._declared.values, present)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.variants.choose(self._declared, taken.value)
        if change.table.is_playing:
            change.game.variants.choose(self._declared, taken.value)
            value = self._declared.values[taken.value]
            change.table.tell(text("filter.option", option=self._declared.label, value=value))

    def _offer_in_game(self, situation: Situation, caller: Caller) -> Action | None:
        """With the values that this game takes. Once it is over, the choice is for the next."""
        table, game = situation.table, situation.game
        declared = next((each for each in game.about.settings if each.name == self.name), None)
        if declared is None or caller.actor is None or not game.is_between_cards():
            return None
        variants = game.variants if table.is_playing else table.variants
        return setting(self.name, declared.label, declared.values, variants.value_of(declared))


class PickFirst(TableAction):
    """Who begins."""

    name, stages = "first", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        starters = {"": line("first.by_lot")}
        starters |= {each.name: line("name", name=each.name) for each in situation.here}
        starters |= {team: line("first.team", name=team) for team in TEAMS}
        return setting(self.name, line("first"), starters, warnings.first_named(situation))

    def perform(self, change: Change, taken: Taken) -> None:
        player = change.table.player_named(taken.value)
        change.table.first = (
            player.id if player and player in change.situation.here else taken.value
        )


class PickTeam(TableAction):
    """This seat's team in Hollywood."""

    name, stages = "team", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None:
            return None
        present = sides.teams(situation.table, situation.with_phones).get(caller.player.id)
        return setting(self.name, line("team"), {team: team for team in TEAMS}, present)

    def perform(self, change: Change, taken: Taken) -> None:
        table, picker = change.table, taken.caller.player
        assert picker is not None
        # Fix everyone's team, or the deal would move the others to even things out.
        for player_id, team in sides.teams(table, change.situation.with_phones).items():
            table.places[player_id].team = team
        table.places[picker.id].team = taken.value


class PickToken(TableAction):
    """This seat's token. Picking that of another seat makes a team of them."""

    name, stages = "token", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None:
            return None
        present = sides.colours(situation.here).get(caller.player.id)
        return setting(self.name, line("token"), {each: each for each in COLOURS}, present)

    def perform(self, change: Change, taken: Taken) -> None:
        table, here, picker = change.table, change.situation.here, taken.caller.player
        assert picker is not None
        dealt = sides.colours(here)
        holders = Counter(dealt.values())
        picked = PickedColour(taken.value, table.version)
        for player in here:
            colour = dealt[player.id]
            if colour == taken.value:
                if table.is_seated(player):  # one on the box is dealt another colour
                    player.token = picked
            elif player.token is None and holders[colour] == 1:  # or the deal would move them
                player.token = PickedColour(colour, table.version)
        picker.token = picked


class PickVolume(TableAction):
    """During a game, only on the box."""

    name, stages = "volume", ALWAYS
    is_for_menu = True
    depends_on = "seating"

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
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if table.is_playing and not caller.is_box:
            return None
        values = {True: line("on"), False: line("off")}
        return setting(self.name, line("voice"), values, table.voice)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.voice = taken.value
