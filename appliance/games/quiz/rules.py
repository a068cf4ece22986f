"""The course of a quick quiz."""

from itertools import islice
from typing import ClassVar, Self

from appliance.decks.card import Card, PeopleCard
from appliance.decks.selection import LEVELS
from appliance.games.about import WHOLE_DECK
from appliance.games.action import BOX, Action, Actor, Move, Refused, tap
from appliance.games.awards import new_leader, streak_line
from appliance.games.game import Feat, Play, Side, Variants
from appliance.games.questions import offers as answer_offers
from appliance.games.questions.choices import deal_choices, wants_choices
from appliance.games.questions.view import AnswererView
from appliance.games.quiz import lines
from appliance.games.quiz.about import ABOUT, record_kind
from appliance.games.quiz.state import Contestant, QuizQuestion, QuizState
from appliance.games.quiz.view import QuizView, shared_view, side_view
from appliance.speech.line import joined, line

SMALL_DECK = 30  # with no more than this, every question is asked
LONGEST_QUIZ = 200  # its cards are saved with every move
HIGHEST_SCORE = 2 * LONGEST_QUIZ
OWN_CARD_ROUNDS = (2, 6, 10)  # where own cards are mixed with the shipped ones
SCORES_EVERY = 3  # rounds, for a table that has no screen


class Quiz(QuizState, tag="quiz", kw_only=True):
    """Everyone answers in every round, and a right part scores one."""

    name: ClassVar = "quiz"
    title: ClassVar = line("quiz.title")
    seating: ClassVar = "tokens"
    about: ClassVar = ABOUT

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        has_phones = any(side.has_phone for side in sides)
        game = cls(
            sides=[Contestant(side.name, side.colour, side.has_phone) for side in sides],
            variants=variants.settled(cls.about.settings, has_phones=has_phones),
            cards=_cards_to_play_whole(variants, play),
            present=QuizQuestion(),
        )
        if game.is_alone and game.counts_for_records:
            has_choices = wants_choices(game.variants, play.players.level_of(0).name)
            game.best = play.players.best_score(0, record_kind(has_choices=has_choices))
        game.narrate(lines.introduction(game, play), play)
        if not game._ask(game.around(), play, opens_round=True):
            raise Refused(line("quiz.refused.no_cards"))
        return game

    def actions(self, actor: Actor) -> list[Action]:
        if self.has_ended:
            return []
        if self.is_revealed:
            prompt = line("lesson.go_on") if actor == BOX else ""
            go_on = tap("next", lines.next_label(self), prompt=prompt)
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

    def announce_marks(self, play: Play) -> None:
        right, wrong = self.present.marked()
        if not self.present.was_picked_on_box:
            super().announce_marks(play)
        elif len(self.present.answers) == 1:
            return  # the answer was given as a reply
        elif right and wrong:
            self.narrate(line("question.got_it", names=self.names_of(right)), play)
        else:
            self.narrate(line("question.all_got_it" if right else "question.none_got_it"), play)

    def finish_question(self, play: Play) -> None:
        before = lines.points(self)
        for side, answer in self.present.answers.items():
            self.sides[side].score += answer.parts_right
            self.sides[side].results += (answer.parts_right > 0,)
        self.previous = self.present
        if not self.is_last_question():
            self.narrate(streak_line(self.sides[side] for side in self.present.answers), play)
            # With a question for each level, a lead in mid-round would mean nothing.
            is_whole_round = self.present.opens_round and not self.unserved()
            if is_whole_round and (leader := new_leader(before, lines.points(self))):
                play.sound("lead")
                self.narrate(line("leads", name=leader), play)
            if self.number % SCORES_EVERY == 0 and not self.unserved():
                self.narrate(self.scores(), play)
        self._go_on(play)

    def _go_on(self, play: Play) -> None:
        self.window = None
        if (unserved := self.unserved()) and self._ask(unserved, play, opens_round=False):
            return
        self._drop_secret_cards(play)
        if self.number < self.rounds:
            self.number += 1
            if self._ask(self.around(), play, opens_round=True):
                return
            self.number -= 1
        self._finish(play)

    def _drop_secret_cards(self, play: Play) -> None:
        """A whole deck is listed at the start, and a card's writer may have gone since."""
        shown = self.number + bool(self.postponed)
        to_come = self.cards[shown:]
        self.cards[shown:] = [card for card in to_come if not play.players.must_stay_secret(card)]

    def _ask(self, unserved: list[int], play: Play, *, opens_round: bool) -> bool:
        """Put a question to the easiest level among these sides. False if there is none left."""
        levels = {side: play.players.level_of(side).name for side in unserved}
        easiest = min(levels.values(), key=LEVELS.index)
        sides = [side for side in unserved if levels[side] == easiest]
        card = self._next_card(sides, play, opens_round=opens_round)
        if card is None:
            return False
        is_own = play.players.is_own(card)
        if is_own or self.cards:
            sides = unserved
        if is_own:
            self.had_own_card, self.best = True, None
        question = QuizQuestion(card=card, opens_round=opens_round)
        question.served = [side for side in self.around() if side in sides or side not in unserved]
        question.writers = play.writers_of(card)
        question.choices = deal_choices(
            card, play, are_wanted=wants_choices(self.variants, easiest)
        )
        for side in sides:
            if side not in question.writers:
                question.answers[side] = question.blank_answer()
                self.sides[side].had_choices |= question.choices is not None
        self.present, self.is_revealed = question, False
        self.asked.append(card.key)
        self._announce(play)
        self.reveal_when_all_are_in(play)  # if only its writer is left
        return True

    def _next_card(self, sides: list[int], play: Play, *, opens_round: bool) -> PeopleCard | None:
        card, self.postponed = self.postponed, None
        if card:
            return card
        if self.cards:
            card = self.cards[self.number - 1]
            play.players.use(card)
            return card
        suited = sides[self.number % len(sides)]  # so that each has their decades in turn
        is_own_turn = opens_round and self.number in OWN_CARD_ROUNDS
        parts = None if opens_round else self.present.parts  # so that all can score as much
        return play.players.question_for(suited, self.asked, parts=parts, is_own_turn=is_own_turn)

    def _announce(self, play: Play) -> None:
        if WHOLE_DECK in self.variants.chosen and (heading := lines.new_heading(self)):
            play.say(heading)
        self.read_out(lines.whose_question(self), play)
        self.announce_question(play)
        if self.present.choices:
            self.show_choices(play)

    def _finish(self, play: Play) -> None:
        self.has_ended = self.is_revealed = True
        winners = self.winning_sides()
        if len(winners) == 1:
            self.declare_winner(winners[0], play)
        elif winners:
            play.sound("win")
            play.say(line("quiz.tie"))
        elif self.sides[self.leaders()[0]].score:
            play.sound("win")
        play.say(lines.result(self))
        self.narrate(lines.scores(self, from_place=1), play)
        play.say(joined(*lines.remarks(self)))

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
        return self.has_ended or not (self.has_answers() or self.is_revealed)

    def reopen(self) -> None:
        assert self.previous is not None
        for side, answer in self.previous.answers.items():
            self.sides[side].score -= answer.parts_right
            self.sides[side].results = self.sides[side].results[:-1]
        if not self.has_ended:
            self.postponed = self.present.card
            if self.present.opens_round:
                self.number -= 1
        self.present, self.previous, self.is_revealed = self.previous, None, True
        self.window, self.winner, self.has_ended = None, None, False

    def add_side(self, side: Side) -> None:
        self.sides.append(Contestant(side.name, side.colour, side.has_phone))
        self.best = None
        self.restore_side(len(self.sides) - 1)

    def restore_side(self, side: int) -> None:
        self.sides[side].playing = True
        # It comes in at the next round, even if undo goes back to the last question.
        for question in filter(None, (self.present, self.previous)):
            question.served.append(side)

    def drop_side(self, side: int, play: Play) -> None:
        self.sides[side].playing = False
        self.previous = self.postponed = None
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
        return lines.scores(self)

    def upcoming_cards(self) -> list[Card]:
        return list(self.cards[self.number - 1 :])

    def feats(self) -> list[Feat]:
        if not self.has_ended or not self.counts_for_records:
            return []
        return [
            Feat(record_kind(has_choices=self.sides[side].had_choices), self.standing(side), side)
            for side in self.around()
        ]


def _cards_to_play_whole(variants: Variants, play: Play) -> list[PeopleCard]:
    """The deck that the table has picked, or all of a small one. Otherwise none."""
    if WHOLE_DECK not in variants.chosen:
        return play.players.all_questions(SMALL_DECK)
    questions = play.players.deck_questions(variants.chosen[WHOLE_DECK])
    cards = list(islice(questions, LONGEST_QUIZ + 1))
    if not cards:
        raise Refused(line("quiz.refused.no_cards"))
    if len(cards) > LONGEST_QUIZ:
        raise Refused(line("quiz.refused.long_deck", most=LONGEST_QUIZ))
    return cards
