"""What everyone, and what one side, may see of a quick quiz."""

from typing import NotRequired, TypedDict

from appliance.games.questions import view as answer_view
from appliance.games.questions.view import AnswererView, AnswerRow, CardView
from appliance.games.quiz.state import Phase, QuizState
from appliance.speech.line import line, text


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
    card: CardView
    sitting_out: list[str]
    time_is_up: bool
    sides: list[ContestantView]
    reveal: NotRequired[QuizRevealView]
    highlights: NotRequired[list[str]]


def shared_view(game: QuizState) -> QuizView:
    question = game.present
    assert question.card is not None
    view: QuizView = {
        "phase": game.phase,
        "turn_number": game.number,
        "questions": len(game.cards),
        "best": game.best,
        "card": answer_view.card_view(question.card),
        "sitting_out": [game.sides[side].name for side in question.writers],
        "time_is_up": question.closes_at is not None,
        "sides": [
            {"name": each.name, "colour": each.colour, "score": each.score}
            for each in game.playing_sides()
        ],
    }
    if game.leaders:
        view["highlights"] = [str(each) for each in closing_lines(game)]
    elif game.is_revealed:
        rows: list[GainRow] = [
            {**answer_view.answer_row(game.sides[side].name, answer), "gain": answer.parts_right}
            for side, answer in question.answers.items()
        ]
        view["reveal"] = {"answers": [part.answer for part in question.card.parts], "sides": rows}
    return view


def side_view(game: QuizState, side: int | None, *, newcomer: bool) -> AnswererView:
    if not game.is_revealed:
        hint = answer_view.answering_hint(game, side)
    elif game.present.unsure():
        hint = text("question.hint.decide")
    else:
        hint = text("quiz.hint.agree")
    return answer_view.own_view(game, side, hint, newcomer=newcomer)


def closing_lines(game: QuizState) -> list[str]:
    """The top score; and for a lone player, how it compares with their best."""
    score = game.sides[game.leaders[0]].score
    lines: list[str] = [line("quiz.scored", names=game.names_of(game.leaders), count=score)]
    if game.best is not None and score > game.best:
        lines.append(line("quiz.new_best"))
    elif game.best is not None:
        lines.append(line("quiz.best", count=game.best))
    return lines
