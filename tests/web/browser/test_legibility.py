"""Every screen can be read, on the smallest phone and a slow network."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from appliance.decks.card import Part, PeopleCard
from appliance.games.people.track import TRACK
from tests.support.screens import OUT_OF_SIGHT, PHONES, SMALLEST, TV, photograph, reshape

ALIKE = ("Christine", "Christina", "Christopher", "Chris", "Christophe", "Maria G", "Maria H")
TWO_PARTS = PeopleCard(
    "SONG",
    (
        Part("Who sang in the kitchen at every family party until the neighbours came?", "Aunt Jo"),
        Part("And who played the spoons beside her, all through the night?", "Uncle Max"),
    ),
)
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
IS_CUT = "(each) => each.scrollWidth > each.clientWidth"
KEEP_TOASTS = 'document.styleSheets[0].insertRule("p.toast { animation: none }")'
LINES_OF_FIRST_WORD = """(each) => {
    const word = new Range();
    word.setStart(each.firstChild, 0);
    word.setEnd(each.firstChild, each.textContent.split(" ")[0].length);
    return word.getClientRects().length;
}"""


def overlapping(locator):
    return [
        (one, other)
        for one, other in combinations(locator.evaluate_all(BOXES), 2)
        if min(one["right"], other["right"]) > max(one["left"], other["left"])
        and min(one["bottom"], other["bottom"]) > max(one["top"], other["top"])
    ]


class Seven:
    def __init__(self, room):
        self.room = room
        self.page = room.join(ALIKE[0], size=SMALLEST, reduced_motion="reduce")
        self.me = room.behind(self.page)
        self.others = [room.box.phone(name) for name in ALIKE[1:]]
        self.me.act("first", ALIKE[0])

    def reach_a_two_part_card(self):
        self.room.deal_only("people", TWO_PARTS, phone=self.me)
        for move in (("start", "people"), ("category", "SONG"), ("bet", 2)):
            self.me.act(*move)
        expect(self.page.get_by_role("textbox")).to_have_count(2)


@pytest.fixture
def seven(make_room):
    return Seven(make_room("[timer]\ncall_seconds = 120\n", delay_ms=150))


@pytest.mark.parametrize("game", ["people", "hollywood-solo"])
def test_names_that_begin_alike_are_told_apart(seven, game):
    screens = (seven.page, seven.room.tv())
    for page in screens:
        expect(page.locator(".seat .name")).to_have_text(ALIKE)
        assert len(set(page.locator(".seat .token").all_inner_texts())) == len(ALIKE)
    seven.me.act("start", game)
    for page in screens:
        names = page.locator(".purse .name, .collection .name")
        expect(names).to_have_count(len(ALIKE))
        assert len(set(names.all_inner_texts())) == len(ALIKE)
        assert not any(name.evaluate(IS_CUT) for name in names.all())


def test_three_purses_hold_their_chips_and_split_no_name_in_mid_word(room):
    page = room.join("Grandma Josephine", size=SMALLEST)
    for name in ("Ben", "Cleo"):
        room.box.phone(name)
    room.behind(page).act("start", "people")
    for screen in (page, room.tv()):
        name = screen.locator(".purse .name", has_text="Grandma")
        assert name.evaluate(LINES_OF_FIRST_WORD) == 1
        assert not any(piles.evaluate(IS_CUT) for piles in screen.locator(".piles").all())


def test_no_button_covers_an_answer_box_and_the_seconds_stay_in_sight(seven):
    seven.reach_a_two_part_card()
    seven.others[0].act("time")
    page = seven.page
    expect(page.get_by_role("timer")).to_be_visible()
    assert overlapping(page.locator(".answer input, .answer button")) == []
    page.evaluate("scrollTo(0, 9999)")
    expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 250})  # the keyboard is up
    page.get_by_role("textbox").last.press_sequentially("Uncle")
    expect(page.locator(".field-clock").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".field-clock").last).to_have_text(re.compile(r"^\d+$"))


def test_no_toast_covers_the_hint_or_the_seconds(seven):
    phone, tv = seven.page, seven.room.tv()
    seven.reach_a_two_part_card()
    for page in (phone, tv):
        page.evaluate(KEEP_TOASTS)
    seven.others[0].act("time")
    seven.others[1].act("quit")
    seven.me.act("decline", seven.me.offers()["decline"][0])
    for page, shapes in ((phone, PHONES), (tv, (*TV, (768, 1024, 16)))):
        expect(page.locator(".toast")).to_contain_text("turned this down")
        for shape in shapes:
            reshape(page, *shape)
            photograph(page, f"toast-{shape[0]}-{shape[2]}")
            expect(page.locator(".toast")).to_be_in_viewport(ratio=1)
            assert overlapping(page.locator(".toast, .hint, .seconds")) == [], shape


def test_a_refusal_and_a_notice_together_leave_the_hint_in_sight(room):
    page, ben = room.join("Ada", size=(844, 390)), room.box.phone("Ben")
    page.evaluate(KEEP_TOASTS)
    ben.act("first", "Ada")
    ben.act("start", "people")
    page.route("**/api/act", lambda route: route.fulfill(status=409, json={"error": "Too late."}))
    page.locator(".topics button").first.click()
    room.box.starbox("game", "correct", "Ben", "position", 3)
    expect(page.locator(".toast")).to_have_text(["Too late.", "The score of Ben was corrected."])
    assert overlapping(page.locator(".toast, .hint")) == []


@pytest.mark.parametrize("player", ALIKE[:2])
def test_a_phone_on_its_side_shows_the_whole_track_until_the_card_is_out(seven, player):
    page = seven.page
    for move in (("length", "quick"), ("first", player), ("start", "people")):
        seven.me.act(*move)
    on_turn = (seven.me, *seven.others)[ALIKE.index(player)]
    for move in (("category", "SONG"), ("bet", 1)):
        expect(page.locator(".hint")).to_have_text(seven.me.view()["hint"])
        for width, height in ((844, 390), (667, 320), (568, 320)):
            reshape(page, width, height)
            photograph(page, f"track-{player}-{move[0]}-{width}")
            expect(page.locator(".track")).to_be_in_viewport(ratio=1)
            assert page.evaluate(OUT_OF_SIGHT, ".hint, .topic, .choices button") == []
        on_turn.act(*move)


def test_the_reveal_shows_each_question_above_its_answer(seven):
    seven.reach_a_two_part_card()
    seven.me.act("answer", ["Aunt Jo", "Uncle Max"])
    for other in seven.others:
        other.act("bet", 0)
    expect(seven.page.locator(".solved p:visible")).to_have_text(
        [text for part in TWO_PARTS.parts for text in (part.question, part.answer)]
    )


def test_everyone_is_shown_who_is_asked(seven):
    tv = seven.room.tv()
    seven.reach_a_two_part_card()
    space = next(place for place, each in enumerate(TRACK) if each.kind == "ask")
    seven.room.box.starbox("game", "correct", ALIKE[1], "position", space)
    seven.me.act("answer", ["Aunt Jo", "Uncle Max"])
    for other in seven.others:
        other.act("bet", 0)
    seven.me.act("next")
    seven.others[0].act("category", "SONG")
    seven.others[0].act("ask", "Maria H")
    for page in (seven.page, tv):
        expect(page.locator(".asked .name")).to_have_text([ALIKE[1], "Maria H"])


def test_the_track_is_numbered_and_no_token_hides_another(seven):
    seven.me.act("start", "people")
    numbers = [str(position) for position in range(1, len(TRACK) + 1)]
    expect(seven.page.locator(".track .space text")).to_have_text(["Go", *numbers])
    assert overlapping(seven.page.locator(".runner circle")) == []
    for name in ALIKE[:3]:
        seven.room.box.starbox("game", "correct", name, "position", 1)
        expect(seven.page.get_by_role("img", name=f"{name} on 1")).to_be_visible()
        assert overlapping(seven.page.locator(".runner circle")) == []


def test_the_timer_shows_the_way_back(seven):
    seven.me.act("start", "timer")
    way_back = seven.page.get_by_role("button", name="Back to the lobby")
    expect(way_back).to_be_in_viewport()
    way_back.click()
    expect(seven.page.locator(".posters")).to_be_visible()


def test_back_closes_the_menu_and_stays_on_the_site(seven):
    page = seven.page
    for close in (page.go_back, page.get_by_role("button", name="Close").click, page.go_back):
        page.get_by_role("button", name="Menu").click()
        expect(page.get_by_role("dialog")).to_be_focused()
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_role("button", name="Menu")).to_be_focused()
    page.go_back()
    assert page.url == "about:blank"
