"""One command at work on a private copy of the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from msgspec import Struct

from appliance.decks.deal import Deal, SuitedCards
from appliance.decks.dealer import Dealer
from appliance.decks.summary import CardSummary
from appliance.games.catalogue import AnyGame
from appliance.games.cues import Cue
from appliance.games.game import Play, Side
from appliance.table.copier import Copier
from appliance.table.dealing import TablePlayers
from appliance.table.situation import Situation
from appliance.table.state import Request, Table
from appliance.timing import Timing


class World(Struct, frozen=True):
    """What the rules are told of the world outside the table."""

    now: float  # monotonic
    timing: Timing
    dealer: Dealer
    seed: int
    copier: Copier
    away: frozenset[str] = frozenset()
    is_stale: bool = False


@dataclass
class Outcome:
    """What a command would do. None of it has happened until the loop takes it up."""

    table: Table
    cues: list[Cue]
    drawn: dict[str, int]
    flags: list[tuple[CardSummary, str]] = field(default_factory=list)  # and who flagged each
    unflagged: list[str] = field(default_factory=list)  # the keys of cards put back in play
    presence: dict[str, bool] = field(default_factory=dict)  # phones now known to be here, or not
    is_play: bool = False  # someone has shown that the game is still wanted


class Change:
    """What an action's handler works on."""

    def __init__(self, table: Table, world: World) -> None:
        self.world = world
        self.table = world.copier.take_copy(table)
        self.table.version += 1
        self.table.time = max(table.time, table.time_at(world.now))
        self.agreed: Request | None = None  # for the rules to carry out next
        self.settled: list[Request] = []  # a move has answered these, so they go without a word
        deal = Deal(world.dealer, table.selection, self.table.name_of)
        sides: Sequence[Side] = self.table.game.sides if self.table.game else ()
        self.outcome = Outcome(self.table, [], deal.drawn)
        # Not a method: a circle of references would leave each move's table to the collector.
        situation = partial(_situation, world, self.outcome)
        self.players = TablePlayers(self.table, deal, sides, situation)
        random = partial(next, _random_numbers(f"{world.seed} {self.table.version}"))
        cards, cues = SuitedCards(deal), self.outcome.cues
        self.play = Play(self.table.time, world.timing, cards, self.players, random, cues)
        self.players.keep_secrets()

    @property
    def situation(self) -> Situation:
        return _situation(self.world, self.outcome)

    @property
    def game(self) -> AnyGame:
        return self.situation.game

    def resume(self) -> None:
        """Set the table's clock going, if it is paused."""
        if self.table.pause:
            self.table.clock_offset = self.world.now - self.table.time
            self.table.pause = None

    def put_game_away(self) -> None:
        """Before the lobby or a new game. Only now is a score past being undone."""
        table, game = self.table, self.table.game
        self.resume()
        for feat in game.feats() if game else ():
            scores = table.shared_best_scores
            if game and feat.side is not None:
                scores = table.best_scores_of(feat.side, game.sides[feat.side].name)
            scores[feat.kind] = max(feat.value, scores.get(feat.kind, 0))
        table.clear_game()


def _situation(world: World, outcome: Outcome) -> Situation:
    is_stale = world.is_stale and not outcome.is_play
    presence = outcome.presence
    away = frozenset(key for key in world.away | set(presence) if not presence.get(key))
    secrets = world.dealer.writers_with_secrets()
    return Situation(outcome.table, world.dealer.decks.sizes, away, is_stale, secrets)


def _random_numbers(seed: str) -> Iterator[float]:
    """Seeded at the first number, since that is slow and most moves need none."""
    yield from iter(Random(seed).random, None)
