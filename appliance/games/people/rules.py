"""The course of a game of People."""

from typing import ClassVar, Self

from appliance.decks.selection import LEVELS
from appliance.games.action import Action, Actor, Move, Refused
from appliance.games.cues import Lights
from appliance.games.game import Play, Side, Variants
from appliance.games.people import lines
from appliance.games.people.about import KEPT_BY_THE_BOX, LENGTH
from appliance.games.people.offers import USUAL_BET, people_actions, undecided_on_box
from appliance.games.people.payout import pay_out
from appliance.games.people.state import CHIPS_WHEN_OUT, PeopleState, Reveal, Token, Turn
from appliance.games.people.track import FINISH, LAYOUT, STARTS, track_of
from appliance.games.people.view import PeopleView, shared_view, side_view
from appliance.games.questions.choices import deal_choices, wants_choices
from appliance.games.questions.view import AnswererView
from appliance.speech.line import joined, line

MOST_CHIPS = 999


def new_turn(number: int, player: int, tokens: list[Token], layout: str, play: Play) -> Turn:
    token = tokens[player]
    space = track_of(layout)[token.position]
    turn = Turn(number, player, space.kind, "bet", space.category)
    others = [side for side, each in enumerate(tokens) if each.playing and side != player]
    turn.level = play.players.level_of(player).name
    harder = LEVELS[LEVELS.index(turn.level) + 1 :]
    turn.outranking = [side for side in others if play.players.level_of(side).name in harder]
    if space.kind == "ask" and not others:
        turn.kind = "choose"
    if not token.chips:
        turn.phase = "broke"
    elif space.category is None:
        turn.phase = "category"
    return turn


def new_token(side: Side, variants: Variants) -> Token:
    start = STARTS[variants.value_of(LENGTH)]
    return Token(side.name, side.colour, side.has_phone, position=start)


class People(PeopleState, tag="people", kw_only=True):
    """Bet, answer and move, with the box keeping the track and the chips."""

    name: ClassVar = "people"
    title: ClassVar = line("people.title")
    seating: ClassVar = "tokens"
    about: ClassVar = KEPT_BY_THE_BOX

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        has_phones = any(side.has_phone for side in sides)
        variants = variants.settled(cls.about.settings, has_phones=has_phones)
        tokens = [new_token(side, variants) for side in sides]
        layout = " ".join(LAYOUT.split())
        turn = new_turn(1, first, tokens, layout, play)
        game = cls(sides=tokens, variants=variants, turn=turn, layout=layout)
        game.narrate(lines.introduction(game, play), play)
        lines.announce_turn(game, play)
        return game

    def actions(self, actor: Actor) -> list[Action]:
        return people_actions(self, actor) if self.winner is None else []

    def gainers(self, side: int) -> list[int]:
        return [side, self.turn.player] if side == self.turn.asked else [side]

    def apply(self, move: Move, play: Play) -> None:
        turn = self.turn
        match move.action, move.actor:
            case "category", _:
                turn.category = move.value
                turn.phase = "ask" if turn.kind == "ask" else "bet"
                lines.explain(self, move.value, play)
            case "ask", _:
                turn.asked, turn.phase = self.named(move.value), "bet"
            case "bet", int(side):
                self._bet(side, move.value, play)
            case "side_bets", _:
                self._side_bets(move.value, play)
            case "next", _ if turn.phase == "broke":
                self.sides[turn.player].chips += CHIPS_WHEN_OUT
                self.pot -= CHIPS_WHEN_OUT
                play.sound("chip")
                self._begin_turn(turn.player + 1, play)
            case _:
                self.apply_to_question(move, play)
        self._go_on_when_all_are_in(play)

    def time_up(self, play: Play) -> None:
        for side in self.awaited():
            if side not in self.turn.answers:
                self._stop_waiting_for(side, play)
        if not self.turn.is_holding_choices:  # or time was called only on the betting
            self.close_answers_after_grace(play)
        self._go_on_when_all_are_in(play)

    def reveal(self, play: Play) -> None:
        self.turn.phase = "reveal"
        super().reveal(play)

    def announce_marks(self, play: Play) -> None:
        """After a pick the moves follow at once, and tell of all but a miss that costs no space."""
        turn = self.turn
        _, wrong = turn.marked()
        if not turn.was_picked_on_box:
            super().announce_marks(play)
        elif len(turn.answers) > 1 and turn.player in wrong:
            self.narrate(line("question.missed", names=self.names_of([turn.player])), play)

    def finish_question(self, play: Play) -> None:
        before = self.sides
        self.last_reveal = Reveal(self.turn, before, self.pot)
        self.sides, to_pot = pay_out(self.turn, before)
        self.pot += to_pot
        lines.announce_moves(self, before, play)
        # max() keeps the first of equals, which is the tie-break: on turn, then to the left.
        leader = max(self.around(self.turn.player), key=lambda side: self.sides[side].position)
        if self.sides[leader].position < FINISH:
            self._begin_turn(self.turn.player + 1, play)
            return
        if self.level_with(leader):
            self.narrate(line("people.tie_break"), play)
        elif sum(token.position >= FINISH for token in self.playing_sides()) > 1:
            self.narrate(line("people.furthest_wins"), play)
        self.declare_winner(leader, play)
        self.narrate(joined(*lines.awards(self)), play)

    def _bet(self, side: int, bet: int, play: Play) -> None:
        turn, token = self.turn, self.sides[side]
        turn.bets[side] = bet
        token.stake(bet)
        if bet:
            play.sound("chip")
            if token.has_phone:
                self.narrate(line("people.bets", name=token.name, bet=bet), play)
            elif side != turn.player:
                play.say(lines.landing(token, bet))
            if turn.phase == "answer":
                turn.answers[side] = turn.blank_answer()
        if turn.phase == "bet" and turn.kind != "everyone":
            self._show_question(play)

    def _side_bets(self, who: str, play: Play) -> None:
        """One press for everyone on the box: `all` of them bet, or `none`, or `some`."""
        if who == "some":
            self.turn.is_going_round = True
            return
        for side in undecided_on_box(self):
            bet = min(USUAL_BET, self.sides[side].chips) if who == "all" else 0
            self.turn.bets[side] = bet
            self.sides[side].stake(bet)
        if who == "all":
            play.sound("chip")

    def _stop_waiting_for(self, side: int, play: Play) -> None:
        if side in self.turn.answers:
            self.close_answer(side)
        else:
            self._bet(side, 1 if side == self.turn.player else 0, play)

    def _go_on_when_all_are_in(self, play: Play) -> None:
        if self.turn.phase == "bet" and not self.awaited():
            self._show_question(play)
        if self.turn.is_holding_choices and not self.awaited():
            self.window = None
            self.show_choices(play)
        self.reveal_when_all_are_in(play)

    def _show_question(self, play: Play) -> None:
        turn = self.turn
        assert turn.category is not None
        answerer = turn.player if turn.asked is None else turn.asked
        self.window = None
        turn.card = play.cards_for(answerer, turn.player).people(turn.category)
        turn.phase = "answer"
        are_wanted = wants_choices(self.variants, play.players.level_of(answerer).name)
        turn.choices = deal_choices(turn.card, play, are_wanted=are_wanted)
        if turn.kind != "everyone" and play.players.is_own(turn.card):
            turn.outranking = []  # it has no level
        if turn.choices and turn.kind != "ask":  # a press on the box is in plain sight
            turn.bets |= dict.fromkeys(undecided_on_box(self), 0)
        turn.writers = play.writers_of(turn.card)
        for side in turn.writers:
            self.sides[side].take_back_stake()
            turn.bets[side] = 0
        bettors = [side for side in self.around(turn.player) if turn.bets.get(side)]
        for side in bettors if turn.asked is None else [turn.asked]:
            turn.answers[side] = turn.blank_answer()
        if turn.parts > 1:
            lines.explain(self, "double", play)
        if turn.card.heading:
            self.narrate(line("question.own_card"), play)
        if turn.asked is not None and turn.choices:
            self.narrate(line("question.is_for", names=self.names_of([turn.asked])), play)
        self.announce_question(play)
        if undecided_on_box(self):
            lines.explain(self, "side_bet", play)

    def _begin_turn(self, from_side: int, play: Play) -> None:
        player = self.around(from_side)[0]
        self.window = None
        for token in self.sides:
            token.take_back_stake()  # something is staked only if the last turn was given up
        self.turn = new_turn(self.turn.number + 1, player, self.sides, self.layout, play)
        lines.announce_turn(self, play)

    # What the table may ask for.

    def void(self, play: Play) -> None:
        self._begin_turn(self.turn.player, play)

    def skip(self, side: int, play: Play) -> None:
        if side == self.turn.player and self.turn.card is None:
            self._begin_turn(side + 1, play)
        else:
            self._stop_waiting_for(side, play)
            self._go_on_when_all_are_in(play)

    def void_label(self) -> str | None:
        return None if self._is_fresh() else line("undo.turn")

    def may_reopen(self) -> bool:
        if self.last_reveal is None:
            return False
        if self.winner is not None:
            return True
        return self.turn.number == self.last_reveal.turn.number + 1 and self._is_fresh()

    def reopen(self) -> None:
        assert self.last_reveal is not None
        reveal, self.last_reveal = self.last_reveal, None
        for earlier, token in zip(reveal.tokens, self.sides, strict=True):
            earlier.name = token.name  # a new name is no part of what is undone
        self.turn, self.sides, self.pot = reveal.turn, reveal.tokens, reveal.pot
        self.window, self.winner = None, None

    def _is_fresh(self) -> bool:
        """Has nothing been picked or bet in this turn?"""
        turn = self.turn
        if turn.kind in ("choose", "ask"):
            return turn.category is None
        return not turn.bets and not turn.is_going_round

    def add_side(self, side: Side) -> None:
        self.sides.append(new_token(side, self.variants))
        self.restore_side(len(self.sides) - 1)

    def restore_side(self, side: int) -> None:
        self.sides[side].playing = True
        if self.turn.card or self.turn.level != "any":  # too late, or it may be too easy
            self.turn.bets[side] = 0
        self.last_reveal = None

    def drop_side(self, side: int, play: Play) -> None:
        turn = self.turn
        self.sides[side].playing = False
        self.last_reveal = None
        has_nobody_to_ask = turn.kind == "ask" and len(self.around()) == 1
        if side in (turn.player, turn.asked) or has_nobody_to_ask:
            self.void(play)
            return
        self.sides[side].take_back_stake()
        turn.bets.pop(side, None)
        turn.answers.pop(side, None)
        self._go_on_when_all_are_in(play)

    def correct(self, side: int, score: str, value: list[int], play: Play) -> None:
        highest = {"position": FINISH - 1, "chips": MOST_CHIPS, "ante2": MOST_CHIPS}
        if score not in highest or len(value) != 1:
            raise Refused(line("people.refused.score"))
        if not 0 <= value[0] <= highest[score]:
            raise Refused(line("refused.score_range", score=score, most=highest[score]))
        token = self.sides[side]
        if score != "position":
            self.pot -= value[0] - getattr(token, score)
        setattr(token, score, value[0])
        self.last_reveal = None
        if side == self.turn.player and self.turn.card is None:
            self.void(play)  # the turn was set up from the old space and hand
        self._go_on_when_all_are_in(play)

    # What the table may know.

    def view(self) -> PeopleView:
        return shared_view(self)

    def own_view(self, side: int | None, *, newcomer: bool) -> AnswererView:
        return side_view(self, side, newcomer=newcomer)

    def lights(self) -> Lights:
        return Lights(
            time_is_up=self.fanfare_ends_at is not None,
            player=self.turn.player if self.winner is None else self.winner,
        )

    def scores(self) -> str:
        return lines.scores(self)
