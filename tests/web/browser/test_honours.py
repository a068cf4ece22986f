"""The roll of honour, on a phone and on the TV."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.bots import play_over_http
from tests.support.past_games import feat, past_game, store_games
from tests.support.screens import photograph

MARKUP = "<img src=x onerror=alert(1)>"
LONG_NAMES = [f"Great-Aunt Wilhelmina Featherstonehaugh{n}" for n in range(10)]
NAMES = ["Grandma", MARKUP, "W" * 40, "مريم", *LONG_NAMES, *(f"Cousin {n}" for n in range(16))]
FITS = "(way) => document.documentElement['scroll' + way] <= window['inner' + way]"


@pytest.fixture
def crowded(make_room, tmp_path):
    old = "2020-01-05T20:00:00+00:00"
    rally = feat("rally", 14, detail="Name a film with a very long title, and an animal in it")
    games = [past_game("hollywood", ["Gold"], {"Gold": NAMES, "Silver": []}, [rally], old)]
    games += [past_game("people", ["Grandma"], ended=old)] * 120
    games += [past_game("people", NAMES[:count]) for count in range(1, 9)]
    games += [past_game("quiz", ["Grandma"], feats=[feat("quiz", 11, "Grandma")])]
    store_games(tmp_path / "state", games)
    return make_room()


def test_a_small_phone_shows_many_long_names_as_text(crowded):
    page = crowded.join("cousin 15", size=(320, 640))
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [name for name in loaded if "honours/" in name or "standings" in name]
    page.get_by_role("button", name="Roll of honour").click()
    expect(page.locator(".credit .name")).to_have_text(NAMES[:8])
    photograph(page, "honours-month")
    page.get_by_role("button", name="All time").click()
    expect(page.locator(".credit").first).to_contain_text("130 wins")
    expect(page.locator(".credit.is-you")).to_contain_text("Cousin 15")
    page.get_by_role("button", name="More names").click()
    expect(page.locator(".credit")).to_have_count(len(NAMES))
    expect(page.locator(".plaque")).to_contain_text(["14 answers", "11 points"])
    assert page.locator(".honours img").count() == 0
    assert page.locator(".dialog").evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    page.locator(".plaque").last.scroll_into_view_if_needed()
    photograph(page, "honours-records")


def test_the_tv_fits_the_roll_between_games_and_hides_it_during_one(crowded):
    phones = [crowded.box.phone(name) for name in LONG_NAMES[:3]]
    tv = crowded.tv()
    expect(tv.locator(".honours")).to_contain_text("and 25 more")
    assert tv.evaluate(FITS, "Height")
    assert tv.evaluate(FITS, "Width")
    photograph(tv, "honours-tv")
    phones[0].act("start", "people")
    expect(tv.locator(".honours")).to_have_count(0)
    play_over_http(phones, Random(1))
    expect(tv.locator(".honours")).to_be_visible()
    assert tv.evaluate(FITS, "Height")
    photograph(tv, "honours-tv-won")


def test_a_first_win_reaches_the_phone_and_the_tv(room):
    page, tv = room.join("Ada", size=(320, 640)), room.tv()
    phones = [room.behind(page), room.box.phone("Ben")]
    page.get_by_role("button", name="Roll of honour").click()
    expect(page.locator(".honours")).to_contain_text("Your name here")
    expect(tv.locator(".poster-art")).to_be_visible()
    phones[0].act("start", "people")
    expect(page.locator(".honours")).to_have_count(0)
    winner = play_over_http(phones, Random(1))
    page.get_by_role("button", name="Roll of honour").click()
    expect(page.locator(".credit .name")).to_have_text([winner])
    expect(tv.locator(".credit .name")).to_have_text([winner, winner])
