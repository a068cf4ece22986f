"""The Speed Round: each team names all it can for one run of the timer, while the other counts."""

from typing import Any

from appliance.games.action import BOX, Action, Actor, Button, Move, Option, choice
from appliance.games.game import Play
from appliance.games.hollywood.offers import UNDECIDED, verdict_action
from appliance.games.hollywood.rules import Hollywood
from appliance.games.hollywood.state import Round
from appliance.speech.line import joined, line

HIGHEST_COUNT = 60
BUTTON_COUNTS = {"star": 1, "right": 1, "left": -1}


def other(team: int) -> int:
    return 1 - team


def runner(current: Round) -> int:
    """The team whose run it is."""
    return other(current.drawer) if current.run else current.drawer


def call_to_start(game: Hollywood) -> str:
    team = runner(game.round)
    counts = line("hollywood.counts", name=game.name_of(other(team)))
    return joined(line("hollywood.names_all", name=game.name_of(team)), counts)


def prompt_to_start(game: Hollywood) -> str:
    """The first run says who counts. By the second, the table knows."""
    counters = game.sides[other(runner(game.round))]
    if game.round.run or counters.has_phone:
        return line("lesson.start")
    return joined(line("hollywood.counts_with_star", name=counters.name), line("lesson.start"))


def count_question(game: Hollywood) -> str:
    current = game.round
    name = game.name_of(runner(current))
    return line("hollywood.ask.count", name=name, count=current.counts[current.run])


def counting_actions(game: Hollywood, actor: Actor) -> list[Action]:
    counters = other(runner(game.round))
    count = _number("count", line("hollywood.count"), game.round)
    if actor == counters:
        return [count, _number("tally", line("hollywood.tally"), game.round, aside=True)]
    if actor == BOX and not game.sides[counters].has_phone:
        return [count]
    return []


def count_by_button(current: Round, button: Button) -> Move | None:
    if button not in BUTTON_COUNTS:
        return None
    return Move(BOX, "count", current.counts[current.run] + BUTTON_COUNTS[button])


def verdict_actions(game: Hollywood, actor: Actor) -> list[Action]:
    question = count_question(game)
    if actor == BOX:
        lesson = "" if game.round.run else line("lesson.count")
        count = _number("count", question, game.round, lesson=lesson, weight="verdict")
        return [count, choice("verdict", "", [UNDECIDED], aside=True)]
    options = [Option("stands", line("hollywood.count_stands")), UNDECIDED]
    verdict = verdict_action(actor, question, options)
    if actor == runner(game.round):
        return [verdict, _number("count", line("hollywood.dispute_count"), game.round)]
    return [_number("count", line("hollywood.correct_count"), game.round), verdict]


def favours(current: Round, move: Move) -> bool:
    is_runner = move.actor == runner(current)
    if move.action == "count":
        return is_runner and bool(move.value > current.counts[current.run])
    return move.action == "verdict" and not is_runner


def count(game: Hollywood, move: Move, play: Play) -> None:
    current = game.round
    if move.action == "tally":
        # Teammates hear the same answers, so their counts are compared and never added.
        current.tallies[move.by] = move.value
        current.counts[current.run] = max(current.tallies.values())
    else:
        current.tallies = {}
        current.counts[current.run] = move.value
    if move.actor == BOX and current.phase == "verdict":
        let_count_stand(game, play)
    else:
        play.sound("tick")


def let_count_stand(game: Hollywood, play: Play) -> None:
    current = game.round
    if current.run:
        game.settle(_leader(current), play)
        return
    if current.after_recount:
        current.phase, current.after_recount = current.after_recount, None
    else:
        current.counts.append(0)
        current.tallies = {}
        current.picked = 1 - current.picked
        current.phase = "ready"
    if current.phase == "ready":
        name = game.name_of(runner(current))
        play.say(line("hollywood.to_beat", name=name, count=current.counts[0]))
        game.narrate(game.recap(), play)


def may_recount(current: Round) -> bool:
    return current.run == 1 and current.phase in ("ready", "verdict")


def reopen_first_count(current: Round) -> None:
    current.after_recount, current.phase = current.phase, "verdict"


def _leader(current: Round) -> int | None:
    first, second = current.counts
    if first == second:
        return None
    return current.drawer if first > second else other(current.drawer)


def _number(name: str, label: str, current: Round, **more: Any) -> Action:
    present = current.counts[current.run]
    options = [Option(n, str(n), chosen=n == present) for n in range(HIGHEST_COUNT + 1)]
    return Action(name, label, "number", options, **more)
