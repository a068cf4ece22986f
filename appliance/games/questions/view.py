"""The parts of a view that show a question and its answers."""

from typing import Any, NotRequired, TypedDict

from appliance.decks.card import PeopleCard
from appliance.games.questions.state import Answer, Mark, QuestionState
from appliance.speech.line import listed, text

MOST_NAMED = 4


class CardView(TypedDict):
    """A card without its answers."""

    category: str
    heading: str
    writer: str
    parts: int
    question: str
    question2: NotRequired[str]


class AnswerRow(TypedDict):
    """One side's answer at the reveal."""

    name: str
    texts: list[str]
    on_paper: bool
    verdicts: list[Mark]
    marked_by: list[str]


class AnswerState(TypedDict):
    """Whether a side's answer is in, and who typed last."""

    is_in: bool
    on_paper: bool
    by: str
    sequence: int


class AnswererView(TypedDict):
    """What one side sees."""

    hint: str
    your_answer: NotRequired[list[str]]
    your_answer_state: NotRequired[AnswerState]


def card_view(card: PeopleCard) -> CardView:
    view: CardView = {
        "category": card.category,
        "heading": card.heading or card.category,
        "writer": card.writer,
        "parts": len(card.parts),
        "question": card.parts[0].question,
    }
    if len(card.parts) > 1:
        view["question2"] = card.parts[1].question
    return view


def answer_row(name: str, answer: Answer) -> AnswerRow:
    return {
        "name": name,
        "texts": answer.texts,
        "on_paper": answer.on_paper,
        "verdicts": answer.marks,
        "marked_by": [answer.marked_by.get(part, "") for part in range(len(answer.marks))],
    }


def own_view(
    game: QuestionState[Any], side: int | None, hint: str, *, newcomer: bool
) -> AnswererView:
    view: AnswererView = {"hint": hint}
    if side is None or game.phase != "answer" or side not in game.question.answers:
        return view
    answer = game.question.answers[side]
    view["your_answer_state"] = {
        "is_in": answer.is_in,
        "on_paper": answer.on_paper,
        "by": answer.typed_by,
        "sequence": answer.sequence,
    }
    if not newcomer:
        view["your_answer"] = answer.texts
    return view


def answering_hint(game: QuestionState[Any], side: int | None) -> str:
    """From when the question is read until it is revealed."""
    question = game.question
    if question.closes_at:
        return text("question.hint.time_is_up")
    if side in question.writers:
        return text("hint.you_wrote_it")
    if side not in question.unanswered():
        return text("question.hint.waiting", who=who_is_awaited(game))
    return text("question.hint.time_called") if game.window else text("question.hint.type")


def who_is_awaited(game: QuestionState[Any]) -> str:
    names = game.names_of(game.awaited())
    if len(names) > MOST_NAMED:
        return text("question.hint.many", count=len(names))
    return listed(names)
