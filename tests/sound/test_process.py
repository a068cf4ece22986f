"""Whatever the sound process does, the game goes on and the box says why it is silent."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from appliance.sound import tunes
from appliance.sound.synth import RATE
from tests.bench.measure import family
from tests.support.live import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]
INSTALLED = (Path(sys.executable).with_name("starbox"),)
SECOND = 2 * RATE  # in bytes


def sound_process(live):
    def find():
        children = family(live.process.pid)[1:]
        return [n for n in children if b"sound.process" in Path(f"/proc/{n}/cmdline").read_bytes()]

    return until(find)[0]


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def speaker_fault(live):
    return live.phone().view()["faults"].get("speaker")


def keep_timer_running(live):
    if live.phone().view()["timer"] is None:
        live.press("star")
    return live.phone().view()["timer"]


def in_mid_tune(make_live, capture, seconds):
    config = f"[timer]\nfirst_seconds = {seconds}\n[voice]\nenabled = false\n"
    live = make_live(config, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture)).start()
    live.starbox("volume", 100)
    until(capture.exists)
    live.phone("Ada").act("start", "timer")
    # On a busy machine a short window can end before its tune is ready, so another is opened.
    until(lambda: keep_timer_running(live) and any(capture.read_bytes()))
    return live


def test_started_as_a_user_does_with_no_sound_card_it_plays_a_card_and_stops(make_live, tmp_path):
    (tmp_path / "no cards.conf").touch()  # so that the test is the same on a machine that has one
    live = make_live(command=INSTALLED, ALSA_CONFIG_PATH=str(tmp_path / "no cards.conf"))
    for name in [name for name in live.environment if name.startswith(("SDL_", "PULSE_"))]:
        del live.environment[name]
    live.environment["XDG_RUNTIME_DIR"] = str(tmp_path)  # where a sound server would be
    live.start()
    assert "No speaker" in until(lambda: speaker_fault(live))
    child = sound_process(live)

    live.phone("Ada").act("start", "hollywood")
    until(lambda: keep_timer_running(live))
    until(lambda: live.phone().view()["timer"] is None)
    time.sleep(2.5)  # two more tries at the device, of which the journal must hear nothing
    said = live.log.read_text()
    assert (said.count("No speaker"), said.count("Plug one in"), said.count("ALSA lib")) == (
        1,
        1,
        0,
    )

    live.process.terminate()
    assert live.process.wait(timeout=2) == 0
    assert is_gone(child)


@pytest.mark.parametrize("mishap", [signal.SIGSTOP, signal.SIGKILL])
def test_the_deadline_is_kept_without_the_sound_process(make_live, tmp_path, mishap):
    live = in_mid_tune(make_live, tmp_path / "sound.raw", seconds=2)
    until(lambda: live.press("star") and live.phone().view()["timer"])
    os.kill(sound_process(live), mishap)
    until(lambda: live.sim()["lamps"]["star"] == 1)
    assert live.phone().view()["timer"] is None
    if mishap == signal.SIGSTOP:
        assert "The speaker is back" not in live.log.read_text()  # so the lamp did not wait for it


@pytest.mark.parametrize(
    ("mishap", "cause"), [(signal.SIGSTOP, "it hung"), (signal.SIGKILL, "signal 9")]
)
def test_the_tune_comes_back_at_the_right_place(make_live, tmp_path, mishap, cause):
    capture = tmp_path / "sound.raw"
    live = in_mid_tune(make_live, capture, seconds=40)
    first = sound_process(live)
    capture.unlink()
    os.kill(first, mishap)
    assert cause in until(lambda: speaker_fault(live))

    until(lambda: capture.exists() and len(capture.read_bytes().lstrip(b"\0")) > SECOND // 2)
    heard = capture.read_bytes()[-SECOND // 4 :]
    gone = 40 - live.phone().view()["timer"]["remaining_ms"] / 1000
    assert tunes.tune(40).index(heard) / SECOND == pytest.approx(gone, abs=1)
    assert is_gone(first)
    assert speaker_fault(live) is None


def test_without_pygame_status_doctor_and_phones_say_why_until_it_is_back(make_live, tmp_path):
    broken = tmp_path / "broken" / "pygame.py"
    broken.parent.mkdir()
    broken.write_text("raise ImportError('libglib is missing')")
    live = make_live(PYTHONPATH=str(broken.parent)).start()
    assert "libglib is missing" in until(lambda: speaker_fault(live))
    assert "libglib is missing" in live.starbox("doctor").out
    status = live.starbox("status").out
    assert "libglib is missing" in status
    assert "silent until the speaker is back" in status or "espeak-ng" in status
    assert live.log.read_text().count("libglib is missing") == 1
    broken.unlink()
    until(lambda: speaker_fault(live) is None)


def test_even_a_stopped_sound_process_dies_with_a_killed_service(make_live, tmp_path):
    live = in_mid_tune(make_live, tmp_path / "sound.raw", seconds=40)
    child = sound_process(live)
    os.kill(child, signal.SIGSTOP)
    live.kill()
    assert until(lambda: is_gone(child))


def test_a_restart_leaves_one_sound_process(live):
    first = sound_process(live)
    assert live.starbox("restart").returncode == 0
    assert sound_process(live) != first
    assert is_gone(first)
