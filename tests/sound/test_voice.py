"""The voice on a box that has a cache but no model, as a Zero does."""

import io
import json
import math
import os
import sys
import wave
import zipfile
from array import array
from pathlib import Path

import pytest

from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.clips import AFTER_SENTENCE_SECONDS
from appliance.sound.synth import RATE
from appliance.speech.phrase import Phrase
from tests.bench.measure import family
from tests.support.live import until
from tests.support.needs import program

HUM = array("h", (round(9000 * math.sin(n / 9)) for n in range(RATE // 2))).tobytes()


def plant(live, text, content=None):
    """A hum stands in for the rendered phrase. The mixer goes by content, so a WAV will do."""
    path = PhraseCache(live.state / "voice", choose_voice(Voice())).path(Phrase(text))
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(HUM)
    if content is not None:
        path.write_bytes(content)
    return path


def spoken(live):
    return json.loads(live.starbox("status", "--json").out)["phrases_spoken"]


@pytest.mark.slow
def test_a_cached_phrase_is_played_and_espeak_says_the_rest(make_live, tmp_path):
    program("espeak-ng")
    capture = tmp_path / "sound.raw"
    live = make_live(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture)).start()
    live.starbox("volume", 100)
    plant(live, "Dinner is ready.")
    assert live.starbox("voice", "say", "Dinner is ready.").returncode == 0
    until(lambda: capture.exists() and HUM in capture.read_bytes())
    before = spoken(live)
    assert before["natural"] == 1
    assert "espeak-ng says this" in live.starbox("voice", "say", "Wash your hands.").err
    until(lambda: spoken(live)["espeak"] > before["espeak"])
    assert live.sim()["said"][-2:] == ["Dinner is ready.", "Wash your hands."]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.slow
def test_a_cached_phrase_is_streamed_from_its_file_so_that_no_other_sound_waits(live):
    phrase = plant(live, "Dinner is ready.")
    live.starbox("voice", "say", "Dinner is ready.")
    until(lambda: spoken(live)["natural"])
    files = [each for pid in family(live.process.pid) for each in Path(f"/proc/{pid}/fd").iterdir()]
    assert str(phrase.resolve()) in map(os.path.realpath, files)


@pytest.mark.slow
def test_cached_sentences_are_each_heard_whole_with_a_pause_between(make_live, tmp_path):
    capture = tmp_path / "sound.raw"
    live = make_live(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture)).start()
    live.starbox("volume", 100)
    plant(live, "Dinner is ready.")
    live.starbox("voice", "say", "Dinner is ready. Dinner is ready.")
    until(lambda: capture.exists() and capture.read_bytes().count(HUM) == 2)
    pause = capture.read_bytes().split(HUM)[1]
    assert not any(pause)
    assert len(pause) / 2 / RATE > AFTER_SENTENCE_SECONDS / 3  # the disk driver keeps rough time


@pytest.mark.slow
def test_a_running_box_leaves_a_damaged_phrase_to_espeak_and_deletes_it(make_live, box):
    program("espeak-ng")
    live = make_live()
    first, *others = box.voice.phrases  # the greeting
    damaged = plant(live, first.text, b"OggS and nothing more")
    for phrase in others:
        plant(live, phrase.text)
    live.start()
    until(lambda: spoken(live) == {"espeak": 1, "natural": len(others)})
    assert not damaged.exists()


def test_voice_say_writes_what_the_box_would_play(make_live, tmp_path):
    live = make_live()
    plant(live, "Dinner is ready.")
    assert live.starbox("voice", "say", "Dinner is ready.", "--wav", "line.wav").err == ""
    with wave.open(str(tmp_path / "line.wav")) as wav:
        assert wav.readframes(wav.getnframes()).startswith(HUM)


def test_a_damaged_phrase_is_said_by_espeak_and_deleted(make_live):
    program("espeak-ng")
    live = make_live()
    damaged = plant(live, "Dinner is ready.", b"OggS and nothing more")
    written = live.starbox("voice", "say", "Dinner is ready.", "--wav", "-").stdout
    with wave.open(io.BytesIO(written)) as wav:
        samples = array("h", wav.readframes(wav.getnframes()))
    assert 10_000 < max(map(abs, samples)) < 32767
    assert not damaged.exists()


def test_the_cache_is_in_no_backup(live, tmp_path):
    phrase = plant(live, "Dinner is ready.")
    assert live.starbox("backup", "box.backup").returncode == 0
    with zipfile.ZipFile(tmp_path / "box.backup") as backup:
        assert not [name for name in backup.namelist() if phrase.name in name]


def test_doctor_says_which_voice_speaks_and_how_much_is_cached(make_live):
    program("espeak-ng")
    live = make_live()

    def detail():
        return json.loads(live.starbox("doctor", "--json").out)["checks"]["voice"]["detail"]

    assert detail().startswith("espeak-ng speaks as en-us.")
    plant(live, "Welcome to Starbox.")
    assert "en_US-ljspeech-medium says what is cached" in detail()


def test_bad_requests_name_their_cause(make_live):
    live = make_live("[voice]\nnatural = false\n")
    assert "no deck called nosuch" in live.starbox("voice", "make", "--deck", "nosuch").err
    assert "voice.natural" in live.starbox("voice", "make").err
    assert live.starbox("voice", "say", " ").returncode == 2
