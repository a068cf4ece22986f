"""What the star lets phones do to the decks, and for how long."""

import pytest
from msgspec.structs import replace

from appliance.decks.card import Deck
from appliance.decks.shipped import shipped_deck
from appliance.games.action import BOX, Refused
from appliance.table.commands import UseCardBox, UsePermit
from appliance.table.permits import PERMIT_SECONDS
from tests.support.box import people_cards

HOUR = 60 * 60


def test_only_the_star_opens_the_card_box_and_it_says_so_first(box):
    box.join("Ada", "Ben")
    box.act("Ada", "open_card_box")
    box.act("Ben", "open_card_box")
    with pytest.raises(Refused, match="closed"):
        box.submit(UseCardBox("Ada"))
    box.press("star")
    assert any("Ada wants to open the card box" in said for said in box.said)
    assert (box.view()["card_box_open"], box.view()["requests"]) == (True, [])
    box.submit(UseCardBox("Ben"))


def test_the_box_opens_it_only_between_games_and_it_stays_open_through_one(box):
    box.join("Ada", "Ben")
    box.act(BOX, "open_card_box")
    box.act("Ada", "start", "people")
    assert box.view()["card_box_open"]
    assert not {"open_card_box", "bring_sheet"} & set(box.offers("Ada"))


def test_writing_keeps_it_open_and_a_quiet_hour_closes_it_for_good(box):
    box.join("Ada", "Ben")
    box.act(BOX, "open_card_box")
    for _ in range(2):
        box.now += HOUR - 60
        box.submit(UseCardBox("Ada"))
    box.now += HOUR + 60
    box.act("Ada", "start", "quiz")
    with pytest.raises(Refused, match="closed"):
        box.submit(UseCardBox("Ada"))


def test_a_writers_seat_and_cards_go_to_another_phone_only_by_the_star(box):
    box.join("Ada")
    box.act(BOX, "open_card_box")
    box.submit(UseCardBox("Ada"))
    box.now += 2 * HOUR
    box.claim("new phone", "Ada")
    assert box.table.seat("new phone") is None
    box.act(BOX, "agree", box.table.requests[0].id)
    assert box.table.player_on("new phone").id == "Ada"
    assert not box.table.knows("Ada")


def test_a_permit_serves_one_phone_for_one_deck_once_and_not_for_long(box):
    box.loop.use_decks([shipped_deck(), Deck("old", people_cards()), Deck("new", people_cards())])
    box.join("Ada", "Ben")

    def permit_removal():
        box.act("Ada", "remove_deck", "old")
        box.press("star")

    def assert_refused(*use):
        with pytest.raises(Refused, match="star"):
            box.submit(UsePermit(*use))

    permit_removal()
    assert any("Ada wants to remove the deck old" in said for said in box.said)
    assert_refused("Ben", "remove_deck", "old")
    assert_refused("Ada", "remove_deck", "new")
    assert_refused("Ada", "bring_sheet", "old")
    box.submit(UsePermit("Ada", "remove_deck", "old"))
    assert_refused("Ada", "remove_deck", "old")
    permit_removal()
    box.now += PERMIT_SECONDS + 1
    assert_refused("Ada", "remove_deck", "old")


def test_a_permit_runs_out_in_a_paused_game_too(box):
    box.join("Ada", "Ben")
    box.act("Ada", "bring_sheet", ["family"])
    box.press("star")
    box.act("Ada", "start", "people")
    box.act("Ada", "pause")
    assert box.view("Ada")["permit"]
    box.now += PERMIT_SECONDS + 1
    assert box.view("Ada")["permit"] is None
    with pytest.raises(Refused, match="star"):
        box.submit(UsePermit("Ada", "bring_sheet", "family"))


def test_the_box_says_how_many_cards_a_removal_erases_and_whose(box):
    writers = ("Ben", "Cy", "Ben")
    cards = (replace(card, writer=by) for card, by in zip(people_cards(), writers, strict=False))
    box.loop.use_decks([shipped_deck(), Deck("party", tuple(cards))])
    box.join("Ada")
    box.act("Ada", "remove_deck", "party")
    box.press("star")
    assert any("with 3 cards written by Ben and Cy" in said for said in box.said)


@pytest.mark.parametrize("own_cards", ["alone", "off"])
def test_a_removed_deck_leaves_no_setting_behind(box, own_cards):
    decks = [shipped_deck(), Deck("family", people_cards())]
    box.loop.use_decks(decks)
    box.join("Ada")
    box.act("Ada", "own_cards", own_cards)
    box.loop.use_decks(decks[:1])
    box.wait(1)
    assert box.view()["filters"] == []
    box.loop.use_decks(decks)
    box.wait(1)
    assert box.view()["filters"] == []
