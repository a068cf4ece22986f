"""Hollywood together: the whole table, or one player, against the tune and the table's best."""

from collections.abc import Hashable
from typing import ClassVar, Self

from appliance.decks.card import Card
from appliance.games.action import BOX, Action, Actor, Move, Option, tap
from appliance.games.cues import Lights
from appliance.games.game import Feat, Play, Side, Variants
from appliance.games.hollywood import lines, together_lines
from appliance.games.hollywood.about import TOGETHER, TOGETHER_PACE
from appliance.games.hollywood.offers import next_card_action, verdict_action
from appliance.games.hollywood.state import Round
from appliance.games.hollywood.together_state import RECORD_KINDS, TogetherState
from appliance.games.hollywood.together_view import TogetherView, together_view
from appliance.speech.line import joined, line


class HollywoodTogether(TogetherState, tag="hollywood-together", kw_only=True):
    """Five cards, played as Singles. Each answer scores one, and nobody wins."""

    name: ClassVar = "hollywood-together"
    title: ClassVar = line("together.title")
    seating: ClassVar = "together"
    about: ClassVar = TOGETHER

    @classmethod
    def is_contest(cls) -> bool:
        """The rival is the table's best, so the game is recorded, and guarded like any other."""
        return True

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        if variants.value_of(TOGETHER_PACE) not in TOGETHER_PACE.values:
            variants.choose(TOGETHER_PACE, TOGETHER_PACE.usual)
        bests = {kind: play.players.best_score(None, kind) or 0 for kind in RECORD_KINDS.values()}
        game = cls(sides=sides, variants=variants, round=_deal(1, play), bests=bests)
        play.say(line("together.introduction"))
        play.say(together_lines.target(game))
        game._announce_card(play)
        return game

    def actions(self, actor: Actor) -> list[Action]:
        if self.is_over():
            return []
        match self.round.phase:
            case "running":
                return [tap("star", line("hollywood.we_answered"))]
            case "verdict":
                return [self._verdict(actor)]
            case "result":
                return [next_card_action(actor)]
            case _ if actor == BOX:
                return [tap("star", line("start_tune"), prompt=line("lesson.start"))]
            case _:
                return [tap("star", line("start_tune"))]

    def _verdict(self, actor: Actor) -> Action:
        question = together_lines.verdict_question(self)
        options = [
            Option("stands", line("together.stands")),
            Option("rejected", line("together.no_good"), button="left"),
        ]
        return verdict_action(actor, question, options)

    def apply(self, move: Move, play: Play) -> None:
        match move.action, move.value:
            case "star", _:
                self._press(play)
            case "verdict", "stands":
                self._score(len(self.round.answers), play)
            case "verdict", _:
                self._score(len(self.round.answers) - 1, play)
            case _:
                self._draw(play)

    def time_up(self, play: Play) -> None:
        if self.round.answers:
            self.round.phase = "verdict"
        else:
            self._score(0, play)

    def moment(self) -> Hashable:
        # Under the tune it stays the same, so that taps made at one moment are all answers.
        return (self.round.number, self.round.phase)

    def _press(self, play: Play) -> None:
        """The first press starts the tune; each later one is an answer."""
        current = self.round
        if current.phase == "running":
            current.answers.append(0)
        current.phase = "running"
        self.was_relaxed = self.is_relaxed
        self.restart_window(play)
        lines.say_letter(current, play)

    def _score(self, count: int, play: Play) -> None:
        was_ahead = self.is_past_best
        self.counts.append(count)
        self.round.phase = "result"
        if self.is_over():
            play.sound("win" if self.is_past_best or not self.best else "right")
            play.say(joined(together_lines.ending(self), *together_lines.highlights(self)))
            return
        has_just_passed = self.is_past_best and not was_ahead
        if has_just_passed:
            play.sound("lead")
        elif count:
            play.sound("right")
        play.say(together_lines.progress(self))
        if has_just_passed:
            play.say(line("together.passed"))
        self.narrate(lines.examples(self.round), play)

    def _draw(self, play: Play) -> None:
        self.window = None
        self.round = _deal(self.round.number + 1, play)
        self._announce_card(play)

    def _announce_card(self, play: Play) -> None:
        play.say(together_lines.draw(self))
        play.say(self.recap())  # one phone may be all that the whole table has

    # What the table may ask for.

    def void(self, play: Play) -> None:
        if self.round.phase == "result":
            self.counts.pop()
        self._draw(play)

    def undo_label(self) -> str:
        return line("undo.verdict") if self._has_verdict() else line("undo.card")

    def undo(self, play: Play) -> None:
        if self._has_verdict():
            self.counts.pop()
            self.round.phase = "verdict"
        else:
            self.void(play)

    def _has_verdict(self) -> bool:
        return self.round.phase == "result" and bool(self.round.answers)

    # What the table may know.

    def is_between_cards(self) -> bool:
        return self.round.phase in ("ready", "result")

    def view(self) -> TogetherView:
        return together_view(self)

    def lights(self) -> Lights:
        return Lights(time_is_up=self.round.phase == "verdict")

    def recap(self) -> str:
        return lines.recap(self.round)

    def scores(self) -> str:
        return joined(line("together.so_far", count=self.total), together_lines.target(self))

    def shown_card(self) -> Card | None:
        return self.round.card if self.round.phase in ("verdict", "result") else None

    def played_question(self) -> str:
        return self.round.prompt.question

    def feats(self) -> list[Feat]:
        return [Feat(self.record_kind, self.total)] if self.is_over() else []


def _deal(number: int, play: Play) -> Round:
    """Of a card with two prompts, the first is played."""
    return Round(number, play.cards_for(0).hollywood(speed_rounds=True), "single", 0, "ready")
