"""Hollywood's tune, and which presses count. Ada plays for Gold and Ben for Silver."""

import pytest

from appliance.games.action import Refused
from appliance.settings import Settings
from appliance.timing import Timing
from tests.support.hollywood import answer, cards, deal, give_card, start_card


def test_each_press_restarts_a_shrinking_tune_that_never_goes_under_five_seconds(box):
    start_card(box)
    answer(box, times=16)
    assert box.speaker.tunes[:3] == [15, 13.8, 12.696]
    assert box.speaker.tunes[-3:] == [5, 5, 5]
    assert box.speaker.tune == (5, pytest.approx(box.now + 4.9))


def test_a_steady_timer_gives_every_press_the_first_window(box):
    box.join("Ada")
    box.act("Ada", "pace", "steady")
    start_card(box)
    answer(box, times=3)
    assert box.speaker.tunes == [15] * 4


def test_the_three_numbers_of_the_timer_are_settings(make_box):
    box = make_box(Settings(timer=Timing(first_seconds=8, min_seconds=3, shrink=0.5)))
    start_card(box)
    answer(box, times=3)
    assert box.speaker.tunes == [8, 4, 3, 3]


def test_a_new_card_begins_with_the_first_window_again(box):
    deal(box)
    give_card(box, "Gold", next_back=2)
    box.press("star")
    assert box.view()["timer"]["total_ms"] == 15000


def test_at_time_out_the_tune_stops_the_star_lights_and_the_fanfare_sounds(box):
    start_card(box)
    box.wait(box.seconds_left - 0.001)
    assert box.lamp("star") < 0.5
    assert box.speaker.jingles == []
    box.wait(0.002)
    assert (box.speaker.tune, box.lamp("star"), box.speaker.jingles) == (None, 1, ["fanfare"])


def test_a_press_during_the_fanfare_neither_answers_nor_confirms_the_result(box):
    start_card(box)
    answer(box)
    box.wait(box.seconds_left + 0.001)
    before = box.view()
    box.slap("star")
    box.wait(1.2)
    box.slap("star", hold=0.4)  # made during the fanfare, and let go after it
    assert box.view() | {"version": 0} == before | {"version": 0}
    box.press("star")
    assert cards(box) == ([], [1])


def test_a_press_counts_by_when_it_was_made_and_not_when_it_was_handled(box):
    start_card(box)
    box.wait(box.seconds_left - 0.001)
    box.buttons.drive("star", down=True)
    box.now += 0.5  # the loop is slow to get to it
    box.settle()
    assert box.view()["last_answer"] == "Silver"
    assert box.speaker.jingles == []


def test_a_press_made_after_the_deadline_is_late_even_if_the_loop_had_not_noticed(box):
    start_card(box)
    box.now += box.seconds_left + 0.001
    with pytest.raises(Refused):
        box.act("Ben", "star")
    assert box.view()["answers"] == 0


def test_a_press_on_a_phone_and_one_on_the_box_within_400_ms_are_one_answer(box):
    start_card(box)
    box.wait(1)
    box.act("Ben", "star")
    box.wait(0.39)
    box.press("star")
    assert (box.view()["answers"], box.view()["turn"]) == (1, "Gold")
    box.press("star")
    assert (box.view()["answers"], box.view()["turn"]) == (2, "Silver")
