"""Named kinds of damage, and what the box says of each."""

import shutil
from contextlib import closing
from queue import SimpleQueue

import msgspec
import pytest

from appliance.decks.library import add_cards
from appliance.errors import StarboxError
from appliance.store import database
from appliance.store.copies import MAIN, SPARE
from appliance.store.history import best_copy, games_in
from appliance.store.store import Store
from appliance.store.writer import Writer
from appliance.table.saved import RECEIPTS_KEPT, Saved
from appliance.table.state import Table
from appliance.table.view import Snapshot
from tests.support.damage import (
    OWN_CARDS,
    StoredBox,
    edit,
    everything_in,
    files_in,
    folder_to_damage,
    played_folder,
    unsealed_folder,
)
from tests.support.live import until

FORMAT_AT = 60  # in SQLite's header, four bytes long


def unharmed(folder):
    return everything_in(shutil.copytree(folder, folder.with_name("unharmed")))[:2]


def flip(path, at, bits=1):
    content = bytearray(path.read_bytes())
    content[at] ^= bits
    path.write_bytes(content)


LOG_DAMAGE = {
    "flipped": lambda log: flip(log, log.stat().st_size // 2),
    "halved": lambda log: log.write_bytes(log.read_bytes()[: log.stat().st_size // 2]),
    "deleted": lambda log: log.unlink(),
}


@pytest.mark.parametrize("sealed", [True, False])
@pytest.mark.parametrize("how", LOG_DAMAGE)
def test_with_its_log_damaged_the_box_goes_on_from_the_spare_and_says_so(tmp_path, how, sealed):
    folder = folder_to_damage(tmp_path / "state", sealed=sealed)
    expected = unharmed(folder)
    LOG_DAMAGE[how](folder / f"{MAIN}-wal")
    saved, games, fault = everything_in(folder)
    assert ((saved, games), "has lost its latest moves" in fault) == (expected, True)
    assert everything_in(folder) == (*expected, None)


def test_a_real_box_that_is_killed_and_loses_its_log_comes_back_at_the_same_move(make_live):
    live = make_live("").start()
    ada, ben = live.phone("Ada"), live.phone("Ben")
    live.stop()
    live.start()
    ben.view()
    for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
        before = ada.act(*move)
    live.kill()
    (live.state / f"{MAIN}-wal").unlink()
    after = live.start() and ada.view()
    assert (after["card"], after["sides"]) == (before["card"], before["sides"])
    assert "last good copy" in until(lambda: ada.view()["faults"].get("database"))


def test_a_move_is_in_the_spare_before_it_is_acknowledged(tmp_path):
    store, seen = Store(tmp_path), SimpleQueue()
    store.load()
    writer = Writer(store, print)
    writer.start()
    writer.save(Saved(Table(version=7)), lambda: seen.put(database.read(tmp_path / SPARE)))
    assert seen.get(timeout=30).table.version == 7
    writer.stop(30)


NOT_UTF_8 = "UPDATE state SET json = replace(json, 'Ada', 'A' || CAST(x'ff' AS TEXT) || 'a')"
NO_SUCH_PLAYER = "UPDATE state SET json = json_set(json, '$.game.turn.player', 7)"


@pytest.mark.parametrize("sealed", [True, False])
@pytest.mark.parametrize("statement", [NOT_UTF_8, NO_SUCH_PLAYER])
def test_a_state_that_cannot_be_played_gives_way_to_the_spare(tmp_path, statement, sealed):
    folder = folder_to_damage(tmp_path / "state", killed=False, sealed=sealed)
    expected = unharmed(folder)
    edit(folder / MAIN, statement)
    saved, games, fault = everything_in(folder)
    assert ((saved, games), "is damaged" in fault) == (expected, True)
    assert fault.isprintable() and "Ben" not in fault


def test_with_no_spare_either_the_box_starts_empty_and_says_what_is_lost(tmp_path):
    folder = unsealed_folder(tmp_path / "state", killed=False)
    (folder / SPARE).unlink()
    edit(folder / MAIN, NOT_UTF_8)
    saved, _, fault = everything_in(folder)
    assert (saved, "past games and flags are lost" in fault) == (Saved(), True)


QUIET_CHANGES = [
    "UPDATE state SET json = json_set(json, '$.volume', 71)",
    "UPDATE drawn SET draw = draw + 1 WHERE draw = 1",
    "UPDATE drawn SET card = CAST(card AS BLOB) WHERE draw = 1",
    "UPDATE flagged SET json = replace(json, 'Ben', 'Bem')",
    "UPDATE history SET json = replace(json, 'Ada', 'Adb')",
    "UPDATE receipts SET receipt = 'x' WHERE id = 1",
    "UPDATE seal SET saves = saves + 1",
]


@pytest.mark.parametrize("statement", QUIET_CHANGES)
def test_a_change_in_any_table_is_found_from_that_file_alone(tmp_path, statement):
    folder = played_folder(tmp_path / "state", killed=False)
    edit(folder / MAIN, statement)
    with pytest.raises(database.Damaged, match="checksum"):
        database.read(folder / MAIN)


def test_unsealed_copies_that_disagree_are_both_kept_and_the_doubt_is_told(tmp_path):
    folder = unsealed_folder(tmp_path / "state", killed=False)
    edit(folder / MAIN, QUIET_CHANGES[0])
    assert "may be wrong" in everything_in(folder)[2]
    assert database.read(folder / f"{SPARE}.damaged-1").table.volume == 40


def test_the_checksum_follows_deleted_and_forgotten_rows(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.save(Saved(flagged={"a": {}}, history={1: {}}, receipts=["first"]))
        store.save(Saved(flagged={"a": None}, history={1: None}, receipts=["r"] * RECEIPTS_KEPT))
    assert database.read(tmp_path / MAIN) == Saved(receipts=["r"] * RECEIPTS_KEPT)


@pytest.mark.parametrize("name", [MAIN, SPARE])
@pytest.mark.parametrize("at", [FORMAT_AT, FORMAT_AT + 3])
def test_a_flipped_format_number_leaves_that_file_untouched_and_the_box_plays(tmp_path, name, at):
    folder = played_folder(tmp_path / "state", killed=False)
    flip(folder / name, at, 0b100)
    before = (folder / name).read_bytes()
    with closing(StoredBox(folder)) as box:
        box.act("box", "volume", 30)
    saved, games, fault = everything_in(folder)
    assert (saved.table.volume, len(games), "newer Starbox" in fault) == (30, 1, True)
    assert (folder / name).read_bytes() == before


def test_a_header_that_forbids_writing_counts_as_damage(tmp_path):
    folder = played_folder(tmp_path / "state", killed=False)
    flip(folder / MAIN, database.WRITE_VERSION_AT, 0b100)
    with closing(StoredBox(folder)) as box:
        box.act("box", "volume", 30)
    assert database.read(folder / MAIN).table.volume == 30


def test_past_games_are_read_from_the_spare_while_the_main_is_damaged(tmp_path):
    folder = played_folder(tmp_path / "state", killed=False)
    (folder / MAIN).write_bytes(b"rubbish" * 100)
    assert [game["game"] for game in games_in(best_copy(folder))] == ["hollywood"]


@pytest.mark.parametrize("how", LOG_DAMAGE)
def test_with_both_logs_damaged_past_games_are_kept_and_the_going_back_is_told(tmp_path, how):
    (tmp_path / "running").mkdir()
    with closing(StoredBox(tmp_path / "running")) as box:
        box.join("Ada", "Ben")
        box.act("Ada", "start", "hollywood")
        box.act("box", "quit")
        for volume in (10, 20, 30, 40):
            box.act("Ada", "volume", volume)
        folder = shutil.copytree(tmp_path / "running", tmp_path / "killed")
    for name in (MAIN, SPARE):
        LOG_DAMAGE[how](folder / f"{name}-wal")
    saved, games, fault = everything_in(folder)
    assert [game["game"] for game in games] == ["hollywood"]
    assert (saved.table.volume != 40, "gone back" in fault) == (True, True)
    with closing(StoredBox(folder)) as box:
        box.act("box", "volume", 30)
    assert everything_in(folder)[2] is None


def test_deleted_databases_are_reported(tmp_path):
    folder = played_folder(tmp_path / "state")
    for file in folder.glob("starbox.*"):
        file.unlink()
    with closing(StoredBox(folder)) as box:
        assert "missing" in box.store.recovery and "past games" in box.store.recovery


def test_decks_imported_before_the_first_start_are_no_sign_of_a_loss(tmp_path):
    add_cards(tmp_path / "decks", "family", "people", OWN_CARDS)
    assert everything_in(tmp_path) == (Saved(), [], None)


def crash(*arguments):
    raise ZeroDivisionError


def test_a_game_that_cannot_be_shown_costs_that_game_alone(tmp_path, monkeypatch):
    folder = played_folder(tmp_path / "state")
    before, games = unharmed(folder)
    monkeypatch.setattr(type(before.table.game), "view", crash)
    with closing(StoredBox(folder)) as box:
        assert "game in play cannot be shown" in box.store.recovery
        assert (box.view()["game"], box.view("Ada")["seat"]) == (None, "Ada")
        assert (box.saved.drawn, box.saved.flagged) == (before.drawn, before.flagged)
        box.act("Ada", "start", "timer")
    assert everything_in(folder)[1:] == (games, None)
    assert not list(folder.glob("*.damaged-*"))
    (kept,) = folder.glob("unplayable-table-*.json")
    assert msgspec.json.decode(kept.read_bytes(), type=Table) == before.table


def test_a_table_that_cannot_be_read_costs_no_past_game(tmp_path):
    folder = unsealed_folder(tmp_path / "state", killed=False)
    before, games = unharmed(folder)
    for name in (MAIN, SPARE):
        edit(folder / name, "UPDATE state SET json = json_set(json, '$.volume', 'loud')")
    saved, games_after, fault = everything_in(folder)
    assert (games_after, saved.flagged) == (games, before.flagged)
    assert saved.table.games_started == before.table.games_started
    assert "table cannot be shown" in fault


def test_a_release_that_can_show_no_table_stops_and_touches_nothing(tmp_path, monkeypatch):
    folder = played_folder(tmp_path / "state")
    before = files_in(folder)
    monkeypatch.setattr(Snapshot, "encoded_view", crash)
    with pytest.raises(StarboxError, match="left as it is"):
        Store(folder).load()
    assert files_in(folder) == before
