"""Everyone whom format 1 knew by name becomes one player, with all that was theirs."""

import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from appliance.decks.library import load_decks
from appliance.decks.summary import writer_id
from appliance.store.migrations import players
from appliance.store.migrations.stored import Stored
from appliance.table.commands import Join
from appliance.table.state import Table
from tests.support.damage import UNSEALED, StoredBox
from tests.support.format_1 import SCENES, SHOWN, copy_of, key_of, views_of


@pytest.fixture
def box(tmp_path):
    with closing(StoredBox(copy_of("lobby", tmp_path / "state"))) as box:
        yield box


def wins(box):
    return {
        each["name"]: each["wins"] for each in box.store.standings.latest()["all_time"]["winners"]
    }


def upgraded(table, decks_folder=Path("nowhere")):
    players.upgrade(Stored(table, {}, {}, {}, decks_folder))
    return msgspec.convert(table, Table)


def test_levels_tokens_and_teams_come_through(box):
    for cookie in ("ada", "ben", "cleo"):
        box.view(key_of(cookie))
    assert box.view()["seats"] == views_of("lobby")["ada"]["seats"]


def test_every_best_score_comes_through(box):
    table = box.table
    scores = {each.name: each.best_scores for each in table.players.values() if each.best_scores}
    found = {name: best["quiz"] for name, best in (scores | table.side_best_scores).items()}
    assert found == SHOWN["best_scores"]["quiz"]


def test_each_phone_still_owns_its_cards(box, tmp_path):
    party = next(
        deck for deck in load_decks(tmp_path / "state" / "decks")[0] if deck.name == "party"
    )
    owners = {c.key.partition("\n")[0]: writer_id(c) for c in (*party.people, *party.hollywood)}
    for cookie, (card,) in SHOWN["written"].items():
        player = box.table.player_on(key_of(cookie))
        assert (owners[card["question"]], player.has_cards) == (player.id, True)


def test_the_standings_come_through_and_then_follow_a_rename(box):
    before = {each["name"]: each["wins"] for each in SHOWN["standings"]["winners"]}
    assert wins(box) == before
    box.submit(Join(key_of("ada"), "Countess"))
    before["Countess"] = before.pop("Ada")
    assert wins(box) == before


@pytest.mark.parametrize("scene", [each for each in SCENES if each.startswith(("people", "quiz"))])
def test_a_game_in_play_still_knows_whose_each_token_is(tmp_path, scene):
    with closing(StoredBox(copy_of(scene, tmp_path / "state"))) as box:
        table = box.table
    for index, side in enumerate(table.game.sides):
        names = [player.name for player in table.members(index)]
        assert names == [side.name] or (len(names) > 1 and side.name.startswith(("Team", "The")))


def test_the_seats_of_the_first_release_become_players(tmp_path):
    with closing(StoredBox(shutil.copytree(UNSEALED, tmp_path / "state"))) as box:
        table = box.table
    assert table.seated
    assert all(table.player_on(player.phone) is player for player in table.seated)


def test_seats_whose_names_read_alike_stay_two_players_with_their_own_levels():
    names = ("D'Arcy", "D\u2019Arcy")
    seats = [{"key": f"key-{n}", "name": name} for n, name in enumerate(names)]
    table = upgraded({"seats": seats, "levels": {names[1]: {"name": "child"}}})
    assert [(each.name, each.level.name) for each in table.seated] == [
        ("D'Arcy", "any"),
        ("D\u2019Arcy 2", "child"),
    ]


def test_a_writer_who_had_left_is_known_by_their_cards_and_their_phone(tmp_path):
    (tmp_path / "party.people.jsonl").write_text('{"writer": "Ada", "origin": "first a1"}\ndamage')
    writer = upgraded({"writer_ids": {"second": "first"}}, tmp_path).owner_of("second")
    assert (writer.id, writer.name, writer.has_cards) == ("first", "Ada", True)
