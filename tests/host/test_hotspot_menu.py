"""The box's menu gives its own Wi-Fi to someone who has lost the label."""

import json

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
