"""Piper itself. These need the `voice` extra and the model."""

import json
import os
import signal
import subprocess
import sys
import wave
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.natural import batch
from appliance.speech.phrase import Phrase
from tests.bench.measure import family
from tests.support.live import until


@pytest.fixture
def make_natural(make_live, model_file):
    def make(config="", **environment):
        return make_live(config, STARBOX_MODELS_DIR=str(model_file.parent), **environment)

    return make


def recorded(live, text):
    assert live.starbox("voice", "say", text, "--wav", "line.wav").err == ""
    with wave.open(str(live.state.parent / "line.wav")) as wav:
        return array("h", wav.readframes(wav.getnframes()))


def test_a_line_is_loud_unclipped_and_as_quick_as_the_settings_ask(make_natural):
    line = "Which singer's sixth single sold six million?"
    usual = recorded(make_natural(PATH="/nowhere"), line)
    assert max(map(abs, usual)) < 32767
    assert sum(sample * sample for sample in usual) / len(usual) > 3000**2
    assert len(recorded(make_natural("[voice]\nwords_a_minute = 300\n"), line)) < 0.85 * len(usual)


def test_a_name_from_the_lexicon_leaves_its_neighbours_as_they_were(model_file):
    from appliance.sound.natural.engine import Renderer

    assert Renderer(model_file).phonemes("Start a Moana song.") == ["stˈɑːɹt ɐ məʊˈɒːnˌɐ sˈɒŋ."]


def test_the_american_voice_says_zee_and_not_zed(model_file):
    from appliance.sound.natural.engine import Renderer

    renderer = Renderer(model_file)
    assert renderer.phonemes("Z.") == ["zˈiː."]
    assert renderer.phonemes("Jay-Z.")[0].endswith("zˈiː.")


def test_the_model_is_given_no_symbol_that_it_has_not_learnt(model_file):
    from appliance.sound.natural.engine import Renderer

    assert Renderer(model_file).phonemes("The end? Yes!") == ["ðɪ ˈɛnd.", "jˈɛs."]


@pytest.mark.parametrize("text", ["R.E.M..", "Well....", "Well.....", "(Well..)", "Well.. "])
def test_a_phrase_that_ends_in_dots_puts_no_dot_into_the_next(model_file, text):
    from appliance.sound.natural.engine import Renderer

    renderer = Renderer(model_file)
    alone = renderer.phonemes("Gold.")
    renderer.phonemes(text)
    assert renderer.phonemes("Gold.") == alone


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_box_renders_ahead_and_outlives_its_voice_process(make_natural):
    live = make_natural(PATH="/nowhere").start()  # with no espeak-ng, a line waits for Piper
    cache = PhraseCache(live.state / "voice", choose_voice(Voice()))
    ada = live.phone("Ada")
    until(cache.path(Phrase("Ada")).exists, seconds=120)
    assert ada.view()["faults"] == {}

    children = family(live.process.pid)[1:]
    [renderer] = [n for n in children if b"natural" in Path(f"/proc/{n}/cmdline").read_bytes()]
    assert os.getpriority(os.PRIO_PROCESS, renderer) == 19
    os.kill(renderer, signal.SIGKILL)
    assert "The natural voice stopped" in until(lambda: ada.view()["faults"].get("voice"))
    live.phone("Ben")
    until(lambda: cache.path(Phrase("Ben")).exists() and not ada.view()["faults"], seconds=120)
    until(lambda: json.loads(live.starbox("status", "--json").out)["phrases_spoken"]["natural"])


def test_ctrl_c_never_breaks_into_the_thread_pool(model_file, tmp_path, monkeypatch):
    submit, queued = ThreadPoolExecutor.submit, []

    def interrupted_submit(*arguments):
        signal.raise_signal(signal.SIGINT)
        queued.append(submit(*arguments))
        return queued[-1]

    monkeypatch.setattr(ThreadPoolExecutor, "submit", interrupted_submit)
    cache = PhraseCache(tmp_path, choose_voice(Voice()))
    with pytest.raises(KeyboardInterrupt):
        list(batch.render(cache, [Phrase("Gold"), Phrase("Silver")], threads=1))
    assert len(queued) == 2
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_voice_make_can_be_stopped_and_goes_on_from_there(make_natural, tmp_path):
    live = make_natural()

    def make_until(count):
        command = [*live.command, "voice", "make", "--folder", tmp_path / "made"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, env=live.environment, **pipes) as process:
            try:
                until(lambda: len(list(tmp_path.glob("made/*/*.ogg"))) >= count, seconds=300)
                process.send_signal(signal.SIGINT)
                printed = process.communicate(timeout=120)[0]
            finally:
                process.kill()  # or a failure would wait for the whole render
        assert "Run it again" in printed
        return int(printed.split()[0])

    to_render = make_until(2)
    made = len(list(tmp_path.glob("made/*/*")))
    assert make_until(made + 1) == to_render - made
