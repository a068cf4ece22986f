"""Who is credited with what, and which games are this month's."""

import json
import shutil
import weakref
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from appliance import paths
from appliance.admin.commands.history import history
from appliance.store.migrations import first_release
from appliance.store.migrations.stored import Stored
from appliance.store.standings.month import first_of_month
from appliance.store.standings.results import result_of
from appliance.store.store import Store
from appliance.table.saved import Saved
from appliance.table.wall_clock import Clock
from tests.support.past_games import feat, past_game, store_games

HOUR = 3600
TONIGHT = "2026-12-25T21:00"
GOLD_WINS_IN_1_0_0 = {
    "number": 1,
    "game": "hollywood",
    "ended": "2020-01-05T20:00:00+00:00",
    "winner": "Gold",
    "sides": [{"name": "Gold", "cards": [1]}, {"name": "Silver", "cards": []}],
    "seats": ["Ada", "Ben"],
}
first_release.upgrade(Stored({}, {1: GOLD_WINS_IN_1_0_0}, {}, {}, Path()))


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    store.load()
    yield store
    store.close()


def all_time(store, *games):
    store.save(Saved(history=dict(enumerate(games, start=1))))
    return store.standings.latest()["all_time"]


def wins(period):
    return {winner["name"]: winner["wins"] for winner in period["winners"]}


def test_a_side_s_members_are_credited_or_else_the_side_itself(store):
    teams = {"Gold": ["Ada", "Ben"], "Silver": []}
    games = [past_game("hollywood", [side], teams) for side in teams]
    assert wins(all_time(store, *games)) == {"Ada": 1, "Ben": 1, "Silver": 1}


def test_a_game_stored_by_the_first_release_counts(store):
    assert wins(all_time(store, GOLD_WINS_IN_1_0_0)) == {"Gold": 1}
    assert store.standings.latest()["month"]["played"] == 0


def test_names_that_differ_in_case_are_one_person_spelt_the_latest_way(store):
    period = all_time(store, past_game("people", ["ZOË"]), past_game("quiz", ["Zoë"]))
    assert period["winners"] == [
        {"rank": 1, "name": "Zoë", "wins": 2, "games": {"people": 1, "quiz": 1}}
    ]


def test_a_tie_is_a_win_for_each_and_equal_totals_share_a_rank(store):
    tie = past_game("quiz", ["Ada", "Ben"])
    period = all_time(store, tie, tie, past_game("people", ["Cy"]), past_game("people", []))
    ranks = [(each["rank"], each["name"], each["wins"]) for each in period["winners"]]
    assert ranks == [(1, "Ada", 2), (1, "Ben", 2), (3, "Cy", 1)]


def test_a_lone_quiz_is_a_record_but_not_a_win(store):
    period = all_time(store, past_game("quiz", ["Ada"], {"Ada": []}, [feat("quiz", 9, "Ada")]))
    (record,) = period["records"]
    assert (record["title"], record["text"], record["names"]) == ("Best quiz", "9 points", ["Ada"])
    assert period["winners"] == []


def test_a_record_stands_until_it_is_beaten(store):
    def rally(value, name):
        return past_game("hollywood", [], {"Gold": [name], "Silver": []}, [feat("rally", value)])

    (record,) = all_time(store, rally(3, "Ada"), rally(7, "Ben"), rally(7, "Cy"))["records"]
    assert (record["text"], record["names"]) == ("7 answers", ["Ben", "Silver"])


def test_a_record_that_makes_no_sense_takes_no_other_with_it(store):
    unknown = past_game("chess", ["Ada"], feats=[feat("moves", 3)], ended="one day")
    period = all_time(store, {"number": 1}, unknown)
    assert (wins(period), period["records"]) == ({"Ada": 1}, [])


def test_a_win_shows_once_saved_and_goes_once_undone_and_is_read_only_once(store):
    assert wins(all_time(store, past_game("people", ["Ada"]))) == {"Ada": 1}
    store.save(Saved(history={2: past_game("people", ["Ben"])}))
    assert wins(store.standings.latest()["month"]) == {"Ada": 1, "Ben": 1}
    store.save(Saved(history={2: None}))
    assert wins(store.standings.latest()["month"]) == {"Ada": 1}
    assert store.standings.latest() is store.standings.latest()


def this_month(games, now, clock=Clock("now", HOUR, is_set=True)):  # noqa: B008
    """How many of the latest games count. A game is a date, or a date and its clock."""
    results = []
    for game in games:
        ended, *then = [game] if isinstance(game, str) else game
        stored = {"game": "people", "ended": ended}
        if then:
            stored["clock"] = dict(zip(("boot", "uptime", "is_set"), then, strict=True))
        results.append(result_of(1, json.dumps(stored), {}))
    return len(games) - first_of_month(results, datetime.fromisoformat(now).timestamp(), clock)


@pytest.mark.parametrize(
    ("dates", "now", "count"),
    [
        (["2026-11-20", "2026-12-03", TONIGHT], TONIGHT, 2),
        (["2025-12-20", "2026-11-20"], TONIGHT, 0),
        (["2026-11-20", "2026-12-03", "1970-01-02"], TONIGHT, 2),  # it was behind
        (["2026-10-10", "2026-12-03", "1970-01-02"], "1970-01-02T01:00", 2),  # it still is
        (["2026-11-20", "2099-05-05"], TONIGHT, 1),  # it was ahead
        (["2026-11-20", "2099-05-05"], "2099-05-05T01:00", 1),  # it still is
        (["2099-05-05", "2026-11-20", TONIGHT], TONIGHT, 1),  # it was ahead long ago
        (["2026-12-20", "2026-12-31T23:00"], "2027-01-01T00:30", 1),
        (["2026-12-20", "2026-12-31T23:00"], "2027-01-01T18:00", 0),
        ([], TONIGHT, 0),
    ],
)
def test_the_month_goes_by_the_order_of_games(dates, now, count):
    assert this_month(dates, now) == count


@pytest.mark.parametrize("then", ["1970-01-02", "2026-11-28", TONIGHT, "2099-05-05"])
@pytest.mark.parametrize("now", ["1970-01-02", "2026-12-01T00:01", TONIGHT, "2099-06-01"])
@pytest.mark.parametrize("boot", ["now", "before a power cut"])
@pytest.mark.parametrize("is_set", [True, False])
def test_tonight_s_wins_show_whatever_the_clock_did(then, now, boot, is_set):
    games = [(then, boot, HOUR, False), (then, boot, 2 * HOUR, False)]
    assert this_month(games, now, Clock("now", 3 * HOUR, is_set)) == 2


def test_a_jump_brings_tonight_along_and_leaves_the_last_party_behind():
    games = [("2026-11-28T20:00", "old", HOUR, True), ("2026-11-28T23:00", "now", 60, False)]
    assert this_month(games, TONIGHT) == 1


def test_with_a_right_clock_the_month_turns_even_if_the_box_stays_on():
    assert this_month([("2026-11-28", "old", HOUR, True)], TONIGHT) == 0
    for_a_month = Clock("now", 30 * 24 * HOUR, is_set=True)
    assert this_month([("2026-11-25", "now", HOUR, True)], TONIGHT, for_a_month) == 0


def test_an_evening_with_no_network_is_dated_by_the_next_with_one():
    games = [("2026-09-01", "a", HOUR, False), ("2026-12-10", "b", HOUR, True)]
    assert this_month(games, TONIGHT) == 2
    assert this_month(games, "2027-01-20") == 0


def starbox_history(*flags):
    done = CliRunner().invoke(history, flags, catch_exceptions=False)
    assert done.exit_code == 0
    return done.output


def test_the_command_lists_games_as_before_and_then_all_the_standings():
    tie = past_game("quiz", ["Ada", "B\x1b[2Jen"], feats=[feat("quiz", 1, "Ada")])
    store_games(paths.state_dir(), [tie, GOLD_WINS_IN_1_0_0])
    lines = starbox_history("--limit", "1").splitlines()
    assert lines[:2] == ["2020-01-05 20:00 UTC  hollywood  Gold won  Gold, Silver", ""]
    assert "  1.  B?[2Jen  1 win  quiz 1" in lines
    assert "  Best quiz: 1 point, by Ada" in lines
    assert "Ada and B?[2Jen won" in starbox_history()
    assert starbox_history("--standings").splitlines() == lines[2:]
    assert json.loads(starbox_history("--json")) == [GOLD_WINS_IN_1_0_0, tie]
    assert json.loads(starbox_history("--standings", "--json"))["all_time"]["played"] == 2


def test_the_command_on_a_new_box_and_on_the_first_release_s_folder():
    assert starbox_history() == starbox_history("--standings") == "No game has ended yet.\n"
    released = Path(__file__).parent / "release-1.0.0" / "state"
    shutil.copytree(released, paths.state_dir(), dirs_exist_ok=True)
    assert "All time: 1 game\n  No wins yet." in starbox_history()


def test_a_saved_game_is_not_kept_in_memory(store):
    class Record(dict):
        """A plain dict cannot be watched."""

    record = Record(past_game("people", ["Ada"]))
    held = weakref.ref(record)
    store.save(Saved(history={1: record}))
    del record
    assert held() is None
    assert store.standings.latest() == Store(store.main.parent).standings.latest()
