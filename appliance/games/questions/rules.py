"""A question's moves, its marks, and what the table may ask of it."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import Literal

from appliance.decks.card import Card
from appliance.games.action import BOX, Move
from appliance.games.game import Play, S
from appliance.games.questions.answering import Answering
from appliance.games.questions.state import Question
from appliance.speech.english import COLOURS
from appliance.speech.line import joined, line


class QuestionGame(Answering[S], kw_only=True):
    """Takes a question from its being read to its last mark. The game does the rest."""

    @abstractmethod
    def may_reopen(self) -> bool:
        """May undo still go back to the last reveal?"""

    @abstractmethod
    def reopen(self) -> None:
        """Go back to the last reveal, with the scores as they stood."""

    @abstractmethod
    def void_label(self) -> str | None:
        """What `void` would give up, if anything."""

    def apply_to_question(self, move: Move, play: Play) -> None:
        match move.action, move.actor:
            case "draft" | "answer" | "take_back", int(side):
                self.take_typing(side, move, play)
            case "pick", _:
                self.take_pick(move.value, play)
            case "paper", actor:
                self.take_paper(actor)
            case "late_answer", int(side):
                self.take_late_answer(self.question.answers[side], move.value)
            case "time", _:
                self.open_window(play.timing.call_seconds, play)
            case "overrule" | "marks", _:
                self._mark(move, play)
            case "next", _:
                self.finish_question(play)

    def _mark(self, move: Move, play: Play) -> None:
        question = self.question
        was_unsettled = bool(question.unsure())
        if move.actor == BOX:
            question.remember_marks()
        if move.action == "overrule":
            side, part = self.named(move.value["side"]), move.value["part"]
            self._give_mark([side], part, is_right=move.value["right"], play=play)
            question.answers[side].marked_by[part] = move.by
        else:
            _, part = question.unsure()[0]
            if move.value == "each":
                question.one_by_one.append(part)
            else:
                sides = question.unsure_on_paper(part)
                self._give_mark(sides, part, is_right=move.value == "all", play=play)
        is_last_mark = was_unsettled and not question.unsure()
        if move.actor == BOX and is_last_mark and not self.all_have_phones:
            question.was_finished_by_mark = True
            self.finish_question(play)

    def _give_mark(self, sides: list[int], part: int, *, is_right: bool, play: Play) -> None:
        mark: Literal["right", "wrong"] = "right" if is_right else "wrong"
        for side in sides:
            self.question.answers[side].marks[part] = mark
        play.sound(mark)

    # What the table may ask for.

    def undo_label(self) -> str | None:
        if self.may_reopen():
            return line("undo.verdict")
        if self.is_over():
            return None
        return line("undo.mark") if self.question.earlier_marks else self.void_label()

    def undo_target(self) -> Hashable:
        return (self.question_number(), self.may_reopen(), len(self.question.earlier_marks))

    def undo(self, play: Play) -> None:
        if self.may_reopen():
            self.reopen()
            if self.question.was_finished_by_mark:
                self.question.take_back_mark()
        elif self.question.earlier_marks:
            self.question.take_back_mark()
        else:
            self.void(play)

    def has_room(self) -> bool:
        return len(self.around()) < len(COLOURS)

    # What the table may know.

    def moment(self) -> Hashable:
        return (self.question_number(), self.phase)

    def question_number(self) -> Hashable:
        """Tells the present question from the others of this game."""
        return self.turn_number

    def gainers(self, side: int) -> list[int]:
        """Who gains if this side's answer is right."""
        return [side]

    def favours(self, move: Move) -> bool:
        if move.action == "late_answer":
            return True
        if move.action != "overrule":
            return False
        side = self.named(move.value["side"])
        if move.value["right"]:
            return move.actor in self.gainers(side)
        return move.actor != side

    def describe(self, move: Move) -> str:
        if move.action == "late_answer":
            typed = " / ".join(filter(None, move.value))
            return line("question.request.late", name=move.by, text=typed)
        side, part = move.value["side"], move.value["part"]
        mark = "right" if move.value["right"] else "wrong"
        if self.named(side) == move.actor:
            request = line("question.request.own", name=move.by)
        else:
            request = line(f"question.request.{mark}", name=move.by, other=side)
        if self.question.parts == 1:
            return request
        return joined(line("question.part", part=part + 1), request)

    def shown_card(self) -> Card | None:
        return self.question.card if self.phase == "reveal" else None

    def played_card(self) -> Card | None:
        passed = self.passed_question()
        return passed.card if passed else self.shown_card()

    @abstractmethod
    def passed_question(self) -> Question | None:
        """The question just played, if the game went on by itself and gave nobody time to look."""
