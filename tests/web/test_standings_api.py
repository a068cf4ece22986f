"""The standings of a real box."""

from random import Random

from tests.support.bots import play_over_http


def test_a_win_is_in_the_standings_at_once_and_after_a_restart(live):
    phones = [live.phone(name) for name in ("Ada", "Ben")]

    def standings():
        status, reply = live.phone().request("GET", "/api/standings")
        assert status == 200
        return reply

    assert standings()["all_time"] == {"played": 0, "winners": [], "records": []}
    phones[0].act("start", "people")
    winner = play_over_http(phones, Random(1))
    shown = standings()
    expected = [{"rank": 1, "name": winner, "wins": 1, "games": {"people": 1}}]
    assert shown["month"]["winners"] == shown["all_time"]["winners"] == expected
    live.kill()
    live.start()
    assert standings() == shown


def test_a_win_follows_its_player_to_a_new_phone_and_a_new_name(live):
    ada, fresh = live.phone("Ada"), live.phone()
    live.phone("Ben").act("start", "hollywood-solo")
    live.starbox("game", "correct", "Ada", "cards", 1, 2, 3, 4)
    ada.act("leave")
    status, reply = fresh.request("POST", "/api/join", {"name": "ADA", "if_known": "ask"})
    assert (status, reply["known"]) == (409, "Ada")
    fresh.request("POST", "/api/join", {"name": "ADA", "if_known": "claim"})
    for name in ("Ada", "Countess"):
        fresh.request("POST", "/api/join", {"name": name})
        _, standings = fresh.request("GET", "/api/standings")
        assert [winner["name"] for winner in standings["all_time"]["winners"]] == [name]
