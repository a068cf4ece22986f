"""The cache of phrases, and the choice of voice. None of this needs the model."""

import os

import pytest

from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import USUAL_MODEL, choose_voice
from appliance.sound.clips import with_pauses
from appliance.sound.natural import batch, models
from appliance.sound.process import trimming
from appliance.speech.phrase import Phrase
from tests.support.live import until


@pytest.fixture
def cache(tmp_path):
    return PhraseCache(tmp_path, choose_voice(Voice()))


def put(cache, text, age=0):
    path = cache.path(Phrase(text))
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(bytes(100))
    os.utime(path, (1000 - age, 1000 - age))


@pytest.mark.parametrize(
    ("settings", "model", "espeak"),
    [
        (Voice(), USUAL_MODEL, "en-us"),
        (Voice(natural=False), "", "en-us"),
        (Voice(name="en-gb+f3"), "", "en-gb+f3"),
        (Voice(name="en_GB-cori-high"), "en_GB-cori-high", "en"),
        (Voice(name="de_DE-eva_k-x_low", natural=False), "", "en-us"),
    ],
)
def test_the_name_chooses_the_engine(settings, model, espeak):
    assert choose_voice(settings)[:2] == (model, espeak)


def test_a_phrase_keeps_its_file_from_one_release_to_the_next(cache):
    assert cache.path(Phrase("Gold")).name == "60a607c1b7aa6f57c32ec0fa.ogg"


def test_whatever_changes_the_sound_changes_the_file(cache):
    others = (Voice(words_a_minute=200), Voice(name="en_US-john-medium"))
    files = {PhraseCache(cache.folder, choose_voice(v)).path(Phrase("Gold")) for v in others}
    files |= {
        cache.path(Phrase("Gold")),
        cache.path(Phrase("Gold", slow=True)),
        cache.path(Phrase("Gold?")),
    }
    assert len(files) == 5
    assert cache.path(Phrase("“Gold”")) == cache.path(Phrase("Gold"))


def test_a_trim_takes_the_oldest_that_are_not_wanted_and_no_other_file(cache):
    for age, text in enumerate(("new", "middle", "old", "oldest")):
        put(cache, text, age)
    song = cache.path(Phrase("new")).with_name("my song.ogg")
    song.write_bytes(bytes(1000))
    batch.mark_wanted(cache, [Phrase("oldest")])
    assert (cache.trim(400), cache.trim(250)) == (400, 200)
    phrases = [Phrase(text) for text in ("new", "middle", "old", "oldest")]
    assert batch.missing(cache, phrases) == [Phrase("middle"), Phrase("old")]
    assert song.exists()


def test_a_running_box_trims_to_its_limit(cache, monkeypatch):
    for age, text in enumerate(("new", "middle", "old")):
        put(cache, text, age)
    monkeypatch.setattr(trimming, "FIRST_AFTER_SECONDS", 0.01)
    trimming.CacheTrimmer().keep_within(cache, 250)
    until(lambda: cache.size() == 200)


def test_an_answer_stands_clear_of_its_lead_in_and_a_name_runs_on():
    phrases = [
        Phrase("Ada"),
        Phrase("is right."),
        Phrase("The answer:"),
        Phrase("Paris.", slow=True),
    ]
    after_name, after_sentence, before_answer, _ = (p for _, p in with_pauses(phrases))
    assert after_name < 0.1 < after_sentence < before_answer


def test_a_pi_with_512_mb_never_runs_the_model(monkeypatch):
    monkeypatch.setattr(models, "memory", lambda: 512 * 1024 * 1024)
    assert "voice make" in models.why_not_live(USUAL_MODEL)
