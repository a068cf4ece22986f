"""The rules of Hollywood that hold with teams and without."""

from abc import abstractmethod
from collections.abc import Hashable
from copy import deepcopy
from typing import Literal, Self

from appliance.decks.card import BACKS, Card
from appliance.games.action import BOX, Action, Actor, Move, Refused, tap
from appliance.games.game import Feat, Play, Side, Variants
from appliance.games.hollywood import lines
from appliance.games.hollywood.offers import choose_actions, next_card_action
from appliance.games.hollywood.state import Collector, HollywoodState, Rally, Round
from appliance.games.hollywood.view import HollywoodSideView, HollywoodView, shared_view, side_view
from appliance.speech.line import joined, line

# A step is a part of the present card's verdict: a count, a name or a rejected answer.
UndoKind = Literal["verdict", "step", "card"]


class Hollywood(HollywoodState, kw_only=True):
    """The course of a card: draw, choose, answer against the tune, and give a verdict."""

    # Where play with teams and play without them differ.

    @classmethod
    @abstractmethod
    def deal(cls, number: int, drawer: int, variants: Variants, play: Play) -> Round: ...

    @abstractmethod
    def introduction(self) -> str: ...

    @abstractmethod
    def running_actions(self, actor: Actor) -> list[Action]: ...

    @abstractmethod
    def verdict_actions(self, actor: Actor) -> list[Action]: ...

    @abstractmethod
    def step_to_undo(self) -> str | None:
        """The label for taking back a part of this card's verdict, if one has been given."""

    @abstractmethod
    def undo_step(self) -> None: ...

    # The course of a card.

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        game = cls(
            sides=[Collector(side.name, side.colour, side.has_phone) for side in sides],
            variants=variants,
            round=cls.deal(1, first, variants, play),
        )
        game.narrate(game.introduction(), play)
        game.announce_draw(play)
        return game

    def actions(self, actor: Actor) -> list[Action]:
        if self.winner is not None:
            return []
        match self.round.phase:
            case "choose":
                return choose_actions(self, actor)
            case "ready" if actor == BOX:
                return [self.start_on_box()]
            case "ready":
                may_start = actor in (self.round.drawer, self.turn())
                return [tap("star", line("start_tune"))] if may_start else []
            case "running":
                return self.running_actions(actor)
            case "verdict":
                return self.verdict_actions(actor)
            case "result":
                return [next_card_action(actor)]

    def start_on_box(self) -> Action:
        if prompt := self.call_to_start():
            return tap("star", line("start_tune"), prompt=prompt, lesson=line("lesson.start"))
        return tap("star", line("start_tune"), prompt=line("lesson.start"))

    def apply(self, move: Move, play: Play) -> None:
        current = self.round
        if move.action == "choose":
            current.picked = [prompt.question for prompt in current.card.prompts].index(move.value)
            current.phase = "ready"
            if move.actor == BOX and current.kind == "speed":  # it has only just been read out
                self.narrate(joined(*lines.notes(current)), play)
            else:
                self.narrate(self.recap(), play)
        elif move.action == "next":
            self.draw(self.next_drawer(), play)

    def press(self, answerer: int | None, play: Play) -> None:
        """The first press starts the tune; each later one is an answer."""
        current = self.round
        if current.phase == "running":
            if current.challenged:
                current.answers.pop()
            current.answers.append(answerer)
            current.challenged = False
        current.phase = "running"
        current.presses += 1
        self.restart_window(play)
        lines.say_letter(current, play)

    def time_up(self, play: Play) -> None:
        self.round.phase = "verdict"

    def settle(self, taker: int | None, play: Play) -> None:
        """Give the card to this side, or to nobody."""
        current = self.round
        self.last_verdict, self.last_taker = deepcopy(current), taker
        current.phase, current.taker = "result", taker
        self.rally_before_verdict = self.longest_rally
        longest = self.longest_rally.answers if self.longest_rally else 0
        if taker is not None and len(current.answers) > longest:
            self.longest_rally = Rally(len(current.answers), current.prompt.question)
        if taker is None:
            play.say(line("hollywood.nobody_takes"))
        else:
            self._give_card(taker, play)
        if self.winner is None:
            self.narrate(lines.examples(current), play)

    def _give_card(self, taker: int, play: Play) -> None:
        collector = self.sides[taker]
        could_have_won = collector.could_win_next
        collector.cards.append(self.round.card.back)
        for side in self.sides:
            side.results += (side is collector,)
        play.sound("right")
        play.say(line("hollywood.takes", name=collector.name))
        if collector.has_won:
            self.declare_winner(taker, play)
            self.narrate(joined(*lines.awards(self)), play)
            return
        self.narrate(lines.progress(collector), play)
        if not self.all_have_phones:
            play.explain(line("hollywood.how_to_win"))
        lines.announce_race(self, collector, play)
        if collector.could_win_next and not could_have_won:
            self.narrate(lines.nearly_won(self, collector), play)

    def draw(self, drawer: int, play: Play) -> None:
        self.window = None
        self.round = self.deal(self.round.number + 1, drawer, self.variants, play)
        self.announce_draw(play)

    def announce_draw(self, play: Play) -> None:
        self.round.writers = play.writers_of(self.round.card)
        play.say(lines.draw(self))
        self.narrate(self.recap(), play)

    # What the table may ask for.

    def void(self, play: Play) -> None:
        self.draw(self.around(self.round.drawer)[0], play)

    def awaited(self) -> list[int]:
        return [self.round.drawer] if self._is_fresh() else []

    def skip(self, side: int, play: Play) -> None:
        self.draw(self.around(side + 1)[0], play)

    def undo_label(self) -> str | None:
        match self._undo_kind():
            case "verdict":
                return line("undo.verdict")
            case "step":
                return self.step_to_undo()
            case "card":
                return line("undo.card") if self.winner is None else None

    def undo_target(self) -> Hashable:
        kind = self._undo_kind()
        if kind == "verdict" and self.last_verdict:
            return (kind, self.last_verdict.number)
        return (kind, self.moment() if kind == "step" else self.round.number)

    def undo(self, play: Play) -> None:
        kind = self._undo_kind()
        if kind == "verdict" and self.last_verdict:
            if self.last_taker is not None:
                self.sides[self.last_taker].cards.pop()
                for side in self.sides:
                    side.results = side.results[:-1]
            self.round, self.last_verdict, self.winner = self.last_verdict, None, None
            self.longest_rally = self.rally_before_verdict
        elif kind == "step":
            self.undo_step()
        else:
            self.void(play)

    def correct(self, side: int, score: str, value: list[int], play: Play) -> None:
        if score != "cards" or not set(value) <= set(BACKS):
            raise Refused(line("hollywood.refused.score"))
        self.sides[side].cards = value
        self.last_verdict = None
        for each in self.sides:
            each.results = ()  # they no longer add up to the cards
        if self.sides[side].has_won:
            self.round.phase = "result"
            self.declare_winner(side, play)

    def is_between_cards(self) -> bool:
        return self._is_fresh() or self.round.phase == "result"

    def _is_fresh(self) -> bool:
        return self.round.phase in ("choose", "ready") and not self.round.presses

    def _undo_kind(self) -> UndoKind:
        if self.last_verdict:
            cards_since = self.round.number - self.last_verdict.number
            if cards_since == 0 or (cards_since == 1 and self._is_fresh()):
                return "verdict"
        return "step" if self.step_to_undo() else "card"

    # What the table may know.

    def view(self) -> HollywoodView:
        return shared_view(self)

    def own_view(self, side: int | None, *, newcomer: bool) -> HollywoodSideView:
        return side_view(self, side)

    def recap(self) -> str:
        current = self.round
        if current.phase == "choose" or (current.phase == "ready" and self.all_have_phones):
            return ""
        return lines.recap(current)

    def scores(self) -> str:
        return lines.scores(self)

    def shown_card(self) -> Card | None:
        return self.round.card if self.round.phase in ("verdict", "result") else None

    def played_question(self) -> str:
        return self.round.prompt.question

    def feats(self) -> list[Feat]:
        rally = self.longest_rally
        return [Feat("rally", rally.answers, detail=rally.question)] if rally else []
