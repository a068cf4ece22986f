"""Doubles, Speed Rounds, the alphabet and notes. Ada plays for Gold, which draws first."""

from string import ascii_uppercase

import pytest

from tests.support.box import hollywood_card
from tests.support.hollywood import BOATS, TRAINS, answer, cards, deal, start_card


def test_on_a_double_the_drawing_team_picks_and_the_opponents_never_see_the_other(box):
    deal(box, "double")
    assert box.offers("Ada")["choose"] == [BOATS, TRAINS]
    seen = [box.view("Ben")]
    for move in (("Ada", "choose", TRAINS), ("Ada", "star"), None, ("Ben", "verdict", "stands")):
        box.act(*move) if move else box.run_out()
        seen += [box.view("Ben"), box.view()]
    assert seen[-1]["card"]["question"] == TRAINS
    assert "boats" not in str(seen) + str(box.said)
    assert "Jaws" not in str(seen)


def test_without_phones_the_box_reads_both_questions_of_a_double(box):
    box.stack(hollywood_card("double"))
    box.press("star")
    assert {f"Star: {BOATS}", f"Right: {TRAINS}"} <= set(box.said)


def run_of(box, counter, runner, count):
    box.act("Ada", "star")
    box.act(counter, "count", count)
    box.run_out()
    box.act(runner, "verdict", "stands")


@pytest.mark.parametrize(
    ("gold", "silver", "won"), [(5, 3, ([1], [])), (3, 5, ([], [1])), (4, 4, ([], []))]
)
def test_in_a_speed_round_more_answers_take_the_card_and_a_tie_gives_it_to_nobody(
    box, gold, silver, won
):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    run_of(box, "Ben", "Ada", gold)
    run_of(box, "Ada", "Ben", silver)
    assert (box.view()["phase"], cards(box)) == ("result", won)
    assert box.speaker.tunes == [15, 15]


def test_presses_do_not_restart_a_speed_round_and_only_the_opponents_count(box):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    box.press("star")
    answer(box, times=3)
    assert (box.speaker.tunes, box.view()["counts"], box.view()["turn"]) == ([15], [0], "Gold")
    assert ("count" in box.offers("Ben"), "count" in box.offers("Ada")) == (True, False)


def test_the_second_speed_question_is_hidden_from_its_team_until_their_run(box):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    run_of(box, "Ben", "Ada", 2)
    assert "trains" not in str(box.view("Ben")) + str(box.said)
    box.act("Ada", "star")
    assert (box.view("Ben")["card"]["question"], box.view()["turn"]) == (TRAINS, "Silver")


def test_a_count_can_be_corrected_before_it_stands_and_the_counters_cannot_settle_it_alone(box):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    box.act("Ada", "star")
    box.act("Ben", "count", 2)
    box.run_out()
    box.act("Ben", "verdict", "stands")
    assert box.view()["phase"] == "verdict"
    box.act("Ben", "count", 6)
    box.act("Ada", "verdict", "stands")
    assert box.view()["counts"] == [6, 0]


def test_on_the_alphabet_card_the_drawing_team_begins_with_a_and_a_follows_z(box):
    start_card(box, rules=["alphabet"])
    assert (box.view()["turn"], box.view()["card"]["letter"]) == ("Gold", "A")
    answer(box, times=26)
    assert box.voice.over_tune == [*ascii_uppercase, "A"]


def test_a_challenge_takes_the_alphabet_back_one_letter(box):
    start_card(box, rules=["alphabet"])
    answer(box, times=2)
    box.press("back")
    assert (box.view()["card"]["letter"], box.view()["turn"], box.said[-1]) == ("B", "Silver", "B")


@pytest.mark.parametrize(
    ("rule", "words"), [("actor", "any sex"), ("word", "longer"), ("initial", "last name")]
)
def test_a_note_is_shown_with_the_cards_it_applies_to(box, rule, words):
    start_card(box, rules=[rule])
    (note,) = box.view("Ben")["card"]["notes"]
    assert words in note
