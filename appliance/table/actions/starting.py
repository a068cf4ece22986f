"""Starting a game, carrying on with one from another sitting, and ending one."""

from random import Random
from typing import Any

from msgspec.structs import replace

from appliance.games.action import Action, Option, choice, tap
from appliance.games.catalogue import GAMES
from appliance.speech.line import joined, line, text
from appliance.table import seats, sides, warnings
from appliance.table.actions import box_players
from appliance.table.actions.base import (
    BETWEEN_GAMES,
    IN_PLAY,
    WITH_A_GAME,
    Consent,
    TableAction,
    Taken,
    this_game,
)
from appliance.table.change import Change
from appliance.table.situation import Caller, Situation

BY_NAME = "named"  # a value of `players`: those whom the box has just named


class Start(TableAction):
    """Pick a game. On the box, one that counts its players then asks who plays."""

    name, stages = "start", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if caller.is_box and table.starting:
            return None
        usual = table.game.name if table.game else next(iter(GAMES))
        on_box = len(sides.box_players(situation))
        games = [
            Option(name, game.title, name == usual, note=warnings.small_deck(situation, game))
            for name, game in GAMES.items()
            if caller.is_box or _has_enough_sides(situation, name, on_box)
        ]
        if not caller.is_box:
            return choice("start", line("start.again") if table.game else line("start.pick"), games)
        if table.game:
            return choice("start", line("start.ask.rematch"), games, weight="question")
        return choice("start", line("start.ask", text=GAMES[usual].title), games)

    def perform(self, change: Change, taken: Taken) -> None:
        if taken.caller.is_box and sides.counts_its_players(GAMES[taken.value].seating):
            change.table.starting = taken.value
        else:
            start_game(change, taken.value)


class PickPlayers(TableAction):
    """On the box: who plays without a phone, by name or by number."""

    name, stages = "players", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if not caller.is_box or table.starting is None:
            return None
        room = sides.room_on_box(situation)
        numbers = [n for n in range(room + 1) if _has_enough_sides(situation, table.starting, n)]
        names = tuple(box_players.proposed_names(situation))
        has_names = bool(names) and len(names) in numbers
        usual = table.players_on_box if table.players_on_box in numbers else numbers[0]
        options = [Option(n, _number(n), chosen=n == usual and not has_names) for n in numbers]
        options.append(Option(None, line("players.another_game")))
        if has_names:
            options.insert(0, Option(BY_NAME, line("names", names=names), chosen=True))
            question = line("players.ask.who")
            default = options[0].label
        else:
            question = line("players.ask.on_box") if situation.present else line("players.ask")
            default = _number(usual)
        prompt = joined(question, line("star_for", text=default))
        return choice("players", prompt, options, lesson=line("lesson.step"))

    def perform(self, change: Change, taken: Taken) -> None:
        table = change.table
        name, table.starting = table.starting, None
        if name is None or taken.value is None:
            return
        if taken.value == BY_NAME:
            box_players.set_names(table, box_players.proposed_names(change.situation))
        else:
            box_players.set_names(table, [""] * taken.value)
        start_game(change, name)


class CarryOn(TableAction):
    """Go on with a game that is left over."""

    name, stages, leads = "carry_on", IN_PLAY, True
    is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not situation.is_left_over:
            return None
        if not caller.is_box:
            return tap("carry_on", line("carry_on"), aside=True)
        prompt = line("carry_on.ask", text=situation.game.title)
        return tap("carry_on", line("carry_on"), prompt=prompt, weight="question")

    def perform(self, change: Change, taken: Taken) -> None:
        change.outcome.is_play = True
        if taken.caller.is_box:
            change.table.box_stands_in = True
            seats.note_phones(change.situation)
            was_paused = change.table.pause is not None
            change.resume()
            if not was_paused:  # or the box has just read it, as a tune may follow
                change.play.say(change.game.recap())


class NewGame(TableAction):
    """Put away a game that is left over, and with it those who played it on the box."""

    name, stages, leads = "new_game", IN_PLAY, True
    is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not situation.is_left_over:
            return None
        label, confirm, about = line("new_game"), line("new_game.confirm"), this_game(situation)
        return tap("new_game", label, aside=not caller.is_box, confirm=confirm, about=about)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        rivals_here = {seat.side for seat in situation.present} - {None, caller.side}
        return "side" if rivals_here else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.new_game", name=caller.name)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.tell(text("notice.quit", doer=taken.doer))
        change.put_game_away()
        seats.forget_box_players(change.table)


class Quit(TableAction):
    """Back to the lobby."""

    name, stages = "quit", WITH_A_GAME
    is_for_menu = is_same_for_all_sides = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        about = this_game(situation)
        if not situation.table.is_in_contest:
            return tap("quit", line("quit.over"), aside=True, about=about)
        if caller.actor is None:
            return None
        return tap("quit", line("quit"), aside=True, confirm=line("quit.confirm"), about=about)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side" if situation.table.is_playing else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.quit", name=caller.name)

    def perform(self, change: Change, taken: Taken) -> None:
        if change.table.is_playing:
            change.table.tell(text("notice.quit", doer=taken.doer))
        change.put_game_away()


def start_game(change: Change, name: str) -> None:
    """With the seats that are here. Those that are away are kept, without a side."""
    table, kind = change.table, GAMES[name]
    change.put_game_away()
    situation = change.situation
    seated = table.seats if kind.seating == "together" else situation.present
    dealt, places = sides.deal_sides(kind.seating, seated, sides.box_players(situation))
    starters = {}
    for seat, place in zip(seated, places, strict=True):
        seat.side = starters[seat.name] = place
        dealt[place].has_phone = True
    starters |= {side.name: place for place, side in enumerate(dealt)}
    table.games_started += 1
    table.starting = table.notice = None
    if sides.counts_its_players(kind.seating):
        box_players.remember(table)
    if kind.seating == "tokens" and (uneven := warnings.uneven_tokens(situation)):
        table.tell(uneven)
    by_lot = Random(f"{change.world.seed} {table.games_started}").randrange(len(dealt))
    change.players.sides = dealt
    first = starters.get(table.first, by_lot)
    table.game = kind.start(dealt, first, replace(table.variants), change.play)


def _has_enough_sides(situation: Situation, name: str, on_box: int) -> bool:
    kind = GAMES[name]
    if not sides.counts_its_players(kind.seating):
        return True
    with_phones, _ = sides.deal_sides(kind.seating, situation.present, [])
    return len(with_phones) + on_box >= kind.about.fewest_sides


def _number(count: int) -> str:
    return line("number", count=count) if count else line("none")
