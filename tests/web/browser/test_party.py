"""Nobody loses a seat, whatever a party does to their phone."""

import signal

import pytest
from playwright.sync_api import expect

from tests.support.live import until
from tests.support.room import LOCK_SCREEN
from tests.support.star import agree_on_the_box

NOTE_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    window.animated = [];
    Element.prototype.animate = function (...how) {
        animated.push(this.classList[0]);
        return animate.apply(this, how);
    };
}"""
NAMES = ["Sam", "Sam", "🦊👩‍👩‍👧", "مريم بنت أحمد", "W" * 40, "<img src=x onerror=alert(1)>"]


class Typing:
    """Ada is half-way through an answer; Ben and Cleo have yet to bet."""

    def __init__(self, room):
        self.room, self.box = room, room.box
        self.page = room.join("Ada")
        self.ada = room.behind(self.page)
        self.ben, self.cleo = self.box.phone("Ben"), self.box.phone("Cleo")
        for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
            self.ada.act(*move)
        self.field = self.page.get_by_role("textbox").first
        self.field.press_sequentially("Half typ")
        self.warning = self.page.get_by_text("Out of touch")

    def is_back(self):
        """The page has caught up with a move that it could not have seen, and lost nothing."""
        expect(self.page.locator(".purse", has_text="Ben").locator(".ante1 b")).to_have_text("3")
        expect(self.field).to_have_value("Half typ")
        expect(self.warning).to_have_count(0)
        return self.page.locator(".purse.yours .name").inner_text() == "Ada"


@pytest.fixture
def typing(make_room):
    return Typing(make_room("[timer]\ncall_seconds = 2\n"))


def from_menu(page, *labels):
    page.get_by_role("button", name="Menu").click()
    for label in labels:
        page.get_by_role("dialog").get_by_text(label, exact=True).click()


def test_the_page_is_plain_http_as_on_a_pi(room):
    assert room.screen().evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]


def test_the_screen_locks(typing):
    typing.page.evaluate(LOCK_SCREEN, True)
    until(lambda: '"screens": 0' in typing.box.starbox("status", "--json").out)
    typing.ben.act("bet", 3)
    typing.page.evaluate(LOCK_SCREEN, False)
    assert typing.is_back()


def test_the_page_reloads(typing):
    typing.ben.act("bet", 3)
    typing.page.reload()
    assert typing.is_back()


def test_the_wifi_drops(typing):
    typing.page.context.set_offline(True)
    expect(typing.warning).to_be_visible()
    typing.ben.act("bet", 3)
    typing.page.context.set_offline(False)
    assert typing.is_back()


def test_the_line_goes_silent_without_closing(typing):
    typing.box.process.send_signal(signal.SIGSTOP)
    try:
        expect(typing.warning).to_be_visible()
    finally:
        typing.box.process.send_signal(signal.SIGCONT)
    typing.ben.act("bet", 3)
    assert typing.is_back()


def test_the_box_restarts(typing):
    typing.box.kill()
    expect(typing.warning).to_be_visible()
    typing.box.start()
    typing.ben.act("bet", 3)
    assert typing.is_back()


def test_with_no_stream_to_be_had_the_page_polls(typing):
    typing.page.route(
        "**/api/events", lambda route: route.fulfill(status=429, json={"error": "Full."})
    )
    typing.page.reload()
    expect(typing.field).to_be_visible()
    typing.ben.act("bet", 3)
    assert typing.is_back()


def test_another_players_move_neither_steals_focus_nor_clears_what_is_typed(typing):
    typing.ben.act("bet", 3)
    typing.cleo.act("quit")
    expect(typing.page.get_by_text("Cleo wants")).to_be_visible()
    typing.page.keyboard.type("ed")
    expect(typing.field).to_have_value("Half typed")


def test_what_is_typed_when_time_runs_out_counts(typing):
    until(lambda: typing.ada.view()["your_answer"][0] == "Half typ")
    typing.ben.act("time")
    expect(typing.page.locator(".reveal")).to_contain_text("Half typ")


def test_a_double_tap_acts_once_and_does_not_land_on_the_next_screen(room):
    page, ben = room.join("Ada"), room.box.phone("Ben")
    ben.act("first", "Ada")
    ben.act("start", "people")
    sent = []
    page.on(
        "request", lambda request: request.method == "POST" and sent.append(request.post_data_json)
    )
    page.get_by_role("button", name="SONG").dblclick(delay=20)
    expect(page.locator(".bets [aria-disabled=false]").first).to_be_visible()
    assert ([each["action"] for each in sent], ben.view()["phase"]) == (["category"], "bet")


def test_ten_tabs_on_one_phone_still_work(typing):
    tabs = [typing.room.tab(typing.page.context) for _ in range(9)]
    typing.ben.act("bet", 3)
    for tab in tabs:
        expect(tab.locator(".purse", has_text="Ben").locator(".ante1 b")).to_have_text("3")
    assert typing.is_back()
    tabs[3].get_by_role("button", name="Lock it in").click()
    expect(typing.page.locator(".locked")).to_contain_text("Half typ")


def test_with_a_dead_battery_the_seat_is_reclaimed_by_a_press_and_shows_no_earlier_answer(typing):
    typing.page.get_by_role("button", name="Lock it in").click()
    expect(typing.page.locator(".locked")).to_be_visible()
    borrowed = typing.room.screen()
    borrowed.get_by_role("button", name="Ada").click()
    expect(borrowed.get_by_text("Press the star on the box.")).to_be_visible()
    expect(borrowed.locator(".purses")).to_have_count(0)
    agree_on_the_box(typing.ben)
    expect(borrowed.locator(".purse.yours .name")).to_have_text("Ada")
    assert "Half typ" not in borrowed.content() + str(typing.room.behind(borrowed).view())
    expect(typing.page.get_by_label("What shall we call you?")).to_be_visible()


def test_the_table_seats_a_latecomer_skips_a_sleeper_and_removes_a_leaver(typing):
    late = typing.room.join("Dev")
    late.get_by_role("button", name="Play on my own").click()
    expect(typing.page.get_by_text("Dev wants")).to_be_visible()
    agree_on_the_box(typing.ben)
    expect(late.locator(".purse.yours .name")).to_have_text("Dev")
    from_menu(late, "Skip Ben")
    typing.page.get_by_role("button", name="Agree").click()
    until(lambda: "Ben" not in typing.ada.view()["awaited"])
    from_menu(typing.page, "Someone is leaving, or changing sides", "Take out Cleo", "Yes")
    late.get_by_role("button", name="Agree").click()
    expect(late.locator(".purse .name")).to_have_text(["Ada", "Ben", "Dev"])


@pytest.mark.parametrize(
    ("label", "news"),
    [
        ("Quit the game", "Ada and Ben ended the game."),
        ("Undo: Void this turn", "Ada and Ben used undo"),
    ],
)
def test_quitting_or_undoing_asks_first_and_says_who_did_it(typing, label, news):
    from_menu(typing.page, label)
    assert typing.ben.view()["requests"] == []
    typing.page.get_by_role("button", name="Yes").click()
    typing.ben.act("agree", until(lambda: typing.ben.offers().get("agree"))[0])
    expect(typing.page.get_by_text(news)).to_be_visible()


def test_same_names_emoji_right_to_left_long_names_and_markup_stay_tidy_text(room):
    page = room.join(NAMES[0], size=(320, 640))
    for name in NAMES[1:]:
        room.box.phone(name)
    shown = [NAMES[0], "Sam 2", *NAMES[2:]]
    expect(page.locator(".seat .name")).to_have_text(shown)
    room.behind(page).act("start", "people")
    expect(page.locator(".purse-name")).to_contain_text(shown)
    assert page.locator("img[src=x]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_tv_shows_no_secret_even_on_a_tablet_that_has_a_seat(room):
    page, ben = room.join("Ada"), room.box.phone("Ben")
    ben.act("first", "Ada")
    ben.act("start", "hollywood")
    question = page.locator(".question").first.text_content()
    tv = room.tab(page.context, "/tv")
    expect(tv.locator(".face-down")).to_be_visible()
    assert question not in tv.locator("body").text_content()


def test_a_screen_reader_is_told_the_card_and_what_to_do(typing):
    announcer = typing.page.locator("#announcer")
    expect(announcer).to_contain_text(typing.ada.view()["card"]["question"])
    expect(announcer).to_contain_text("Type your answer")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_chips_slide_and_tokens_travel_unless_motion_is_reduced(room, motion, moves):
    page, ben = room.join("Ada", reduced_motion=motion), room.box.phone("Ben")
    page.evaluate(NOTE_ANIMATIONS)
    for move in (("first", "Ben"), ("start", "people"), ("category", "SONG")):
        ben.act(*move)
    expect(page.locator(".topic")).to_be_visible()
    ben.act("bet", 3)
    room.box.starbox("game", "correct", "Ada", "position", 9)
    expect(page.get_by_role("img", name="Ada on 9")).to_be_visible()
    assert set(page.evaluate("animated")) == ({"chip", "runner"} if moves else set())
