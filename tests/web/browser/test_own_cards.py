"""A party writes its own cards and brings a sheet, on the smallest phones."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.star import agree_on_the_box

SMALLEST = (320, 568)
CARDS = {
    "Ada": ("Where was Grandma born?", "Leeds"),
    "Ben": ("What does <img src=x onerror=alert(1)> show?", "Nothing"),
    "Cleo": ("What is our dog called?", "Biscuit"),
}
FLAWS = """() => {
    const dialog = document.querySelector(".dialog");
    const small = [...dialog.querySelectorAll("button, input, textarea, summary")]
        .filter((each) => each.checkVisibility())
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44);
    return [dialog.scrollWidth - dialog.clientWidth, small.map((each) => each.outerHTML)];
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box_called(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def look_at(page, name, shows):
    """It fits, suits a thumb and can be read aloud. With SCREENSHOTS set, it is saved."""
    expect(page.locator(shows).first).to_be_visible()
    page.locator(shows).first.scroll_into_view_if_needed()
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}-320.png"))
    assert page.evaluate(FLAWS) == [0, []]
    findings = Axe().run(page, context=".dialog").response["violations"]
    assert [each for each in findings if each["impact"] in ("serious", "critical")] == []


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
    look_at(ada, "card-box-closed", "text=Open the card box")
    button(ada, "Open the card box").click()
    look_at(ada, "card-box-star", ".star-wanted")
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
    look_at(page, "card-box-question", ".writing")
    button(page, "Put it in the box").click()
    look_at(page, "card-box-refused", "text=The card needs an answer.")

    def lose_the_reply(route):
        phone.request("PUT", route.request.url.removeprefix(room.url), route.request.post_data_json)
        route.abort()

    page.route("**/api/cards/people/*", lose_the_reply, times=1)
    write(page, *CARDS["Ada"])
    expect(page.locator(".items li")).to_have_count(1)

    button(page, "Hollywood").click()
    box_called(page, "Prompt").fill("Name films that Dad quotes.")
    look_at(page, "card-box-prompt", ".writing")
    button(page, "Change").click()
    box_called(page, "Answer").fill("York")
    button(page, "Save the change").click()
    expect(page.locator(".items")).to_contain_text("York")
    expect(box_called(page, "Prompt")).to_have_value("Name films that Dad quotes.")
    button(page, "Delete").click()
    look_at(page, "card-box-own", ".items")
    button(page, "Delete it").click()
    expect(page.locator(".items")).to_have_count(0)
    button(page, "Put it in the box").click()
    expect(page.locator(".items")).to_contain_text("Name films that Dad quotes.")

    phone.act("start", "quiz")
    expect(page.locator(".dialog")).to_have_count(0)


def test_a_sheet_is_settled_by_tapping_then_added_and_removed(room):
    page = room.join("Ada", size=SMALLEST)
    phone = room.behind(page)
    rows = (
        "Hint,Riddle,Secret\nNorth?,Where was Grandma born?,Leeds\nWho?,Who has no answer?,\n"
        "Food?,What is our dog called?,Biscuit\nItalian?,What was our first car?,Fiat\n"
    )
    button(page, "Your decks").click()
    look_at(page, "decks-form", "text=Bring a sheet")
    file = {"name": "Gran.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    page.locator("input[type=file]").set_input_files(file)
    button(page, "Send it to the box").click()
    expect(page.locator(".star-wanted")).to_contain_text("to the deck gran.")
    agree_on_the_box(phone)
    look_at(page, "decks-columns", "text=Which column is the question?")
    page.get_by_role("button", name="Riddle").click()
    expect(page.get_by_text("Which column is the answer?")).to_be_visible()
    page.get_by_role("button", name="Secret").click()
    look_at(page, "decks-report", ".first-cards")
    expect(page.locator(".bad-rows li")).to_have_text([re.compile("Row 3.*Who has no answer")])

    page.reload()
    button(page, "Your decks").click()
    page.get_by_text("Not read as you meant?").click()
    look_at(page, "decks-corrections", "text=The first row is")
    button(page, "Add 3 cards").click()
    look_at(page, "decks-added", "text=Added 3 cards")
    button(page, "Done").click()
    look_at(page, "decks-list", ".own-decks")
    button(page, "Remove gran").click()
    agree_on_the_box(phone)
    expect(page.get_by_text("Removed the deck “gran”.")).to_be_visible()

    box_called(page, "Or paste rows").fill("Where was Grandma born?\tLeeds\nOur car?\tFiat")
    button(page, "Send it to the box").click()
    agree_on_the_box(phone)
    expect(page.get_by_text("2 cards for the deck “family”")).to_be_visible()


MULTIPLE_CHOICE = (
    "Question,Red,Blue,Green,Notes,Answer\n"
    "Where was Grandma born?,York,Leeds,Hull,ask her,B\n"
    "What is our dog called?,Biscuit,Rex,Fido,easy one,A\n"
    "What was our first car?,Ford,Saab,Fiat,it was red,C\n"
)


BARE_LETTERS = [re.compile(f"→ {letter}$") for letter in "BAC"]  # when it is read with no choices


def paste_sheet(room, page, rows):
    box_called(page, "Or paste rows").fill(rows)
    button(page, "Send it to the box").click()
    expect(page.locator(".star-wanted")).to_contain_text("Press the star")
    agree_on_the_box(room.behind(page))


def column(page, heading):
    return page.locator(".column", has=page.get_by_text(heading, exact=True))


def ask_to_pick_the_choices(page):
    page.get_by_text("Not read as you meant?").click()
    button(page, "Pick the choices").click()
    expect(page.get_by_text("Which columns hold the choices?")).to_be_visible()


def tick_choices(page, *headings):
    for heading in headings:
        column(page, heading).click()
    button(page, "These are the choices").click()


def first_answers(*answers):
    return [re.compile(rf"→ {answer} \(not ") for answer in answers]


def test_the_choices_of_a_multiple_choice_sheet_are_ticked_in_any_order(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    paste_sheet(room, page, MULTIPLE_CHOICE)
    look_at(page, "decks-choices", "text=Which columns hold the choices?")
    height = column(page, "Green").bounding_box()["height"]
    for heading in ("Green", "Notes", "Red", "Blue", "Notes"):
        column(page, heading).click()
    expect(page.locator(".column[aria-pressed=true] strong")).to_have_text(["Red", "Blue", "Green"])
    look_at(page, "decks-choices-ticked", "text=These are the choices")
    assert column(page, "Green").bounding_box()["height"] == height  # nothing moves under a thumb

    button(page, "These are the choices").click()
    expect(page.locator(".first-cards li")).to_have_text(first_answers("Leeds", "Biscuit", "Fiat"))
    button(page, "Add 3 cards").click()
    expect(page.get_by_text("Added 3 cards")).to_be_visible()


def test_a_sheet_is_given_its_language_and_the_next_for_that_deck_has_it_too(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    paste_sheet(room, page, "¿Cuántos gatos tiene la abuela?\tTres\n¿Dónde nació?\tSevilla")
    expect(page.get_by_role("combobox")).to_have_value("en")
    page.get_by_label("The cards are in").select_option(label="Spanish")
    look_at(page, "decks-language", "text=say and judge cards in Spanish")
    button(page, "Add 2 cards").click()
    expect(page.get_by_text("Added 2 cards")).to_be_visible()
    button(page, "Done").click()
    paste_sheet(room, page, "¿Cómo se llama el perro?\tToby")
    expect(page.get_by_role("combobox")).to_have_value("es")


def test_the_choices_can_be_picked_again_after_a_slip(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    paste_sheet(room, page, MULTIPLE_CHOICE)
    button(page, "There are no choices").click()
    expect(page.locator(".first-cards li")).to_have_text(BARE_LETTERS)

    ask_to_pick_the_choices(page)
    tick_choices(page, "Blue", "Green", "Notes")
    expect(page.locator(".first-cards li").first).to_contain_text("Hull")
    ask_to_pick_the_choices(page)
    button(page, "There are no choices").click()
    expect(page.locator(".first-cards li")).to_have_text(BARE_LETTERS)
    ask_to_pick_the_choices(page)
    tick_choices(page, "Red", "Blue", "Green")
    expect(page.locator(".first-cards li")).to_have_text(first_answers("Leeds", "Biscuit", "Fiat"))


def test_choices_that_are_numbers_can_be_picked(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    rows = "Question,Red,Blue,Answer\nGran's age?,80,90,B\nOur cats?,12,14,A\nOur door?,27,72,B\n"
    paste_sheet(room, page, rows)
    ask_to_pick_the_choices(page)
    tick_choices(page, "Red", "Blue")
    expect(page.locator(".first-cards li")).to_have_text(first_answers("90", "12", "72"))


def test_what_was_ticked_and_typed_for_one_sheet_does_not_carry_over_to_the_next(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    paste_sheet(room, page, MULTIPLE_CHOICE)
    column(page, "Notes").click()
    page.get_by_text("Not read as you meant?").click()
    box_called(page, "Encoding").fill("cp1250")
    button(page, "Put this sheet away").click()

    paste_sheet(room, page, MULTIPLE_CHOICE)
    expect(column(page, "Notes")).to_have_attribute("aria-pressed", "false")
    page.get_by_text("Not read as you meant?").click()
    expect(box_called(page, "Encoding")).to_have_value("")


def test_a_writers_phone_stops_listing_cards_that_another_has_removed(room):
    ada, ben = room.join("Ada", size=SMALLEST), room.join("Ben", size=SMALLEST)
    room.behind(ada).act("open_card_box")
    agree_on_the_box(room.behind(ada))
    button(ada, "Write a card").click()
    ada.get_by_text("More, if you like").click()
    box_called(ada, "Wrong choices").fill("York\nHull")
    look_at(ada, "card-box-choices", "text=Wrong choices")
    write(ada, *CARDS["Ada"])
    button(ada, "Change").click()
    expect(box_called(ada, "Wrong choices")).to_have_value("York\nHull")

    button(ben, "Your decks").click()
    button(ben, "Remove party").click()
    look_at(ben, "decks-removing", "text=with 1 card written by Ada")
    agree_on_the_box(room.behind(ben))
    expect(ada.locator(".items")).to_have_count(0)


def test_a_file_is_read_when_it_is_chosen_and_goes_to_its_own_deck(room, tmp_path):
    page = room.join("Ada", size=SMALLEST)
    phone = room.behind(page)
    room.box.starbox("deck", "import", "-", "--name", "gran", stdin=b"question,answer\nWho?,Bo\n")
    phone.act("bring_sheet", ["old"])  # as if the page had been reloaded before the star
    agree_on_the_box(phone)
    file = tmp_path / "Gran.csv"
    file.write_text("question,answer\nWho?,Cy\n")
    button(page, "Your decks").click()
    page.locator("input[type=file]").set_input_files(file)
    button(page, "Send it to the box").click()
    expect(page.locator(".star-wanted")).to_contain_text("to the deck gran.")
    file.unlink()
    agree_on_the_box(phone)
    look_at(page, "decks-clash", "text=Adding keeps both")
    button(page, "Add, and replace 1 older card").click()
    expect(page.get_by_text("1 card changed.")).to_be_visible()


def test_choices_that_could_count_from_0_or_1_are_settled_by_the_answers_they_give(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    rows = "Question,A,B,C,Answer\nWhere was Grandma born?,York,Leeds,Hull,1\nOur dog?,Bo,Rex,Max,2"
    box_called(page, "Or paste rows").fill(rows)
    button(page, "Send it to the box").click()
    agree_on_the_box(room.behind(page))
    look_at(page, "decks-marking", "text=How is the right choice given?")
    page.get_by_role("button", name="Grandma born? → Leeds").click()
    expect(page.locator(".first-cards")).to_contain_text("Leeds (not York, Hull)")
