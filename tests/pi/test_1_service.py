"""A new card becomes a box that plays, and comes back from whatever happens to it."""

import re
import time
from pathlib import Path

from appliance.settings import Lamps
from appliance.sound import synth, tunes
from appliance.timing import Timing
from tests.pi.box import RENDERED_LINE, Box, eventually
from tests.pi.guest import SAMPLE_RATE_HZ
from tests.pi.melody import melody, share_heard

IDLE_SECONDS = 45  # longer than the kernel keeps a write to itself, and than a hotspot round


def start_a_rally(box: Box) -> None:
    """Deal new games until one opens with a rally, and start its tune with the star."""
    for _ in range(20):
        for phone in box.start_game(gold_cards=[]):
            if questions := phone.offers().get("choose"):
                phone.act("choose", questions[0])
        if box.press_star_until(lambda view: view["timer"])["card"]["kind"] != "speed":
            return
    raise AssertionError("Every card was a Speed Round.")


def sound_process(box: Box) -> str:
    """The child of the service that has the sound card open, if one has."""
    return box.as_root(
        f"for child in $(pgrep --parent {box.unit('MainPID')}); do "
        "if ls -l /proc/$child/fd 2>/dev/null | grep -q /dev/snd/pcm; then echo $child; fi; done"
    )


def test_a_deploy_shows_its_steps_and_ends_with_the_address(first_deploy: str) -> None:
    assert "==> Install the system packages" in first_deploy
    assert "==> Render the natural voice" not in first_deploy
    last_line = first_deploy.splitlines()[-1]
    assert last_line == "Starbox is ready: http://starbox.local/ or http://10.0.2.15/"


def test_a_reboot_ends_in_a_ready_box(box: Box) -> None:
    box.wait_until_well()
    assert box.view()["phase"] == "lobby"
    assert box.unit("NRestarts") == "0"
    hardware = eventually(box.status)["hardware"]
    assert [hardware[part] for part in ("pins", "buttons", "speaker", "store")] == ["ok"] * 4
    assert "starbox.local" in box.as_root("getent ahostsv4 starbox.local")


def test_rendered_speech_comes_along_but_no_live_voice_with_so_little_memory(box: Box) -> None:
    assert box.has_rendered_line()
    folder = Path("/var/lib/starbox", RENDERED_LINE).parent
    assert box.as_root(f"stat -c '%a %U %G' {folder}") == "2770 starbox starbox"
    packages = box.as_root("ls /opt/starbox/current/venv/lib/*/site-packages").split()
    assert "pygame" in packages
    assert not {"piper", "onnxruntime"} & set(packages)


def test_the_service_is_confined(box: Box) -> None:
    assert box.as_root(f"ps -o user= -p {box.unit('MainPID')}") == "starbox"
    verdict = box.as_root("systemd-analyze security starbox | tail -n 1")
    print(verdict)
    assert float(re.findall(r"\d+\.\d", verdict)[0]) <= 3.0


def test_sound_plays_in_a_child_under_the_same_sandbox_and_is_started_again(box: Box) -> None:
    box.wait_until_well()
    service, child = box.unit("MainPID"), eventually(lambda: sound_process(box))
    assert "/dev/snd" not in box.as_root(f"ls -l /proc/{service}/fd || true")
    assert box.as_root(f"ps -o user= -o unit= -p {child}").split() == ["starbox", "starbox.service"]
    restrictions = box.as_root(f"grep -E '^(NoNewPrivs|Seccomp):' /proc/{child}/status")
    assert restrictions.split() == ["NoNewPrivs:", "1", "Seccomp:", "2"]
    eventually(lambda: "-20" in box.as_root(f"ps -L -o nice= -p {child}").split(), seconds=10)

    box.as_root(f"kill -KILL {child}")
    eventually(lambda: sound_process(box) not in ("", child))
    box.wait_until_well()
    assert box.unit("MainPID") == service


def test_the_service_waits_for_neither_network_nor_speaker(box: Box) -> None:
    awaited = box.unit("After").split()
    assert "basic.target" in awaited
    assert not [unit for unit in awaited if re.search("network|sound|alsa", unit, re.IGNORECASE)]


def test_a_card_is_played_on_the_pins_and_heard_from_the_speaker(box: Box) -> None:
    tune = melody(memoryview(tunes.tune(Timing().first_seconds)).cast("h"), synth.RATE)
    box.wait_until_well()
    before = box.guest.samples()
    start_a_rally(box)
    assert box.guest.lamp(Lamps().star) < 0.9

    eventually(lambda: box.view()["phase"] == "verdict")
    eventually(lambda: box.guest.lamp(Lamps().star) == 1, seconds=10)
    heard = melody(box.guest.samples()[len(before) :], SAMPLE_RATE_HZ)
    print(f"Heard {share_heard(tune, heard):.0%} of the tune.")
    assert share_heard(tune, heard) > 0.7
    assert share_heard(tune, melody(before[-20 * SAMPLE_RATE_HZ :], SAMPLE_RATE_HZ)) < 0.3

    view = box.press_star_until(lambda view: any(side["cards"] for side in view["sides"]))
    taker = next(side for side in view["sides"] if side["cards"])
    piece = getattr(Lamps(), f"{taker['name'].lower()}{taker['cards'][0]}")
    eventually(lambda: box.guest.lamp(piece) == 1, seconds=10)


def test_the_watchdog_brings_back_a_hung_game(box: Box) -> None:
    box.start_game(gold_cards=[1, 2])
    hung = box.unit("MainPID")  # the loop runs on the main thread, whose id this is too
    script = Path(__file__).with_name("hang_thread.py").read_text()
    box.guest.run(f"python3 - {hung}", user="root", stdin=script)
    box.wait_until_ready()
    assert box.unit("MainPID") != hung
    assert "Watchdog timeout" in box.starbox("logs")
    assert box.gold_cards() == [1, 2]


def test_a_move_just_before_a_power_cut_is_kept(box: Box) -> None:
    ada, _ = box.seat_players()
    played = ada.act("start", "people")
    box.guest.cut_power()
    box.guest.power_on()
    box.wait_until_ready()
    kept = ada.view()
    assert (kept["game"], kept["you"], kept["sides"]) == ("people", "Ada", played["sides"])


def test_an_idle_box_writes_and_logs_nothing(box: Box) -> None:
    def traces() -> tuple[str, ...]:
        return (
            box.as_root(f"grep ^write_bytes /proc/{pid}/io"),
            box.as_root("find /var/lib/starbox /etc/starbox -printf '%p %T@ %s\\n'"),
            box.as_root("journalctl --unit 'starbox*' --lines 1 --show-cursor"),
        )

    def traces_once_settled() -> tuple[str, ...] | None:
        earlier = traces()
        time.sleep(5)  # the spare copy follows the last move
        return earlier if traces() == earlier else None

    box.wait_until_well()
    box.start_game(gold_cards=[3])
    pid = box.unit("MainPID")
    before = eventually(traces_once_settled)
    time.sleep(IDLE_SECONDS)
    assert traces() == before


def test_the_service_stops_in_under_two_seconds(box: Box) -> None:
    eventually(lambda: box.as_root("grep RUNNING /proc/asound/card0/pcm0p/sub0/status"))
    box.as_root("systemctl stop starbox")
    began, ended = (
        int(box.unit(f"{e}TimestampMonotonic")) for e in ("ActiveExit", "InactiveEnter")
    )
    result, down = box.unit("Result"), box.guest.run("starbox status", check=False)
    box.as_root("systemctl start starbox")
    print(f"Stopped in {(ended - began) / 1e6:.2f} s.")
    assert ended - began < 2e6
    assert result == "success"
    assert down.returncode == 3
    assert "not running" in down.stderr


def test_holding_the_star_and_confirming_powers_off(box: Box) -> None:
    def hold_and_confirm() -> bool:
        if box.guest.is_powered():
            box.press_star(hold_seconds=4)
            for _ in range(2):  # the first may come before the question could be heard
                time.sleep(3)
                box.press_star()
            time.sleep(10)
        return not box.guest.is_powered()

    box.start_game(gold_cards=[4])
    eventually(hold_and_confirm)
    assert "Power down" in box.guest.console_log.read_text(errors="replace")
    box.guest.power_on()
    box.wait_until_ready()
    assert box.gold_cards() == [4]
