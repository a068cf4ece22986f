"""What everyone, and what one side, may see of a quick quiz."""

from typing import NotRequired, TypedDict

from appliance.games.questions import view as answer_view
from appliance.games.questions.view import AnswererView, AnswerRow, CardView, PassedView
from appliance.games.quiz import lines
from appliance.games.quiz.state import Phase, QuizState
from appliance.speech.line import text


class ContestantView(TypedDict):
    """A side and its score."""

    name: str
    colour: str
    score: int


class GainRow(AnswerRow):
    """An answer, and what it will score."""

    gain: int


class QuizRevealView(TypedDict):
    """The right answers, and each side's."""

    answers: list[str]
    sides: list[GainRow]


class QuizView(TypedDict):
    """What everyone sees."""

    phase: Phase
    turn_number: int
    questions: int
    best: int | None
    card: CardView | None
    passed: PassedView | None
    sitting_out: list[str]
    time_is_up: bool
    sides: list[ContestantView]
    reveal: NotRequired[QuizRevealView]
    ending: NotRequired[str]
    winners: NotRequired[list[str]]
    highlights: NotRequired[list[str]]


def shared_view(game: QuizState) -> QuizView:
    question = game.present
    assert question.card is not None
    view: QuizView = {
        "phase": game.phase,
        "turn_number": game.number,
        "questions": game.rounds,
        "best": game.best,
        "card": answer_view.question_view(question),
        "passed": answer_view.passed_view(game),
        "sitting_out": [game.sides[side].name for side in question.writers],
        "time_is_up": question.closes_at is not None,
        "sides": [
            {"name": each.name, "colour": each.colour, "score": each.score}
            for each in game.playing_sides()
        ],
    }
    if game.has_ended:
        _add_ending(view, game)
    elif game.is_revealed:
        rows: list[GainRow] = [
            {**answer_view.answer_row(game.sides[side].name, answer), "gain": answer.parts_right}
            for side, answer in question.answers.items()
        ]
        view["reveal"] = {"answers": [part.answer for part in question.card.parts], "sides": rows}
    return view


def _add_ending(view: QuizView, game: QuizState) -> None:
    result, remarks = str(lines.result(game)), [str(each) for each in lines.remarks(game)]
    if game.winning_sides():
        view["highlights"] = [result, *remarks]
    else:
        view["ending"], view["highlights"] = result, remarks
    if game.is_alone:
        view["winners"] = [game.sides[0].name]  # by which a client knows that the game is over


def side_view(game: QuizState, side: int | None, *, newcomer: bool) -> AnswererView:
    question = game.present
    is_for_others = side is not None and side not in (*question.answers, *question.writers)
    if not game.is_revealed and is_for_others:
        hint = text("quiz.hint.for_others", who=answer_view.who_is_awaited(game))
    elif not game.is_revealed:
        hint = answer_view.answering_hint(game, side)
    elif question.unsure():
        hint = text("question.hint.decide")
    else:
        hint = text("quiz.hint.agree")
    return answer_view.own_view(game, side, hint, newcomer=newcomer)
