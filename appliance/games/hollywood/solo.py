"""Hollywood without teams: everyone answers for themselves, in no order."""

from collections.abc import Hashable
from typing import ClassVar

from appliance.games.action import BOX, Action, Actor, Move, Option, choice, tap
from appliance.games.cues import Lights
from appliance.games.game import Play, Side, Variants
from appliance.games.hollywood.about import SPEED_CARDS, WITHOUT_TEAMS
from appliance.games.hollywood.offers import UNDECIDED, verdict_action
from appliance.games.hollywood.rules import Hollywood
from appliance.games.hollywood.state import Collector, Round
from appliance.speech.line import joined, line


class HollywoodSolo(Hollywood, tag="hollywood-solo", kw_only=True):
    """Anyone may answer, and a rejected answer passes the card to the one before it."""

    name: ClassVar = "hollywood-solo"
    title: ClassVar = line("hollywood.solo_title")
    seating: ClassVar = "alone"
    about: ClassVar = WITHOUT_TEAMS

    # The answers as they stood before each name or rejection in the latest verdict.
    earlier_answers: list[list[int | None]] = []

    @classmethod
    def deal(cls, number: int, drawer: int, variants: Variants, play: Play) -> Round:
        has_speed_cards = variants.value_of(SPEED_CARDS) == "double"
        card = play.cards_for(drawer).hollywood(speed_rounds=has_speed_cards)
        if card.kind == "single":
            return Round(number, card, "single", drawer, "ready")
        return Round(number, card, "double", drawer, "choose")

    def introduction(self) -> str:
        return line("hollywood.solo_introduction")

    def call_to_start(self) -> str:
        return ""

    def due(self) -> None:
        return None

    def next_drawer(self) -> int:
        return self.around(self.round.drawer + 1)[0]

    def running_actions(self, actor: Actor) -> list[Action]:
        return [] if actor in self.round.writers else [tap("star", line("hollywood.i_answered"))]

    def verdict_question(self) -> str:
        if not self.round.answers:
            return line("hollywood.nobody_answered")
        if name := self.name_of(self.round.answers[-1]):
            return line("hollywood.ask.stands", name=name)
        return line("hollywood.ask.who")

    def verdict_actions(self, actor: Actor) -> list[Action]:
        question = self.verdict_question()
        if not self.round.answers:
            nobody = Option("stands", line("hollywood.nobody_takes_it"))
            return [verdict_action(actor, question, [nobody])]
        answerer = self.name_of(self.round.answers[-1])
        if answerer is None:
            return [self._name_answerer(actor, question)]
        options = [
            Option("stands", line("hollywood.stands", name=answerer)),
            Option("rejected", line("hollywood.try_before"), button="left"),
            UNDECIDED,
        ]
        return [verdict_action(actor, question, options)]

    def _name_answerer(self, actor: Actor, question: str) -> Action:
        sides = [side for side in self.around() if side not in self.round.writers]
        names = [self.sides[side].name for side in sides or self.around()]
        options = [Option(name, line("name", name=name)) for name in names]
        if actor != BOX:
            return choice("answerer", question, options, weight="verdict")
        prompt = joined(question, line("star_for", text=options[0].label))
        lesson = line("lesson.step")
        return choice("answerer", question, options, prompt=prompt, lesson=lesson, weight="verdict")

    def favours(self, move: Move) -> bool:
        if move.action == "answerer":
            return move.actor == self.named(move.value)
        if move.action != "verdict" or not self.round.answers:
            return False
        if move.value == "undecided":
            return True
        is_answerer = move.actor == self.round.answers[-1]
        return is_answerer if move.value == "stands" else not is_answerer

    def describe(self, move: Move) -> str:
        if move.action == "answerer":
            return line("hollywood.request.answerer", name=move.by)
        return line(f"hollywood.request.{move.value}", name=move.by)

    def apply(self, move: Move, play: Play) -> None:
        answers = self.round.answers
        match move.action, move.value:
            case "star", _:
                self.earlier_answers = []
                self.press(None if move.actor == BOX else move.actor, play)
            case "answerer", name:
                self.earlier_answers.append(list(answers))
                answers[-1] = self.named(name)
            case "verdict", "rejected" if len(answers) > 1:
                self.earlier_answers.append(list(answers))
                answers.pop()
                self._pass_over_leavers()
                play.sound("wrong")
                self.narrate(line("hollywood.answer_before"), play)
            case "verdict", "stands" if answers:
                self.settle(answers[-1], play)
            case "verdict", _:
                self.settle(None, play)
            case _:
                super().apply(move, play)

    def step_to_undo(self) -> str | None:
        if self.round.phase != "verdict" or not self.earlier_answers:
            return None
        was_named = len(self.earlier_answers[-1]) == len(self.round.answers)
        return line("hollywood.undo.name") if was_named else line("hollywood.undo.rejection")

    def undo_step(self) -> None:
        self.round.answers = self.earlier_answers.pop()

    def moment(self) -> Hashable:
        current = self.round
        # Under the tune it stays the same, so that taps made at one moment are all answers.
        answers = () if current.phase == "running" else tuple(current.answers)
        return (current.number, current.phase, answers)

    def has_room(self) -> bool:
        return True

    def add_side(self, side: Side) -> None:
        self.sides.append(Collector(side.name, side.colour, side.has_phone))

    def drop_side(self, side: int, play: Play) -> None:
        self.sides[side].playing = False
        self.last_verdict, self.earlier_answers = None, []
        if side in self.awaited():
            self.draw(self.next_drawer(), play)
        elif self.round.phase == "verdict":
            self._pass_over_leavers()

    def time_up(self, play: Play) -> None:
        super().time_up(play)
        self._pass_over_leavers()

    def _pass_over_leavers(self) -> None:
        """An answer from someone who has left passes the card to the one before it."""
        answers = self.round.answers
        while answers and answers[-1] not in (None, *self.around()):
            answers.pop()

    def restore_side(self, side: int) -> None:
        self.sides[side].playing = True

    def lights(self) -> Lights:
        player = self.turn() if self.winner is None else self.winner
        return Lights(time_is_up=self.round.phase == "verdict", player=player)
