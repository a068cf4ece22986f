"""Hollywood's turns, verdicts and wins. Ada plays for Gold and Ben for Silver; Gold draws first."""

import pytest

from appliance.decks.card import BACKS
from appliance.table.commands import Correct
from tests.support.hollywood import BOATS, answer, cards, deal, give_card, start_card

PHONES = {"Gold": "Ada", "Silver": "Ben"}


def test_two_teams_may_differ_in_size_and_seats_are_dealt_in_turn(box):
    box.join("Ada", "Ben", "Cleo")
    box.act("Ada", "start", "hollywood")
    assert [box.view(name)["you"] for name in ("Ada", "Ben", "Cleo")] == ["Gold", "Silver", "Gold"]


@pytest.mark.parametrize("first", ["Silver", "Ben"])
def test_the_table_picks_who_draws_first(box, first):
    box.join("Ada", "Ben")
    box.act("Ada", "first", first)
    box.act("Ada", "start", "hollywood")
    assert box.view()["turn"] == "Silver"


def test_left_to_itself_the_box_picks_either_team_to_draw_first(make_box):
    drawers = set()
    for seed in range(8):
        box = make_box(seed=seed)
        box.press("star")
        drawers.add(box.view()["turn"])
    assert drawers == {"Gold", "Silver"}


def test_a_back_is_hidden_until_the_card_is_won(box):
    start_card(box, back=3)
    answer(box)
    box.run_out()
    assert not any("back" in str(box.view(phone)["card"]) for phone in ("Ada", "Ben", ""))
    assert "result" not in box.view("Ben")
    box.press("star")
    assert box.view()["result"]["back"] == 3


def test_no_card_comes_again_even_in_a_later_game_until_the_deck_is_used_up(make_box):
    box, drawn = make_box(), []
    for game in range(4):
        box.act("box", "start", "hollywood")
        for _ in range(53):
            drawn.append(box.table.game.round.card)
            box.act("box", "undo")
        drawn.append(box.table.game.round.card)
        box.act("box", "quit")
        box = make_box(saved=box.saved, seed=game)
    assert len(set(drawn[:162])) == 162
    assert drawn[162] == drawn[0]


def test_only_the_drawing_team_sees_the_card_until_it_presses_the_star(box):
    deal(box)
    assert box.view("Ada")["card"]["question"] == BOATS
    assert box.view("Ben")["card"] is box.view()["card"] is None
    assert "star" not in box.offers("Ben")
    box.act("Ada", "star")
    assert box.view("Ben")["card"]["question"] == BOATS


def test_the_other_team_answers_first_and_then_the_teams_alternate(box):
    start_card(box)
    for team, other in (("Silver", "Gold"), ("Gold", "Silver"), ("Silver", "Gold")):
        assert box.view()["turn"] == team
        assert box.lit() == {team.lower()}
        assert "star" not in box.offers(PHONES[other])
        box.wait(1)
        box.act(PHONES[team], "star")


def test_the_team_with_the_last_acceptable_answer_takes_the_card(box):
    start_card(box, back=2)
    answer(box, times=2)
    box.run_out()
    box.act("Ben", "verdict", "stands")
    assert cards(box) == ([2], [])
    assert "gold2" in box.lit()


def test_if_nobody_answered_the_team_that_was_due_loses_the_card(box):
    start_card(box)
    box.run_out()
    box.press("star")
    assert cards(box) == ([1], [])


def test_a_challenge_hands_the_turn_back_and_does_not_restart_the_timer(box):
    start_card(box)
    answer(box)
    tune = box.speaker.tune
    box.press("back")
    assert (box.view()["turn"], box.speaker.tune) == ("Silver", tune)
    answer(box)
    assert (box.view()["turn"], box.view()["answers"]) == ("Gold", 1)
    assert box.speaker.tune != tune


def test_a_challenge_comes_within_three_seconds_of_the_answer(box):
    start_card(box)
    assert "challenge" not in box.offers("Ben")
    box.wait(1)
    box.act("Ben", "star")
    box.wait(2.99)
    assert "challenge" in box.offers("Ada")
    box.wait(0.02)
    assert "challenge" not in box.offers("Ada")


def test_an_answer_can_be_challenged_only_once(box):
    start_card(box)
    answer(box)
    box.act("Ada", "challenge")
    box.press("back")
    assert box.view()["turn"] == "Silver"
    assert "challenge" not in box.offers("Ada") | box.offers("Ben")


@pytest.mark.parametrize(("verdict", "won"), [("stands", ([], [1])), ("rejected", ([1], []))])
def test_if_time_ends_before_a_replacement_the_verdict_is_on_the_challenged_answer(
    box, verdict, won
):
    start_card(box)
    answer(box)
    box.act("Ada", "challenge")
    box.run_out()
    box.act("box", "verdict", verdict)
    assert cards(box) == won


def test_an_unacceptable_last_answer_gives_the_card_to_the_other_team(box):
    start_card(box)
    answer(box)
    box.run_out()
    box.act("Ben", "verdict", "rejected")
    assert cards(box) == ([1], [])


def test_if_the_table_cannot_decide_nobody_takes_the_card_and_the_same_team_draws(box):
    start_card(box)
    answer(box, times=2)
    box.run_out()
    box.act("box", "verdict", "undecided")
    box.act("Ben", "next")
    assert (cards(box), box.view()["turn"]) == (([], []), "Gold")


@pytest.mark.parametrize(("taker", "drawer"), [("Gold", "Silver"), ("Silver", "Gold")])
def test_the_team_that_lost_the_card_draws_the_next(box, taker, drawer):
    deal(box)
    give_card(box, taker, next_back=1)
    assert box.view()["turn"] == drawer


def test_a_team_wins_at_once_with_all_four_backs(box):
    deal(box)
    for back in BACKS:
        assert box.view()["winner"] is None
        give_card(box, "Silver", next_back=back % 4 + 1)
    assert (box.view()["winner"], box.view()["game"]) == ("Silver", "hollywood")
    assert {"silver1", "silver2", "silver3", "silver4"} <= box.lit()
    assert box.speaker.jingles[-1] == "win"


def test_a_team_wins_at_once_with_any_seven_cards(box):
    deal(box)
    for _ in range(7):
        assert box.view()["winner"] is None
        give_card(box, "Gold", next_back=1)
    assert (box.view()["winner"], cards(box)) == ("Gold", ([1] * 7, []))


@pytest.mark.parametrize(("winner", "rallies"), [("Silver", 0), ("Gold", 1)])
def test_one_answer_is_no_rally_among_the_highlights(box, winner, rallies):
    deal(box)  # Silver answers first, so Gold needs a second answer to take the card
    box.submit(Correct(winner, "cards", [2, 3, 4]))
    give_card(box, winner, next_back=1)
    assert box.view()["winner"] == winner
    assert len([each for each in box.view()["highlights"] if "rally" in each]) == rallies
