"""Sitting down, and the next evening, on a slow network."""

import pytest
from playwright.sync_api import expect

from tests.support.star import agree_on_the_box


@pytest.fixture
def room(make_room):
    return make_room(delay_ms=150)


def test_a_join_whose_reply_is_lost_makes_one_seat(room):
    def lose_the_reply(route):
        room.box.phone().request("POST", "/api/join", route.request.post_data_json)
        route.abort()

    page = room.screen()
    page.route("**/api/join", lose_the_reply, times=1)
    page.get_by_label("What shall we call you?").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator(".seat .name")).to_have_text(["Ada"])


def test_a_name_can_be_changed_in_a_game(room):
    page, ben = room.join("Adda"), room.box.phone("Ben")
    ben.act("start", "people")
    expect(page.locator(".purses")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Change your name").click()
    page.get_by_label("What shall we call you?").fill("Ada")
    page.get_by_role("button", name="That's me").click()
    expect(page.locator(".purse.yours .name")).to_have_text("Ada")


def test_a_guest_who_is_here_can_keep_their_seat(room):
    page, stranger = room.join("Ada"), room.screen()
    stranger.get_by_role("button", name="Ada").click()
    expect(stranger.get_by_text("Press the star on the box.")).to_be_visible()
    page.locator(".request button").last.click()
    expect(stranger.get_by_label("What shall we call you?")).to_be_visible()
    expect(page.locator(".brand")).to_contain_text("Ada")


def test_the_cross_removes_the_box_player_beside_it(room):
    page = room.join("Ada")
    for name in ("Gran", "Tom"):
        page.get_by_role("button", name="Someone with no phone").click()
        page.get_by_label("Who is playing on the box?").fill(name)
        page.get_by_role("button", name="Deal them in").click()
        expect(page.locator(".seat .name").last).to_have_text(name)
    page.get_by_role("button", name="Remove Gran").click()
    expect(page.locator(".seat .name")).to_have_text(["Ada", "Tom"])


def test_an_empty_team_is_pointed_out(room):
    page = room.join("Ada")
    room.box.phone("Ben").act("team", "Gold")
    expect(page.locator(".warning")).to_contain_text("Silver")


def test_the_next_evening_two_new_guests_get_a_game_of_two(room):
    last_night = [room.box.phone(name) for name in ("Ada", "Ben", "Cleo")]
    era = last_night[0].offers()["eras"][0]
    for move in (("eras", era), ("add_player", ["Gran"]), ("start", "people")):
        last_night[0].act(*move)
    room.box.stop()
    room.box.start()
    page = room.join("Dev")
    room.box.phone("Eve")
    expect(page.get_by_text("Carry on, or a new game?")).to_be_visible()
    expect(page.locator(".left-over")).to_contain_text("by Ada, Ben, Cleo and Gran.")
    page.locator(".left-over .primary").click()
    page.get_by_role("button", name="Yes").click()
    expect(page.locator(".seat:visible .name")).to_have_text(["Dev", "Eve"])
    expect(page.locator(".seat.away .name")).to_have_text(["Gran", "Cleo", "Ben", "Ada"])
    expect(page.locator(".filters li")).to_have_count(1)
    page.locator("[data-game=people]").click()
    expect(page.locator(".purse .name")).to_have_text(["Dev", "Eve"])


def test_a_known_name_is_asked_about_and_a_namesake_gets_a_number(room):
    ada = room.box.phone("D'Arcy")
    ada.act("level", "child")
    ada.act("leave")
    answers = (
        ("Yes, that's me", "D'Arcy", "Child"),
        ("No, I'm someone else", "d\u2019arcy 2", "Any"),
    )
    for answer, name, level in answers:
        page = room.screen()
        page.get_by_label("What shall we call you?").fill("d\u2019arcy")
        page.keyboard.press("Enter")
        expect(page.get_by_text("This table knows D'Arcy. Is that you?")).to_be_visible()
        page.get_by_role("button", name=answer).click()
        expect(page.locator(".brand .name")).to_have_text(name)
        expect(page.get_by_role("button", name=f"Your level: {level}")).to_be_visible()


def test_adding_a_player_asks_for_the_level_and_their_row_changes_it(room):
    page = room.join("Ada")
    page.get_by_role("button", name="Someone with no phone").click()
    page.get_by_role("dialog").get_by_role("button", name="Child").click()
    page.get_by_role("button", name="Deal them in").click()
    page.get_by_role("button", name="Blue on the box · child").click()
    page.get_by_role("dialog").get_by_role("button", name="Easy").click()
    expect(page.locator(".seat").last).to_contain_text("easy")


def test_a_phone_is_lent_from_the_menu_and_given_back(room):
    page = room.join("Ada")
    room.box.phone("Ben")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Lend this phone").click()
    page.get_by_role("dialog").get_by_role("button", name="Ben").click()
    expect(page.get_by_text("Press the star on the box.")).to_be_visible()
    agree_on_the_box(room.behind(page))
    expect(page.locator(".brand .name")).to_have_text("Ben")
    page.get_by_role("button", name="Give the phone back to Ada").click()
    expect(page.locator(".brand .name")).to_have_text("Ada")
    expect(page.locator(".seat .name")).to_have_text(["Ada", "Ben"])
