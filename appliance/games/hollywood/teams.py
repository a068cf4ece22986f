"""Hollywood with two teams: taking turns and challenges."""

from collections.abc import Hashable
from typing import ClassVar

from msgspec.structs import replace

from appliance.games.action import BOX, Action, Actor, Button, Move, Option, tap
from appliance.games.cues import Lights
from appliance.games.game import Play, Variants
from appliance.games.hollywood import lines, speed
from appliance.games.hollywood.about import WITH_TEAMS
from appliance.games.hollywood.offers import UNDECIDED, verdict_action
from appliance.games.hollywood.rules import Hollywood
from appliance.games.hollywood.speed import other
from appliance.games.hollywood.state import Round
from appliance.speech.line import line

CHALLENGE_SECONDS = 3.0
ECHO_SECONDS = 0.4  # a press on the box and one on a phone this close are one answer


class HollywoodTeams(Hollywood, tag="hollywood", kw_only=True):
    """Gold and Silver answer in turn. `speed.py` has the Speed Round."""

    name: ClassVar = "hollywood"
    title: ClassVar = line("hollywood.title")
    seating: ClassVar = "teams"
    about: ClassVar = WITH_TEAMS

    challenge_ends_at: float | None = None
    pressed_at: float | None = None
    pressed_on_box: bool = False

    @classmethod
    def deal(cls, number: int, drawer: int, variants: Variants, play: Play) -> Round:
        card = play.cards_for(drawer).hollywood(speed_rounds=True)
        if card.kind == "single":
            return Round(number, card, card.kind, drawer, "ready")
        return Round(number, card, card.kind, drawer, "choose")

    def introduction(self) -> str:
        return line("hollywood.introduction")

    def call_to_start(self) -> str:
        if self.round.kind == "speed":
            return speed.call_to_start(self)
        return line("hollywood.answers_first", name=self.name_of(self.due()))

    def start_on_box(self) -> Action:
        action = super().start_on_box()
        if self.round.kind != "speed":
            return action
        return replace(action, prompt=speed.prompt_to_start(self), lesson="")

    def due(self) -> int:
        current = self.round
        if current.kind == "speed":
            return speed.runner(current)
        if not current.answers:
            return current.drawer if current.is_alphabet else other(current.drawer)
        return self.holder() if current.challenged else other(self.holder())

    def holder(self) -> int:
        """Who takes the card if the last answer stands, or if there was none."""
        last = self.round.answers[-1] if self.round.answers else None
        return other(self.due()) if last is None else last

    def next_drawer(self) -> int:
        return self.round.drawer if self.round.taker is None else other(self.round.taker)

    def running_actions(self, actor: Actor) -> list[Action]:
        if self.round.kind == "speed":
            return speed.counting_actions(self, actor)
        if actor not in (BOX, self.due()):
            return []
        actions = [tap("star", line("hollywood.we_answered"))]
        if self.challenge_ends_at is not None:
            actions.append(tap("challenge", line("hollywood.challenge")))
        return actions

    def move_under_tune(self, button: Button) -> Move | None:
        if self.round.kind == "speed":
            return speed.count_by_button(self.round, button)
        if button == "back":
            return Move(BOX, "challenge")
        return super().move_under_tune(button)

    def verdict_question(self) -> str:
        current = self.round
        if current.kind == "speed":
            return speed.count_question(self)
        if not current.answers:
            return line("hollywood.found_none", name=self.name_of(self.due()))
        if current.challenged:
            return line("hollywood.ask.challenged", name=self.name_of(self.holder()))
        return line("hollywood.ask.stands", name=self.name_of(self.holder()))

    def verdict_actions(self, actor: Actor) -> list[Action]:
        if self.round.kind == "speed":
            return speed.verdict_actions(self, actor)
        holder, rival = self.name_of(self.holder()), self.name_of(other(self.holder()))
        if self.round.answers:
            options = [
                Option("stands", line("hollywood.stands", name=holder)),
                Option("rejected", line("hollywood.no_good", name=rival), button="left"),
            ]
        else:
            options = [Option("stands", line("hollywood.takes_the_card", name=holder))]
        return [verdict_action(actor, self.verdict_question(), [*options, UNDECIDED])]

    def favours(self, move: Move) -> bool:
        if move.action == "verdict" and move.value == "undecided":
            return True  # a way out for either team, so it takes both
        if self.round.kind == "speed":
            return speed.favours(self.round, move)
        if move.action != "verdict":
            return False
        is_holder = move.actor == self.holder()
        return is_holder if move.value == "stands" else not is_holder

    def describe(self, move: Move) -> str:
        current = self.round
        if move.action == "count":
            return line("hollywood.request.count", name=move.by, count=move.value)
        if move.value == "stands" and current.kind == "speed":
            return line("hollywood.request.count", name=move.by, count=current.counts[current.run])
        if move.value == "stands" and not current.answers:
            return line("hollywood.request.unanswered", name=move.by)
        return line(f"hollywood.request.{move.value}", name=move.by)

    def apply(self, move: Move, play: Play) -> None:
        match move.action, move.value:
            case "star", _:
                self._star(on_box=move.actor == BOX, play=play)
            case "challenge", _:
                self.round.challenged = True
                self.challenge_ends_at = None
                play.sound("challenge")
                lines.say_letter(self.round, play)
            case "count" | "tally", _:
                speed.count(self, move, play)
            case "verdict", "undecided":
                self.settle(None, play)
            case "verdict", _ if self.round.kind == "speed":
                speed.let_count_stand(self, play)
            case "verdict", "stands":
                self.settle(self.holder(), play)
            case "verdict", _:
                self.settle(other(self.holder()), play)
            case _:
                super().apply(move, play)

    def step_to_undo(self) -> str | None:
        return line("hollywood.undo.count") if speed.may_recount(self.round) else None

    def undo_step(self) -> None:
        speed.reopen_first_count(self.round)

    def moment(self) -> Hashable:
        current = self.round
        # A count that changes after time is up is a new question.
        counts = tuple(current.counts) if current.phase == "verdict" else ()
        progress = (current.presses, current.challenged, current.run, counts)
        return (current.number, current.phase, progress)

    def wake_at(self) -> float | None:
        if self.window and self.challenge_ends_at is not None:
            return min(self.window.ends_at, self.challenge_ends_at)
        return super().wake_at()

    def wake(self, play: Play) -> None:
        self.challenge_ends_at = None
        if self.window is None or play.now >= self.window.ends_at:
            super().wake(play)

    def lights(self) -> Lights:
        return Lights(
            time_is_up=self.round.phase == "verdict",
            team=self.turn() if self.winner is None else self.winner,
            puzzles=tuple(frozenset(side.cards) for side in self.sides),
        )

    def _star(self, *, on_box: bool, play: Play) -> None:
        current = self.round
        is_answer = current.phase == "running"
        is_recent = self.pressed_at is not None and play.now - self.pressed_at <= ECHO_SECONDS
        is_echo = is_recent and on_box != self.pressed_on_box
        if is_answer and is_echo and not current.challenged:
            return
        self.pressed_at, self.pressed_on_box = play.now, on_box
        self.challenge_ends_at = play.now + CHALLENGE_SECONDS if is_answer else None
        if current.kind == "speed" and not current.counts:
            current.counts.append(0)
        self.press(self.due(), play)
