"""A new game deals in those who are here, and nobody is dealt in or dropped unannounced."""

import pytest

from appliance.games.action import BOX
from appliance.table.commands import Join
from tests.support.evening import HOUR, side_names, star_agrees, win
from tests.support.listener import choose


@pytest.fixture
def family(box):
    """Ada and Ben have phones. Gran and a child without a name play on the box."""
    box.join("Ada", "Ben")
    box.act("Ada", "add_player", ["Gran"])
    box.act("Ada", "add_player", [""])
    box.act("Ada", "player_level", {"name": "Yellow", "level": "child"})
    return box


def levels_on_box(box):
    return {player["name"]: player["level"] for player in box.view()["box_players"]}


@pytest.mark.parametrize("is_switched_off", [True, False])
def test_last_nights_box_players_are_listed_but_not_dealt_in(make_box, family, is_switched_off):
    family.act("Ada", "start", "people")
    family.act(BOX, "quit")
    box = make_box(saved=family.saved) if is_switched_off else family
    box.now += 2 * HOUR
    box.settle()
    box.view("Ada")
    box.join("Dev")
    assert box.view()["left_out"] == ["Ben", "Gran", "Yellow"]
    box.act("Ada", "start", "people")
    assert side_names(box) == ["Ada", "Dev"]


def test_after_a_power_cut_one_tap_brings_each_back_at_their_level(make_box, family):
    box = make_box(saved=family.saved)
    for name in ("Gran", "Yellow"):
        box.act("Ada", "add_player", [name])
    assert levels_on_box(box) == {"Gran": "any", "Yellow": "child"}


def test_a_rematch_the_next_evening_says_whom_it_leaves_out(make_box, family):
    family.act("Ada", "start", "hollywood-solo")
    win(family, "Ada")
    box = make_box(saved=family.saved)
    box.view("Ben")
    box.act("Ada", "start", "hollywood-solo")
    assert box.view()["notice"]["text"] == "Playing without Gran and Yellow."


def test_the_box_says_whom_a_smaller_number_leaves_out(family):
    choose(family, "^People$", "^None$")
    assert "Playing without Gran." in family.said


def test_a_game_that_is_carried_on_keeps_its_box_players_for_the_rematch(make_box, family):
    family.act("Ada", "start", "hollywood-solo")
    box = make_box(saved=family.saved)
    box.view("Ben")
    box.act("Ada", "carry_on")
    win(box, "Ada")
    box.act("Ada", "start", "people")
    assert side_names(box) == ["Ada", "Ben", "Gran", "Yellow"]


def test_beside_tonights_phones_the_box_does_not_offer_last_nights_players(make_box, family):
    family.act("Ada", "start", "people")
    family.act(BOX, "quit")
    box = make_box(saved=family.saved)
    box.join("Dev", "Eve")
    choose(box, "^People$")
    box.press("star")
    assert side_names(box) == ["Dev", "Eve"]


def test_a_colours_level_is_not_kept_for_a_stranger(make_box):
    box = make_box()
    for _ in range(2):
        choose(box, "^People$", "^2$")
        assert box.table.player_named("Red").level.name == "any"
        box.press("star")
        assert box.table.player_named("Red").level.name == "child"
        box.act(BOX, "quit")
        box = make_box(saved=box.saved)


@pytest.mark.parametrize(
    ("presses", "levels"),
    [
        (["left"], ["any", "any", "any"]),
        (["star"], ["child", "any", "any"]),
        (["right", "star"], ["child", "child", "any"]),
    ],
)
def test_the_box_asks_whether_a_child_is_playing_but_not_again_at_a_rematch(box, presses, levels):
    choose(box, "^People$", "^3$")
    assert box.said[-1].startswith("Is a child playing?")
    for button in presses:
        box.press(button)
    assert [player.level.name for player in box.table.at_table] == levels
    box.act(BOX, "quit")
    choose(box, "^People$")
    box.press("star")
    assert box.view()["game"] == "people"
    assert [player.level.name for player in box.table.at_table] == levels


def test_an_unnamed_child_keeps_their_level_when_the_first_phone_joins(box):
    choose(box, "^People$", "^2$")
    box.press("star")
    box.act(BOX, "quit")
    box.join("Ada")
    assert (levels_on_box(box), box.view()["left_out"]) == ({"Red": "child"}, ["Blue"])
    assert box.view()["notice"]["text"] == "Playing without Blue."


def test_and_when_a_phone_picks_their_colour(family):
    family.act("Ada", "token", "Yellow")
    assert levels_on_box(family) == {"Gran": "any", "Red": "child"}


def test_box_players_stay_when_the_only_phone_rejoins(box):
    box.join("Ada")
    box.act("Ada", "players_on_box", 2)
    box.act("Ada", "leave")
    box.join("Ada")
    assert box.view()["on_box"] == ["Blue", "Green"]


def test_box_players_stay_when_the_tokens_run_out_and_the_lobby_says_so(family):
    family.join("Cleo", "Dev", "Eve", "Fay", "Gus")
    assert family.view()["on_box"] == ["Gran", "Yellow"]
    assert "seven tokens" in family.view()["warning"]


@pytest.mark.parametrize("name", ["Ben", "Gran"])
def test_a_rematch_leaves_out_a_player_who_was_taken_out(family, name):
    family.act("Ada", "start", "hollywood-solo")
    family.act(BOX, "drop", name)
    win(family, "Ada")
    family.act("Ada", "start", "hollywood-solo")
    assert name not in side_names(family)
    assert family.view()["notice"]["text"] == f"Playing without {name}."


@pytest.mark.parametrize("move", [("deal_me_in",), ("start", "people")])
def test_until_they_ask_to_be_dealt_in_or_start_a_game(family, move):
    family.act("Ada", "start", "people")
    family.act(BOX, "drop", "Ben")
    family.act(BOX, "quit")
    family.act("Ben", *move)
    assert "Ben" in (side_names(family) or family.view()["dealt_in"])


def test_a_colour_that_a_phone_took_over_is_not_dealt_in_again(family):
    family.act("Ada", "start", "people")
    family.join("Kid")
    family.act("Kid", "side", "Yellow")
    star_agrees(family)
    family.act(BOX, "quit")
    assert family.view()["dealt_in"] == ["Ada", "Ben", "Gran", "Kid"]
    assert family.view()["seats"][-1]["level"] == "child"


def test_one_colour_picked_on_different_evenings_makes_no_team(make_box):
    box = make_box()
    for name in ("Ada", "Ben"):
        box.join(name)
        box.act(name, "token", "Green")
        box = make_box(saved=box.saved)
    box.view("Ben")
    box.act("Ada", "start", "people")
    assert side_names(box) == ["Ada", "Ben"]


def test_a_token_is_kept_for_a_player_who_leaves(box):
    box.join("Ada")
    box.act("Ada", "token", "White")
    box.act("Ada", "leave")
    box.submit(Join("another phone", "Ada"))
    assert box.view()["seats"][0]["colour"] == "White"


@pytest.mark.parametrize("is_switched_off", [True, False])
def test_a_claim_does_not_outlive_the_evening(make_box, family, is_switched_off):
    family.act("Ada", "start", "people")
    family.claim("stranger", "Ada")
    box = make_box(saved=family.saved) if is_switched_off else family
    box.now += 2 * HOUR
    box.settle()
    assert box.view()["requests"] == []


def test_after_carry_on_a_new_guest_can_still_ask_for_a_new_game(make_box, family):
    family.act("Ada", "start", "people")
    box = make_box(saved=family.saved)
    box.join("Dev")
    box.act("Dev", "carry_on")
    box.act("Dev", "quit")
    assert box.view()["game"] == "people"
    star_agrees(box)
    assert box.view()["game"] is None
