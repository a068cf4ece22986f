"""How answers are given, opened and marked, in People and in the quick quiz."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import ClassVar, Literal

from appliance.decks.card import Card, Part
from appliance.games.action import BOX, Actor, Button, Move
from appliance.games.game import Play, S
from appliance.games.questions.state import Answer, Mark, QuestionState
from appliance.speech import cards
from appliance.speech.english import COLOURS
from appliance.speech.line import joined, line

# What was on a screen at the buzzer takes a moment to cross the Wi-Fi.
GRACE_SECONDS = 0.7


def warm_up_judge() -> None:
    """Load the judge now, so that the first typed answer does not wait for it. From any thread."""
    _verdict(Part("Who wrote the notes?", "Ada Lovelace"), "I think Lovlace")


def _verdict(part: Part, text: str) -> Mark:
    # Imported late, because its libraries and word lists would slow the service's start.
    from appliance.games.people.judge import judge

    return judge(part.question, part.answers, text)


class QuestionGame(QuestionState[S], kw_only=True):
    """Takes a question from its being read to its last mark. The game does the rest."""

    calls_time: ClassVar = True

    @abstractmethod
    def finish_question(self, play: Play) -> None:
        """Every mark is settled: score them, and go on."""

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
            case "draft" | "answer", int(side):
                self._type(self.question.answers[side], move)
            case "paper", actor:
                self._mark_ready(actor)
            case "take_back", int(side):
                answer = self.question.answers[side]
                answer.is_in = answer.on_paper = False
            case "late_answer", int(side):
                self._take_late_answer(self.question.answers[side], move.value)
            case "time", _:
                self.open_window(play.timing.call_seconds, play)
            case "overrule" | "marks", _:
                self._mark(move, play)
            case "next", _:
                self.finish_question(play)

    def reveal_when_all_are_in(self, play: Play) -> None:
        if self.phase == "answer" and not self.awaited():
            self.reveal(play)

    def close_answer(self, side: int) -> None:
        """Stop waiting for this side. What it has typed counts."""
        answer = self.question.answers[side]
        answer.is_in = answer.timed_out = True
        answer.on_paper = not self.sides[side].has_phone

    def close_answers_after_grace(self, play: Play) -> None:
        for side in self.question.unanswered():
            if self.sides[side].has_phone:
                self.question.closes_at = play.now + GRACE_SECONDS
            else:
                self.close_answer(side)

    def wake_at(self) -> float | None:
        closes_at = self.question.closes_at
        return super().wake_at() if closes_at is None else closes_at

    def wake(self, play: Play) -> None:
        if self.question.closes_at is None:
            super().wake(play)
            return
        self.question.closes_at = None
        for side in self.question.unanswered():
            self.close_answer(side)
        self.reveal_when_all_are_in(play)

    def reveal(self, play: Play) -> None:
        """A game extends it to move into its `reveal` phase."""
        question = self.question
        assert question.card is not None
        self.window = question.closes_at = None
        for answer in question.answers.values():
            if answer.on_paper:
                answer.marks = ["unsure"] * question.parts
            else:
                answer.marks = list(answer.proposed)
        play.say(cards.answers(question.card))
        self._announce_typed_marks(play)

    def _type(self, answer: Answer, move: Move) -> None:
        is_same_phone = move.by == answer.typed_by
        if move.action == "draft" and is_same_phone and 0 < move.sequence < answer.sequence:
            return  # overtaken on the way by a later draft
        parts = zip(move.value, answer.texts, strict=True)
        texts = [old if new is None else new.strip() for new, old in parts]
        if move.action == "answer" and not is_same_phone:
            # An empty box on one phone must not wipe out what a teammate has typed.
            texts = [new or old for new, old in zip(texts, answer.texts, strict=True)]
        if texts != answer.texts:
            answer.texts, answer.proposed = texts, self._judge(texts)
        answer.typed_by, answer.sequence = move.by, move.sequence
        answer.is_in = move.action == "answer"

    def _take_late_answer(self, answer: Answer, texts: list[str]) -> None:
        answer.texts = [text.strip() for text in texts]
        answer.marks = self._judge(answer.texts)
        answer.timed_out = False
        self.question.earlier_marks = []

    def _judge(self, texts: list[str]) -> list[Mark]:
        assert self.question.card is not None
        parts = zip(self.question.card.parts, texts, strict=True)
        return [_verdict(part, text) for part, text in parts]

    def _mark_ready(self, actor: Actor) -> None:
        """On the box, one press speaks for everyone who writes on paper."""
        for side in self.question.unanswered():
            if side == actor or (actor == BOX and not self.sides[side].has_phone):
                answer = self.question.answers[side]
                answer.is_in = answer.on_paper = True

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

    def _announce_typed_marks(self, play: Play) -> None:
        right, wrong = [], []
        for side, answer in self.question.answers.items():
            if "unsure" in answer.marks:
                continue
            if answer.parts_right:
                right.append(self.sides[side].name)
            else:
                wrong.append(self.sides[side].name)
        if (right or wrong) and self.fanfare_ends_at is None:
            play.sound("right" if right else "wrong")
        if right:
            self.narrate(line("question.got_it", names=tuple(right)), play)
        if wrong:
            self.narrate(line("question.missed", names=tuple(wrong)), play)

    # What the table may ask for.

    def undo_label(self) -> str | None:
        if self.may_reopen():
            return line("undo.verdict")
        if self.winning_sides():
            return None
        return line("undo.mark") if self.question.earlier_marks else self.void_label()

    def undo_target(self) -> Hashable:
        return (self.turn_number, self.may_reopen(), len(self.question.earlier_marks))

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
        return (self.turn_number, self.phase)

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
            return line("question.request.late", name=move.by, text=" / ".join(move.value))
        side, part = move.value["side"], move.value["part"]
        mark = "right" if move.value["right"] else "wrong"
        if self.named(side) == move.actor:
            request = line("question.request.own", name=move.by)
        else:
            request = line(f"question.request.{mark}", name=move.by, other=side)
        if self.question.parts == 1:
            return request
        return joined(line("question.part", part=part + 1), request)

    def move_under_tune(self, button: Button) -> Move | None:
        return Move(BOX, "paper") if button == "star" else None

    def recap(self) -> str:
        card = self.question.card
        return cards.recap(card, with_answers=self.phase == "reveal") if card else ""

    def announce_question(self, play: Play) -> None:
        card = self.question.card
        assert card is not None
        if card.writer and self.question.writers:
            self.narrate(line("question.writer", name=card.writer), play)
        self.narrate(self.recap(), play)

    def shown_card(self) -> Card | None:
        return self.question.card if self.phase == "reveal" else None
