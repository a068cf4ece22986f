"""`starbox reset`, on a box that is not running."""

import json

import pytest
from click.testing import CliRunner

from appliance import paths
from appliance.admin.commands.reset import reset
from appliance.control import erasing
from appliance.decks.library import load_decks, own_names
from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.speech.phrases import built_in_phrases, card_phrases, name_phrases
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


@pytest.mark.parametrize("is_watched", [True, False])
def test_it_says_erased_only_once_the_copies_that_deploys_keep_are(monkeypatch, is_watched):
    state = paths.state_dir()
    request = state / erasing.ERASE_KEPT_TABLES
    monkeypatch.setattr(paths, "SYSTEM_STATE_DIR", state)
    monkeypatch.setattr(paths, "SYSTEM_SOCKET", state / "admin.sock")
    monkeypatch.setattr("time.sleep", lambda seconds: is_watched and request.unlink())
    state.mkdir()
    said = CliRunner().invoke(reset, ["--erase", "--yes"], catch_exceptions=False).output
    assert ("Cleared and erased." in said, "not erased yet" in said) == (is_watched, not is_watched)
    assert request.exists() is not is_watched


def render(live, phrase, pace=165):
    cache = PhraseCache(paths.voice_dir(live.state), choose_voice(Voice(words_a_minute=pace)))
    cache.path(phrase).parent.mkdir(parents=True, exist_ok=True)
    cache.path(phrase).write_text("speech")
    return cache.path(phrase)


def test_erasing_takes_the_speech_of_what_is_cleared_and_spares_the_rest_at_any_pace(used):
    decks = {deck.name: deck for deck in load_decks(paths.decks_dir(used.state))[0]}
    names = [render(used, name_phrases(["Cleo"])[0], pace) for pace in (165, 140)]
    own_card = render(used, card_phrases(decks["family"].people[0])[-1])
    public = (built_in_phrases()[0], card_phrases(decks["starbox"].people[0])[-1])
    spared = [render(used, phrase, pace) for phrase in public for pace in (165, 140)]

    used.starbox("reset", "--erase", "--yes")
    assert [path.exists() for path in (*names, own_card)] == [False, False, True]
    used.starbox("reset", "--everything", "--erase", "--yes")
    assert not own_card.exists()
    assert all(path.exists() for path in spared)
