"""Choices on phones and the television, a deck played whole, and the end of a quiz."""

from playwright.sync_api import expect

from appliance.decks.card import Part, PeopleCard
from tests.support.box import hollywood_card
from tests.support.live import until
from tests.support.screens import photograph, tap

SINGER = Part("Who sang at the party?", "Aunt Jo", wrong=("Gran", "The neighbour"))
SPOONS = Part("Who played spoons?", "Uncle Max", wrong=("Dad", "Cousin Pip"))


def test_choices_come_after_the_bets_and_one_tap_answers(room):
    page, tv, ben = room.join("Ada"), room.tv(), room.box.phone("Ben")
    ada = room.behind(page)
    room.deal_only("people", PeopleCard("SONG", (SINGER,)), phone=ada)
    for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
        ada.act(*move)
    expect(page.locator(".hint")).to_contain_text("once the bets are in")
    expect(page.get_by_role("textbox")).to_have_count(0)
    ben.act("bet", 1)
    expect(tv.locator(".card-choices li")).to_have_text(ben.view()["card"]["choices"][0])
    tap(page, "Aunt Jo")
    expect(page.locator(".locked")).to_contain_text("Aunt Jo")
    ben.act("answer", ["Gran"])
    expect(page.locator(".given.right")).to_contain_text("Aunt Jo")


def test_one_tap_plays_a_deck_and_a_lone_player_is_not_told_that_they_win(room):
    page = room.join("Ada")
    room.deal_only("people", PeopleCard("SONG", (SINGER, SPOONS)), phone=room.behind(page))
    tap(page, "Your decks")
    tap(page, "Play family as a quiz")
    for name in ("Gran", "Aunt Jo", "Uncle Max", "Lock it in", "See the score"):
        tap(page, name)
    expect(page.locator(".winner")).to_have_text("Ada scored 2.")


def test_locking_in_with_no_choice_picked_asks_first(room):
    page = room.join("Ada")
    room.deal_only("people", PeopleCard("SONG", (SINGER, SPOONS)), phone=room.behind(page))
    for name in ("Your decks", "Play family as a quiz", "Lock it in"):
        tap(page, name)
    expect(page.get_by_role("dialog")).to_contain_text("Nothing is picked")


def test_on_a_printed_board_a_tap_on_a_choice_is_marked(room):
    page = room.join("Ada")
    ada = room.behind(page)
    room.deal_only("people", PeopleCard("SONG", (SINGER,)), phone=ada)
    for move in (("start", "people-reader"), ("category", "SONG")):
        ada.act(*move)
    tap(page, "Gran")
    expect(page.locator(".given.wrong")).to_contain_text("Gran")
    expect(page.locator(".solution")).to_have_text("Aunt Jo")


def test_a_speed_rounds_runner_sees_in_large_the_count_that_would_stand(make_room):
    room = make_room("[timer]\nfirst_seconds = 120\n")
    page, tv, ben = room.join("Ada"), room.tv(), room.box.phone("Ben")
    ada, card = room.behind(page), hollywood_card("speed")
    room.deal_only("hollywood", card, phone=ada)
    for move in (("first", "Ada"), ("start", "hollywood"), ("choose", card.prompts[0].question)):
        ada.act(*move)
    ada.act("star")
    ben.act("count", 3)
    expect(tv.locator(".count span")).to_have_text("so far")
    room.box.wait(130)
    expect(tv.locator(".count span")).to_have_text("in all")
    photograph(tv, "tv-in-all")
    photograph(page, "in-all")
    until(lambda: "count" in ada.offers())
    ada.act("count", 5)
    expect(page.locator(".count span")).to_have_text("you say 5")
    expect(page.locator(".count strong")).to_have_text("3")
