"""All that is stored of Hollywood together, and the questions that its view and lines ask."""

from appliance.games.about import PACE
from appliance.games.game import Game, Side
from appliance.games.hollywood.state import Round

CARDS = 5
RECORD_KINDS = {"shrinking": "together", "relaxed": "together-relaxed"}  # by pace


class TogetherState(Game[Side], kw_only=True):
    """The card in play, and what each earlier one scored."""

    round: Round
    bests: dict[str, int]  # the table's before this game, by kind of record; 0 if it has none
    counts: list[int] = []
    was_relaxed: bool = False  # on any card so far

    @property
    def is_relaxed(self) -> bool:
        """Has any card been played at the relaxed pace, or is the next about to be?"""
        is_next_relaxed = not self.is_over() and self.variants.value_of(PACE) == "relaxed"
        return self.was_relaxed or is_next_relaxed

    @property
    def record_kind(self) -> str:
        return RECORD_KINDS["relaxed" if self.is_relaxed else "shrinking"]

    @property
    def best(self) -> int:
        return self.bests[self.record_kind]

    @property
    def total(self) -> int:
        """With the answers to the card in play."""
        uncounted = 0 if self.round.phase == "result" else len(self.round.answers)
        return sum(self.counts) + uncounted

    @property
    def is_past_best(self) -> bool:
        """By the cards that have been scored. A table with no best has none to pass."""
        return 0 < self.best < sum(self.counts)

    @property
    def card_number(self) -> int:
        """From 1 to `CARDS`. A card that is given up does not count."""
        return len(self.counts) + (self.round.phase != "result")

    def is_over(self) -> bool:
        return len(self.counts) == CARDS
