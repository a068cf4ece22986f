"""The box's menu gives its own Wi-Fi to someone who has lost the label."""

import json

import pytest

from appliance.settings import Buttons, Settings
from appliance.speech.phrases import built_in_phrases
from tests.support.listener import choose_from_menu


def test_it_says_the_name_and_spells_the_password_for_the_ear_alone(make_box):
    box = make_box(hotspot=("Starbox-AB12", "bD7-z"))
    choose_from_menu(box, "own Wi-Fi")
    speech = next(each for each in box.voice.speeches if "Starbox-AB12" in each.text)
    spelt = speech.phrases[-6:]
    words = ["B for butter.", "Capital", "D for doctor.", "7.", "Hyphen.", "Z for zebra."]
    assert [phrase.text for phrase in spelt] == words
    assert set(spelt) <= set(built_in_phrases())

    written = json.dumps([box.view(), box.said])
    assert "Starbox-AB12" in json.dumps(box.view()["captions"])
    assert not [each for each in ("bD7", "butter", "zebra") if each in written]


@pytest.mark.parametrize(
    ("buttons", "is_told"),
    [(Buttons(left=False, right=False, back=False), True), (Buttons(), False)],
)
def test_a_box_with_no_menu_gives_it_after_a_hold_that_is_not_answered(make_box, buttons, is_told):
    box = make_box(Settings(buttons=buttons), hotspot=("Starbox-AB12", "bD7-z"))
    box.press("star", hold=3.1)
    box.wait(11)
    assert ("Starbox-AB12" in str(box.said)) == is_told
    box.press("star")
    assert box.is_powered
