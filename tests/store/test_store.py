"""The store and its writer, on a disk that misbehaves."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Event

import pytest

from appliance.store import database, writer
from appliance.store.copies import MAIN, SPARE
from appliance.store.database import NewerFormat
from appliance.store.store import Store
from appliance.store.writer import Writer
from appliance.table.player import Place, Player
from appliance.table.saved import Saved
from appliance.table.state import Table
from tests.support.bots import play_over_http
from tests.support.live import Phone

FORMAT_1 = Path(__file__).parents[1] / "table" / "format-1"


def table(version):
    return Table(
        version=version, players={"ada": Player("ada", "Ada", phone="key")}, places={"ada": Place()}
    )


def save(folder, *versions):
    store = Store(folder)
    store.load()
    for version in versions:
        change = Saved(table(version), drawn={f"card {version}": version})
        store.save(change)
        store.save_spare(change)
    store.close()


def test_what_is_saved_is_loaded(tmp_path):
    save(tmp_path, 1, 2)
    saved = Store(tmp_path).load()
    assert (saved.table, saved.drawn) == (table(2), {"card 1": 1, "card 2": 2})


def garble_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


def garble_the_state(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("""UPDATE state SET json = '{"version": "x'""")


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 100),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(b""),
        garble_a_page,
        garble_the_state,
    ],
)
def test_a_damaged_database_is_set_aside_and_the_box_starts_from_its_last_good_copy(
    tmp_path, damage
):
    save(tmp_path, 1, 2, 3)
    damage(tmp_path / MAIN)
    damaged = (tmp_path / MAIN).read_bytes()
    store = Store(tmp_path)
    assert store.load().table == table(3)
    assert "last good copy" in store.recovery
    assert (tmp_path / f"{MAIN}.damaged-1").read_bytes() == damaged
    save(tmp_path, 4)
    assert len(Store(tmp_path).load().drawn) == 4


def test_damage_that_is_found_during_play_is_mended_by_the_next_try(tmp_path):
    save(tmp_path, 1)
    store = Store(tmp_path)
    store.load()
    garble_a_page(tmp_path / MAIN)
    with pytest.raises(sqlite3.DatabaseError):
        store.save(Saved(table(2)))
    store.save(Saved(table(2)))
    store.close()
    assert Store(tmp_path).load() == Saved(table(2), drawn={"card 1": 1})


def test_with_both_copies_damaged_both_are_kept_and_the_box_starts_empty(tmp_path):
    save(tmp_path, 1)
    for name in (MAIN, SPARE):
        (tmp_path / name).write_bytes(b"rubbish" * 100)
    assert Store(tmp_path).load() == Saved()
    assert len(list(tmp_path.glob("*.damaged-1"))) == 2


def test_a_database_from_a_newer_release_is_left_untouched(tmp_path):
    save(tmp_path, 1)
    for name in (MAIN, SPARE):
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.execute(f"PRAGMA user_version = {database.FORMAT_VERSION + 1}")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(NewerFormat, match="newer Starbox"):
        Store(tmp_path).load()
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    "trouble", ["max_page_count = 1", "query_only = ON"], ids=["full", "read-only"]
)
def test_on_a_bad_disk_play_goes_on_with_a_warning_and_saving_resumes(
    tmp_path, monkeypatch, trouble
):
    is_bad, open_normally = Event(), database.open_for_writing

    def open_on_a_bad_disk(*arguments, **options):
        connection = open_normally(*arguments, **options)
        if is_bad.is_set():
            connection.execute(f"PRAGMA {trouble}")
        return connection

    monkeypatch.setattr(database, "open_for_writing", open_on_a_bad_disk)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    is_bad.set()
    events = SimpleQueue()
    saver = Writer(Store(tmp_path), events.put)
    saver.start()
    for version in (1, 2):
        change = Saved(table(version), drawn={str(version) * 9000: version})
        saver.save(change, lambda: events.put("replied"))
    warning, *replies = (events.get(timeout=30) for _ in range(3))
    assert ("not being saved" in warning, replies) == (True, ["replied"] * 2)
    is_bad.clear()
    assert events.get(timeout=30) is None
    saver.stop(30)
    saved = Store(tmp_path).load()
    assert (saved.table, len(saved.drawn)) == (table(2), 2)


@pytest.mark.parametrize("game", ["hollywood", "hollywood-solo", "people", "timer"])
def test_a_state_folder_of_format_version_1_opens_whole_and_plays_on(make_live, game):
    """These folders were written by release 1.0.0. They must never be written again."""
    live = make_live()
    shutil.copytree(FORMAT_1 / game, live.state)
    live.start()
    phones = [Phone(live) for _ in range(2)]
    for phone, name in zip(phones, ("ada", "ben"), strict=True):
        phone.cookie = f"starbox={name}"
    views = [phone.view() for phone in phones]
    assert [(view["game"], view["seat"]) for view in views] == [(game, "Ada"), (game, "Ben")]
    assert (views[0]["paused"], views[0]["faults"].get("database")) == (True, None)
    assert "not finished" in live.starbox("history").out
    assert "Ben" in live.starbox("deck", "flagged").out
    assert "Grandma" in live.starbox("deck", "export", "people", "--deck", "family").out
    if game == "people":
        assert (views[0]["your_answer"][0], views[0]["sides"][0]["ante1"]) == ("half typ", 3)
        assert play_over_http(phones, Random(1))
    else:
        assert phones[1].act("resume")["timer"]["total_ms"] in (13800, 15000)
