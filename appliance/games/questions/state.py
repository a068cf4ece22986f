"""One question in play, and each side's answer to it. People and the quick quiz share it."""

from abc import abstractmethod
from typing import Literal

from msgspec import Struct

from appliance.decks.card import PeopleCard
from appliance.games.game import Game, S

Mark = Literal["right", "wrong", "unsure"]


class Answer(Struct):
    """A side has one, which all its phones share."""

    texts: list[str]
    is_in: bool = False  # until then the texts are a draft
    on_paper: bool = False  # or aloud: the table judges it
    marks: list[Mark] = []  # from the reveal on
    proposed: list[Mark] = []  # the judge's reading of the texts, made as they come in
    marked_by: dict[int, str] = {}  # by part, the seat that changed its mark
    typed_by: str = ""
    sequence: int = 0  # of the latest draft from that seat
    timed_out: bool = False

    @property
    def parts_right(self) -> int:
        return self.marks.count("right")


class Marking(Struct):
    """The marks as they stood before one was given on the box."""

    marks: dict[int, list[Mark]]
    one_by_one: list[int]


class Question(Struct, kw_only=True):
    """A card, once it is dealt, and the answers to it."""

    card: PeopleCard | None = None
    answers: dict[int, Answer] = {}  # by side, for each that must answer
    writers: list[int] = []  # the sides that sit it out
    closes_at: float | None = None  # time is up, but the last keys may still be on their way
    one_by_one: list[int] = []  # the parts for which the box asks each side in turn
    earlier_marks: list[Marking] = []
    was_finished_by_mark: bool = False

    @property
    def parts(self) -> int:
        return len(self.card.parts) if self.card else 0

    def blank_answer(self) -> Answer:
        return Answer([""] * self.parts, proposed=["wrong"] * self.parts)

    def unanswered(self) -> list[int]:
        return [side for side, answer in self.answers.items() if not answer.is_in]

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
