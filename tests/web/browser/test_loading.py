"""What the page costs to load, and that it is never stale."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import web
from tests.support.live import STARBOX, until
from tests.support.room import LOCK_SCREEN
from web.assets import STYLE_FOLDERS, page_version, stylesheet

RULES = """(text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\\n +/g, "\\n"));
}"""


class Meter:
    """The bytes that a page receives, headers and its event stream included."""

    def __init__(self, page):
        self.bytes = {}
        self.page = page
        session = page.context.new_cdp_session(page)
        session.on("Network.dataReceived", self._receive)
        session.on("Network.loadingFinished", self._finish)
        session.send("Network.enable")

    def _receive(self, event):
        so_far = self.bytes.get(event["requestId"], 0)
        self.bytes[event["requestId"]] = so_far + event["encodedDataLength"]

    def _finish(self, event):
        self.bytes[event["requestId"]] = event["encodedDataLength"]

    def _is_quiet(self):
        before = dict(self.bytes)
        self.page.wait_for_timeout(500)  # less than the time between heartbeats
        return self.bytes == before

    def take(self):
        """Waits for quiet, since Chromium may never report the end of a page's last request."""
        until(self._is_quiet)
        total, self.bytes = sum(self.bytes.values()), {}
        return total


def test_a_first_visit_is_under_60_kb_and_a_reload_under_10(room):
    """The dearest first visit lands in a game of People for seven."""
    phones = [room.box.phone(f"Player {n}") for n in range(7)]
    page = room.screen("/api/address")
    meter = Meter(page)
    page.goto(room.url)
    expect(page.get_by_label("What shall we call you?")).to_be_visible()
    welcome = meter.take()
    page.goto(room.url + "/api/address")
    phones[0].act("start", "people")
    name, value = phones[0].cookie.split("=")
    page.context.add_cookies([{"name": name, "value": value, "url": room.url}])
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    meter.take()
    page.goto(room.url)
    expect(page.locator(".track")).to_be_visible()
    in_a_game = meter.take()
    page.reload()
    expect(page.locator(".track")).to_be_visible()
    reload = meter.take()
    print(f"First visit: {welcome} bytes, or {in_a_game} into a game. Reload: {reload}.")
    assert 10_000 < welcome < in_a_game < 60_000
    assert reload < 10_000


def test_the_styles_mean_the_same_without_their_comments(room):
    page = room.screen()
    for name in STYLE_FOLDERS:
        served = page.goto(f"{room.url}/assets/{page_version()}/{name}").text()
        assert "/*" not in served
        assert page.evaluate(RULES, served) == page.evaluate(RULES, stylesheet(name).decode())


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_page_left_open_across_an_upgrade_gets_the_new_files(make_room, is_asleep):
    room = make_room(command=STARBOX)
    page, tv = room.join("Ada"), room.tv()
    room.behind(page).act("start", "timer")
    expect(page.locator(".star-button")).to_be_visible()
    old_version = page.locator("body").get_attribute("data-version")
    page.evaluate(LOCK_SCREEN, is_asleep)
    room.box.stop()
    # The box runs in this folder, so a copy of the package there comes first.
    release = shutil.copytree(Path(web.__file__).parent, room.box.state.parent / "web")
    with (release / "static/js/games/timer.js").open("a") as script:
        script.write('document.title = "Upgraded";')
    room.box.start()
    if is_asleep:
        page.evaluate(LOCK_SCREEN, False)
    expect(page).to_have_title("Upgraded")
    expect(tv).to_have_title("Upgraded")
    expect(page.locator(".brand")).to_contain_text("Ada")
    assert room.box.phone().status_of(f"/assets/{old_version}/js/games/timer.js") == 404


def test_a_game_whose_module_was_lost_on_the_way_still_appears(room):
    page = room.join("Ada")
    page.route("**/games/timer.js", lambda route: route.abort(), times=1)
    room.behind(page).act("start", "timer")
    expect(page.locator(".star-button")).to_be_visible()


def test_an_address_that_was_lost_on_the_way_still_appears(room):
    tv = room.tv()
    tv.route("**/api/address", lambda route: route.abort(), times=1)
    with tv.expect_event("requestfailed", lambda request: "address" in request.url):
        tv.reload()
    room.box.phone("Ada")
    expect(tv.locator(".address")).to_contain_text(str(room.box.port))


def test_only_a_browser_that_is_too_old_is_told_so(room):
    page = room.screen()
    expect(page.get_by_label("What shall we call you?")).to_be_visible()
    expect(page.get_by_text("too old")).to_be_hidden()
    page.add_init_script("delete Promise.allSettled")  # as before Chromium 76
    page.reload()
    expect(page.get_by_text("too old")).to_be_visible()
