"""The HTTP contract, against a real box."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import web
from tests.support.bots import play_over_http
from tests.support.live import next_view, offers_in, until
from web.assets import page_version

FLEETING = "[timer]\nfirst_seconds = 0.2\nmin_seconds = 0.2\n"


@pytest.mark.parametrize("game", ["hollywood", "hollywood-solo", "people"])
def test_a_whole_game_is_played_to_its_winner(make_live, game):
    live = make_live(FLEETING).start()
    phones = [live.phone(name) for name in ("Ada", "Ben")]
    phones[0].act("start", game)
    winner = play_over_http(phones, Random(1))
    view = phones[0].view()
    assert (view["game"], view["winner"]) == (game, winner)
    assert winner in [side["name"] for side in view["sides"]]
    assert f"{winner} won" in live.starbox("history").out


def test_joining_sets_a_cookie_and_an_onlooker_has_no_actions(live):
    onlooker, ada = live.phone(), live.phone("Ada")
    assert (ada.view()["you"], ada.view()["game"]) == ("Ada", None)
    assert (onlooker.view()["you"], onlooker.view()["actions"]) == (None, [])
    assert onlooker.try_to("start", "timer") == (409, {"error": "Join the table first."})


def test_the_stream_starts_with_the_present_view_and_follows_every_change(live):
    ada = live.phone("Ada")
    with ada.stream() as stream:
        first = next_view(stream)
        live.phone("Ben")
        later = until(lambda: len((view := next_view(stream))["seats"]) == 2 and view)
    assert (first["seat"], later["version"] > first["version"]) == ("Ada", True)


def test_seven_phones_betting_and_answering_at_one_moment_all_count_and_none_twice(live):
    phones = [live.phone(name) for name in "ABCDEFG"]
    for move in (("first", "A"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
        view = phones[0].act(*move)

    def everyone(players, action, value):
        def send(phone):
            return phone.try_to(action, value, step=view["step"], id=action)[0]

        with ThreadPoolExecutor(2 * len(players)) as pool:
            return set(pool.map(send, players * 2))

    assert everyone(phones[1:], "bet", 2) == {200}
    assert everyone(phones, "answer", ["no idea"] * view["card"]["parts"]) == {200}
    reveal = phones[0].view()
    assert [(side["chips"], side["ante1"]) for side in reveal["sides"]] == [(18, 2)] * 7
    assert len(reveal["reveal"]["sides"]) == 7
    with ThreadPoolExecutor(7) as pool:
        onward = pool.map(lambda phone: phone.try_to("next", step=reveal["step"])[0], phones)
    assert sorted(onward) == [200] + [409] * 6


def test_killed_and_restarted_it_has_the_same_game_and_the_same_seats(make_live):
    live = make_live("").start()
    ada, ben = live.phone("Ada"), live.phone("Ben")
    ada.act("first", "Ada")
    if "choose" in offers_in(ada.act("start", "hollywood")):
        ada.act("choose", ada.offers()["choose"][0])
    before = ada.act("star")
    live.kill()
    live.start()
    after = ada.view()
    assert (after["you"], after["card"], after["paused"]) == ("Gold", before["card"], True)
    assert after["version"] > before["version"]
    assert ben.act("resume")["timer"]["total_ms"] == 15000


def test_the_simulator_presses_buttons_and_shows_lamps_and_speech(live):
    live.phone("Ada").act("start", "timer")
    state = live.press("star", hold_ms=20)
    assert state["said"][0] == "Welcome to Starbox."
    assert until(lambda: live.sim()["lamps"]["star"] == 1)


def test_in_the_simulator_powering_off_only_stops_the_program(live):
    assert "Power off?" in live.press("back", hold_ms=3200)["said"][-1]
    live.press("star")
    assert live.process.wait(30) == 0


def test_a_file_is_served_whole(live):
    with closing(live.phone().connect()) as connection:
        connection.request("GET", f"/assets/{page_version()}/art/star.svg")
        served = connection.getresponse().read()
    assert served == (Path(web.__file__).parent / "static/art/star.svg").read_bytes()
