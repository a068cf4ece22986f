"""`starbox reset`, on a box that is not running."""

import json

import pytest

from appliance import paths
from appliance.decks.library import own_names
from appliance.store import copies
from tests.support.format_1 import copy_of


@pytest.fixture
def used(make_live):
    live = make_live()
    copy_of("people", live.state)
    live.start().stop()
    return live


def own_decks(live):
    return own_names(paths.decks_dir(live.state))


def files_that_hold(live, words):
    files = (path for path in live.state.rglob("*") if path.is_file())
    return [path for path in files if words in path.read_bytes()]


def test_it_asks_first_and_says_whose_cards_would_go(used):
    refused = used.starbox("reset", "--everything", stdin=b"n\n")
    assert (refused.returncode, "written by" in refused.out) == (1, True)
    assert copies.choose(used.state).saved.table.players


def test_it_clears_the_players_and_history_and_keeps_a_copy(used):
    settings, flags = used.config.read_text(), copies.choose(used.state).saved.flagged
    assert "before-restore-1" in used.starbox("reset", "--yes").out
    view = used.start().phone().view()
    assert (view["game"], view["seats"], view["known_names"], view["faults"]) == (None, [], [], {})
    assert json.loads(used.starbox("history", "--json").out) == []
    assert own_decks(used) == ["family", "party"]
    assert copies.choose(used.state).saved.flagged.keys() == flags.keys()
    assert used.config.read_text() == settings
    assert copies.choose(used.state / "before-restore-1").saved.table.players


def test_everything_takes_the_decks_too_and_erasing_leaves_no_copy(used):
    assert used.starbox("reset", "--yes").returncode == 0
    assert files_that_hold(used, b"Cleo")
    assert used.starbox("reset", "--everything", "--erase", "--yes").returncode == 0
    assert files_that_hold(used, b"Cleo") == files_that_hold(used, b"Ada") == []
    assert (own_decks(used), used.start().phone().view()["faults"]) == ([], {})


def test_erasing_everything_takes_a_backup_that_was_never_restored(used):
    (used.state / "unfinished-restore.zip").write_bytes(b"Cleo")
    assert used.starbox("reset", "--everything", "--erase", "--yes").returncode == 0
    assert files_that_hold(used, b"Cleo") == []


def test_erasing_the_players_spares_decks_that_an_earlier_clearing_kept(used):
    used.starbox("reset", "--everything", "--yes")
    used.starbox("reset", "--erase", "--yes")
    kept = {path.suffix for path in used.state.glob("before-restore-*/*.*")}
    assert ".jsonl" in kept
    assert not kept & {".db", ".spare"}
