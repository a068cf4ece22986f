"""People's bets on each kind of space, and what they pay. Ada is on turn, then Ben and Cleo."""

import pytest

from appliance.decks.card import CATEGORIES
from appliance.games.people.track import TRACK
from tests.support.people import RIGHT, WRONG, begin, chips, play, positions, set_score


def test_the_player_on_turn_bets_one_to_six_before_anyone_sees_the_question(box):
    begin(box)
    assert box.offers("Ada")["bet"] == [1, 2, 3, 4, 5, 6]
    assert "bet" not in box.offers("Ben")
    assert [box.view(name)["card"] for name in ("Ada", "Ben", "")] == [None] * 3
    box.act("Ada", "bet", 4)
    assert chips(box, "Ada") == (16, 4, 0)


def test_nobody_bets_more_than_their_hand(box):
    begin(box)
    set_score(box, "Ada", chips=2)
    set_score(box, "Ben", chips=1)
    set_score(box, "Cleo", chips=0)
    assert box.offers("Ada")["bet"] == [1, 2]
    box.act("Ada", "bet", 2)
    assert box.offers("Ben")["bet"] == [0, 1]
    assert box.view()["awaited"] == ["Ada", "Ben"]


def test_on_choose_a_category_the_player_picks_and_the_token_stays_put(box):
    space = begin(box, "choose")
    assert box.offers("Ada")["category"] == list(CATEGORIES)
    box.act("Ada", "category", "JOCKS")
    box.act("Ada", "bet", 1)
    assert (box.view()["card"]["category"], positions(box)) == ("JOCKS", [space] * 3)


def test_on_a_regular_space_opponents_see_the_question_and_then_pass_or_bet_one_to_three(box):
    space = begin(box)
    box.act("Ada", "bet", 1)
    assert box.view("Ben")["card"]["category"] == TRACK[space].category
    assert box.offers("Ben")["bet"] == [0, 1, 2, 3]


def test_a_right_answer_moves_the_token_ahead_by_the_bet(box):
    space = begin(box)
    play(box, Ada=(5, RIGHT), Ben=(2, RIGHT))
    assert positions(box) == [space + 5, space + 2, space]


def test_after_a_wrong_answer_the_player_on_turn_stays_and_an_opponent_moves_back(box):
    space = begin(box)
    play(box, Ada=(5, WRONG), Ben=(2, WRONG))
    assert positions(box) == [space, space - 2, space]


def test_nobody_goes_behind_start(box):
    begin(box)
    set_score(box, "Ben", position=1)
    play(box, Ada=(1, WRONG), Ben=(3, WRONG))
    assert box.side("Ben")["position"] == 0


@pytest.mark.parametrize(("ante2", "after"), [(0, (20, 0, 0)), (2, (22, 0, 0)), (7, (23, 0, 4))])
def test_a_right_answer_takes_back_ante_one_and_as_many_again_from_ante_two(box, ante2, after):
    begin(box)
    set_score(box, "Ada", ante2=ante2)
    play(box, Ada=(3, RIGHT))
    assert chips(box, "Ada") == after


def test_a_wrong_answer_sends_ante_two_to_the_pot_and_ante_one_to_ante_two(box):
    begin(box)
    set_score(box, "Ben", ante2=5)
    set_score(box, "Cleo", ante2=4)
    pot = box.view()["pot"]
    play(box, Ada=(1, RIGHT), Ben=(2, WRONG))
    assert (chips(box, "Ben"), box.view()["pot"] - pot) == ((18, 0, 2), 5)
    assert chips(box, "Cleo") == (20, 0, 4)  # who did not bet moves no chips


def test_the_chip_examples_one_after_another(box):
    both, one, neither = ["Lovelace", "Babbage"], ["Lovelace", ""], ["", ""]
    space = begin(box, parts=2, players=("Ada", "Ben"))
    for bet, texts, *expected in (
        (5, neither, 15, 5, 0, 0),
        (2, one, 17, 3, 0, 2),
        (4, neither, 13, 4, 3, 0),
        (6, both, 17, 0, 3, 12),
        (6, neither, 11, 6, 3, 0),
        (6, neither, 5, 6, 9, 0),
        (5, neither, 0, 5, 15, 0),
    ):
        play(box, Ada=(bet, texts))
        ada = box.side("Ada")
        assert [ada["chips"], ada["ante2"], box.view()["pot"], ada["position"] - space] == expected
        set_score(box, "Ada", position=space)
        box.act("box", "skip", "Ben")
    box.act("Ada", "next")
    assert (chips(box, "Ada"), box.view()["turn"], positions(box)[0]) == ((6, 0, 5), "Ben", space)


@pytest.mark.parametrize(
    ("texts", "move"), [(["Lovelace", "Babbage"], 6), (["Lovelace", "x"], 3), (["x", "Babbage"], 3)]
)
def test_both_parts_right_doubles_the_move_and_either_part_counts_as_right(box, texts, move):
    space = begin(box, parts=2)
    set_score(box, "Ada", ante2=9)
    play(box, Ada=(3, texts))
    assert (positions(box)[0] - space, chips(box, "Ada")) == (move, (23, 0, 6))


def test_when_everyone_can_play_all_bets_come_first_and_nobody_moves_back(box):
    space = begin(box, "everyone")
    assert box.offers("Ben")["bet"] == [0, 1, 2, 3, 4, 5, 6]
    box.act("Ben", "bet", 6)
    box.act("Ada", "bet", 2)
    assert box.view("Ada")["card"] is None
    play(box, Ada=(2, WRONG), Ben=(6, WRONG), Cleo=(5, RIGHT))
    assert (positions(box), chips(box, "Ben")) == ([space, space, space + 5], (14, 0, 6))


def test_time_can_be_called_on_the_betting_too(box):
    begin(box, "everyone")
    box.act("Ben", "bet", 4)
    box.act("Ben", "time")
    box.run_out()
    assert [side["bet"] for side in box.view()["sides"]] == [1, 4, 0]
    assert box.view()["card"] is not None


@pytest.mark.parametrize(
    ("texts", "moves", "asker"),
    [
        (["Lovelace", "x"], [4, 0, 4], (20, 0, 0)),
        (["Lovelace", "Babbage"], [8, 0, 8], (20, 0, 0)),
        (["x", "x"], [0, 0, -4], (16, 0, 4)),
    ],
)
def test_ask_another_player_moves_both_or_only_the_one_asked_and_only_the_askers_chips(
    box, texts, moves, asker
):
    space = begin(box, "ask", parts=2)
    set_score(box, "Cleo", chips=0, ante2=3)
    box.act("Ada", "category", "TUBE")
    assert box.offers("Ada")["ask"] == ["Ben", "Cleo"]
    box.act("Ada", "ask", "Cleo")
    box.act("Ada", "bet", 4)
    assert box.view()["awaited"] == ["Cleo"]
    box.act("Cleo", "answer", texts)
    box.act("Ada", "next")
    assert [position - space for position in positions(box)] == moves
    assert (chips(box, "Ada"), chips(box, "Cleo")) == (asker, (0, 0, 3))


def test_out_of_chips_the_turn_is_to_take_six_from_the_pot(box):
    begin(box)
    set_score(box, "Ben", chips=0, ante2=4)
    play(box, Ada=(1, RIGHT))
    assert "bet" not in box.offers("Ben")
    box.act("Ben", "next")
    assert (chips(box, "Ben"), box.view()["turn"]) == ((6, 0, 4), "Cleo")
