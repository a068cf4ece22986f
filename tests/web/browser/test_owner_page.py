"""The owner's page, on the smallest phone."""

from playwright.sync_api import expect

from tests.support.owners_page import go_to, opened, press_the_star
from tests.support.screens import Inspector

NETWORKS = {
    "hotspot": "Starbox-AB12",
    "last_attempt": None,
    "networks": [
        {"ssid": "<b>Home</b>", "in_use": False, "saved": True, "signal": 80, "open": False},
        {"ssid": "Library", "in_use": False, "saved": False, "signal": 20, "open": True},
    ],
}


def test_an_owner_backs_up_clears_and_restores(room, tmp_path):
    ada = room.box.phone("Ada")
    room.box.starbox("deck", "import", "-", stdin=b"question,answer\nOur dog?,Biscuit\n")
    page = opened(room)
    go_to(page, "Backups")
    page.get_by_role("button", name="Download a backup").press("Enter")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save starbox-").press("Enter")
    download.value.save_as(tmp_path / "backup.zip")

    go_to(page, "Start afresh")
    page.get_by_role("button", name="Clear the box").press("Enter")
    page.get_by_role("button", name="Never mind").press("Enter")
    expect(page.get_by_text("nothing was done")).to_be_visible()
    page.get_by_role("button", name="Clear the box").press("Enter")
    press_the_star(room, page, "wants to clear the players")
    expect(page.get_by_text("The box is cleared.")).to_be_visible(timeout=60_000)
    assert ada.view()["seat"] is None

    page.get_by_role("button", name="Ask the box").press("Enter")
    press_the_star(room, page, "wants to open the owner's page")
    go_to(page, "Backups")
    page.get_by_label("Restore a backup").set_input_files(room.box.config)
    expect(page.get_by_text("not a whole Starbox backup")).to_be_visible()
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "backup.zip")
    press_the_star(room, page, "with a backup")
    expect(page.get_by_text("The backup is restored.")).to_be_visible(timeout=60_000)
    assert ada.view()["seat"] == "Ada"


def test_a_backup_with_a_damaged_part_comes_with_a_warning(room):
    room.box.starbox("deck", "import", "-", stdin=b"question,answer\nOur dog?,Biscuit\n")
    page = opened(room)
    (room.box.state / "decks/family.people.jsonl").write_text("rubbish")
    go_to(page, "Backups")
    page.get_by_role("button", name="Download a backup").press("Enter")
    warning = page.locator(".banner.trouble")
    expect(warning).to_contain_text("keep any older backup")
    expect(warning.get_by_role("link", name="Save starbox-")).to_be_visible()
    inspector = Inspector()
    inspector.check(page, "owner-damaged", in_view=".banner p, .banner a")
    inspector.assert_no_flaws()


def test_the_other_screens_work_and_a_password_is_never_shown(room):
    page = opened(room)
    go_to(page, "Voice and timer")
    page.get_by_label("Words spoken").fill("140")
    page.get_by_label("Words spoken").press("Enter")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert "words_a_minute = 140" in room.box.config.read_text()
    go_to(page, "Flagged cards")
    go_to(page, "Check-up")
    expect(page.get_by_text("Memory card")).to_be_visible()

    page.route("**/api/owner/wifi", lambda route: route.fulfill(json=NETWORKS))
    go_to(page, "Wi-Fi")
    page.get_by_role("button", name="Join <b>Home</b>").press("Enter")
    page.get_by_label("Its password").fill("salted caramel")
    expect(page.get_by_label("Its password")).to_have_attribute("type", "password")
    page.keyboard.press("Enter")
    press_the_star(room, page, "to the Wi-Fi <b>Home</b>")
    expect(page.get_by_text("does not look after this computer's Wi-Fi")).to_be_visible()
