"""The pieces of a game of People, and how chips move between them."""

from typing import Literal

from msgspec import Struct

from appliance.decks.selection import LevelName
from appliance.games.awards import Competitor
from appliance.games.people.track import Space, SpaceKind, track_of
from appliance.games.questions.rules import QuestionGame
from appliance.games.questions.state import Question

STARTING_CHIPS = 20
CHIPS_WHEN_OUT = 6
HIGHEST_BET = 6
HIGHEST_SIDE_BET = 3  # for opponents who have seen the question

Phase = Literal["broke", "category", "ask", "bet", "answer", "reveal"]


class Token(Competitor):
    """A side's place on the track, and its chips."""

    position: int = 0
    chips: int = STARTING_CHIPS
    ante1: int = 0
    ante2: int = 0
    answered_right: int = 0
    best_move: int = 0
    furthest_behind: int = 0  # the most spaces by which it has trailed, since it last led
    best_comeback: int = 0  # the most spaces that it has made up to take the lead

    def stake(self, bet: int) -> None:
        self.chips -= bet
        self.ante1 += bet

    def take_back_stake(self) -> None:
        self.stake(-self.ante1)

    def win_bet(self) -> None:
        won_back = min(self.ante1, self.ante2)
        self.ante2 -= won_back
        self.chips += won_back
        self.take_back_stake()

    def lose_bet(self) -> int:
        """Returns what goes to the pot."""
        lost, self.ante2, self.ante1 = self.ante2, self.ante1, 0
        return lost


class Turn(Question):
    """One player's turn: the space, the bets and the question."""

    number: int
    player: int
    kind: SpaceKind
    phase: Phase
    category: str | None = None
    asked: int | None = None
    level: LevelName = "any"  # the player's
    outranking: list[int] = []  # the sides of a harder level, who may not bet
    bets: dict[int, int] = {}  # by side, once decided; 0 is a pass
    is_going_round: bool = False  # someone on the box wants to bet, so it asks each in turn


class Reveal(Struct):
    """The table as it stood at a reveal, kept so that undo can reopen it."""

    turn: Turn
    tokens: list[Token]
    pot: int


class PeopleState(QuestionGame[Token], kw_only=True):
    """All that is stored of a game, and the questions that its offers and views ask."""

    turn: Turn
    layout: str  # a game keeps the track that it began on
    pot: int = 0  # chips lost less chips taken; as a bank, it may go below nothing
    last_reveal: Reveal | None = None

    @property
    def question(self) -> Question:
        return self.turn

    @property
    def turn_number(self) -> int:
        return self.turn.number

    @property
    def phase(self) -> Phase:
        return self.turn.phase

    @property
    def track(self) -> tuple[Space, ...]:
        return track_of(self.layout)

    def standing(self, side: int) -> int:
        return self.sides[side].position

    def passed_question(self) -> Question | None:
        last = self.last_reveal
        if last and last.turn.was_picked_on_box and self.turn.card is None:
            return last.turn
        return None

    def may_bet(self, side: int) -> bool:
        """Has this side yet to bet or pass, on a turn that is open to all?"""
        turn = self.turn
        return side not in turn.bets and side not in turn.outranking and self.sides[side].chips > 0

    def everyone_may_act(self) -> bool:
        turn = self.turn
        return turn.phase == "answer" or (turn.phase == "bet" and turn.kind == "everyone")

    def awaited(self) -> list[int]:
        return [side for side in self.around(self.turn.player) if self.is_awaited(side)]

    def level_with(self, leader: int) -> list[int]:
        """The other sides on this one's space."""
        space = self.sides[leader].position
        return [s for s in self.around() if s != leader and self.sides[s].position == space]

    def is_awaited(self, side: int | None) -> bool:
        turn = self.turn
        if side is None or turn.phase == "reveal":
            return False
        if side in turn.answers:
            return not turn.answers[side].is_in and not turn.is_holding_choices
        if turn.phase == "answer" and turn.kind == "ask":
            return False
        if self.everyone_may_act():
            return self.may_bet(side)
        return side == turn.player
