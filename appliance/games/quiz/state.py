"""The pieces of a quick quiz."""

from typing import Literal

from appliance.decks.card import PeopleCard
from appliance.games.game import Side
from appliance.games.questions.rules import QuestionGame
from appliance.games.questions.state import Question

Phase = Literal["answer", "reveal"]


class Contestant(Side):
    """A side, and how many parts it has had right."""

    score: int = 0


class QuizState(QuestionGame[Contestant], kw_only=True):
    """All that is stored of a quiz."""

    cards: list[PeopleCard]  # dealt at the start, so that none comes twice
    present: Question
    number: int = 1
    is_revealed: bool = False
    previous: Question | None = None  # kept so that undo can reopen its marks
    leaders: list[int] = []  # once the last question is scored
    best: int | None = None  # a lone player's best score before this quiz

    @property
    def question(self) -> Question:
        return self.present

    @property
    def turn_number(self) -> int:
        return self.number

    @property
    def phase(self) -> Phase:
        return "reveal" if self.is_revealed else "answer"

    def awaited(self) -> list[int]:
        return self.present.unanswered()

    def winning_sides(self) -> list[int]:
        return self.leaders
