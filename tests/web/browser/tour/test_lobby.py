"""The screens between games, and the dialogs."""

from playwright.sync_api import expect

from tests.support.screens import tap


def test_the_lobby_and_its_dialogs(tour):
    stranger = tour.room.screen(reduced_motion="reduce")
    expect(stranger.get_by_role("button", name="Cleo")).to_be_visible()
    tour.check(stranger, "welcome")
    tour.ada.act("eras", tour.ada.offers()["eras"][0])
    tour.stop("lobby", ".poster", ".filters")
    tour.page.locator(".posters").evaluate("each => each.scrollIntoView({block: 'center'})")
    tour.stop("posters", ".poster")
    tour.check(tour.page, "lobby", sizes=[(820, 1180, 16)])
    tour.page.get_by_text("More options").click()
    tour.page.locator(".options").evaluate("each => each.scrollIntoView()")
    tour.stop("options", "details[open]")
    tour.ada.act("start", "people")
    tour.page.get_by_role("button", name="Rules").click()
    tour.stop("rules", ".rulebook[open] .ruling", in_view=".dialog-top button")
    tour.page.get_by_role("button", name="Close").click()
    tour.page.get_by_role("button", name="Menu").click()
    tour.stop("menu", ".dialog .invitation img", in_view=".dialog-top button")
    tour.page.get_by_role("button", name="Quit the game").click()
    tour.stop("confirm", ".dialog .danger", in_view=".dialog button")
    tour.page.get_by_role("button", name="No", exact=True).click()
    tour.ben.act("quit")
    tour.stop("request", ".request", ".request", in_view=".request button")
    tour.assert_no_flaws()


def test_the_pace_is_changed_from_the_menu_between_cards(tour):
    tour.ada.act("start", "hollywood")
    expect(tour.page.locator(".collections")).to_be_visible()
    tap(tour.page, "Menu")
    pace = tour.page.locator(".dialog .setting")
    pace.get_by_role("button", name="Relaxed").click()
    expect(pace.locator("[aria-pressed=true]")).to_contain_text("Relaxed")
    chosen = ".dialog .setting [aria-pressed=true]"
    tour.check(tour.page, "pace", in_view=chosen, first_tap=chosen)
    tour.assert_no_flaws()
