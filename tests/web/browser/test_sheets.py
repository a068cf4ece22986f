"""A guest brings a sheet, on the smallest phone."""

import re

from playwright.sync_api import expect

from tests.support.screens import SMALLEST, box_called, button, look_at_dialog
from tests.support.star import agree_on_the_box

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


def test_a_sheet_is_settled_by_tapping_then_added_and_removed(room):
    page = room.join("Ada", size=SMALLEST)
    phone = room.behind(page)
    rows = (
        "Hint,Riddle,Secret\nNorth?,Where was Grandma born?,Leeds\nWho?,Who has no answer?,\n"
        "Food?,What is our dog called?,Biscuit\nItalian?,What was our first car?,Fiat\n"
    )
    button(page, "Your decks").click()
    look_at_dialog(page, "decks-form", "text=Bring a sheet")
    file = {"name": "Gran.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    page.locator("input[type=file]").set_input_files(file)
    button(page, "Send it to the box").click()
    expect(page.locator(".star-wanted")).to_contain_text("to the deck gran.")
    agree_on_the_box(phone)
    look_at_dialog(page, "decks-columns", "text=Which column is the question?")
    page.get_by_role("button", name="Riddle").click()
    expect(page.get_by_text("Which column is the answer?")).to_be_visible()
    page.get_by_role("button", name="Secret").click()
    look_at_dialog(page, "decks-report", ".first-cards")
    expect(page.locator(".bad-rows li")).to_have_text([re.compile("Row 3.*Who has no answer")])

    page.reload()
    button(page, "Your decks").click()
    page.get_by_text("Not read as you meant?").click()
    look_at_dialog(page, "decks-corrections", "text=The first row is")
    button(page, "Add 3 cards").click()
    look_at_dialog(page, "decks-added", "text=Added 3 cards")
    button(page, "Done").click()
    look_at_dialog(page, "decks-list", ".own-decks")
    button(page, "Remove gran").click()
    agree_on_the_box(phone)
    expect(page.get_by_text("Removed the deck “gran”.")).to_be_visible()

    box_called(page, "Or paste rows").fill("Where was Grandma born?\tLeeds\nOur car?\tFiat")
    button(page, "Send it to the box").click()
    agree_on_the_box(phone)
    expect(page.get_by_text("2 cards for the deck “family”")).to_be_visible()


def test_the_choices_of_a_multiple_choice_sheet_are_ticked_in_any_order(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    paste_sheet(room, page, MULTIPLE_CHOICE)
    look_at_dialog(page, "decks-choices", "text=Which columns hold the choices?")
    height = column(page, "Green").bounding_box()["height"]
    for heading in ("Green", "Notes", "Red", "Blue", "Notes"):
        column(page, heading).click()
    expect(page.locator(".column[aria-pressed=true] strong")).to_have_text(["Red", "Blue", "Green"])
    look_at_dialog(page, "decks-choices-ticked", "text=These are the choices")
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
    look_at_dialog(page, "decks-language", "text=say and judge cards in Spanish")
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
    look_at_dialog(page, "decks-clash", "text=Adding keeps both")
    button(page, "Add, and replace 1 older card").click()
    expect(page.get_by_text("1 card changed.")).to_be_visible()


def test_choices_that_could_count_from_0_or_1_are_settled_by_the_answers_they_give(room):
    page = room.join("Ada", size=SMALLEST)
    button(page, "Your decks").click()
    rows = "Question,A,B,C,Answer\nWhere was Grandma born?,York,Leeds,Hull,1\nOur dog?,Bo,Rex,Max,2"
    box_called(page, "Or paste rows").fill(rows)
    button(page, "Send it to the box").click()
    agree_on_the_box(room.behind(page))
    look_at_dialog(page, "decks-marking", "text=How is the right choice given?")
    page.get_by_role("button", name="Grandma born? → Leeds").click()
    expect(page.locator(".first-cards")).to_contain_text("Leeds (not York, Hull)")
