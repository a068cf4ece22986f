"""A phone acts for a player, and one that is lent goes back."""

import pytest

from appliance.games.action import BOX
from tests.support.evening import HOUR, side_names, star_agrees, write


@pytest.fixture
def lent(box):
    """Ada, who has written a card, has lent her phone to Ben in a game of People."""
    box.join("Ada", "Ben", "Cleo")
    write(box, "Ada", "Where was I born?")
    box.act("Ada", "start", "people")
    box.claim("Ada", "Ben")
    star_agrees(box)
    return box


def test_the_phone_acts_for_the_borrower_and_the_box_for_the_lender_who_keeps_her_seat(lent):
    view = lent.view("Ada")
    assert (view["you"], view["on_box"], view["away"]) == ("Ben", ["Ada"], [])
    assert view["seats"][0] == {"name": "Ada", "side": "Ada", "lent_to": "Ben"}


def test_in_a_game_the_star_gives_it_back_with_her_cards_and_the_box_plays_for_him(lent):
    lent.act("Ada", "give_back")
    assert lent.view("Ada")["you"] == "Ben"
    star_agrees(lent)
    assert (lent.view("Ada")["you"], lent.view()["on_box"]) == ("Ada", ["Ben"])
    assert lent.table.player_on("Ada").id == "Ada"


def test_it_goes_back_by_itself_when_the_borrowers_own_phone_returns(lent):
    assert lent.view("Ben")["you"] == "Ben"
    assert (lent.view("Ada")["you"], lent.view()["on_box"]) == ("Ada", [])


def test_a_rematch_deals_both_in_once(lent):
    lent.act(BOX, "quit")
    lent.act("Cleo", "start", "people")
    assert side_names(lent) == ["Ada", "Ben", "Cleo"]


def test_it_goes_back_when_the_borrower_leaves(lent):
    lent.act("Ada", "leave")
    assert lent.view("Ada")["you"] == "Ada"


@pytest.mark.parametrize("is_switched_off", [True, False])
def test_it_is_its_owners_again_the_next_evening(make_box, lent, is_switched_off):
    box = make_box(saved=lent.saved) if is_switched_off else lent
    box.now += 2 * HOUR
    box.settle()
    assert box.view("Ada")["seat"] == "Ada"
