"""Opening the owner's page in a browser, and moving about it."""

from playwright.sync_api import expect

from tests.support.screens import SMALLEST
from tests.support.star import agree_on_the_box


def press_the_star(room, page, question):
    expect(page.get_by_text(question)).to_be_visible()
    agree_on_the_box(room.box.phone())


def opened(room):
    """By keyboard, from the page for play."""
    page = room.screen(size=SMALLEST)
    page.get_by_role("link", name="The owner's page").press("Enter")
    page.get_by_label("Your name").fill("Gran")
    page.keyboard.press("Enter")
    press_the_star(room, page, "wants to open the owner's page")
    expect(page.get_by_text("Open for 10 more minutes")).to_be_visible()
    return page


def go_to(page, title):
    page.evaluate("location.hash = ''")
    page.get_by_role("link", name=title).press("Enter")
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page.get_by_text("Looking…")).to_have_count(0)
