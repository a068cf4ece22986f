"""Whatever phones and the box do to the table, its record of who is who stays sound."""

import os
from contextlib import suppress
from random import Random

import pytest

from appliance.games.action import BOX, Refused
from appliance.table.commands import Act, Claim, Join
from appliance.table.names import as_read
from appliance.table.offers import RESERVED_NAMES
from tests.support.evening import HOUR

TABLES = int(os.environ.get("FAMILIES", "4"))
PHONES = [f"phone-{number}" for number in range(9)]
NAMES = ("Ada", "ADA", "Ben", "Gran", "Red", "Blue", "Gold", "Team Red", "Ada 2", "Cleo", "Dev")
OF_PLAYERS = (
    *("start", "players", "children", "roster", "agree", "quit", "carry_on", "new_game", "token"),
    *("team", "first", "players_on_box", "add_player", "remove_player", "player_level", "side"),
    *("drop", "bring_back", "deal_me_in", "give_back", "remove", "leave", "undo"),
)


def any_command(box, random):
    phone, name, roll = random.choice(PHONES), random.choice(NAMES), random.random()
    if roll < 0.15:
        return Join(phone, name, random.choice(("guess", "ask", "claim", "new")))
    if roll < 0.25:
        return Claim(phone, name)
    key = BOX if roll < 0.55 else phone
    offered = box.loop.feed.latest.actions(key)
    actions = [
        each for each in offered if each.name in OF_PLAYERS or each.name not in RESERVED_NAMES
    ]
    if not actions:
        return Join(phone, name)
    action = random.choice(actions)
    if action.input == "texts":
        return Act(key, action.name, [random.choice((name, ""))] * action.parts)
    return Act(key, action.name, random.choice(action.options).value if action.options else None)


def assert_is_sound(table):
    players = table.players.values()
    phones = [player.phone for player in players if player.phone]
    borrowers = [place.lent_to for place in table.places.values() if place.lent_to]
    assert len({as_read(player.name) for player in players}) == len(players)
    assert (len(set(phones)), len(set(borrowers))) == (len(phones), len(borrowers))
    assert {*table.places, *table.lineup} <= set(table.players)
    assert set(borrowers) <= set(table.places)
    assert all(player.is_named or player.id in table.places for player in players)
    if table.is_in_contest:
        sides = table.game.playing_sides()
        assert len({as_read(side.name) for side in sides}) == len(sides)
        assert table.game.seating != "tokens" or len({side.colour for side in sides}) == len(sides)
        for player_id, place in table.places.items():
            assert place.side in (None, table.side_dealt_to(table.players[player_id]))


@pytest.mark.parametrize("seed", range(TABLES))
def test_no_move_fails_and_no_name_phone_or_token_has_two_owners(make_box, seed):
    box, random = make_box(seed=seed), Random(seed)
    for _ in range(300):
        if random.random() < 0.01:
            box = make_box(saved=box.saved, now=box.now)
        box.now += random.choices((1, HOUR / 2, 2 * HOUR), (100, 2, 1))[0]
        box.settle()
        with suppress(Refused):  # a fault is logged too, which fails the test
            box.submit(any_command(box, random))
        box.view(random.choice(PHONES))
        assert_is_sound(box.table)
