"""What the game's side of the voice sends to the sound process, and what it makes of replies."""

from types import SimpleNamespace

import pytest

from appliance.settings import Voice
from appliance.sound.voice import VoiceClient
from appliance.speech.phrases import speech_of


@pytest.fixture
def sent():
    return []


@pytest.fixture
def speaker(sent):
    process = SimpleNamespace(send=lambda name, *_: sent.append(name), keep=lambda *_: None)
    return SimpleNamespace(process=process)


@pytest.fixture
def voice(speaker, tmp_path):
    return VoiceClient(Voice(natural=False), speaker, lambda fault: None, tmp_path)


def test_a_hush_is_sent_only_if_there_may_be_something_to_cut(voice, sent):
    voice.hush()
    voice.say(speech_of("Gold draws."))
    voice.hush()
    voice.hush()
    voice.queue_jingle("lead", 2)
    voice.hush()
    assert sent == ["say", "hush", "queue jingle", "hush"]


def test_no_card_is_looked_up_for_a_box_that_renders_nothing(voice):
    phrases = iter(speech_of("Gold draws.").phrases)
    voice.prepare(phrases)
    assert list(phrases)


def test_the_box_can_speak_for_as_long_as_espeak_can(voice, speaker):
    speaker.on_voice_message("spoke", "espeak")
    speaker.on_voice_message("cannot render", "the disk is nearly full")
    assert voice.can_speak
    speaker.on_voice_message("espeak failed", "The voice failed.")
    assert not voice.can_speak
