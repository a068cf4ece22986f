"""The course of a quick quiz."""

from typing import ClassVar, Self

from appliance.decks.card import Card
from appliance.games.action import BOX, Action, Actor, Move, Refused, tap
from appliance.games.game import Feat, Play, Side, Variants
from appliance.games.questions import offers as answer_offers
from appliance.games.questions.state import Question
from appliance.games.questions.view import AnswererView
from appliance.games.quiz.about import ABOUT
from appliance.games.quiz.state import Contestant, QuizState
from appliance.games.quiz.view import QuizView, closing_lines, shared_view, side_view
from appliance.speech.line import joined, line

QUESTIONS = 10
SMALL_DECK = 30  # with no more than this, every question is asked
HIGHEST_SCORE = 2 * SMALL_DECK
SCORES_EVERY = 3  # questions, for a table that has no screen


class Quiz(QuizState, tag="quiz", kw_only=True):
    """Everyone answers every question, and a right part scores one."""

    name: ClassVar = "quiz"
    title: ClassVar = line("quiz.title")
    seating: ClassVar = "tokens"
    about: ClassVar = ABOUT

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        cards = play.players.all_questions(SMALL_DECK)
        for number in range(0 if cards else QUESTIONS):
            if card := play.players.question_for(
                number % len(sides), (), is_own_turn=number % 4 == 3
            ):
                cards.append(card)
        if not cards:
            raise Refused(line("quiz.refused.no_cards"))
        contestants = [Contestant(side.name, side.colour, side.has_phone) for side in sides]
        game = cls(sides=contestants, variants=variants, cards=cards, present=Question())
        if len(sides) == 1:
            game.best = play.players.best_score(0, "quiz")
        game.narrate(line("quiz.introduction", count=len(cards)), play)
        game._ask(play)
        return game

    def actions(self, actor: Actor) -> list[Action]:
        if self.leaders:
            return []
        if self.is_revealed:
            is_last = self.number == len(self.cards)
            label = line("quiz.finish") if is_last else line("next_question")
            go_on = tap("next", label, prompt=line("lesson.go_on") if actor == BOX else "")
            return answer_offers.reveal_actions(self, actor, go_on)
        if actor == BOX:
            return answer_offers.box_answer_actions(self)
        own = answer_offers.answer_actions(self, actor) if actor in self.present.answers else []
        return own + answer_offers.call_time(self)

    def apply(self, move: Move, play: Play) -> None:
        self.apply_to_question(move, play)
        self.reveal_when_all_are_in(play)

    def time_up(self, play: Play) -> None:
        self.close_answers_after_grace(play)
        self.reveal_when_all_are_in(play)

    def reveal(self, play: Play) -> None:
        self.is_revealed = True
        super().reveal(play)

    def finish_question(self, play: Play) -> None:
        for side, answer in self.present.answers.items():
            self.sides[side].score += answer.parts_right
        self.previous = self.present
        if self.number % SCORES_EVERY == 0 and self.number < len(self.cards):
            self.narrate(self.scores(), play)
        self._go_on(play)

    def _go_on(self, play: Play) -> None:
        self.window = None
        if self.number == len(self.cards):
            self._finish(play)
        else:
            self.number += 1
            self._ask(play)

    def _ask(self, play: Play) -> None:
        card = self.cards[self.number - 1]
        play.players.use(card)
        question = Question(card=card, writers=play.writers_of(card))
        answering = (side for side in self.around() if side not in question.writers)
        question.answers = {side: question.blank_answer() for side in answering}
        self.present, self.is_revealed = question, False
        self.narrate(line("quiz.question", count=self.number), play)
        self.announce_question(play)
        self.reveal_when_all_are_in(play)  # if only its writer is left

    def _finish(self, play: Play) -> None:
        highest = max(each.score for each in self.playing_sides())
        self.leaders = [side for side in self.around() if self.sides[side].score == highest]
        self.is_revealed = True
        if len(self.around()) == 1:
            self.winner = self.leaders[0]
            play.sound("win")
        elif len(self.leaders) == 1:
            self.declare_winner(self.leaders[0], play)
        else:
            play.sound("win")
            play.say(line("quiz.tie"))
        play.say(joined(*closing_lines(self)))

    # What the table may ask for.

    def void(self, play: Play) -> None:
        self.previous = None
        self.present.answers, self.present.closes_at = {}, None
        self._go_on(play)

    def skip(self, side: int, play: Play) -> None:
        self.close_answer(side)
        self.reveal_when_all_are_in(play)

    def void_label(self) -> str:
        return line("undo.card")

    def may_reopen(self) -> bool:
        """Until someone has begun to answer the next question."""
        if self.previous is None:
            return False
        is_begun = any(each.is_in or any(each.texts) for each in self.present.answers.values())
        return bool(self.leaders) or not (is_begun or self.is_revealed)

    def reopen(self) -> None:
        assert self.previous is not None
        for side, answer in self.previous.answers.items():
            self.sides[side].score -= answer.parts_right
        if not self.leaders:
            self.number -= 1
        self.present, self.previous, self.is_revealed = self.previous, None, True
        self.window, self.winner, self.leaders = None, None, []

    def add_side(self, side: Side) -> None:
        self.sides.append(Contestant(side.name, side.colour, side.has_phone))
        self.best = None

    def restore_side(self, side: int) -> None:
        self.sides[side].playing = True

    def drop_side(self, side: int, play: Play) -> None:
        self.sides[side].playing = False
        self.previous = None
        self.present.answers.pop(side, None)
        self.reveal_when_all_are_in(play)

    def correct(self, side: int, score: str, value: list[int], play: Play) -> None:
        if score != "score" or len(value) != 1 or not 0 <= value[0] <= HIGHEST_SCORE:
            raise Refused(line("refused.score_range", score="score", most=HIGHEST_SCORE))
        self.sides[side].score = value[0]
        self.previous = None

    # What the table may know.

    def view(self) -> QuizView:
        return shared_view(self)

    def own_view(self, side: int | None, *, newcomer: bool) -> AnswererView:
        return side_view(self, side, newcomer=newcomer)

    def scores(self) -> str:
        ranked = sorted(self.playing_sides(), key=lambda each: -each.score)
        return joined(*(line("quiz.score", name=each.name, count=each.score) for each in ranked))

    def upcoming_cards(self) -> list[Card]:
        return list(self.cards[self.number - 1 :])

    def feats(self) -> list[Feat]:
        if not self.leaders:
            return []
        return [Feat("quiz", self.sides[side].score, side) for side in self.around()]
