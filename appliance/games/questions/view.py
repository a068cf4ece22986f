"""The parts of a view that show a question and its answers."""

from typing import Any, NotRequired, TypedDict

from appliance.decks.card import PeopleCard
from appliance.games.questions.answer import Answer, Mark
from appliance.games.questions.choices import Choices
from appliance.games.questions.rules import QuestionGame
from appliance.games.questions.state import Question, QuestionState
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
    is_by_choices: bool
    choices: list[list[str]] | None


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


class DraftView(TypedDict):
    """What one of the side's seats has typed."""

    by: str
    texts: list[str]
    sequence: int
    is_locked: bool


class PassedView(TypedDict):
    """The last question's answers, and the sides that were right and wrong."""

    answers: list[str]
    right: list[str]
    wrong: list[str]


class AnswererView(TypedDict):
    """What one side sees."""

    hint: NotRequired[str]
    your_answer: NotRequired[list[str]]
    your_drafts: NotRequired[list[DraftView]]
    your_answer_state: NotRequired[AnswerState]


def question_view(question: Question) -> CardView | None:
    """The card, with its choices once they may be seen."""
    if question.card is None:
        return None
    return card_view(question.card, question.choices, shows_choices=question.are_choices_shown)


def passed_view(game: QuestionGame[Any]) -> PassedView | None:
    question = game.passed_question()
    if question is None or question.card is None:
        return None
    right, wrong = question.marked()
    return {
        "answers": [part.answer for part in question.card.parts],
        "right": list(game.names_of(right)),
        "wrong": list(game.names_of(wrong)),
    }


def card_view(card: PeopleCard, choices: Choices | None, *, shows_choices: bool = True) -> CardView:
    view: CardView = {
        "category": card.category,
        "heading": card.heading or card.category,
        "writer": card.writer,
        "parts": len(card.parts),
        "question": card.parts[0].question,
        "is_by_choices": choices is not None,
        "choices": choices.on_phones if choices and shows_choices else None,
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
    game: QuestionState[Any], side: int | None, hint: str | None, *, newcomer: bool
) -> AnswererView:
    """Without a `hint` of its own, the side sees everyone's."""
    view: AnswererView = {"hint": hint} if hint else {}
    if side is None or game.phase != "answer" or side not in game.question.answers:
        return view
    answer = game.question.answers[side]
    latest = answer.drafts.get(answer.typed_by)
    view["your_answer_state"] = {
        "is_in": answer.is_in,
        "on_paper": answer.on_paper,
        "by": answer.typed_by,
        "sequence": latest.sequence if latest else 0,
    }
    if not newcomer:
        view["your_answer"] = answer.texts
        view["your_drafts"] = [
            {"by": by, "texts": each.texts, "sequence": each.sequence, "is_locked": each.is_locked}
            for by, each in answer.drafts.items()
        ]
    return view


def answering_hint(game: QuestionState[Any], side: int | None) -> str:
    """From when the question is read until it is revealed."""
    question = game.question
    if question.closes_at:
        return text("question.hint.time_is_up")
    if side in question.writers:
        return text("hint.you_wrote_it")
    if question.is_holding_choices:
        return text("question.hint.bets_first", who=who_is_awaited(game))
    if side not in question.unanswered():
        return text("question.hint.waiting", who=who_is_awaited(game))
    if question.choices:
        return text("question.hint.choose_now") if game.window else text("question.hint.choose")
    return text("question.hint.time_called") if game.window else text("question.hint.type")


def who_is_awaited(game: QuestionState[Any]) -> str:
    names = game.names_of(game.awaited())
    if len(names) > MOST_NAMED:
        return text("question.hint.many", count=len(names))
    return listed(names)
