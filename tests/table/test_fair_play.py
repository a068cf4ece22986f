"""The rulings for both games: consent, undo, pause and seats."""

import pytest

from appliance.decks.card import HollywoodCard, Prompt
from appliance.games.action import Refused
from appliance.table.commands import Act, Correct, Join
from tests.support.box import hollywood_card, people_cards


@pytest.fixture
def running(box):
    """Ada and Cleo are Gold, Ben is Silver, and Ben has just answered."""
    box.stack(hollywood_card(), HollywoodCard("single", 2, (Prompt("Name films about cars."),)))
    box.join("Ada", "Ben", "Cleo")
    box.act("Ada", "first", "Gold")
    box.act("Ada", "start", "hollywood")
    box.act("Ada", "star")
    box.act("Ben", "star")
    return box


@pytest.fixture
def answering(box):
    """Ada has bet and answered; Ben and Cleo have yet to decide."""
    box.stack(*people_cards())
    box.join("Ada", "Ben", "Cleo")
    for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 4)):
        box.act("Ada", *move)
    box.act("Ada", "answer", ["Lovelace!"])
    return box


def finish_turn(box):
    for phone in ("Ben", "Cleo"):
        box.act(phone, "bet", 0)
    box.act("Ada", "next")


@pytest.mark.parametrize(
    "consent",
    [
        lambda box: box.agree("Ada"),
        lambda box: box.act("Ada", "verdict", "stands"),
        lambda box: box.press("star"),
    ],
)
def test_a_verdict_in_ones_own_favour_needs_another_side_or_the_box(running, consent):
    running.run_out()
    running.act("Ben", "verdict", "stands")
    assert running.side("Silver")["cards"] == []
    consent(running)
    assert len(running.side("Silver")["cards"]) == 1
    assert running.view()["requests"] == []
    assert "before anyone agreed" not in str(running.view("Ben")["notice"])


def test_a_side_that_gives_way_is_not_told_that_its_own_call_lapsed(running):
    running.run_out()
    running.act("Ben", "verdict", "stands")
    running.act("Cleo", "verdict", "rejected")
    running.act("Ada", "verdict", "stands")
    assert len(running.side("Silver")["cards"]) == 1
    assert (running.view()["requests"], running.view()["notice"]) == ([], None)


def test_a_team_mate_cannot_agree(running):
    running.run_out()
    running.act("Ada", "verdict", "rejected")
    running.act("Cleo", "verdict", "rejected")
    assert "agree" not in running.offers("Cleo")
    assert running.view()["phase"] == "verdict"


@pytest.mark.parametrize(("phone", "action"), [("Ben", "decline"), ("Ada", "withdraw")])
def test_a_request_can_be_declined_or_taken_back(running, phone, action):
    running.act("Ada", "quit")
    running.act(phone, action, *running.offers(phone)[action])
    assert (running.view()["requests"], running.view()["game"]) == ([], "hollywood")


def test_quitting_needs_another_side_and_says_who_did_it(running):
    running.act("Ada", "quit")
    assert running.view("Ben")["requests"][0]["text"] == "Ada wants to end the game."
    running.agree("Ben")
    assert (running.view()["game"], running.speaker.tune) == (None, None)
    assert running.view()["notice"]["text"] == "Ada and Ben ended the game."


def test_under_the_tune_the_star_answers_and_agrees_to_nothing(running):
    running.act("Ada", "quit")
    running.wait(1)
    running.press("star")
    assert (running.view()["answers"], len(running.view()["requests"])) == (2, 1)


def test_undo_during_a_card_voids_it_and_discards_the_card(running):
    card = running.table.game.round.card
    running.act("Ben", "undo")
    assert running.speaker.tune
    running.agree("Ada")
    assert running.table.game.round.card != card
    assert (running.view()["phase"], running.speaker.tune) == ("ready", None)


def test_undo_after_a_card_reopens_its_verdict_but_not_its_tune(running):
    running.run_out()
    running.press("star")
    running.act("Ada", "next")
    running.act("box", "undo")
    assert (running.view()["phase"], running.side("Silver")["cards"]) == ("verdict", [])
    assert running.view()["timer"] is None


def test_undo_during_a_people_turn_returns_the_bets_and_discards_the_question(answering):
    answering.act("box", "undo")
    assert (answering.view()["card"], answering.view()["turn"]) == (None, "Ada")
    assert answering.side("Ada")["chips"] == 20


def test_undo_after_a_people_turn_reopens_the_verdicts_with_the_same_answers(answering):
    finish_turn(answering)
    answering.act("box", "undo")
    assert (answering.side("Ada")["position"], answering.side("Ada")["ante1"]) == (0, 4)
    assert answering.view()["reveal"]["sides"][0]["texts"] == ["Lovelace!"]
    assert "answer" not in answering.offers("Ada")


def test_a_paused_tune_resumes_only_with_the_other_side_or_the_box_and_from_where_it_was(running):
    running.wait(4)
    running.act("Ada", "pause")
    running.wait(100)
    assert (running.speaker.tune, running.view()["paused_timer"]["remaining_ms"]) == (None, 9800)
    assert ["resume" in running.offers(each) for each in ("Ada", "Cleo", "Ben")] == [0, 0, 1]
    running.press("star")
    assert running.speaker.tune == (13.8, pytest.approx(running.now + 9.8, abs=0.1))


def test_the_other_side_may_void_a_paused_card_instead(running):
    running.act("Ada", "pause")
    running.act("Ben", "void")
    assert (running.view()["phase"], running.view()["paused"]) == ("ready", False)


@pytest.mark.parametrize("phone", ["Late", "Cleo"])
def test_joining_or_changing_sides_in_a_game_needs_a_press_on_the_box(running, phone):
    running.run_out()
    running.join("Late")
    running.act(phone, "side", "Silver")
    assert running.view(phone)["you"] != "Silver"
    assert "agree" not in running.offers("Ben")
    running.press("star")
    assert (running.view(phone)["you"], running.view()["phase"]) == ("Silver", "verdict")


def test_reclaiming_a_seat_needs_the_box_and_shows_no_answer_typed_before(answering):
    answering.claim("thief", "Ada")
    assert answering.view("thief")["you"] is None
    answering.press("star")
    assert (answering.view("thief")["you"], answering.view("Ada")["you"]) == ("Ada", None)
    assert "Lovelace!" not in str(answering.view("thief"))


def test_a_pause_does_not_show_a_newcomer_what_was_typed_before_them(answering):
    answering.act("Ben", "side", "Ada")
    answering.press("star")
    answering.act("Ben", "pause")
    answering.act("Ben", "resume")
    assert "Lovelace!" not in str(answering.view("Ben"))


def test_the_owner_of_a_seat_can_turn_a_claim_down(answering):
    answering.claim("thief", "Ada")
    answering.act("Ada", "decline", *answering.offers("Ada")["decline"])
    answering.press("star")
    assert answering.view("thief")["seat"] is None


def test_a_latecomer_gets_a_token_of_their_own_from_the_next_question(answering):
    answering.join("Late")
    answering.act("Late", "side", "")
    answering.press("star")
    assert (answering.side("Late")["chips"], answering.view()["awaited"]) == (20, ["Ben", "Cleo"])


def test_the_table_can_skip_a_sleeper_or_take_a_leaver_out_and_play_on(answering):
    answering.act("Ben", "bet", 0)
    answering.act("Ada", "skip", "Cleo")
    answering.agree("Ben")
    answering.act("Ada", "next")
    answering.act("Ada", "drop", "Ben")
    answering.agree("Cleo")
    assert [side["name"] for side in answering.view()["sides"]] == ["Ada", "Cleo"]
    assert answering.view()["turn"] == "Cleo"


def test_the_box_plays_for_a_side_whose_phone_is_removed(answering):
    answering.act("box", "remove", "Ben")
    answering.press("right")
    assert answering.said[-1].startswith("Ben, bet 2?")


def test_two_people_with_one_name_are_told_apart_by_a_suffix(box):
    for phone, name in enumerate(("Sam", "sam", " Sam\u202e\n")):
        box.submit(Join(str(phone), name))
    assert [seat["name"] for seat in box.view()["seats"]] == ["Sam", "sam 2", "Sam 3"]


def test_a_late_tap_is_refused_but_players_who_bet_at_one_moment_all_count(answering):
    step = answering.view()["step"]
    answering.act("Ben", "bet", 0, step)
    answering.act("Cleo", "bet", 0, step)
    with pytest.raises(Refused, match="moved on"):
        answering.act("Ada", "next", None, step)


def test_a_request_sent_again_never_acts_twice_even_after_a_restart(make_box):
    box = make_box()
    box.join("Ada")
    for _ in range(2):
        box.submit(Act("Ada", "eras", "1950s"), receipt="once")
        box.submit(Act("Ada", "eras", "1950s"), receipt="once")
        assert box.table.selection.eras_off == {"1950s"}
        box = make_box(saved=box.saved)


def test_a_game_cut_off_in_mid_tune_comes_back_paused_whatever_the_clock_now_says(
    make_box, running
):
    box = make_box(saved=running.saved, now=5.0)
    assert (box.view()["paused"], box.view("Ben")["you"], box.speaker.tune) == (
        True,
        "Silver",
        None,
    )
    box.act("Ada", "resume")
    assert box.speaker.tune == (13.8, pytest.approx(18.8))


def test_a_flagged_card_leaves_play_for_good(make_box, running):
    running.run_out()
    flagged = running.table.game.round.card
    running.act("Ben", "flag")
    box = make_box(saved=running.saved)
    box.stack(flagged, hollywood_card("double"))
    for _ in range(3):
        box.act("box", "undo")
        assert box.table.game.round.kind == "double"


def test_a_won_game_is_in_the_history_until_its_win_is_undone(answering):
    answering.submit(Correct("Ada", "position", [53]))
    finish_turn(answering)
    assert answering.saved.history[1]["winner"] == "Ada"
    answering.act("box", "undo")
    assert answering.saved.history == {1: None}


def test_voiding_a_question_that_someone_has_answered_needs_consent(answering):
    answering.act("Ben", "bet", 2)
    answering.act("Cleo", "bet", 0)
    answering.act("Ada", "time")
    answering.act("Ada", "pause")
    answering.act("Ben", "void")
    assert (answering.view()["phase"], answering.view()["paused"]) == ("answer", True)
    answering.act("Ada", "agree", answering.view()["requests"][0]["id"])
    assert (answering.view()["phase"], answering.view()["paused"]) == ("category", False)


def test_carry_on_from_a_phone_ends_the_pause_of_a_restart(make_box, running):
    box = make_box(saved=running.saved)
    assert box.view("Ben")["paused"]
    box.act("Ben", "carry_on")
    assert not box.view("Ben")["paused"]


def test_carry_on_does_not_let_a_side_start_the_tune_that_it_stopped(make_box, running):
    running.act("Ada", "pause")
    box = make_box(saved=running.saved)
    box.view("Ben")
    box.act("Ada", "carry_on")
    assert box.view("Ada")["paused"]


def test_the_flag_names_the_card_that_was_played_and_not_one_voided_since(running):
    played = running.view()["card"]["question"]
    running.run_out()
    for move in (("verdict", "stands"), ("next",), ("star",), ("pause",), ("void",)):
        running.act("box", *move)
    assert running.action("Ben", "flag")["label"] == f"Flag the last card as bad: “{played}”"


def test_any_side_may_take_a_flag_back(make_box, running):
    running.run_out()
    card = running.table.game.round.card
    running.act("Ben", "flag")
    assert "flag" not in running.offers("Ada")
    running.act("Ada", "unflag")
    assert "flag" in running.offers("Ada")
    assert not running.saved.flagged.get(card.key)
    box = make_box(saved=running.saved)
    box.stack(card)
    box.act("box", "undo")
    assert box.table.game.round.card == card
