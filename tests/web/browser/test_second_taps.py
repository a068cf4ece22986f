"""Two people tap one button at nearly one moment, and nothing moves under a thumb."""

import pytest
from playwright.sync_api import expect

from appliance.decks.card import HollywoodCard, Part, PeopleCard, Prompt
from tests.support.box import hollywood_card
from tests.support.live import until

UNHURRIED = "[timer]\nfirst_seconds = 100\nmin_seconds = 90\ncall_seconds = 100\n"
QUESTIONS = [
    HollywoodCard("single", n % 4 + 1, (Prompt(f"Name films of {n}."),)) for n in range(40)
]
SINGERS = [PeopleCard("SONG", (Part(f"Who sang song {n}?", "Aunt Jo"),)) for n in range(3)]
# From the moment that the screen changes, it taps every control each 50 ms for 400 ms.
# The page's clock is a pretend one meanwhile, so that a busy machine makes no tap late.
TAP_WHAT_COMES_NEXT = """(controls) => {
    const main = document.querySelector("main");
    const before = main.textContent;
    const changedAt = performance.now();
    performance.now = () => changedAt;
    window.tapping = new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (main.textContent === before) return;
            watcher.disconnect();
            for (let ms = 0; ms <= 400; ms += 50) {
                performance.now = () => changedAt + ms;
                main.querySelectorAll(controls).forEach((each) => each.click());
            }
            delete performance.now;
            // Whatever a tap sent has set out by the time that a later request is answered.
            setTimeout(() => fetch("/api/address").then(() => done()));
        });
        watcher.observe(main, { subtree: true, childList: true, characterData: true });
    });
}"""
PLACE = "(each) => [each.getBoundingClientRect().x, each.getBoundingClientRect().y, scrollY]"


class Pair:
    """Ada and Ben, each with a page. Ben is always the slower."""

    def __init__(self, room, is_seen, rival=None):
        """A rival sits down between them, which makes them teammates in Hollywood."""
        self.room, self.is_seen = room, is_seen
        self.pages = [room.join("Ada", reduced_motion="reduce")]
        self.rival = rival and room.box.phone(rival)
        self.pages.append(room.join("Ben", reduced_motion="reduce"))
        self.ada, self.ben = map(room.behind, self.pages)
        self.ada.act("first", "Ada")

    def both_tap(self, selector, next_controls="button[aria-disabled]"):
        """Ben's tap comes after Ada's move is on his screen, or else crosses it on the way."""
        first, second = (page.locator(selector).first for page in self.pages)
        for button in (first, second):
            expect(button).to_be_enabled()
        slower, held, version = self.pages[1], [], self.ada.view()["version"]
        slower.route("**/api/act", lambda route: held.append(route))
        if self.is_seen:
            slower.evaluate(TAP_WHAT_COMES_NEXT, next_controls)
        else:
            second.dispatch_event("click")
            until(lambda: slower.evaluate("0") or held)
        first.dispatch_event("click")
        until(lambda: self.ada.view()["version"] > version)
        if self.is_seen:
            slower.evaluate("window.tapping")
            assert [route.request.post_data for route in held] == []
        else:
            with slower.expect_response("**/api/act") as reply:
                held[0].continue_()
            assert reply.value.status == 409
        slower.unroute("**/api/act")
        return self.ada.view()


@pytest.fixture(params=[True, False], ids=["up to 400 ms after", "crossing"])
def is_seen(request):
    return request.param


@pytest.fixture
def pair(make_room, is_seen):
    return Pair(make_room(UNHURRIED), is_seen)


def test_hollywood(pair):
    ada, ben, box = pair.ada, pair.ben, pair.room.box
    assert pair.both_tap("[data-game=people]")["phase"] == "category"
    box.starbox("game", "quit")
    pair.room.deal_only("hollywood", hollywood_card(), phone=ada)
    ada.act("start", "hollywood-together")
    assert pair.both_tap(".star-button")["answers"] == 0
    box.starbox("game", "quit")
    ada.act("start", "hollywood")
    ada.act("star")
    ben.act("star")
    box.wait(110)
    ben.act("verdict", "stands")
    if "verdict" in ada.offers():
        ada.act("verdict", "stands")
    assert pair.both_tap(".onward")["phase"] == "ready"
    box.starbox("game", "correct", "Gold", "cards", 1, 2, 3, 4)
    pair.room.deal_only("hollywood", *QUESTIONS, phone=ada)  # a small deck would bring a warning
    assert pair.both_tap("button:text('Rematch')")["phase"] == "ready"


def test_the_count_stands(pair):
    ada, ben, card = pair.ada, pair.ben, hollywood_card("speed")
    pair.room.deal_only("hollywood", card, phone=ada)
    for move in (("start", "hollywood"), ("choose", card.prompts[0].question), ("star",)):
        ada.act(*move)
    ben.act("count", 3)
    pair.room.box.wait(110)
    view = pair.both_tap(".verdicts button")
    assert (view["phase"], view["timer"]) == ("ready", None)


def test_people_the_quiz_and_the_printed_board(pair):
    ada, ben, box = pair.ada, pair.ben, pair.room.box
    pair.room.deal_only("people", *SINGERS, phone=ada)
    for move in (("start", "people"), ("category", "SONG"), ("bet", 2), ("answer", ["Aunt Jo"])):
        ada.act(*move)
    ben.act("bet", 0)
    view = pair.both_tap(".onward")
    assert (view["turn"], [side["ante1"] for side in view["sides"]]) == ("Ben", [0, 0])
    box.starbox("game", "quit")
    ada.act("start", "quiz")
    for phone in (ada, ben):
        phone.act("answer", ["Aunt Jo"])
    assert pair.both_tap(".onward")["turn_number"] == 2
    box.starbox("game", "quit")
    ada.act("start", "people-reader")
    assert pair.both_tap(".topics button")["phase"] == "question"
    assert pair.both_tap(".stack > .primary")["phase"] == "answer"
    assert pair.both_tap("button:text('Back to the lobby')")["game"] is None


def test_a_doubles_pick_play_on_the_verdict_agree_and_mark_right(make_room, is_seen):
    pair = Pair(make_room(UNHURRIED), is_seen, rival="Cleo")
    ada, ben, cleo, card = pair.ada, pair.ben, pair.rival, hollywood_card("double")
    pair.room.deal_only("hollywood", card, phone=ada)
    ada.act("start", "hollywood")
    assert [phone.view()["you"] for phone in (ada, ben, cleo)] == ["Gold", "Gold", "Silver"]
    view = pair.both_tap(".prompts button")
    assert (view["phase"], view["card"]["question"]) == ("ready", card.prompts[0].question)
    ada.act("star")
    cleo.act("star")
    cleo.act("pause")
    view = pair.both_tap("button:text('Play on')")
    assert (bool(view["paused"]), view["answers"]) == (False, 1)
    pair.room.box.wait(110)
    view = pair.both_tap(".verdicts button")
    assert (view["phase"], [side["cards"] for side in view["sides"]]) == ("result", [[], [1]])
    cleo.act("quit")
    assert pair.both_tap(".request .primary")["game"] is None
    pair.room.deal_only("people", *SINGERS, phone=ada)
    ada.act("start", "quiz")
    for phone, answer in ((ada, "Aunt Jo"), (ben, "Aunt Jo"), (cleo, "Uncle Max")):
        phone.act("answer", [answer])
    # Next was there before the mark and stays, so only the marks have to rest.
    view = pair.both_tap(".reveal-row:has-text('Uncle Max') :text('Mark right')", ".reveal button")
    assert [row["verdicts"] for row in view["reveal"]["sides"]] == [["right"]] * 3


@pytest.fixture
def rally(make_room):
    """Ada's page and seat, and Ben, who is to answer. The page is too short to show it all."""
    room = make_room(UNHURRIED)
    page, ben = room.join("Ada", size=(320, 400), reduced_motion="reduce"), room.box.phone("Ben")
    ada = room.behind(page)
    room.deal_only("hollywood", hollywood_card(), phone=ada)
    for move in (("first", "Ada"), ("start", "hollywood"), ("star",)):
        ada.act(*move)
    expect(page.locator(".star-button.idle")).to_be_visible()
    return page, ada, ben


def test_in_a_rally_the_star_keeps_its_place_and_focus_and_never_rests(rally):
    page, _, ben = rally
    star = page.locator(".star-button")
    star.focus()
    page.evaluate("scrollTo(0, 20)")
    place = star.evaluate(PLACE)
    ben.act("star")
    expect(page.locator(".star-button.idle")).to_have_count(0)
    assert star.get_attribute("aria-disabled") == "false"
    ben.act("quit")
    expect(page.locator(".request")).to_be_visible()
    assert star.evaluate(PLACE) == place
    page.keyboard.press("Enter")
    expect(page.locator(".card-heading")).to_contain_text("2 answers")
    expect(star).to_be_focused()
    assert star.evaluate(PLACE) == place


def test_a_longer_hint_moves_nothing_and_is_all_there(rally):
    page, ada, ben = rally
    ben.act("star")
    expect(page.locator(".hint")).to_contain_text("Shout an answer")
    place = page.locator(".card").evaluate(PLACE)
    ada.act("challenge")
    expect(page.locator(".hint")).to_contain_text("Challenged!")
    assert page.locator(".card").evaluate(PLACE) == place
    assert page.locator(".hint").evaluate("(hint) => hint.scrollHeight <= hint.clientHeight")


def test_after_a_restart_there_are_two_buttons_and_carry_on_starts_the_tune(rally):
    page, ada, _ = rally
    ada.box.stop()
    ada.box.start()
    buttons = page.locator(".left-over button, .stack > .row button")
    expect(buttons).to_have_text(["Carry on", "A new game"])
    buttons.first.click()
    expect(page.locator(".star-button")).to_be_visible()


def test_a_phone_is_told_when_a_game_begins_before_it_deals_someone_in(room):
    page, ben = room.join("Ada"), room.box.phone("Ben")
    page.get_by_role("button", name="Someone with no phone").click()
    page.get_by_label("Who is playing on the box?").fill("Gran")
    ben.act("start", "people")
    expect(page.locator(".toast")).to_contain_text("nobody else was dealt in")
