"""What is on the screen is what is scored, on a slow network."""

import pytest
from playwright.sync_api import expect

from appliance.decks.card import Part, PeopleCard
from tests.support.live import until
from tests.support.screens import tap

CARD = PeopleCard(
    "SONG", (Part("Who sang at the party?", "Aunt Jo"), Part("Who played spoons?", "Uncle Max"))
)


class Question:
    """Ada's token must answer. Ben has passed or is about to, and Amy may share Ada's token."""

    def __init__(self, room, *, has_teammate):
        self.room, self.box = room, room.box
        self.page = room.join("Ada")
        self.ada, self.ben = room.behind(self.page), room.box.phone("Ben")
        if has_teammate:
            self.mate = room.join("Amy")
            room.behind(self.mate).act("token", self.ada.view()["seats"][0]["colour"])
        room.deal_only("people", CARD, phone=self.ada)
        for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
            self.ada.act(*move)
        self.field = self.page.get_by_role("textbox").first
        expect(self.field).to_be_visible()

    def scored(self):
        return until(lambda: self.ben.view().get("reveal"))["sides"][0]["texts"]


@pytest.fixture
def ask(make_room):
    def make(*, has_teammate=False):
        room = make_room("[timer]\ncall_seconds = 3\n", delay_ms=150)
        return Question(room, has_teammate=has_teammate)

    return make


def test_a_phone_never_sends_back_what_a_teammate_typed_while_it_was_sending(ask):
    question = ask(has_teammate=True)
    theirs, held = question.mate.get_by_role("textbox"), []
    question.mate.route("**/api/act", lambda route: held.append(route))
    theirs.last.fill("Uncle")
    question.field.fill("Aunt")
    expect(question.mate.locator(".teammate").first).to_contain_text("Aunt")
    theirs.last.fill("Uncle Max")
    until(lambda: theirs.count() and held)[0].continue_()
    until(lambda: theirs.count() and len(held) > 1)  # a call to the page lets routes be handled
    assert held[1].request.post_data_json["value"] == [None, "Uncle Max"]


def test_teammates_may_take_a_part_each_and_either_can_lock_it_in(ask):
    question = ask(has_teammate=True)
    theirs = question.mate.get_by_role("textbox")
    for mine, other in zip("Aunt Jo", "Uncle M", strict=True):  # both type at once
        question.field.press_sequentially(mine)
        theirs.last.press_sequentially(other)
    expect(question.mate.locator(".teammate").first).to_contain_text("Aunt Jo")
    expect(question.page.locator(".teammate").last).to_contain_text("Uncle M")
    tap(question.mate, "Lock it in")
    expect(question.page.locator(".locked")).to_contain_text("Aunt Jo / Uncle M")
    question.ben.act("bet", 0)
    assert question.scored() == ["Aunt Jo", "Uncle M"]


def test_two_teammates_typing_at_once_with_lag_and_a_drop_keep_their_own_texts(ask):
    question = ask(has_teammate=True)
    mine, theirs = question.field, question.mate.get_by_role("textbox").first
    for my_key, their_key in zip("Elvis Presl", "Chuck Berry", strict=True):
        mine.press_sequentially(my_key)
        theirs.press_sequentially(their_key)
    expect(question.page.locator(".teammate").first).to_contain_text("Chuck Berry")
    expect(question.mate.locator(".teammate").first).to_contain_text("Elvis Presl")
    assert (mine.input_value(), theirs.input_value()) == ("Elvis Presl", "Chuck Berry")

    question.room.set_offline(question.mate, True)
    theirs.fill("Ch")
    expect(question.mate.get_by_text("Out of touch")).to_be_visible()
    question.page.wait_for_timeout(1000)  # so that the order is clear, whatever the lag
    mine.fill("Bobby Darin")
    until(lambda: question.ada.view()["your_answer"][0] == "Bobby Darin")
    question.room.set_offline(question.mate, False)
    expect(question.page.locator(".teammate strong").first).to_have_text("Ch")
    assert (mine.input_value(), theirs.input_value()) == ("Bobby Darin", "Ch")
    assert question.ada.view()["your_answer"] == ["Bobby Darin", ""]

    question.mate.get_by_role("button", name="Bobby Darin").click()
    expect(theirs).to_have_value("Bobby Darin")


def test_locking_in_leaves_no_word_of_text_that_did_not_arrive(ask):
    question = ask()
    page = question.page
    page.route(
        "**/api/act",
        lambda route: route.abort() if "draft" in route.request.post_data else route.continue_(),
    )
    question.field.fill("Aunt Jo")
    tap(page, "Lock it in")
    expect(page.locator(".locked")).to_be_visible()
    question.ben.act("undo")
    question.ada.act("agree", question.ada.offers()["agree"][0])
    expect(page.locator(".topics")).to_be_visible()
    expect(page.get_by_text("did not reach")).to_have_count(0, timeout=1)


def test_typing_right_up_to_the_buzzer_loses_no_key(ask):
    question = ask()
    question.field.focus()
    question.page.evaluate("addEventListener('input', (event) => window.seen = event.target.value)")
    question.ben.act("time")
    while "reveal" not in question.ben.view():
        question.page.keyboard.type("abc", delay=105)
    seen = question.page.evaluate("seen")
    assert len(seen) > 1
    if question.scored()[0] != seen:  # so busy a machine that the last key missed the grace
        assert len(question.scored()[0]) > 1
        question.ben.act("agree", until(lambda: question.ben.offers().get("agree"))[0])
    assert question.scored()[0] == seen


def test_what_was_typed_without_wifi_is_sent_when_it_returns(ask):
    question = ask()
    question.room.set_offline(question.page, True)
    question.field.fill("Aunt Jo")
    expect(question.page.get_by_text("Out of touch")).to_be_visible()
    question.room.set_offline(question.page, False)
    until(lambda: question.page.wait_for_timeout(50) or question.ada.view()["your_answer"][0])
    question.ben.act("time")
    assert question.scored() == ["Aunt Jo", ""]


def test_what_was_typed_while_the_box_was_down_or_paused_counts(ask):
    question = ask()
    question.box.kill()
    question.field.fill("Aunt")
    question.box.start()
    until(lambda: question.ada.view()["your_answer"][0] == "Aunt")
    question.ben.act("pause")
    expect(question.page.locator(".hint")).to_have_text("Paused.")
    question.field.fill("Aunt Jo")
    question.ben.act("resume")
    question.ben.act("time")
    assert question.scored() == ["Aunt Jo", ""]


def test_text_that_missed_the_reveal_is_put_to_the_table(ask):
    question = ask()
    question.page.route("**/api/act", lambda route: route.abort())
    question.field.fill("Aunt Jo")
    question.ben.act("time")
    expect(question.page.locator(".reveal")).to_contain_text("No answer")
    question.page.unroute("**/api/act")
    expect(question.page.locator(".request")).to_contain_text("Aunt Jo")
    question.ben.act("agree", question.ben.offers()["agree"][0])
    expect(question.page.locator(".given.right")).to_contain_text("Aunt Jo")


def test_an_empty_answer_asks_first_and_any_answer_can_be_taken_back(ask):
    question = ask()
    page = question.page
    take_back = page.locator(".locked + button")
    tap(page, "Lock it in")
    expect(page.get_by_role("dialog")).to_contain_text("Nothing is typed")
    tap(page, "Yes")
    expect(page.locator(".locked")).to_contain_text("no answer")
    take_back.click()
    question.field.fill("Aunt Jo")
    page.get_by_role("button", name="paper").click()
    expect(page.locator(".locked")).to_contain_text("on paper")
    take_back.click()
    expect(question.field).to_have_value("Aunt Jo")
    question.ben.act("bet", 0)
    expect(page.locator(".thinking")).to_have_count(1)
    page.get_by_role("button", name="paper").click()
    expect(page.get_by_role("dialog")).to_contain_text("That shows the answer")
    assert "reveal" not in question.ben.view()


def test_a_mark_says_who_gave_it(ask):
    question = ask()
    question.ada.act("answer", ["Auntie", ""])
    question.ben.act("bet", 0)
    question.ben.act("overrule", {"side": "Ada", "part": 1, "right": True})
    expect(question.page.locator(".given").last).to_contain_text("marked by Ben")
