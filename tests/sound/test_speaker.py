"""The real mixer, in a real box, with SDL writing its output to a file."""

import os
import subprocess
import sys
from array import array

import pytest

from appliance.sound import tunes
from appliance.sound.synth import RATE
from tests.support.live import until
from tests.support.needs import program

pytestmark = pytest.mark.slow
SILENT_TIMER = "[timer]\nfirst_seconds = 2\nmin_seconds = 2\n[voice]\nenabled = false\n"


def capturing(make_live, capture, config=SILENT_TIMER, **more):
    return make_live(config, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture), **more).start()


def test_the_mixer_plays_the_tune_and_then_the_fanfare(make_live, tmp_path):
    capture = tmp_path / "sound.raw"
    live = capturing(make_live, capture)
    assert live.starbox("volume", 100).returncode == 0
    until(capture.exists)
    live.phone("Ada").act("start", "timer")
    until(lambda: live.press("star") and any(capture.read_bytes()))  # so the tune is rendered
    live.press("star")
    fanfare = tunes.jingle("fanfare")
    heard = until(lambda: fanfare[-RATE:] in (sound := capture.read_bytes()) and sound)
    tune = tunes.tune(2)
    assert tune[RATE : 2 * RATE] in heard
    assert heard.index(tune[RATE : 2 * RATE]) < heard.index(fanfare[-RATE:])
    assert max(map(abs, array("h", heard[: len(heard) // 2 * 2]))) < 32767
    assert live.sim()["lamps"]["star"] == 1


def test_a_window_of_an_hour_is_filled_by_a_tune_that_goes_round(make_live, tmp_path):
    capture = tmp_path / "sound.raw"
    live = capturing(
        make_live, capture, SILENT_TIMER.replace("first_seconds = 2", "first_seconds = 3600")
    )
    live.starbox("volume", 100)
    live.phone("Ada").act("start", "timer")
    live.press("star")
    until(lambda: capture.exists() and len(capture.read_bytes().lstrip(b"\0")) > 2 * RATE)
    assert capture.read_bytes()[-RATE:] in tunes.tune(60)


def test_the_voice_comes_through_the_mixer(make_live, tmp_path):
    program("espeak-ng")
    capture = tmp_path / "sound.raw"
    live = capturing(make_live, capture, config="")
    until(lambda: capture.exists() and len(capture.read_bytes().replace(b"\0", b"")) > RATE)
    assert live.sim()["said"][0] == "Welcome to Starbox."


def test_with_no_speaker_the_game_goes_on_says_why_and_picks_one_up_later(make_live, tmp_path):
    capture = tmp_path / "not yet" / "sound.raw"
    live = capturing(make_live, capture, config="[timer]\nfirst_seconds = 0.3\n")
    ada = live.phone("Ada")
    assert "No speaker" in until(lambda: ada.view()["faults"].get("speaker"))
    ada.act("start", "timer")
    live.press("star")
    until(lambda: live.sim()["lamps"]["star"] == 1)
    capture.parent.mkdir()
    until(lambda: "speaker" not in ada.view()["faults"])
    until(lambda: live.press("star") and any(capture.read_bytes()))


def test_a_speaker_that_is_unplugged_is_opened_again():
    script = """if True:
        from appliance.sound.process.mixer import Mixer
        mixer = Mixer()
        import pygame
        for is_unplugged in (False, False, True):
            if is_unplugged:
                pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED, iscapture=False))
            mixer.keep_open()
            print(mixer.openings)
    """
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert printed.split()[-3:] == [b"1", b"1", b"2"]


def test_without_espeak_the_status_says_so_and_the_rest_works(make_live):
    live = make_live(PATH="/nowhere").start()
    until(lambda: "espeak-ng is not installed" in live.starbox("status").out)
    assert live.log.read_text().count("sudo apt install espeak-ng") == 1
    assert any("draws" in line for line in live.press("star")["said"])


def test_a_voice_that_fails_is_reported_and_does_not_stop_the_game(make_live):
    program("espeak-ng")
    live = make_live('[voice]\nname = "nosuchvoice"\n').start()
    assert "The voice failed" in until(lambda: live.phone().view()["faults"].get("voice"))
    live.press("star")
    assert live.phone().view()["game"] == "hollywood"
