"""One person is one player, however they spell their name and whichever phone they hold."""

import pytest

from appliance.games.action import BOX
from appliance.table.commands import Join
from appliance.table.players import MOST_KNOWN
from appliance.table.seats import KnownPlayer
from tests.support.evening import side_names, star_agrees, win, winners, write


def seats(box):
    return {seat["name"]: seat.get("level") for seat in box.view()["seats"]}


@pytest.mark.parametrize(
    ("first", "later"),
    [("Ada", "ADA"), ("D'Arcy", "D\u2019Arcy"), ("Ada", "A\u200dda\ufe0f"), ("Zoë", "Zoe\u0308")],
)
def test_a_name_that_reads_the_same_is_the_same_player(box, first, later):
    box.join(first)
    box.act(first, "level", "child")
    box.act(first, "leave")
    box.submit(Join("another phone", later))
    assert (list(seats(box).values()), len(box.table.players)) == (["child"], 1)


def test_two_seats_never_have_names_that_read_the_same(box):
    box.join("D'Arcy", "D\u2019Arcy")
    assert list(seats(box)) == ["D'Arcy", "D\u2019Arcy 2"]


def test_a_best_score_survives_a_new_phone_and_a_new_name(box, make_box):
    box.join("Ada")
    box.saved.table.player_on("Ada").best_scores["quiz"] = 7
    box = make_box(saved=box.saved)
    box.act("Ada", "leave")
    box.submit(Join("another phone", "ADA"))
    box.submit(Join("another phone", "Countess"))
    box.act("another phone", "start", "quiz")
    assert box.view()["best"] == 7


def test_a_player_on_the_box_who_finds_a_phone_is_listed_once_with_their_level(box):
    box.join("Ada")
    box.act("Ada", "add_player", ["Gran"])
    box.act("Ada", "player_level", {"name": "Gran", "level": "easy"})
    box.join("gran")
    assert (seats(box), box.view()["on_box"]) == ({"Ada": "any", "gran": "easy"}, [])


def test_in_a_game_they_need_the_star_to_take_their_token_over(box):
    box.join("Ada")
    box.act("Ada", "add_player", ["Gran"])
    box.act("Ada", "start", "people")
    box.join("Gran")
    assert (box.view("Gran")["you"], box.view()["on_box"]) == (None, ["Gran"])
    box.act("Gran", "side", "")
    star_agrees(box)
    assert (box.view("Gran")["you"], side_names(box)) == ("Gran", ["Ada", "Gran"])


def test_a_rename_takes_neither_the_name_nor_the_level_of_a_player_on_the_box(box):
    box.join("Ada")
    box.act("Ada", "add_player", ["Kid"])
    box.act("Ada", "player_level", {"name": "Kid", "level": "child"})
    box.submit(Join("Ada", "Kid"))
    assert (seats(box), box.view()["on_box"]) == ({"Kid 2": "any"}, ["Kid"])


def test_someone_who_lost_their_cookie_is_asked_and_gets_their_own_seat_back(box):
    box.join("Ada", "Cleo")
    with pytest.raises(KnownPlayer, match="knows Cleo"):
        box.submit(Join("fresh", "cleo", "ask"))
    box.submit(Join("fresh", "cleo", "claim"))
    assert box.view("fresh")["seat"] is None
    star_agrees(box)
    assert (box.view("fresh")["seat"], box.view()["dealt_in"]) == ("Cleo", ["Ada", "Cleo"])


def test_a_namesake_is_someone_else_with_a_number(box):
    box.join("Sam")
    box.act("Sam", "level", "child")
    box.act("Sam", "leave")
    box.submit(Join("other", "Sam", "new"))
    assert seats(box) == {"Sam 2": "any"}


def test_a_phone_that_is_handed_on_is_asked_whether_it_is_still_its_owners(box):
    box.join("Ada")
    box.act("Ada", "level", "child")
    box.act("Ada", "leave")
    with pytest.raises(KnownPlayer, match="Ada"):
        box.submit(Join("Ada", "Ben", "ask"))
    box.submit(Join("Ada", "Ben", "new"))
    assert (seats(box), box.view()["known_names"]) == ({"Ben": "any"}, ["Ada"])


def test_typing_a_writers_name_does_not_give_their_cards(box):
    box.join("Ada")
    write(box, "Ada", "Where was I born?")
    box.act("Ada", "leave")
    box.submit(Join("stranger", "Ada"))
    assert box.view("stranger")["seat"] == "Ada 2"


def test_a_token_that_is_out_is_renamed_with_its_player(box):
    box.join("Ada", "Ben", "Cleo")
    box.act("Ada", "start", "people")
    box.act(BOX, "drop", "Cleo")
    box.submit(Join("Cleo", "Cleopatra"))
    box.act("Cleo", "side", "")
    star_agrees(box)
    assert side_names(box) == ["Ada", "Ben", "Cleopatra"]


def test_a_player_called_gold_does_not_rename_the_team(box):
    box.join("Gold", "Ben")
    box.act("Ben", "start", "hollywood")
    box.submit(Join("Gold", "Goldie"))
    assert side_names(box) == ["Gold", "Silver"]


def test_wins_follow_a_rename_and_do_not_pass_to_whoever_takes_the_old_name(box):
    box.join("Ada", "Ben")
    box.act("Ada", "start", "hollywood-solo")
    win(box, "Ada")
    box.submit(Join("Ada", "Countess"))
    box.submit(Join("Ben", "Ada"))
    assert winners(box) == ["Countess"]


def test_a_removed_players_first_button_leads_back_to_their_token(box):
    box.join("Ada", "Ben")
    box.act("Ada", "start", "people")
    box.act(BOX, "remove", "Ben")
    box.join("Ben")
    box.act("Ben", "side", box.offers("Ben")["side"][0])
    star_agrees(box)
    assert (side_names(box), box.view("Ben")["you"]) == (["Ada", "Ben"], "Ben")


def test_a_flood_of_names_pushes_out_nobody_who_has_played(box):
    box.join("Ada", "Ben")
    box.act("Ada", "start", "people")
    box.act(BOX, "quit")
    box.act("Ben", "leave")
    for number in range(MOST_KNOWN):
        box.join(f"Guest {number}")
        box.act(f"Guest {number}", "leave")
    assert (len(box.table.players), box.view()["known_names"][-1]) == (MOST_KNOWN, "Ben")
