"""A party writes its own cards, on the smallest phones."""

import re

from playwright.sync_api import expect

from tests.support.screens import SMALLEST, box_called, button, look_at_dialog
from tests.support.star import agree_on_the_box

CARDS = {
    "Ada": ("Where was Grandma born?", "Leeds"),
    "Ben": ("What does <img src=x onerror=alert(1)> show?", "Nothing"),
    "Cleo": ("What is our dog called?", "Biscuit"),
}


def write(page, question, answer):
    box_called(page, "Question").fill(question)
    box_called(page, "Answer").fill(answer)
    button(page, "Put it in the box").click()
    expect(page.locator(".items")).to_contain_text(question)


def test_three_guests_write_cards_play_them_and_find_the_win_after_a_restart(room):
    pages = {name: room.join(name, size=SMALLEST) for name in CARDS}
    ada = pages["Ada"]
    for page in pages.values():
        button(page, "Write a card").click()
    look_at_dialog(ada, "card-box-closed", "text=Open the card box")
    button(ada, "Open the card box").click()
    look_at_dialog(ada, "card-box-star", ".star-wanted")
    agree_on_the_box(room.behind(ada))
    for name, page in pages.items():
        write(page, *CARDS[name])
    for page in pages.values():
        expect(page.locator(".items li")).to_have_count(1)
        button(page, "Close").click()

    ada.get_by_text("More options").click()
    button(ada, "On their own").click()
    expect(button(ada, "On their own")).to_have_attribute("aria-pressed", "true")
    ada.locator("[data-game=quiz]").click()
    unplayed = dict(CARDS)
    while unplayed:
        questions = "|".join(re.escape(question) for question, _ in unplayed.values())
        expect(ada.locator(".question").first).to_have_text(re.compile(questions))
        shown = ada.locator(".question").first.inner_text()
        writer = next(name for name, (question, _) in unplayed.items() if question in shown)
        question, answer = unplayed.pop(writer)
        for name, page in pages.items():
            expect(page.locator(".question").first).to_contain_text(question)
            if name != writer:
                box_called(page, "Your answer").fill(answer if name == "Cleo" else "Zanzibar")
                button(page, "Lock it in").click()
            else:
                expect(box_called(page, "Your answer")).to_have_count(0)
        expect(ada.locator(".solution").first).to_contain_text(answer)
        button(ada, label_of_next(room.behind(ada))).click()
    expect(ada.locator(".winner")).to_have_text("Cleo wins!")

    room.box.kill()
    room.box.start()
    ada.reload()
    ada.get_by_role("button", name="Roll of honour").click()
    expect(ada.locator(".credits li")).to_have_text([re.compile("Cleo")])


def label_of_next(phone):
    return next(each["label"] for each in phone.view()["actions"] if each["action"] == "next")


def test_a_card_is_kept_over_a_reload_and_a_lost_reply_then_changed_and_deleted(room):
    page = room.join("Ada", size=SMALLEST)
    phone = room.behind(page)
    phone.act("open_card_box")
    agree_on_the_box(phone)
    button(page, "Write a card").click()
    box_called(page, "Question").fill("Where was Grandma")
    page.reload()
    button(page, "Write a card").click()
    expect(box_called(page, "Question")).to_have_value("Where was Grandma")
    look_at_dialog(page, "card-box-question", ".writing")
    button(page, "Put it in the box").click()
    look_at_dialog(page, "card-box-refused", "text=The card needs an answer.")

    def lose_the_reply(route):
        phone.request("PUT", route.request.url.removeprefix(room.url), route.request.post_data_json)
        route.abort()

    page.route("**/api/cards/people/*", lose_the_reply, times=1)
    write(page, *CARDS["Ada"])
    expect(page.locator(".items li")).to_have_count(1)

    button(page, "Hollywood").click()
    box_called(page, "Prompt").fill("Name films that Dad quotes.")
    look_at_dialog(page, "card-box-prompt", ".writing")
    button(page, "Change").click()
    box_called(page, "Answer").fill("York")
    button(page, "Save the change").click()
    expect(page.locator(".items")).to_contain_text("York")
    expect(box_called(page, "Prompt")).to_have_value("Name films that Dad quotes.")
    button(page, "Delete").click()
    look_at_dialog(page, "card-box-own", ".items")
    button(page, "Delete it").click()
    expect(page.locator(".items")).to_have_count(0)
    button(page, "Put it in the box").click()
    expect(page.locator(".items")).to_contain_text("Name films that Dad quotes.")

    phone.act("start", "quiz")
    expect(page.locator(".dialog")).to_have_count(0)


def test_a_writers_phone_stops_listing_cards_that_another_has_removed(room):
    ada, ben = room.join("Ada", size=SMALLEST), room.join("Ben", size=SMALLEST)
    room.behind(ada).act("open_card_box")
    agree_on_the_box(room.behind(ada))
    button(ada, "Write a card").click()
    ada.get_by_text("More, if you like").click()
    box_called(ada, "Wrong choices").fill("York\nHull")
    look_at_dialog(ada, "card-box-choices", "text=Wrong choices")
    write(ada, *CARDS["Ada"])
    button(ada, "Change").click()
    expect(box_called(ada, "Wrong choices")).to_have_value("York\nHull")

    button(ben, "Your decks").click()
    button(ben, "Remove party").click()
    look_at_dialog(ben, "decks-removing", "text=with 1 card written by Ada")
    agree_on_the_box(room.behind(ben))
    expect(ada.locator(".items")).to_have_count(0)
