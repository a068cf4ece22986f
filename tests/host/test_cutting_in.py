"""When a press counts, what an early one does, and what the box stops saying."""

import pytest

from appliance.decks.card import HollywoodCard, Prompt
from tests.support.box import hollywood_card

CARD = "Name films about boats."


def start_on_a_single(box):
    box.stack(hollywood_card())
    box.press("star")


def test_a_second_press_in_the_introduction_skips_to_the_card_and_starts_no_tune(box):
    start_on_a_single(box)
    box.wait(1.6)
    box.slap("star")
    assert (box.speaker.tune, box.speaker.ignored) == (None, 1)
    assert box.voice.dropped[0].startswith("Gold against Silver")
    assert box.view()["captions"][0] == CARD
    assert box.panel.heard_at() < box.now + 2


def test_the_card_cannot_be_cut_off_but_the_rest_can(box):
    start_on_a_single(box)
    box.wait(1)
    for _ in range(5):
        box.slap("star")
    assert (box.speaker.tune, box.speaker.ignored) == (None, 5)
    assert CARD not in box.voice.dropped
    box.wait(1)
    box.slap("star")
    assert box.speaker.tunes == [15]


def test_a_double_press_skips_nothing(box):
    start_on_a_single(box)
    box.slap("star")
    assert (box.speaker.ignored, box.voice.dropped) == (1, [])


def test_a_cards_notes_may_be_cut_off(make_box):
    waits = []
    for rules in ((), ("actor", "word")):
        box = make_box()
        box.stack(HollywoodCard("single", 1, (Prompt(CARD, ("Jaws",), rules),)))
        box.press("star")
        waits.append(box.panel.heard_at() - box.now)
    assert waits[0] == pytest.approx(waits[1])


def test_the_wait_follows_the_real_voice_when_that_is_quicker_than_was_reckoned(box):
    start_on_a_single(box)
    box.wait(1)
    number = next(number for number, text in box.voice.numbered.items() if text == CARD)
    box.voice.last_begun = (number, box.now)
    box.wait(2)
    box.slap("star")
    assert box.speaker.tunes == [15]


def test_the_card_is_heard_out_while_espeak_stands_in_for_the_natural_voice(box):
    box.loop.report("voice", "The natural voice stopped.")
    start_on_a_single(box)
    box.wait(4)
    box.slap("star")
    assert (box.speaker.tune, box.speaker.ignored) == (None, 1)


def test_an_ignored_press_flicks_the_star(box):
    start_on_a_single(box)
    box.buttons.drive("star", down=True)
    levels = [box.wait(0.05) or box.lamp("star") for _ in range(6)]
    assert levels[:4] == [0, 0.4, 0.4, 0]
    assert levels[-1] > 0


@pytest.mark.parametrize("moment", ["tune", "fanfare"])
def test_a_press_that_means_nothing_under_the_tune_or_the_fanfare_says_so(box, moment):
    start_on_a_single(box)
    box.press("star")
    box.wait(box.seconds_left + 0.5 if moment == "fanfare" else 1)
    box.slap("left")
    assert box.speaker.ignored == 1


def test_a_press_just_after_a_phone_has_moved_the_table_on_decides_nothing(box):
    box.stack(hollywood_card())
    box.join("Ada", "Ben")
    box.act("Ada", "start", "hollywood")
    box.wait(0.2)
    box.slap("star")
    assert (box.speaker.tune, box.speaker.ignored) == (None, 1)


def test_requests_that_were_withdrawn_are_not_said_and_do_not_hold_up_the_star(box):
    box.stack(hollywood_card())
    box.join("Ada", "Ben")
    for move in (("first", "Ada"), ("start", "hollywood"), ("star",)):
        box.act("Ada", *move)
    box.run_out()
    for _ in range(5):
        box.act("Ada", "quit")
        box.act("Ada", "withdraw")
    assert len([each for each in box.voice.dropped if "wants to end" in each]) == 5
    assert "wants to end" not in str(box.view()["captions"])
    box.wait(3)
    box.slap("star")
    assert box.view()["phase"] == "result"


def test_a_request_does_not_cut_off_the_card(box):
    box.stack(hollywood_card())
    box.join("Ada")
    box.act("Ada", "start", "hollywood")
    box.act("Ada", "quit")
    box.act("Ada", "withdraw")
    assert CARD in box.view()["captions"]
    assert CARD not in box.voice.dropped


def test_with_the_voice_off_a_side_without_a_phone_still_hears_what_it_must_pick_from(box):
    box.stack(hollywood_card("double"))
    box.act("box", "voice", False)
    box.said.clear()
    box.press("star")
    assert box.said == ["Pick one.", f"Star: {CARD}", "Right: Name films about trains."]


@pytest.mark.parametrize(("button", "about"), [("star", "boats"), ("right", "trains")])
def test_either_question_of_a_double_is_one_press_as_soon_as_it_has_been_read(box, button, about):
    box.stack(hollywood_card("double"))
    box.press("star")
    assert box.panel.heard_at("star") < box.panel.heard_at("right") - 1
    box.wait(box.panel.heard_at(button) - box.now)
    box.slap(button)
    assert box.said[-2] == f"Name films about {about}."


@pytest.mark.parametrize("voice", [True, False])
def test_the_room_gets_captions_and_a_sides_phone_does_not(box, voice):
    box.stack(hollywood_card("double"))
    box.join("Ada")
    for move in (("voice", voice), ("first", "Silver"), ("start", "hollywood")):
        box.act("box", *move)
    captions = box.view()["captions"]
    assert {"Silver draws a double.", "Right: Name films about trains."} <= set(captions)
    assert "trains" not in str(box.view("Ada"))


def test_a_step_through_a_menu_reaches_the_screens_as_a_new_view(box):
    before = box.view()["version"]
    box.press("right")
    assert (box.view()["captions"], box.view()["version"] > before) == (["People"], True)


@pytest.mark.parametrize("has_heard_it", [False, True])
@pytest.mark.parametrize("interruption", ["pause", "menu"])
def test_a_card_that_was_cut_off_is_read_again_before_its_tune(box, interruption, has_heard_it):
    start_on_a_single(box)
    if has_heard_it:
        box.listen()
    if interruption == "pause":
        box.act("box", "pause")
        box.act("box", "resume")
    else:
        box.slap("back")
        box.slap("back")
    assert box.said.count(CARD) == (1 if has_heard_it else 2)
