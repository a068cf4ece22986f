"""People with no phones: how few presses it takes, and what the box tells the table."""

from random import Random
from statistics import mean, median

import pytest

from appliance.games.people.track import QUICK_START
from appliance.table.commands import Correct
from tests.support.box import hollywood_card, people_cards
from tests.support.listener import Listener


@pytest.fixture
def people(box):
    """Red is on turn, and all four stand on space 1, which is SONG."""
    box.stack(*people_cards())
    box.act("box", "start", "people")
    box.act("box", "players", 4)
    box.act("box", "children", 0)
    while box.view()["turn"] != "Red":
        box.act("box", "skip", box.view()["turn"])
    box.said.clear()
    for name in ("Yellow", "Green", "Blue", "Red"):
        box.submit(Correct(name, "position", [1]))
    return box


def press(box, *buttons):
    for button in buttons:
        box.press(button)


def positions(box):
    return [side["position"] for side in box.view()["sides"]]


def blue_joins_in(box):
    press(box, "star", "right", "star", "left", "left", "star")


@pytest.mark.parametrize(("mark", "space"), [("star", 4), ("left", 1)])
def test_a_turn_that_nobody_joins_takes_four_presses_and_the_token_moves_unasked(
    people, mark, space
):
    press(people, "star", "star", "star", mark)
    assert (positions(people)[0], people.view()["turn"]) == (space, "Blue")


@pytest.mark.parametrize(("mark", "spaces"), [("star", [4, 3, 1, 1]), ("left", [1, 0, 1, 1])])
def test_it_takes_one_press_when_everybody_or_nobody_was_right(people, mark, spaces):
    blue_joins_in(people)
    press(people, mark)
    assert positions(people) == spaces


def test_when_some_were_right_the_box_asks_each(people):
    blue_joins_in(people)
    press(people, "right", "left", "star")
    assert positions(people) == [1, 3, 1, 1]


def test_after_a_yes_or_no_question_the_star_always_means_yes(people):
    press(people, "star", "right")
    assert people.said[-1].startswith("Blue, bet 2?")
    press(people, "star")
    assert people.side("Blue")["bet"] == 2


def test_a_bet_that_is_stepped_to_says_where_it_lands(people):
    assert "Red, bet 3 on SONG?" in people.said[-1]
    press(people, "right")
    assert people.said[-1] == "4, to reach 5."
    press(people, "star", "right", "star")
    assert people.said[-2] == "To reach 3."


def test_the_box_gives_a_low_hand_lost_chips_and_a_new_leader(people):
    people.submit(Correct("Red", "ante2", [2]))
    people.submit(Correct("Red", "chips", [5]))
    assert "You have 5 chips." in people.said[-1]
    blue_joins_in(people)
    press(people, "right", "left", "star")
    assert {"Red loses 2 chips.", "Blue moves to 3.", "Blue leads."} <= set(people.said)


def test_the_standings_come_every_second_round(people):
    people.said.clear()
    press(people, *["star"] * 4)
    for _ in range(7):
        people.act("box", "skip", people.view()["turn"])
    [standings] = [each for each in people.said if "Red 4." in each]
    assert standings.endswith(": Red 4. Blue, Green and Yellow 1.")


def test_each_rule_and_category_is_explained_the_first_time_that_it_matters(box):
    box.act("box", "answers", "written")
    box.act("box", "length", "full")
    box.act("box", "start", "people")
    box.act("box", "players", 4)
    box.act("box", "children", 0)
    Listener(box, Random(1), is_fussy=True).play()
    assert box.said.count("JOCKS is sport.") == 1
    assert len([each for each in box.said if "wrong side bet moves you back" in each]) == 1


def test_four_players_average_under_nine_presses_and_the_quick_game_is_under_thirty_turns(make_box):
    turns, presses = [], []
    for seed in range(5):
        box = make_box(seed=seed)
        box.act("box", "length", "quick")
        box.act("box", "start", "people")
        box.act("box", "players", 4)
        box.act("box", "children", 0)
        assert positions(box) == [QUICK_START] * 4
        Listener(box, Random(seed)).play()
        turns.append(box.view()["turn_number"])
        presses.append(box.presses / turns[-1])
    assert mean(presses) <= 9
    assert 12 <= median(turns) <= 30


def test_after_a_hollywood_card_the_box_offers_what_could_have_been_said(box):
    box.stack(hollywood_card())
    press(box, "star", "star")
    box.run_out()
    press(box, "star")
    assert box.said[-2] == "You could have said: Titanic. Jaws."
