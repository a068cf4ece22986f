"""Seeded random play of every game, with all the table's actions mixed in."""

from itertools import islice
from random import Random
from statistics import median

import msgspec
import pytest

from appliance.decks.dealer import Dealer
from appliance.decks.shipped import shipped_deck
from appliance.games.action import BOX, Refused
from appliance.games.people.state import STARTING_CHIPS
from appliance.table import rules
from appliance.table.change import World
from appliance.table.commands import Act, Claim, Join, Wake
from appliance.table.copier import Copier
from appliance.table.offers import RESERVED_NAMES
from appliance.table.situation import Situation
from appliance.table.state import Table
from appliance.table.view import Snapshot
from appliance.table.wire import encode
from appliance.timing import Timing
from tests.support.bots import answer_key, next_move

GAMES = ("hollywood", "hollywood-solo", "people")
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus")
ALL_ACTIONS = (
    "start choose star challenge count verdict answerer next category ask bet answer draft paper "
    "time overrule undo pause resume void quit skip drop side flag agree decline withdraw team"
)
ONWARD = {"choose", "star", "verdict", "answerer", "next", "category", "ask", "bet", "answer"}
ONWARD |= {"paper", "overrule", "side_bets", "marks", "resume", "agree", "count", "pick"}
TYPED = "zq-secret"


def seeds(count):
    """One for `make test`, and the rest for `make test-slow`."""
    return [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, count))]


class Party:
    """The pure rules alone: no loop, no pins and no clock."""

    def __init__(self, game, seed, players, on_box=0, answers="written"):
        self.random = Random(seed)
        self.dealer = Dealer([shipped_deck()], seed, {}, set())
        self.table, self.now, self.seed = Table(), 0.0, seed
        self.phones = list(NAMES[:players])
        for name in self.phones:
            self.do(Join(name, name))
        self.do(Act("Ada", "players_on_box", on_box))
        if answers != "written":
            self.do(Act("Ada", "answers", answers))
            self.do(Act("Ada", "length", "quick"))
            self.do(Act("Ben", "level", "child"))
        self.do(Act("Ada", "start", game))

    def tried(self, command, dealer=None):
        world = World(self.now, Timing(), dealer or self.dealer, self.seed, Copier())
        return rules.apply(self.table, command, world)

    def do(self, command):
        outcome = self.tried(command)
        self.table = outcome.table
        self.dealer.keep(outcome.drawn)

    def wait(self, seconds):
        until = self.now + seconds
        while (due := self.table.wake_at()) is not None and due <= until:
            self.now = due
            self.do(Wake())
        self.now = until

    def actions(self, key):
        return Snapshot(Situation(self.table), {}).actions(key)

    def view(self, key):
        return Snapshot(Situation(self.table), {}).view(key, self.now)

    def value_for(self, key, action):
        if action.input != "texts":
            return self.random.choice(action.options).value if action.options else None
        if action.name in RESERVED_NAMES:
            return ["Gran"]
        if action.choices:
            return [self.random.choice(texts) for texts in action.choices]
        right = answer_key()[self.view(key)["card"]["question"]]
        return right if self.random.random() < 0.6 else [f"{TYPED} {key}"] * action.parts

    def stumble_on(self):
        """Mostly play; now and then anything at all that does not end the game."""
        key = self.random.choice(
            [*(player.phone for player in self.table.seated if player.phone), BOX]
        )
        actions = [each for each in self.actions(key) if each.name not in ("quit", "start")]
        actions = [each for each in actions if each.name != "leave" or len(self.table.seated) > 3]
        roll = self.random.random()
        if roll < 0.004:
            self.phones.append(late := f"Late {len(self.phones)}")
            self.do(Join(late, late))
        elif roll < 0.008 and self.table.seated:
            self.phones.append(phone := f"Spare {len(self.phones)}")
            self.do(Claim(phone, self.random.choice(self.table.seated).name))
        elif roll > 0.08:
            actions = [each for each in actions if each.name in ONWARD]
        if actions and roll >= 0.008:
            action = self.random.choice(actions)
            self.do(Act(key, action.name, self.value_for(key, action)))
        self.wait(self.random.choice((0.1, 0.1, 1, 9, 31)))  # the last outlasts a relaxed window


def random_game(game, seed, answers="written"):
    """Yields the party after each move, until the game is over."""
    party = Party(game, seed, players=2 + seed % 4, on_box=seed % 3, answers=answers)
    for _ in range(6000):
        yield party
        if party.table.game.is_over():
            return
        party.stumble_on()
    pytest.fail("nobody won")


@pytest.mark.parametrize("seed", seeds(6))
def test_no_chip_is_made_or_lost_except_through_the_pot(seed):
    for party in random_game("people", seed):
        game = party.table.game
        piles = [pile for each in game.sides for pile in (each.chips, each.ante1, each.ante2)]
        assert sum(piles) + game.pot == STARTING_CHIPS * len(game.sides)
        assert min(piles) >= 0


@pytest.mark.parametrize("seed", seeds(6))
@pytest.mark.parametrize(
    ("game", "answers"),
    [*((game, "written") for game in GAMES), ("people", "choices"), ("quiz", "children")],
)
def test_someone_can_always_move_the_game_on_until_it_is_over(game, answers, seed):
    for party in random_game(game, seed, answers):
        offered = {each.name for key in [*party.phones, BOX] for each in party.actions(key)}
        assert offered & ONWARD or party.table.tune_is_playing or not party.table.is_playing


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", GAMES)
def test_every_offered_action_is_accepted_and_all_others_are_refused(game, seed):
    spare_dealer = Dealer([shipped_deck()], 0, {}, set())
    for party in random_game(game, seed):
        key = party.random.choice([*party.phones, BOX, "stranger"])
        before = msgspec.json.encode(party.table)
        offered = {action.name: action for action in party.actions(key)}
        for name, action in offered.items():
            party.tried(Act(key, name, party.value_for(key, action)), spare_dealer)
            with pytest.raises(Refused):
                party.tried(Act(key, name, party.random.choice((1.0, "?", [0], {}, -1))))
        for name in set(ALL_ACTIONS.split()) - set(offered):
            with pytest.raises(Refused):
                party.tried(Act(key, name, party.random.choice((None, 1, "stands", "SONG"))))
        assert msgspec.json.encode(party.table) == before


def texts_in(content):
    if isinstance(content, dict):
        content = list(content.values())
    if isinstance(content, list):
        return {text for each in content for text in texts_in(each)}
    return {content}


@pytest.mark.parametrize("seed", seeds(3))
def test_no_people_view_holds_a_question_or_an_answer_too_early(seed):
    for party in random_game("people", seed):
        turn = party.table.game.turn
        for key in [*party.phones, "stranger"]:
            view, seat = party.view(key), party.table.seat(key)
            if turn.player not in turn.bets:
                assert view["card"] is None
            if turn.phase == "answer":
                others = [a for side, a in turn.answers.items() if not seat or side != seat.side]
                secrets = {text for a in others for text in a.texts if text.startswith(TYPED)}
                secrets |= {text for part in turn.card.parts for text in part.answers}
                own = set(view.pop("your_answer", ())) | texts_in(view.pop("your_drafts", []))
                if turn.are_choices_shown:  # where the answer is one among the others
                    secrets -= {part.answer for part in turn.card.parts}
                assert not secrets & texts_in(view) - {side["name"] for side in view["sides"]} - {
                    side["colour"] for side in view["sides"]
                }
                assert not own or seat.side in turn.answers


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("game", GAMES[:2])
def test_no_hollywood_view_holds_a_question_or_an_example_too_early(game, seed):
    for party in random_game(game, seed):
        current = party.table.game.round
        for key in [*party.phones, "stranger"]:
            seat, seen = party.table.seat(key), texts_in(party.view(key))
            for index, prompt in enumerate(current.card.prompts):
                is_played = index == current.picked and current.phase not in ("choose", "ready")
                if not (is_played or (len(current.counts) == 2 and current.phase == "result")):
                    assert prompt.question not in seen or seat.side == current.drawer
                assert current.phase == "result" or not seen & set(prompt.examples)


def questions_in_a_bot_game(seed):
    party, questions = Party("people", seed, players=4), 0
    while party.table.is_playing:
        for key in party.phones:
            if party.table.is_playing and (move := next_move(party.view(key), party.random)):
                questions += move[0] == "next" and party.table.game.turn.phase == "reveal"
                party.do(Act(key, *move))
    return questions


@pytest.mark.slow
def test_four_bots_who_are_right_half_the_time_finish_in_35_to_60_questions():
    assert 35 <= median(questions_in_a_bot_game(seed) for seed in range(41)) <= 60


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", [*GAMES, "quiz"])
def test_a_view_lists_just_what_is_offered_however_much_of_it_was_kept(game, seed):
    for party in islice(random_game(game, seed), 150):
        snapshot = Snapshot(Situation(party.table), {})
        for key in party.phones:
            offered = msgspec.json.decode(encode(snapshot.actions(key)))
            assert snapshot.view(key, party.now)["actions"] == offered
