"""One question in play, and each side's answer to it."""

from abc import abstractmethod
from typing import NamedTuple

from msgspec import Struct

from appliance.decks.card import PeopleCard
from appliance.games.game import Game, S
from appliance.games.questions.answer import Answer, Mark
from appliance.games.questions.choices import Choices


class Marking(Struct):
    """The marks as they stood before one was given on the box."""

    marks: dict[int, list[Mark]]
    one_by_one: list[int]


class Pick(NamedTuple):
    """A choice that is due on the box."""

    side: int
    part: int


class Question(Struct, kw_only=True):
    """A card, once it is dealt, and the answers to it."""

    card: PeopleCard | None = None
    choices: Choices | None = None  # without them it is answered in writing
    are_choices_shown: bool = False
    answers: dict[int, Answer] = {}  # by side, for each that must answer
    writers: list[int] = []  # the sides that sit it out
    closes_at: float | None = None  # time is up, but the last keys may still be on their way
    one_by_one: list[int] = []  # the parts for which the box asks each side in turn
    earlier_marks: list[Marking] = []
    was_finished_by_mark: bool = False

    @property
    def parts(self) -> int:
        return len(self.card.parts) if self.card else 0

    @property
    def is_holding_choices(self) -> bool:
        """Are the choices being kept back until the bets are in?"""
        return self.choices is not None and not self.are_choices_shown

    @property
    def was_picked_on_box(self) -> bool:
        return any(answer.picks for answer in self.answers.values())

    def blank_answer(self) -> Answer:
        return Answer([""] * self.parts, proposed=["wrong"] * self.parts)

    def unanswered(self) -> list[int]:
        return [side for side, answer in self.answers.items() if not answer.is_in]

    def marked(self) -> tuple[list[int], list[int]]:
        """The sides with a part right, and those with none. Unsure ones are in neither."""
        sure = [side for side, answer in self.answers.items() if "unsure" not in answer.marks]
        right = [side for side in sure if self.answers[side].parts_right]
        return right, [side for side in sure if side not in right]

    def unsure(self) -> list[tuple[int, int]]:
        """Each side and part that the table has yet to judge, a part at a time."""
        return [
            (side, part)
            for part in range(self.parts)
            for side, answer in self.answers.items()
            if answer.marks and answer.marks[part] == "unsure"
        ]

    def unsure_on_paper(self, part: int) -> list[int]:
        return [side for side, p in self.unsure() if p == part and self.answers[side].on_paper]

    def remember_marks(self) -> None:
        marks = {side: list(answer.marks) for side, answer in self.answers.items()}
        self.earlier_marks.append(Marking(marks, list(self.one_by_one)))

    def take_back_mark(self) -> None:
        earlier = self.earlier_marks.pop()
        self.one_by_one = earlier.one_by_one
        self.was_finished_by_mark = False
        for side, answer in self.answers.items():
            answer.marks = earlier.marks[side]


class QuestionState(Game[S], kw_only=True):
    """A game whose sides answer a question in secret."""

    @property
    @abstractmethod
    def question(self) -> Question: ...

    @property
    @abstractmethod
    def turn_number(self) -> int: ...

    @property
    @abstractmethod
    def phase(self) -> str:
        """Among the game's own phases are `answer` and `reveal`."""

    @abstractmethod
    def standing(self, side: int) -> int:
        """How far ahead this side is, in spaces or points."""

    def next_pick(self) -> Pick | None:
        """Sides without a phone pick a part at a time and in turn, the leader first."""
        question = self.question
        if question.choices is None:
            return None
        due = [
            Pick(side, question.answers[side].picks)
            for side in question.unanswered()
            if not self.sides[side].has_phone
        ]
        return min(due, key=lambda pick: (pick.part, -self.standing(pick.side)), default=None)
