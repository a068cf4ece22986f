"""What was stored in format 1 opens whole, and is written out in the present format."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from appliance import paths
from appliance.control.backups import restore_backup
from appliance.decks.library import load_decks
from appliance.errors import StarboxError
from appliance.store import database
from appliance.store.copies import MAIN, SPARE
from appliance.store.history import games_in
from appliance.store.migrations import FORMAT_VERSION, first_release, format_1
from appliance.store.migrations.files import add_deck_checksums
from appliance.store.migrations.stored import Stored
from appliance.store.standings.cache import standings_in
from appliance.store.store import Store
from tests.support.damage import UNSEALED, StoredBox, edit, everything_in, files_in
from tests.support.format_1 import FORMAT_1, SCENES, SHOWN, copy_of, includes, key_of, views_of

# What is said about play, as against the words in which it is put.
FACTS = (
    *("game", "phase", "paused", "paused_timer", "seat", "you", "turn", "winner", "sides"),
    *("on_box", "awaited", "card", "your_answer", "your_answer_state", "reveal", "pot"),
    *("turn_number", "answers", "counts", "tallies", "box_players"),
)


def assert_shows_as_before(folder, scene):
    expected = views_of(scene)
    with closing(StoredBox(folder)) as box:
        assert box.store.recovery is None
        for cookie in expected:
            box.view(key_of(cookie))
        for name in box.view().get("left_out", []):  # after a restart, they may have gone home
            box.act(key_of("ada"), "add_player", [name])
        for cookie, before in expected.items():
            view = json.loads(json.dumps(box.view(key_of(cookie))))
            for fact in set(FACTS) & set(before):
                assert includes(view[fact], before[fact]), (cookie, fact, view[fact], before[fact])
            assert [seat["name"] for seat in view["seats"]] == [s["name"] for s in before["seats"]]
            # A claim lapses at a restart.
            asked = [each["action"] for each in before["requests"] if each["action"] != "claim"]
            assert [each["action"] for each in view["requests"]] == asked


@pytest.mark.parametrize("scene", SCENES)
def test_each_phone_sees_what_it_saw_before_and_again_after_a_restart(tmp_path, scene):
    folder = copy_of(scene, tmp_path / "state")
    assert_shows_as_before(folder, scene)
    formats = [database.inspect(folder / name).stored_format for name in (MAIN, SPARE)]
    assert formats == [FORMAT_VERSION] * 2
    assert_shows_as_before(folder, scene)


@pytest.mark.parametrize("scene", ["hollywood", "hollywood-solo", "people", "quiz"])
def test_an_undo_that_was_asked_for_can_still_be_agreed_to(tmp_path, scene):
    with closing(StoredBox(copy_of(scene, tmp_path / "state"))) as box:
        ben = key_of("ben")
        before = box.view(ben)
        box.agree(ben)
        after = box.view(ben)
    assert (after["requests"], after["step"] > before["step"]) == ([], True)


def test_a_restored_backup_is_upgraded_too():
    assert restore_backup((FORMAT_1 / "backup.zip").read_bytes()).warnings == []
    assert_shows_as_before(paths.state_dir(), "people")


def test_past_games_flags_and_standings_are_read_without_changing_the_folder(tmp_path):
    folder = copy_of("lobby", tmp_path / "state")
    before = files_in(folder)
    assert includes(games_in(folder / MAIN), SHOWN["history"])
    assert database.read(folder / MAIN).flagged == SHOWN["flagged"]
    standings = standings_in(folder / MAIN)["all_time"]
    for part, field in (("winners", "wins"), ("records", "value")):
        assert [each[field] for each in standings[part]] == [
            each[field] for each in SHOWN["standings"][part]
        ]
    assert files_in(folder) == before


def test_drawn_cards_and_request_ids_are_carried_over(tmp_path):
    folder = copy_of("quiz", tmp_path / "state")
    with closing(sqlite3.connect(folder / MAIN)) as old:
        drawn = dict(old.execute("SELECT card, draw FROM drawn"))
        receipts = [row[0] for row in old.execute("SELECT receipt FROM receipts ORDER BY id")]
    saved, _, _ = everything_in(folder)
    assert drawn and receipts
    assert (saved.drawn, saved.receipts) == (drawn, receipts)


def test_the_checksum_of_format_1_is_still_checked(tmp_path):
    folder = copy_of("lobby", tmp_path / "state")
    edit(folder / MAIN, "UPDATE seal SET saves = saves + 1")
    assert "checksum" in everything_in(folder)[2]


def test_an_upgrade_that_is_cut_off_between_the_two_files_is_finished_quietly(tmp_path):
    folder = copy_of("people", tmp_path / "state")
    expected = everything_in(folder)
    shutil.copy(FORMAT_1 / "people" / "state" / SPARE, folder)
    assert everything_in(folder) == expected
    assert database.inspect(folder / SPARE).stored_format == FORMAT_VERSION


def test_a_step_that_fails_stops_the_box_and_touches_nothing(tmp_path, monkeypatch):
    folder = copy_of("people", tmp_path / "state")
    before = files_in(folder)
    monkeypatch.setattr(format_1, "STEPS", (lambda stored: int("a bug"),))
    with pytest.raises(StarboxError, match="left as it is"):
        Store(folder).load()
    assert files_in(folder) == before


def test_a_draft_of_the_first_release_is_judged_and_its_claim_needs_the_box():
    card = {"parts": [{"question": "Who wrote the notes?", "answer": "Ada Lovelace"}]}
    answers = {"0": {"texts": ["lovelace"]}, "1": {"texts": [""]}}
    game = {"turn": {"card": card, "bets": {}, "answers": answers}}
    table = {"game": game, "requests": [{"action": "claim"}]}
    first_release.upgrade(Stored(table, {}, {}, {}, Path()))
    assert [answer["proposed"] for answer in answers.values()] == [["right"], ["wrong"]]
    assert table["requests"][0]["needs_box"]


def test_a_deck_of_the_first_release_is_given_checksums(tmp_path):
    folder = shutil.copytree(UNSEALED / "decks", tmp_path / "decks")
    cards = load_decks(folder)[0][-1].people
    add_deck_checksums(folder)
    assert load_decks(folder)[0][-1].people == cards
    file = folder / "family.people.jsonl"
    file.write_text(file.read_text().replace("crème", "crime"))
    assert "damaged" in load_decks(folder)[1]


def test_a_table_that_held_a_permit_opens_whole(tmp_path):
    folder = copy_of("people", tmp_path / "state")
    permit = {"key": key_of("ada"), "action": "remove_deck", "deck": "party", "ends_at": 600.0}
    for name in (MAIN, SPARE):
        with closing(sqlite3.connect(folder / name)) as connection, connection:
            connection.execute(
                "UPDATE state SET json = json_set(json, '$.permits', json(?))",
                (json.dumps([permit]),),
            )
            connection.execute("UPDATE seal SET checksum = NULL")
    assert_shows_as_before(folder, "people")
