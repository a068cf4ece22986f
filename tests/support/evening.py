"""Short cuts through an evening, for tests of who is who."""

import json

from appliance.decks.card import Deck, Part, PeopleCard
from appliance.decks.shipped import shipped_decks
from appliance.games.action import BOX
from appliance.store.standings.results import result_of
from appliance.table.commands import Correct, UseCardBox

HOUR = 60 * 60


def star_agrees(box):
    """To the oldest request, if one waits."""
    if box.table.requests:
        box.act(BOX, "agree", box.table.requests[0].id)


def side_names(box):
    return [side["name"] for side in box.view()["sides"]]


def win(box, side):
    """Ends a game of Hollywood, with or without teams."""
    box.submit(Correct(side, "cards", [1, 2, 3, 4]))


def winners(box):
    """A name for each win, as the standings would count them."""
    names = {player.id: player.name for player in box.table.players.values()}
    games = (record for record in box.saved.history.values() if record)
    results = (result_of(0, json.dumps(record), names) for record in games)
    return sorted(name for result in results for name in result.winners)


def write(box, phone, question):
    """The card that this phone would save."""
    if not box.view()["card_box_open"]:
        box.act(BOX, "open_card_box")
    box.submit(UseCardBox(phone))
    writer = box.table.player_on(phone)
    origin = f"{writer.id} {len(question)}"
    return PeopleCard("SONG", (Part(question, "Me"),), writer=writer.name, origin=origin)


def use_party_deck(box, *cards):
    box.loop.use_decks([*shipped_decks(), Deck("party", cards)])
    box.settle()
