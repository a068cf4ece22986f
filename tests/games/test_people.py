"""People's tokens, track and finish. Ada is on turn; Ben and Cleo sit to her left."""

from collections import Counter

import pytest

from appliance.decks.card import CATEGORIES, Part, PeopleCard
from appliance.games.action import Refused
from appliance.games.people.track import FINISH, QUICK_START, SHORT_START, TRACK
from tests.support.box import people_cards
from tests.support.people import RIGHT, WRONG, begin, chips, first, play, positions, set_score


def test_each_token_has_its_own_colour_twenty_chips_and_two_empty_antes(box):
    names = list("ABCDEFG")
    box.join(*names)
    box.act("A", "start", "people")
    assert len({side["colour"] for side in box.view()["sides"]}) == 7
    assert [chips(box, name) for name in names] == [(20, 0, 0)] * 7
    assert positions(box) == [0] * 7


def test_a_game_needs_two_tokens_and_never_has_more_than_seven(box):
    box.join("A")
    assert "people" not in box.offers("A")["start"]
    box.join(*"BCDEFGHI")
    box.act("A", "start", "people")
    assert len(box.view()["sides"]) == 7


def test_play_passes_to_the_left(box):
    begin(box)
    turns = []
    for _ in range(4):
        turns.append(player := box.view()["turn"])
        play(box, **{player: (1, WRONG)})
    assert turns == ["Ada", "Ben", "Cleo", "Ada"]


def test_a_used_question_goes_to_the_back_and_stays_there_in_a_later_game(make_box):
    songs = [PeopleCard("SONG", (Part(f"Song {n}?", "A"),)) for n in range(5)]
    box, asked = make_box(), []
    for seed in range(7):
        box.stack(*songs)
        box.join("Ada", "Ben")
        box.act("Ada", "first", "Ada")
        box.act("Ada", "start", "people")
        box.act("Ada", "category", "SONG")
        asked.append(box.act("Ada", "bet", 1) or box.view()["card"]["question"])
        box.act("box", "quit")
        box = make_box(saved=box.saved, seed=seed)
    assert len(set(asked[:5])) == 5
    assert asked[5:] == asked[:2]


def test_the_track_has_four_kinds_of_space_and_each_category_equally_often():
    assert 48 <= len(TRACK) <= 60
    assert {space.kind for space in TRACK} == {"regular", "choose", "everyone", "ask"}
    for kind in ("regular", "everyone"):
        counts = Counter(space.category for space in TRACK if space.kind == kind)
        assert counts == dict.fromkeys(CATEGORIES, counts["SONG"])
    assert TRACK[0].kind == "choose"
    assert pytest.approx(len(TRACK) / 3, abs=2) == SHORT_START


@pytest.mark.parametrize("start", [0, len(TRACK) // 3, QUICK_START])
def test_each_third_of_the_track_has_its_share_of_each_kind_of_space(start):
    kinds = Counter(space.kind for space in TRACK[start : start + len(TRACK) // 3])
    assert (kinds["everyone"], kinds["ask"], kinds["choose"] > 0) == (2, 2, True)


def test_the_first_token_across_the_line_wins_and_the_last_space_is_not_across(box):
    begin(box, players=("Ada", "Ben"))
    set_score(box, "Ada", position=FINISH - 2)
    set_score(box, "Ben", position=FINISH - 1)
    play(box, Ada=(1, RIGHT))
    assert box.view()["winner"] is None
    play(box, Ben=(1, RIGHT))
    assert (box.view()["winner"], box.speaker.jingles[-1]) == ("Ben", "win")


@pytest.mark.parametrize(
    ("ada", "ben", "cleo", "winner"), [(3, 2, 2, "Ada"), (2, 2, 2, "Ben"), (2, 1, 2, "Cleo")]
)
def test_if_several_cross_the_furthest_wins_then_the_one_on_turn_then_the_next_to_the_left(
    box, ada, ben, cleo, winner
):
    begin(box)
    box.act("box", "skip", "Ada")
    for name in ("Ada", "Ben", "Cleo"):
        set_score(box, name, position=FINISH - 1)
    play(box, Ada=(ada, RIGHT), Ben=(ben, RIGHT), Cleo=(cleo, RIGHT))
    assert box.view()["winner"] == winner


def test_the_shorter_game_starts_on_the_first_choose_and_tokens_may_still_fall_back(box):
    box.stack(*people_cards())
    box.join("Ada", "Ben")
    box.act("Ada", "length", "short")
    box.act("Ada", "first", "Ada")
    box.act("Ada", "start", "people")
    assert positions(box) == [first("choose", after=1)] * 2
    box.act("Ada", "category", "SONG")
    play(box, Ada=(1, WRONG), Ben=(3, WRONG))
    assert positions(box)[1] == SHORT_START - 3


def test_a_team_shares_a_token_any_member_may_act_and_unequal_teams_get_a_warning(box):
    box.stack(*people_cards())
    box.join("Ada", "Ben", "Cleo")
    box.act("Cleo", "token", "Red")
    box.act("Ada", "first", "Ada")
    assert "more players than others" in box.view()["warning"]
    box.act("Ada", "start", "people")
    assert [side["name"] for side in box.view()["sides"]] == ["Team Red", "Ben"]
    box.act("Cleo", "category", "SONG")
    box.act("Ada", "bet", 2)
    box.act("Cleo", "answer", RIGHT)
    assert box.view("Ada")["your_answer"] == RIGHT
    with pytest.raises(Refused):
        box.act("Ada", "answer", WRONG)
