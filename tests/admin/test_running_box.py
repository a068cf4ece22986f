"""The `starbox` command against a real box, through its socket."""

import json
import socket
import stat
import subprocess
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from appliance import paths
from appliance.admin.cli import COMMANDS
from tests.support.live import until


@pytest.fixture
def playing(make_live):
    live = make_live("# mine\n[timer]\nfirst_seconds = 100\n").start()
    live.ada, live.ben = live.phone("Ada"), live.phone("Ben\x1b[31m")
    for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
        live.ada.act(*move)
    return live


def running(live, *arguments):
    return subprocess.Popen(
        [*live.command, *arguments], env=live.environment, stdout=subprocess.PIPE, text=True
    )


def test_every_command_has_help(make_live):
    listed = make_live().starbox("--help").out
    assert [name for name in COMMANDS if f"\n  {name} " not in listed] == []


@pytest.mark.parametrize(
    "command", ["status", "watch", "game pause", "seats", "volume 5", "restart"]
)
def test_with_the_box_down_a_command_says_so_plainly(make_live, command):
    done = make_live().starbox(*command.split())
    assert (done.returncode, done.err) == (
        3,
        "Error: Starbox is not running. Start it with: make run\n",
    )


def test_a_second_copy_or_a_port_in_use_gets_a_one_line_error(live, tmp_path):
    run = ("run", "--sim", "--host", "127.0.0.1", "--port", live.port)
    second = live.starbox(*run)
    live.environment["STARBOX_STATE_DIR"] = str(tmp_path / "elsewhere")
    same_port = live.starbox(*run)
    for done, words in ((second, "already running"), (same_port, f"Port {live.port} is in use")):
        assert (done.returncode, done.err.count("\n"), words in done.err) == (1, 1, True)


@pytest.mark.parametrize(
    ("config", "flags", "words"),
    [("[lamps]\ngold = 17", ["--sim"], "lamps.gold"), ("[box]\ngpiochip = 999", [], "gpio")],
)
def test_bad_settings_or_missing_pins_stop_it_starting_and_it_never_falls_back(
    make_live, config, flags, words
):
    done = make_live(config).starbox("run", "--host", "127.0.0.1", "--port", 0, *flags)
    assert (done.returncode, done.err.count("\n"), words in done.err) == (1, 1, True)


def test_it_tells_systemd_that_it_is_ready_feeds_the_watchdog_and_stops_cleanly(make_live):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")  # Linux picks a name
        systemd.settimeout(30)
        name = "@" + systemd.getsockname()[1:].decode()
        live = make_live(NOTIFY_SOCKET=name, WATCHDOG_USEC="400000").start()
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    assert live.stop() == 0


def test_status_shows_the_game_the_seats_the_address_and_the_hardware(playing):
    status = json.loads(playing.starbox("status", "--json").out)
    assert (status["game"], status["seats"][0]["name"]) == ("people", "Ada")
    assert (status["address"], status["hardware"]["pins"]) == (
        f"http://127.0.0.1:{playing.port}/",
        "mock",
    )
    assert "\x1b" not in playing.starbox("status").out


def test_the_socket_is_closed_to_all_but_its_owner_and_group(live):
    assert stat.S_IMODE(paths.admin_socket(live.state).stat().st_mode) == 0o660


def test_watch_follows_the_table_and_shows_no_secret(playing):
    with running(playing, "watch", "--json") as watcher:
        first = json.loads(watcher.stdout.readline())
        playing.ada.act("answer", ["hush"] * first["card"]["parts"])
        second = until(
            lambda: "Ada" not in (v := json.loads(watcher.stdout.readline()))["awaited"] and v
        )
        watcher.terminate()
    assert "hush" not in str(second)


def test_the_game_can_be_paused_corrected_undone_and_quit(playing):
    def after(*command):
        assert playing.starbox("game", *command).returncode == 0
        return playing.ada.view()

    assert after("pause")["paused"]
    assert not after("resume")["paused"]
    assert after("correct", "Ada", "chips", 9)["sides"][0]["chips"] == 9
    assert after("undo")["sides"][0]["chips"] == 11
    assert "Try: Ada" in playing.starbox("game", "correct", "Eve", "chips", 1).err
    assert after("quit")["game"] is None
    assert playing.starbox("game", "quit").returncode == 1
    assert json.loads(playing.starbox("history", "--json").out)[0]["winner"] is None


def test_seats_are_listed_and_removed_and_the_volume_is_kept(playing):
    assert playing.starbox("seats", "remove", "Ada").returncode == 0
    assert len(json.loads(playing.starbox("seats", "list", "--json").out)) == 1
    playing.starbox("volume", 35)
    assert playing.starbox("restart").returncode == 0
    assert playing.starbox("volume").out == "35\n"


def test_a_good_setting_takes_effect_live_and_a_bad_one_changes_nothing(playing):
    assert playing.starbox("config", "set", "timer.call_seconds", 77).returncode == 0
    good = playing.config.read_text()
    for name, value in (("timer.shrink", "-1"), ("timer.pace", "1"), ("lamps.gold", "17")):
        assert name in playing.starbox("config", "set", name, value).err
    assert playing.config.read_text() == good
    assert good.startswith("# mine")
    assert playing.ben.act("time")["timer"]["total_ms"] == 77000
    assert "starbox restart" in playing.starbox("config", "set", "lamps.gold", "false").out
    assert json.loads(playing.starbox("config", "show", "--json").out)["lamps"]["gold"] is False
    playing.config.write_text("[timer")
    assert playing.starbox("config", "check").returncode == 1
    assert playing.starbox("status").returncode == 0


@pytest.mark.parametrize("is_running", [True, False])
def test_a_backup_restores_the_game_the_decks_and_the_settings(playing, is_running):
    playing.starbox("deck", "import", "-", stdin=b"question,answer\nWho bakes?,Gran")
    before, backup = playing.ada.view(), playing.starbox("backup", "-").stdout
    for change in ("game quit", "deck remove family", "config set timer.first_seconds 9"):
        assert playing.starbox(*change.split()).returncode == 0
    if not is_running:
        playing.stop()
    assert playing.starbox("restore", "-", stdin=backup).returncode == 0
    if not is_running:
        playing.start()
    assert [playing.ada.view()[key] for key in ("card", "sides")] == [
        before["card"],
        before["sides"],
    ]
    assert "family" in playing.starbox("deck", "list").out
    assert "100" in playing.config.read_text()
    assert (playing.state / "before-restore-1" / "starbox.db").exists()


def test_a_bad_backup_is_refused_and_nothing_is_lost(playing, tmp_path):
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        bad.writestr("starbox-backup", "1")
        bad.writestr("starbox.db", "rubbish" * 99)
    assert (
        "the backup's starbox.db is damaged" in playing.starbox("restore", tmp_path / "bad.zip").err
    )
    assert "not a whole" in playing.starbox("restore", "-", stdin=b"PK rubbish").err
    assert playing.ada.view()["game"] == "people"


def test_the_self_test_lights_each_lamp_hears_each_button_and_leaves_the_game_alone(make_live):
    lamps = "".join(f"{team}{n} = false\n" for team in ("gold", "silver") for n in range(1, 5))
    live = make_live(f"[lamps]\n{lamps}").start()
    with running(live, "selftest") as test:
        for line in test.stdout:
            if line.startswith("Lamp"):
                until(lambda line=line: live.sim()["lamps"][line.split()[1]] == 1)
            elif line.startswith("Press"):
                live.press(line.split()[1])
    assert (test.returncode, live.phone().view()["game"]) == (0, None)
    assert "This is the voice of Starbox." in live.sim()["said"]
    assert "the star button" in live.starbox("selftest", "buttons", "--wait", 0).err


FIELDS = st.dictionaries(
    st.sampled_from(["side", "score", "value", "name", "percent", "what", "lamp", "action"]),
    st.none()
    | st.integers(min_value=101)
    | st.text(max_size=4)
    | st.lists(st.integers(), max_size=2),
)
COMMAND = st.sampled_from(
    ["controlgame", "correctscore", "unseat", "changevolume", "lightlamp", "reload", "nothing"]
)


def test_no_request_on_the_socket_hangs_the_box_or_changes_the_game(playing):
    before = playing.ada.view()

    @settings(max_examples=200, suppress_health_check=list(HealthCheck))
    @given(
        st.binary()
        | st.just(b"[" * 70_000)
        | st.builds(lambda c, f: json.dumps({"command": c} | f).encode(), COMMAND, FIELDS)
    )
    def send(line):
        with socket.socket(socket.AF_UNIX) as caller, caller.makefile("rb") as replies:
            caller.settimeout(30)
            caller.connect(str(paths.admin_socket(playing.state)))
            with suppress(BrokenPipeError):
                caller.sendall(line + b"\n")
            assert json.loads(replies.readline())["error"]

    send()
    assert playing.ada.view()["sides"] == before["sides"]
    assert playing.ada.view()["step"] == before["step"]
