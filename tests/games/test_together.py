"""Hollywood together."""

import pytest

from appliance.games.action import BOX, Refused
from tests.support.box import hollywood_card

GAME = "hollywood-together"


def answer(box, count, key=BOX):
    """Start the tune, give so many answers, and let it run out."""
    for _ in range(1 + count):
        box.act(key, "star")
        box.wait(1)
    box.run_out()


def play(box, *counts, key=BOX):
    for count in counts:
        answer(box, count, key)
        if count:
            box.act(key, "verdict", "stands")
        if box.table.is_playing:
            box.act(key, "next")


def score(box):
    (side,) = box.view()["sides"]
    return side["score"]


@pytest.fixture
def together(box):
    box.act(BOX, "start", GAME)
    return box


def test_it_is_two_steps_from_the_lobby_and_asks_nothing_before_its_first_card(box):
    for button in ("right", "right", "star"):
        box.press(button)
    assert (box.view()["game"], box.view()["phase"]) == (GAME, "ready")
    assert box.view()["card"]["question"] in box.said


@pytest.mark.parametrize("kind", ["double", "speed"])
def test_every_card_is_played_as_a_single(box, kind):
    box.stack(hollywood_card(kind))
    box.act(BOX, "start", GAME)
    assert (box.view()["phase"], box.view()["card"]["kind"]) == ("ready", "single")


def test_each_press_after_the_first_scores_one_and_the_window_shrinks_even_if_steady(box):
    box.act(BOX, "pace", "steady")
    box.act(BOX, "start", GAME)
    answer(box, 2)
    assert (score(box), box.speaker.tunes) == (2, [15, 13.8, 12.696])
    assert box.table.variants.chosen["pace"] == "steady"


def test_two_phones_that_tap_at_one_moment_score_two(box):
    box.join("Ada", "Ben")
    box.act("Ada", "start", GAME)
    box.act("Ben", "star")
    box.wait(2)
    step = box.view("Ada")["step"]
    box.act("Ada", "star", step=step)
    box.act("Ben", "star", step=step)
    assert score(box) == 2


def test_only_the_last_answer_may_be_taken_back_and_undo_asks_again(together):
    answer(together, 3)
    together.press("left")
    assert (score(together), together.view()["phase"]) == (2, "result")
    with pytest.raises(Refused):
        together.act(BOX, "verdict", "rejected")
    together.act(BOX, "undo")
    assert (score(together), together.view()["phase"]) == (3, "verdict")


@pytest.mark.parametrize("has_run_out", [False, True])
def test_a_card_that_is_given_up_is_not_one_of_the_five(together, has_run_out):
    first = together.view()["card"]
    if has_run_out:
        answer(together, 0)
    together.act(BOX, "undo")
    assert together.view()["card"] != first
    assert together.view()["card_number"] == 1


def test_the_flag_names_the_card_that_was_played_last(box):
    box.join("Ada")
    box.act("Ada", "start", GAME)
    played = box.view()["card"]["question"]
    play(box, 1, key="Ada")
    assert box.action("Ada", "flag")["label"] == f"Flag the last card as bad: “{played}”"


def test_five_cards_set_a_record_and_never_a_win(together):
    play(together, 1, 0, 2, 1, 3)
    view, record = together.view(), together.saved.history[1]
    assert (view["is_over"], view["winners"], view["ending"]) == (True, [], "7 answers in all.")
    assert (record["finished"], record["winners"]) == (True, [])
    assert [(feat["kind"], feat["value"]) for feat in record["feats"]] == [("together", 7)]


def test_a_latecomer_plays_at_once_and_shares_the_record(together):
    play(together, 1)
    together.join("Ada")
    play(together, 1, 1, 1, 1, key="Ada")
    assert together.saved.history[1]["players"] == {"The table": {"Ada": "Ada"}}


def test_a_game_that_is_given_up_sets_no_best(together):
    play(together, 3)
    together.act(BOX, "quit")
    together.act(BOX, "start", GAME)
    assert together.view()["best"] is None


@pytest.mark.parametrize(
    ("last", "remark"),
    [(0, "That is 1 short of the best."), (1, "That equals the best!"), (2, "The old best was 5.")],
)
def test_one_player_stands_against_the_whole_tables_best(together, last, remark):
    play(together, 1, 1, 1, 1, 1)
    together.join("Ada")
    together.act("Ada", "start", GAME)
    play(together, 1, 1, 1, 1, last, key="Ada")
    assert "You need 2 for a new best." in " ".join(together.said)
    assert together.view()["highlights"] == [remark]


@pytest.mark.parametrize(("cards", "kind"), [(0, "together"), (1, "together-relaxed")])
def test_one_card_at_the_relaxed_pace_makes_it_a_relaxed_game(together, cards, kind):
    together.act(BOX, "pace", "relaxed")
    play(together, *[1] * cards)
    together.act(BOX, "pace", "shrinking")
    play(together, *[1] * (5 - cards))
    assert [feat["kind"] for feat in together.saved.history[1]["feats"]] == [kind]
