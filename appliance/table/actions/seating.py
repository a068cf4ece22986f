"""Coming and going during a game: joining a side, taking one out, and leaving the table."""

from typing import Any

from appliance.decks.selection import Level
from appliance.games.abilities import can_add, can_drop, can_restore
from appliance.games.action import Action, Option, choice, named_options, tap
from appliance.games.catalogue import AnyGame
from appliance.games.game import Side
from appliance.speech.english import COLOURS
from appliance.speech.line import line, text
from appliance.table import players, seats
from appliance.table.actions.base import (
    ALWAYS,
    BETWEEN_GAMES,
    IN_PLAY,
    Consent,
    TableAction,
    Taken,
    this_game,
)
from appliance.table.change import Change
from appliance.table.names import distinct
from appliance.table.player import Player
from appliance.table.sides import least_used
from appliance.table.situation import Caller, Situation
from appliance.table.state import Table

OWN_SIDE = ""  # no side can have this name


class TakeSide(TableAction):
    """Join a game that has begun, or change sides in it."""

    name, stages = "side", IN_PLAY
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        game = situation.game
        if caller.player is None:
            return None
        others = game.names_of(side for side in game.around() if side != caller.side)
        is_seated = caller.side is not None
        own = [] if is_seated else _sides_of_ones_own(situation, caller.player)
        options = [*own, *named_options("side.play_for", others)]
        if not options:
            return None
        label = line("side.change") if is_seated else line("side.join")
        return choice("side", label, options, aside=is_seated, about=this_game(situation))

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "box"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        if value in (OWN_SIDE, caller.name):
            return line("request.own_side", name=caller.name)
        return line("request.side", name=caller.name, other=value)

    def perform(self, change: Change, taken: Taken) -> None:
        table, game, player = change.table, change.game, taken.caller.player
        assert player is not None
        if taken.value == OWN_SIDE:
            side = _former_side(change.situation, player)
        else:
            side = [each.name for each in game.sides].index(taken.value)
        if side is None:
            side = _add_side(game, player)
        elif not game.sides[side].playing:
            _bring_back(game, side)
        _replace_colour(table, side, player)
        place = table.places[player.id]
        place.side = table.lineup[player.id] = side
        place.arrived, place.is_taken_out = table.moment, False
        player.last_game = table.games_started
        name = game.sides[side].name
        if name == player.name:
            table.tell(text("notice.joins_game", name=name))
        else:
            table.tell(text("notice.joins_side", name=player.name, side=name))


class Drop(TableAction):
    """Take a side out of the game. It keeps its score, in case its player comes back."""

    name, stages = "drop", ("playing",)
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        game = situation.game
        names = game.names_of(game.around())
        if caller.actor is None or len(names) <= game.about.fewest_sides or not can_drop(game):
            return None
        options = named_options("drop.side", names)
        return choice("drop", line("drop"), options, aside=True, about=this_game(situation))

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        if value == caller.name:
            return line("request.drop_out", name=caller.name)
        return line("request.drop", name=caller.name, other=value)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.tell(text("notice.dropped", doer=taken.doer, name=taken.value))
        _drop_side(change, change.game.named(taken.value))


class BringBack(TableAction):
    """On the box: put a side that was taken out back in the game."""

    name, stages = "bring_back", ("playing",)
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not caller.is_box or not (names := _dropped_names(situation.game)):
            return None
        return choice(self.name, line("bring_back"), named_options("name", names), aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        side = [each.name for each in change.game.sides].index(taken.value)
        _bring_back(change.game, side)
        for player_id, place in change.table.places.items():
            if change.table.lineup.get(player_id) == side:
                place.side, place.is_taken_out = side, False
        change.table.tell(text("notice.joins_game", name=taken.value))


class DealMeIn(TableAction):
    """For a seat that was taken out of the last game."""

    name, stages = "deal_me_in", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        place = situation.table.seat(caller.key)
        if place is None or not place.is_taken_out:
            return None
        return tap(self.name, line("deal_me_in"), aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        assert taken.caller.player is not None
        change.table.places[taken.caller.player.id].is_taken_out = False


class GiveBack(TableAction):
    """A lent phone acts for its owner again. In a game that is a change of sides."""

    name, stages = "give_back", ALWAYS
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        owner = situation.table.owner_of(caller.key)
        if owner is None or owner is caller.player:
            return None
        return tap(self.name, text("give_back", name=owner.name), aside=True, about=self.name)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "box" if situation.table.is_in_contest else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.give_back", name=caller.name)

    def perform(self, change: Change, taken: Taken) -> None:
        owner = change.table.owner_of(taken.caller.key)
        assert owner is not None
        seats.claim(change, taken.caller.key, owner)


class Remove(TableAction):
    """Remove another phone. The box plays for a side that is left without one."""

    name, stages = "remove", ALWAYS
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        others = tuple(player.name for player in table.seated if player is not caller.player)
        if not others or (caller.actor is None and table.is_playing):
            return None
        options = named_options("remove.seat", others)
        return choice("remove", line("remove"), options, aside=True, about=this_game(situation))

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side" if situation.table.is_playing else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.remove", name=caller.name, other=value)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.tell(text("notice.removed", doer=taken.doer, name=taken.value))
        seats.remove(change, taken.value)


class Leave(TableAction):
    """Give up one's own seat. A token that nobody else plays goes out with it."""

    name, stages = "leave", ALWAYS
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None:
            return None
        return tap("leave", line("leave"), aside=True, about=this_game(situation))

    def perform(self, change: Change, taken: Taken) -> None:
        table, side = change.table, taken.caller.side
        table.tell(text("notice.left", doer=taken.doer))
        seats.remove(change, taken.caller.name)
        is_still_played = any(place.side == side for place in table.places.values())
        if side is None or not table.is_playing or is_still_played:
            return
        if len(change.game.around()) > 1 and can_drop(change.game):
            _drop_side(change, side)


def _sides_of_ones_own(situation: Situation, player: Player) -> list[Option]:
    game, former = situation.game, _former_side(situation, player)
    dropped = tuple(name for name in _dropped_names(game) if name != game.name_of(former))
    options = named_options("side.bring_back", dropped)
    if former is not None:
        options.insert(0, Option(OWN_SIDE, line("side.come_back")))
    elif game.has_room() and can_add(game):
        options.insert(0, Option(OWN_SIDE, line("side.own")))
    return options


def _dropped_names(game: AnyGame) -> tuple[str, ...]:
    """The sides that are out and could come back."""
    names = tuple(side.name for side in game.sides if not side.playing)
    return names if names and game.has_room() and can_restore(game) else ()


def _former_side(situation: Situation, player: Player) -> int | None:
    """The side that they played for in this game, if it is still in or could come back."""
    game, side = situation.game, situation.table.lineup.get(player.id)
    if side is None or game.sides[side].playing or game.sides[side].name in _dropped_names(game):
        return side
    return None


def _replace_colour(table: Table, side: int, player: Player) -> None:
    """Whoever takes the side of a player without a name is that player, with a phone at last."""
    for member in table.members(side):
        if not member.is_named and member is not player:
            if player.level == Level():
                player.level = member.level
            players.forget(table, member)


def _add_side(game: AnyGame, player: Player) -> int:
    name = distinct(player.name, (side.name for side in game.sides))
    # A dropped side's colour is the last to be given away.
    in_use = [side.colour for side in (*game.sides, *game.playing_sides())]
    new_side, index = Side(name, least_used(COLOURS, in_use), has_phone=True), len(game.sides)
    assert can_add(game)
    game.add_side(new_side)
    return index


def _bring_back(game: AnyGame, side: int) -> None:
    in_use = [other.colour for other in game.playing_sides()]
    if game.sides[side].colour in in_use:
        game.sides[side].colour = least_used(COLOURS, in_use)
    assert can_restore(game)
    game.restore_side(side)


def _drop_side(change: Change, side: int) -> None:
    game = change.game
    assert can_drop(game)
    game.drop_side(side, change.play)
    for place in change.table.places.values():
        if place.side == side:
            place.side, place.is_taken_out = None, True
