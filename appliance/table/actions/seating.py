"""Coming and going during a game: joining a side, taking one out, and leaving the table."""

from typing import Any

from appliance.games.abilities import can_add, can_drop, can_restore
from appliance.games.action import Action, Option, choice, named_options, tap
from appliance.games.catalogue import AnyGame
from appliance.games.game import Side
from appliance.speech.english import COLOURS
from appliance.speech.line import line, text
from appliance.table import seats
from appliance.table.actions.base import ALWAYS, IN_PLAY, Consent, TableAction, Taken, this_game
from appliance.table.change import Change
from appliance.table.names import distinct
from appliance.table.sides import least_used
from appliance.table.situation import Caller, Situation
from appliance.table.state import Seat

OWN_SIDE = ""  # no side can have this name


class TakeSide(TableAction):
    """Join a game that has begun, or change sides in it."""

    name, stages = "side", IN_PLAY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        game, seat = situation.game, caller.seat
        if seat is None:
            return None
        others = game.names_of(side for side in game.around() if side != seat.side)
        options = [*_sides_of_ones_own(game, seat), *named_options("side.play_for", others)]
        if not options:
            return None
        is_seated = seat.side is not None
        label = line("side.change") if is_seated else line("side.join")
        return choice("side", label, options, aside=is_seated, about=this_game(situation))

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "box"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        if value in (OWN_SIDE, caller.name):
            return line("request.own_side", name=caller.name)
        return line("request.side", name=caller.name, other=value)

    def perform(self, change: Change, taken: Taken) -> None:
        table, game, seat = change.table, change.game, taken.caller.seat
        assert seat is not None
        if taken.value == OWN_SIDE:
            side = _former_side(game, seat)
        else:
            side = [each.name for each in game.sides].index(taken.value)
        if side is None:
            side = _add_side(game, seat)
        elif not game.sides[side].playing:
            _bring_back(game, side)
        seat.side, seat.arrived = side, table.moment
        name = game.sides[side].name
        if name == seat.name:
            table.tell(text("notice.joins_game", name=name))
        else:
            table.tell(text("notice.joins_side", name=seat.name, side=name))


class Drop(TableAction):
    """Take a side out of the game. It keeps its score, in case its player comes back."""

    name, stages = "drop", ("playing",)
    is_for_menu = is_same_for_all_sides = True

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
    is_for_menu = is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not caller.is_box or not (names := _dropped_names(situation.game)):
            return None
        return choice(self.name, line("bring_back"), named_options("name", names), aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        side = [each.name for each in change.game.sides].index(taken.value)
        _bring_back(change.game, side)
        for seat in change.table.seats:
            if seat.side is None and seat.former_side == side:
                seat.side = side
        change.table.tell(text("notice.joins_game", name=taken.value))


class Remove(TableAction):
    """Remove another phone. The box plays for a side that is left without one."""

    name, stages = "remove", ALWAYS
    is_for_menu = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        others = tuple(seat.name for seat in table.seats if seat is not caller.seat)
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
        seats.remove(change.table, taken.value)


class Leave(TableAction):
    """Give up one's own seat. A token that nobody else plays goes out with it."""

    name, stages = "leave", ALWAYS
    is_for_menu = is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.seat is None:
            return None
        return tap("leave", line("leave"), aside=True, about=this_game(situation))

    def perform(self, change: Change, taken: Taken) -> None:
        table, side = change.table, taken.caller.side
        table.tell(text("notice.left", doer=taken.doer))
        seats.remove(table, taken.caller.name)
        if side is None or not table.is_playing or any(seat.side == side for seat in table.seats):
            return
        if len(change.game.around()) > 1 and can_drop(change.game):
            _drop_side(change, side)


def _sides_of_ones_own(game: AnyGame, seat: Seat) -> list[Option]:
    if seat.side is not None or not game.has_room():
        return []
    former = _former_side(game, seat)
    dropped = tuple(name for name in _dropped_names(game) if name != game.name_of(former))
    options = list(named_options("side.bring_back", dropped))
    if former is not None:
        options.insert(0, Option(OWN_SIDE, line("side.come_back")))
    elif can_add(game):
        options.insert(0, Option(OWN_SIDE, line("side.own")))
    return options


def _dropped_names(game: AnyGame) -> tuple[str, ...]:
    """The sides that are out and could come back."""
    names = tuple(side.name for side in game.sides if not side.playing)
    return names if names and game.has_room() and can_restore(game) else ()


def _former_side(game: AnyGame, seat: Seat) -> int | None:
    """The side that this person played for until it was taken out."""
    dropped = _dropped_names(game)
    for index, side in enumerate(game.sides):
        is_theirs = index == seat.former_side or side.name.casefold() == seat.name.casefold()
        if is_theirs and side.name in dropped:
            return index
    return None


def _add_side(game: AnyGame, seat: Seat) -> int:
    name = distinct(seat.name, (side.name for side in game.sides))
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
    for seat in change.table.seats:
        if seat.side == side:
            seat.side, seat.former_side = None, side
