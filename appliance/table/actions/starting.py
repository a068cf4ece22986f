"""Starting a game, carrying on with one from another sitting, and ending one."""

from random import Random
from typing import Any

from msgspec.structs import replace

from appliance.decks.selection import Level
from appliance.games.about import WHOLE_DECK
from appliance.games.action import Action, Option, choice, named_options, tap
from appliance.games.catalogue import GAMES
from appliance.speech.line import joined, line, text
from appliance.table import on_box, seats, sides, sitting, warnings
from appliance.table.actions import box_players, playing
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
        count = len(situation.on_box)
        games = [
            Option(name, game.title, name == usual, note=warnings.small_deck(situation, game))
            for name, game in GAMES.items()
            if caller.is_box or _has_enough_sides(situation, name, count)
        ]
        if not caller.is_box:
            return choice("start", line("start.again") if table.game else line("start.pick"), games)
        if table.game:
            return choice("start", line("start.ask.rematch"), games, weight="question")
        return choice("start", line("start.ask", text=GAMES[usual].title), games)

    def perform(self, change: Change, taken: Taken) -> None:
        if place := change.table.seat(taken.caller.key):
            place.is_taken_out = False  # whoever starts a game means to play it
        if taken.caller.is_box and sides.counts_its_players(GAMES[taken.value].seating):
            change.table.starting = taken.value
        else:
            start_game(change, taken.value, by_star=taken.caller.is_box)


class PickPlayers(TableAction):
    """On the box: who plays without a phone, by name or by number."""

    name, stages = "players", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if not caller.is_box or table.starting is None or table.new_colours:
            return None
        room, count = on_box.room(situation), len(situation.on_box)
        numbers = [n for n in range(room + 1) if _has_enough_sides(situation, table.starting, n)]
        names = tuple(player.name for player in box_players.proposed(situation))
        has_names = bool(names) and len(names) in numbers
        usual = count if count in numbers else numbers[0]
        options = [Option(n, _number(n), chosen=n == usual and not has_names) for n in numbers]
        options.append(Option(None, line("players.another_game")))
        if has_names:
            options.insert(0, Option(BY_NAME, line("names", names=names), chosen=True))
            question = line("players.ask.who")
            default = options[0].label
        else:
            question = line("players.ask.on_box") if situation.with_phones else line("players.ask")
            default = _number(usual)
        prompt = joined(question, line("star_for", text=default))
        return choice("players", prompt, options, lesson=line("lesson.step"))

    def perform(self, change: Change, taken: Taken) -> None:
        table = change.table
        assert table.starting is not None
        if taken.value is None:
            table.starting = None
            return
        if taken.value == BY_NAME:
            box_players.accept_proposed(change)
            added = []
        else:
            named = [each.name for each in change.situation.on_box[taken.value :] if each.is_named]
            if named:
                change.play.say(line("notice.without", names=tuple(named)))
            added = on_box.set_count(change, taken.value)
        if added:
            change.play.say(line("players.colours", names=tuple(each.name for each in added)))
        if added and GAMES[table.starting].seating == "tokens":
            table.new_colours = [player.id for player in added]
        else:
            start_game(change, table.starting, by_star=True)


class PickChildren(TableAction):
    """On the box: how many of the colours that it has just added are children."""

    name, stages = "children", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        count = len(situation.table.new_colours)
        if not caller.is_box or count == 0:
            return None
        options = [
            Option(1, line("yes")),
            *(Option(n, line("children.count", count=n)) for n in range(2, count + 1)),
            Option(0, line("no"), button="left"),
        ]
        prompt, lesson = line("children.ask"), line("children.lesson")
        return choice(self.name, prompt, options, lesson=lesson, weight="question")

    def perform(self, change: Change, taken: Taken) -> None:
        table = change.table
        added = [table.players[each] for each in table.new_colours if each in table.players]
        children = added[: taken.value]
        for child in children:
            child.level = Level("child")
        if children:
            change.play.say(line("children.are", names=tuple(child.name for child in children)))
        if table.starting and _has_enough_sides(
            change.situation, table.starting, len(change.situation.on_box)
        ):
            start_game(change, table.starting, by_star=True)
        table.new_colours = []  # or a phone has removed one meanwhile, and the box asks again


class PlayDeck(TableAction):
    """Play one own deck whole and in its order."""

    name, stages = "play_deck", BETWEEN_GAMES
    is_for_menu = True
    _game = next(game for game in GAMES.values() if game.about.plays_whole_deck)

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        kind = self._game.about.cards or ""
        names = tuple(deck.name for deck in situation.decks if deck.is_own and deck.cards[kind])
        if not names or not situation.here:
            return None
        return choice(self.name, line("play_deck"), named_options("name", names), aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        start_game(change, self._game.name, by_star=taken.caller.is_box, deck=taken.value)


class CarryOn(TableAction):
    """Go on with a game that is left over."""

    name, stages, leads = "carry_on", IN_PLAY, True
    depends_on = "play"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not situation.is_left_over:
            return None
        if not caller.is_box:
            return tap("carry_on", line("carry_on"), aside=True)
        prompt, lesson = line("carry_on.ask", text=situation.game.title), line("carry_on.lesson")
        return tap("carry_on", line("carry_on"), prompt=prompt, lesson=lesson, weight="question")

    def perform(self, change: Change, taken: Taken) -> None:
        change.outcome.is_play = True
        if taken.caller.is_box:
            change.table.box_stands_in = True
            change.table.game_agreed = change.table.games_started
            seats.follow_phones(change.situation)
            was_paused = change.table.pause is not None
            change.resume()
            if not was_paused:  # or the box has just read it, as a tune may follow
                change.play.say(change.game.recap())
        elif playing.may_resume(change.situation, taken.caller):
            change.resume()


class NewGame(TableAction):
    """Put away a game that is left over, and with it those who played it on the box."""

    name, stages, leads = "new_game", IN_PLAY, True
    depends_on = "play"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not situation.is_left_over:
            return None
        label, confirm, about = line("new_game"), line("new_game.confirm"), this_game(situation)
        return tap("new_game", label, aside=not caller.is_box, confirm=confirm, about=about)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        places = [situation.table.places[player.id] for player in situation.with_phones]
        rivals_here = {place.side for place in places} - {None, caller.side}
        return "side" if rivals_here else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.new_game", name=caller.name)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.tell(text("notice.quit", doer=taken.doer))
        change.put_game_away()
        sitting.send_box_players_home(change.table)


class Quit(TableAction):
    """Back to the lobby."""

    name, stages = "quit", WITH_A_GAME
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        about = this_game(situation)
        if not situation.table.is_in_contest:
            return tap("quit", line("quit.over"), aside=True, about=about)
        return tap("quit", line("quit"), aside=True, confirm=line("quit.confirm"), about=about)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side" if situation.table.is_playing else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.quit", name=caller.name)

    def perform(self, change: Change, taken: Taken) -> None:
        if change.table.is_playing:
            change.table.tell(text("notice.quit", doer=taken.doer))
        change.put_game_away()


def start_game(change: Change, name: str, *, by_star: bool, deck: str = "") -> None:
    """With the players who are here. Those who are away keep their places."""
    table, kind = change.table, GAMES[name]
    last_players = [player for player in table.at_table if player.id in table.lineup]
    change.put_game_away()
    here = change.situation.here
    dealt, table.lineup = sides.deal(table, kind.seating, here)
    table.games_started += 1
    table.starting, table.new_colours, table.notice = None, [], None
    if by_star:
        table.game_agreed = table.games_started
    for player in table.at_table:
        side = 0 if kind.seating == "together" else table.lineup.get(player.id)
        table.places[player.id].side = side
        if player in here:
            player.last_game = table.games_started
            if side is not None and table.phone_for(player):
                dealt[side].has_phone = True
    if missing := tuple(player.name for player in last_players if player not in here):
        table.tell(text("notice.without", names=missing))
        if by_star:
            change.play.say(line("notice.without", names=missing))
    if kind.seating == "tokens" and (uneven := warnings.uneven_tokens(change.situation)):
        table.tell(uneven)
    _clear_last_box_players(change)
    starters = table.lineup | {side.name: place for place, side in enumerate(dealt)}
    by_lot = Random(f"{change.world.seed} {table.games_started}").randrange(len(dealt))
    change.players.sides = dealt
    change.players.keep_secrets()
    first = starters.get(table.first, by_lot)
    variants = replace(table.variants)
    if deck:
        variants.chosen = variants.chosen | {WHOLE_DECK: deck}
    table.game = kind.start(dealt, first, variants, change.play)


def _clear_last_box_players(change: Change) -> None:
    """Once others play on the box, it stops offering those of the last sitting."""
    table = change.table
    on_box.forget_absent_colours(change)
    if not any(player.is_named for player in change.situation.on_box):
        return
    for player in table.at_table:
        if table.places[player.id].was_on_box and not table.is_seated(player):
            seats.give_up_place(change, player)


def _has_enough_sides(situation: Situation, name: str, count_on_box: int) -> bool:
    kind = GAMES[name]
    if not sides.counts_its_players(kind.seating):
        return True
    with_phones, _ = sides.deal(situation.table, kind.seating, situation.with_phones)
    return len(with_phones) + count_on_box >= kind.about.fewest_sides


def _number(count: int) -> str:
    return line("number", count=count) if count else line("none")
