"""What every game in the catalogue must do. `test_recipe.py` runs this on new games too."""

from random import Random

import msgspec
import pytest

from appliance.games.action import BOX
from appliance.games.catalogue import GAMES, missing_parts
from appliance.speech.phrases import speech_of
from appliance.table.game_list import games_view
from appliance.table.offers import RESERVED_NAMES
from appliance.table.state import Table
from tests.support.bots import answer_key

PHONES = ("Ada", "Ben", "Cleo")
MOST_MOVES = 4000
MOVES_WITHOUT_A_CONTEST = 40
SLOWING = ("take_back", "draft", "late_answer", "challenge", "tally", "time")

pytestmark = pytest.mark.parametrize("game", GAMES)


def start_on_phones(box, game):
    box.join(*PHONES)
    box.act("Ada", "start", game)


def games_own(box, key):
    return [each for each in box.loop.feed.latest.actions(key) if each.name not in RESERVED_NAMES]


def take(box, key, action, random):
    if action.input == "texts" and action.name in RESERVED_NAMES:
        value = ["family"]  # the table asks for a name, and only a game for an answer
    elif action.input == "texts":
        value = answer_key()[box.view(key)["card"]["question"]]
    else:
        value = random.choice(action.options).value if action.options else None
    box.act(key, action.name, value)
    if box.table.requests:
        box.agree(BOX)


def moves_on_phones(box, random):
    """Yields before each move, and ends with the game."""
    is_contest = box.table.game.is_contest()
    for _ in range(MOST_MOVES if is_contest else MOVES_WITHOUT_A_CONTEST):
        yield
        if not box.table.is_playing:
            return
        key = random.choice(PHONES)
        if actions := [each for each in games_own(box, key) if each.name not in SLOWING]:
            take(box, key, actions[0], random)
        if box.table.wake_at() and random.random() < 0.4:
            box.now = box.table.wake_at()
            box.settle()
    assert not is_contest, "nobody won"


def test_it_has_every_required_part_and_a_poster(game):
    assert missing_parts(GAMES[game]) == []
    assert game in [poster["name"] for poster in games_view()["games"]]


def test_it_plays_to_its_end_on_phones_and_a_contest_goes_into_the_history(box, game):
    start_on_phones(box, game)
    for _ in moves_on_phones(box, Random(1)):
        view = box.view()
        assert isinstance(view["phase"], str)
        assert all({"name", "colour"} <= set(side) for side in view["sides"])
    if GAMES[game].is_contest():
        assert box.saved.history[1]["winners"] == view["winners"]
        assert bool(view["winners"]) == (GAMES[game].seating != "together")
        assert box.saved.history[1]["sides"] == view["sides"]
    else:
        assert box.saved.history == {}


def test_it_plays_to_its_end_on_the_box_by_the_star_alone(box, game):
    box.act(BOX, "start", game)
    is_contest = GAMES[game].is_contest()
    for _ in range(MOST_MOVES if is_contest else MOVES_WITHOUT_A_CONTEST // 8):
        if box.view()["is_over"]:
            break
        box.press("star")
        if box.speaker.tune:
            box.press("star")
            box.now += box.seconds_left or 0
            box.wait(2)
    assert (box.view()["game"], box.view()["is_over"]) == (game, is_contest)


def test_it_takes_no_name_of_the_tables_and_its_state_survives_saving(box, game):
    start_on_phones(box, game)
    for _ in moves_on_phones(box, Random(2)):
        table = box.table
        for actor in (BOX, *table.game.around()):
            assert not {action.name for action in table.game.actions(actor)} & RESERVED_NAMES
        assert msgspec.json.decode(msgspec.json.encode(table), type=Table) == table
        assert speech_of(table.game.recap()).text == table.game.recap()


def test_whatever_the_table_offers_in_it_can_be_done(make_box, game):
    box, random, tried = make_box(), Random(3), set()
    start_on_phones(box, game)
    moments = []
    for _ in moves_on_phones(box, random):
        for key in (BOX, "Ada"):
            for action in box.loop.feed.latest.actions(key):
                if action.name in RESERVED_NAMES and (key, action.name, action.label) not in tried:
                    tried.add((key, action.name, action.label))
                    moments.append((msgspec.json.encode(box.table), key, action))
    for stored, key, action in moments:
        box = make_box(saved=type(box.saved)(msgspec.json.decode(stored, type=Table)))
        for phone in PHONES:
            box.view(phone)
        box.act(BOX, "carry_on") if "carry_on" in box.offers() else None
        if action.name in box.offers(key):
            take(box, key, action, random)
    assert {"pause", "quit"} <= {name for _, name, _ in tried}
