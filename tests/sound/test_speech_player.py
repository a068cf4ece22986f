"""The order in which the sound process says lines, on a mixer whose phrases end when told."""

import pytest

from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.process import speech
from appliance.speech.phrase import Phrase
from tests.support.live import until


class PretendMixer:
    is_open = True

    def __init__(self):
        self.played = []
        self.is_playing = False

    def play_voice(self, text):
        self.played.append(text)
        self.is_playing = True

    def fade_out(self, channel):
        self.is_playing = False

    def is_busy(self, channel):
        return channel == "voice" and self.is_playing


@pytest.fixture
def mixer():
    return PretendMixer()


@pytest.fixture
def messages():
    return []


@pytest.fixture
def player(mixer, messages, monkeypatch, tmp_path):
    """It is in the middle of line 1, with lines 2 and 3 to come."""
    monkeypatch.setattr(speech, "espeak_clip", lambda mixer, cache, phrase: phrase.text)
    monkeypatch.setattr(speech, "with_pauses", lambda phrases: [(each, 0) for each in phrases])
    player = speech.SpeechPlayer(
        mixer, lambda name, at: mixer.played.append(name), lambda *each: messages.append(each)
    )
    player.use_voice(PhraseCache(tmp_path, choose_voice(Voice(natural=False))), waits=False)
    for number, text in enumerate(("One.", "Two.", "Three."), 1):
        player.say([Phrase(text)], number, False)
    until(lambda: mixer.played == ["One."])
    return player


def test_dropping_a_later_line_does_not_cut_the_one_being_said(player, mixer, messages):
    player.drop([2])
    assert mixer.is_playing
    mixer.is_playing = False
    until(lambda: mixer.played == ["One.", "Three."])
    assert [number for name, number in messages if name == "began"] == [1, 3]


def test_dropping_the_line_being_said_cuts_it_and_the_next_follows(player, mixer):
    player.drop([1])
    until(lambda: mixer.played == ["One.", "Two."])


def test_a_queued_jingle_waits_for_the_lines_before_it(player, mixer):
    player.queue_jingle("lead", 4)
    player.drop([1, 2])
    until(lambda: mixer.played == ["One.", "Three."])
    mixer.is_playing = False
    until(lambda: mixer.played == ["One.", "Three.", "lead"])
