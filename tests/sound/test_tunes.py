"""The tune and the jingles, as samples."""

from array import array
from itertools import pairwise

import pytest

from appliance.games.cues import FANFARE_SECONDS, JINGLE_SECONDS
from appliance.sound import tunes
from appliance.sound.process.mixer import DUCKED
from appliance.sound.synth import RATE, frequency, note

WINDOWS = (0.2, 1.0, 5.0, 12.696, 15.0, 30.0)


def samples(sound):
    return array("h", sound)


def peak(sound):
    return max(map(abs, sound)) / 32768


def onsets(sound):
    """How many times the loudness jumps, judged in steps of 10 ms."""
    levels = [peak(sound[start : start + 320]) for start in range(0, len(sound) - 320, 320)]
    rising = [after > before + 0.06 for before, after in pairwise(levels)]
    return sum(now and not before for before, now in pairwise(rising))


@pytest.mark.parametrize("seconds", WINDOWS)
def test_the_tune_is_exactly_as_long_as_its_window_and_sounds_to_the_end(seconds):
    tune = samples(tunes.tune(seconds))
    assert len(tune) == round(seconds * RATE)
    assert peak(tune[-RATE // 20 :]) > 0.05


@pytest.mark.parametrize(
    "sound", [*map(tunes.tune, WINDOWS), *map(tunes.jingle, tunes.JINGLES)], ids=len
)
def test_no_sound_clips_or_clicks(sound):
    wave = samples(sound)
    assert (wave[0], wave[-1]) == (0, 0)
    assert 0.1 < peak(wave) < 0.6
    # A click is a corner in the wave; the overtones of the highest note bend it less than this.
    bends = (a - 2 * b + c for a, b, c in zip(wave, wave[1:], wave[2:], strict=False))
    assert max(map(abs, bends)) < 3000


def test_the_tune_leaves_room_for_the_voice_or_a_jingle_over_it():
    over_it = max(DUCKED, *(peak(samples(tunes.jingle(n))) for n in ("challenge", "tick")))
    ignored = peak(samples(tunes.jingle("ignored")))
    assert peak(samples(tunes.tune(15))) + over_it + ignored < 1


def test_the_tune_grows_more_urgent():
    tune = samples(tunes.tune(15))
    assert onsets(tune[-4 * RATE :]) > 1.3 * onsets(tune[: 4 * RATE])


def test_the_fanfare_lasts_between_one_and_two_seconds():
    assert 1 <= len(samples(tunes.jingle("fanfare"))) / RATE == FANFARE_SECONDS <= 2


def test_each_jingle_is_as_long_as_the_box_reckons():
    lengths = {name: len(samples(tunes.jingle(name))) / RATE for name in JINGLE_SECONDS}
    assert lengths == JINGLE_SECONDS


@pytest.mark.parametrize(("pitch", "hertz"), [("A4", 440), ("C5", 523.25), ("F#3", 185)])
def test_notes_are_in_tune(pitch, hertz):
    wave = note(tunes.CHIME, pitch, RATE // 2)
    cycles = sum(before < 0 <= after for before, after in pairwise(wave))
    assert frequency(pitch) == pytest.approx(hertz, abs=0.01)
    assert cycles == pytest.approx(hertz / 2, abs=2)
