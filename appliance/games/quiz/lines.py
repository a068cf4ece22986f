"""What the box says in a quick quiz."""

from appliance.games.awards import awards_to_give, longest_streak, ranking
from appliance.games.game import Play
from appliance.games.questions.choices import call_for_pens, sides_asked_in_writing
from appliance.games.quiz.state import QuizState
from appliance.speech import cards
from appliance.speech.line import Line, joined, line


def introduction(game: QuizState, play: Play) -> Line:
    length = line("quiz.introduction", count=game.rounds)
    if writers := sides_asked_in_writing(game, play):
        return joined(call_for_pens(game, writers), length, line("quiz.in_writing"))
    return joined(length, line("quiz.by_choices"))


def new_heading(game: QuizState) -> str:
    """In a deck that is played in its order: the heading that the present card begins."""
    headings = [cards.heading(card) for card in game.cards]
    index = game.number - 1
    if len(set(headings)) < 2 or (index > 0 and headings[index] == headings[index - 1]):
        return ""
    return line("quiz.heading", text=headings[index])


def whose_question(game: QuizState) -> Line:
    question = game.present
    number = line("quiz.question", count=game.number) if question.opens_round else ""
    if len(question.answers) + len(question.writers) == len(game.around()):
        return joined(number)
    return joined(number, line("question.is_for", names=game.names_of(question.answers)))


def next_label(game: QuizState) -> Line:
    if not game.is_last_question():
        return line("next_question")
    return line("quiz.finish_alone") if game.is_alone else line("quiz.finish")


def points(game: QuizState) -> dict[str, int]:
    return {side.name: side.score for side in game.playing_sides()}


def scores(game: QuizState, *, from_place: int = 0) -> Line:
    """Those who are level are named together."""
    return joined(
        *(
            line("quiz.score" if len(names) == 1 else "quiz.level", names=names, count=score)
            for names, score in ranking(points(game))[from_place:]
        )
    )


def result(game: QuizState) -> Line:
    """The top score."""
    leaders = game.leaders()
    score = game.sides[leaders[0]].score
    if score == 0 and not game.is_alone:
        return line("quiz.nobody_scored")
    return line("quiz.scored", names=game.names_of(leaders), count=score)


def remarks(game: QuizState) -> list[Line]:
    """How a lone player's score compares with their best; a close finish; and any award."""
    top, *others = sorted((each.score for each in game.playing_sides()), reverse=True)
    lines = []
    if game.best is not None and top > game.best:
        lines.append(line("quiz.new_best"))
    elif game.best is not None:
        lines.append(line("quiz.best", count=game.best))
    if others and top - others[0] == 1:
        lines.append(line("quiz.by_one_point"))
    winners = game.names_of(game.winning_sides())
    return lines + awards_to_give([longest_streak(game.playing_sides())], winners)
