"""How a deploy brings the voice along. Folders here stand in for the laptop's and the Pi's."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ZERO_2_W, PI_3 = 426_000, 928_000  # kB
ON_BOTH = """
    set -euo pipefail
    . <(sed "s|=/var/lib/starbox|=$PWD/box|; s|=/etc/starbox|=$PWD/etc|" \
        "$0"/deploy/{common,releases,voice}.sh)
    [[ $STATE_DIR:$CONFIG_DIR == "$PWD/box:$PWD/etc" ]] || exit 1 # never a real box's folders
    on_pi() { "$@"; }
    as_starbox() { "$@"; }
    rm -rf upload && mkdir -p upload box etc
    scratch=$PWD upload=$PWD/upload SOURCE=$PWD/upload release=release MEMORY=meminfo
    voice_cache='' has_live_voice=false
"""

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="half of this runs only on a Pi"),
    pytest.mark.usefixtures("fake"),
]


def run(steps):
    command = ["bash", "-c", ON_BOTH + steps, ROOT]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def write(name, content="speech"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(content)


def files(folder):
    return sorted(str(p.relative_to(folder)) for p in Path(folder).rglob("*") if p.is_file())


def install(kilobytes, pip="true", fetch="true"):
    """Returns what was said, and what pip and the new release were asked to do."""
    write("meminfo", f"MemTotal: {kilobytes} kB\nMemFree: 9999999 kB\n")
    for name, script in (("python", pip), ("starbox", fetch)):
        write(f"release/venv/bin/{name}", f'#!/bin/bash\necho "${{*: -1}}" >>calls\n{script}')
        Path("release/venv/bin", name).chmod(0o755)
    said = run("install_app; set_up_voice")
    return said, [Path(call).name for call in Path("calls").read_text().splitlines()]


def render(kilobytes, voice_make):
    """Returns what was said. `voice_make` stands for the laptop's `starbox voice make`."""
    write("meminfo", f"MemTotal: {kilobytes} kB\n")
    write("laptop/Makefile", "voice:\n")
    write("laptop/.venv/bin/starbox", f'#!/bin/bash\n[[ $* == "voice make" ]] && {voice_make}')
    Path("laptop/.venv/bin/starbox").chmod(0o755)
    return run("""
        on_pi() { "${@/#\\/proc\\//}"; }
        SOURCE=$PWD/laptop render_voice
        send_voice_cache; set_up_voice
    """)


def test_a_deploy_to_a_zero_renders_with_the_boxs_settings_and_brings_the_speech():
    write("etc/config.toml", "a slower pace")
    render(ZERO_2_W, "install -D $STARBOX_CONFIG state/voice/aa/new.ogg")
    assert Path("box/voice/aa/new.ogg").read_text() == "a slower pace"


def test_ctrl_c_stops_the_rendering_and_the_deploy_goes_on_with_what_there_is():
    said = render(ZERO_2_W, "install -D meminfo state/voice/aa/new.ogg; kill -INT $PPID $$")
    assert "The deploy goes on" in said
    assert files("box") == ["voice/aa/new.ogg"]


def test_nothing_is_rendered_for_a_pi_that_can_do_it_itself():
    assert "renders its own" in render(PI_3, "touch rendered")
    assert not Path("rendered").exists()


def test_admins_can_write_to_the_models_that_this_deploy_or_an_earlier_one_fetched():
    write("box/models/old/amy.onnx")
    for folder in ("box/models", "box/models/old"):
        Path(folder).chmod(0o755)
    install(PI_3, fetch="umask 022 && mkdir box/models/new")
    for folder in ("box/models", "box/models/old", "box/models/new"):
        assert Path(folder).stat().st_mode & 0o070 == 0o070


def test_only_speech_that_the_box_lacks_is_sent_and_the_boxs_own_stays():
    for name in ("aa/old.ogg", "aa/new.ogg", "bb/new.ogg", "bb/.half.ogg"):
        write(f"state/voice/{name}")
    write("box/voice/aa/old.ogg")
    write("box/voice/cc/ada.ogg")
    run("send_voice_cache; set_up_voice")
    assert files("upload") == ["voice/aa/new.ogg", "voice/bb/new.ogg"]
    assert files("box") == [f"voice/{n}.ogg" for n in ("aa/new", "aa/old", "bb/new", "cc/ada")]
    assert Path("box/voice/bb").stat().st_mode & 0o777 == 0o770
    assert "folder: 0" in run("send_voice_cache; set_up_voice")


def test_with_nothing_rendered_the_deploy_says_how_and_goes_on():
    assert "starbox voice make" in run("send_voice_cache; set_up_voice")


def test_speech_that_does_not_fit_is_left_out_and_the_deploy_goes_on():
    write("state/voice/aa/new.ogg")
    said = run('on_pi() { "$@" && [[ $1 != tar ]]; }; send_voice_cache; set_up_voice')
    assert "goes on without them" in said
    assert files("box") == []


def test_a_model_is_brought_for_a_pi_with_no_internet():
    write("blobs/1234", "weights")
    write("models/en/amy.onnx.json")
    Path("models/en/amy.onnx").symlink_to("../../blobs/1234")
    run("STARBOX_MODELS_DIR=$PWD/models; send_voice_model; set_up_voice")
    assert files("box") == ["models/en/amy.onnx", "models/en/amy.onnx.json"]
    assert Path("box/models/en/amy.onnx").read_text() == "weights"


def test_a_zero_gets_no_live_voice():
    said, calls = install(ZERO_2_W)
    assert "too little memory" in said
    assert calls == ["upload"]


def test_a_pi_with_a_gigabyte_gets_the_live_voice_and_its_model():
    assert install(PI_3) == ("", ["upload[voice]", "fetch"])


def test_a_live_voice_that_cannot_be_installed_does_not_fail_the_deploy():
    said, calls = install(PI_3, pip="[[ $* != *'[voice]' ]]")
    assert "tries without" in said
    assert calls == ["upload[voice]", "upload"]


def test_a_model_that_cannot_be_fetched_does_not_fail_the_deploy():
    assert "Deploy again" in install(PI_3, fetch="false")[0]


def test_going_back_puts_back_the_data_and_leaves_the_voice_alone():
    kept = ["decks/voice", "models/amy.onnx", "starbox.db", "voice/aa/old.ogg"]
    for name in kept:
        write(f"box/{name}", "before")
    run("save_data .")
    assert b"old.ogg" not in Path("data.tar").read_bytes()
    for name in ("starbox.db", "voice/aa/new.ogg", "decks/stray"):
        write(f"box/{name}", "after")
    run("sync() { :; }; restore_data $PWD")
    assert files("box") == sorted([*kept, "voice/aa/new.ogg"])
    assert Path("box/starbox.db").read_text() == "before"
