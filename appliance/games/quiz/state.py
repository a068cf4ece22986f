"""The pieces of a quick quiz."""

from typing import Literal

from appliance.decks.card import PeopleCard
from appliance.games.awards import Competitor
from appliance.games.questions.rules import QuestionGame
from appliance.games.questions.state import Question

ROUNDS = 10

Phase = Literal["answer", "reveal"]


class Contestant(Competitor):
    """A side, and how many parts it has had right."""

    score: int = 0
    had_choices: bool = False


class QuizQuestion(Question):
    """One of a round's questions. A round has one for each level, or one for everyone."""

    opens_round: bool = True
    served: list[int] = []  # the sides that have had their question in this round, with this one


class QuizState(QuestionGame[Contestant], kw_only=True):
    """All that is stored of a quiz."""

    cards: list[PeopleCard]  # of a deck that is played whole; empty if they are dealt as it goes
    present: QuizQuestion
    number: int = 1  # of the round
    is_revealed: bool = False
    asked: list[str] = []  # the keys of the cards so far
    previous: QuizQuestion | None = None  # kept so that undo can reopen its marks
    postponed: PeopleCard | None = None  # it was being asked when undo went back
    had_own_card: bool = False
    has_ended: bool = False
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

    @property
    def rounds(self) -> int:
        return len(self.cards) or ROUNDS

    @property
    def counts_for_records(self) -> bool:
        """Only ten rounds of shipped cards can be compared with another evening's."""
        return self.rounds == ROUNDS and not self.had_own_card

    @property
    def is_alone(self) -> bool:
        """Has one side played it from first to last?"""
        return len(self.sides) == 1

    def unserved(self) -> list[int]:
        """The sides that have yet to have a question in this round."""
        if self.cards:
            return []
        return [side for side in self.around() if side not in self.present.served]

    def is_last_question(self) -> bool:
        return self.number == self.rounds and not self.unserved()

    def leaders(self) -> list[int]:
        highest = max(each.score for each in self.playing_sides())
        return [side for side in self.around() if self.sides[side].score == highest]

    def question_number(self) -> tuple[int, int]:
        return (self.number, len(self.asked))

    def standing(self, side: int) -> int:
        return self.sides[side].score

    def passed_question(self) -> Question | None:
        if self.previous and self.previous.was_picked_on_box and not self.is_revealed:
            return self.previous
        return None

    def awaited(self) -> list[int]:
        return self.present.unanswered()

    def is_over(self) -> bool:
        return self.has_ended

    def winning_sides(self) -> list[int]:
        """Nobody wins alone, or with no points."""
        if not self.has_ended or self.is_alone:
            return []
        return [side for side in self.leaders() if self.sides[side].score > 0]
