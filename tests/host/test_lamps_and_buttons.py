"""What the lamps show, and what the pins' edges amount to."""

from itertools import groupby

import pytest

from appliance.host.lights import frames_for
from appliance.settings import Lamps, Settings
from tests.support.box import hollywood_card


def star_levels(box, seconds):
    return [box.wait(0.05) or box.lamp("star") for _ in range(int(seconds / 0.05))]


def start_timer(box):
    box.act("box", "start", "timer")


def test_a_bouncing_contact_is_one_press(box):
    start_timer(box)
    for rest in (0.001, 0.002, 0.001, 0.004, 0.3, 0.001, 0.003, 0.002, 0.001, 0.2):
        box.buttons.drive("star", down=not box.buttons.held_down())
        box.wait(rest)
    assert box.speaker.tunes == [15]


def test_a_twenty_millisecond_slap_counts_from_its_first_edge(box):
    start_timer(box)
    slapped_at = box.now
    box.press("star", hold=0.02)
    box.wait(0.05)
    assert box.speaker.tune == (15, pytest.approx(slapped_at + 15))
    box.press("star", hold=0.02)
    assert len(box.speaker.tunes) == 2


def test_a_stuck_button_is_reported_and_ignored_until_it_comes_free(box):
    box.buttons.drive("back", down=True)
    box.wait(16)
    assert "back" in box.view()["faults"]["buttons"]
    box.press("star")
    assert (box.view()["game"], box.is_powered) == ("hollywood", True)
    said = len(box.said)
    box.buttons.drive("back", down=False)
    box.wait(1)
    assert (box.view()["faults"], len(box.said)) == ({}, said)


def test_when_ready_the_star_breathes_and_is_never_fully_lit(box):
    levels = star_levels(box, 4)
    assert 0 < min(levels) < max(levels) < 0.5


def test_under_the_tune_the_star_flickers_faster_and_faster(box):
    start_timer(box)
    box.press("star")
    early, _, late = (len(list(groupby(star_levels(box, 4.9)))) for _ in range(3))
    assert 2 < early < late


def test_a_lamp_shows_whose_turn_it_is_in_people(box):
    box.join("Ada", "Ben", "Cleo")
    box.act("Ada", "first", "Cleo")
    box.act("Ada", "start", "people")
    assert box.lit() == {"gold3"}


@pytest.mark.parametrize(("part", "blinks"), [("speaker", 2), ("store", 3), ("voice", 5)])
def test_a_fault_is_shown_by_its_blink_code(box, part, blinks):
    box.loop.report(part, "It is broken.")
    runs = [(lit, len(list(run))) for lit, run in groupby(map(bool, star_levels(box, 12)))]
    rests = [n for n, (lit, length) in enumerate(runs) if not lit and length > 20]
    assert (rests[1] - rests[0]) // 2 == blinks


def test_after_a_quiet_spell_the_box_dims_and_a_press_only_wakes_it(box):
    box.stack(hollywood_card())
    box.press("star")
    lit = box.lit()
    box.wait(601)
    assert (box.lit(), set(star_levels(box, 2))) == (set(), {0.02})
    box.press("star")
    assert (box.lit(), box.speaker.tune) == (lit, None)


def test_any_lamp_may_be_left_out(make_box):
    nothing = Lamps(**dict.fromkeys(Lamps.__struct_fields__, False))
    box = make_box(Settings(lamps=nothing))
    box.press("star")
    assert (box.view()["game"], box.lamps.levels()) == ("hollywood", {})


def test_mock_pins_do_not_hoard_their_past(box):
    box.wait(30)
    assert len(box.pins.pin(box.settings.lamps.star).states) == 1


def test_the_lamps_play_along_with_a_jingle_and_the_score_stays_lit(box):
    box.stack(hollywood_card())
    box.press("star")
    box.press("star")
    box.run_out()
    box.press("star")
    pictures = [box.wait(0.05) or box.lit() for _ in range(12)]
    assert len(pictures[-1]) <= 2
    assert all(picture >= pictures[-1] for picture in pictures)
    assert len(set(map(frozenset, pictures))) >= 4


def test_right_wrong_a_double_a_new_leader_and_the_win_each_have_their_own_play_of_the_lamps():
    plays = [frames_for(name) for name in ("right", "wrong", "double", "lead", "win")]
    assert all(plays)
    assert len(set(map(str, plays))) == len(plays)
