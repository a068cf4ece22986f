"""A tap answers only the question that was put, on a slow network."""

import pytest
from playwright.sync_api import expect

from appliance.decks.card import HollywoodCard, Prompt
from tests.support.live import until

SINGLE = HollywoodCard("single", 1, (Prompt("Name things in our kitchen."),))
ALPHABET = HollywoodCard("single", 1, (Prompt("Name our cousins, A to Z.", (), ("alphabet",)),))
SPEED = HollywoodCard("speed", 2, (Prompt("Name our pets."), Prompt("Name our holidays.")))
TAP_TWICE = """(button, gapMs) => new Promise((done) => {
    const { x, y } = button.getBoundingClientRect();
    button.click();
    setTimeout(() => done(document.elementFromPoint(x + 20, y + 20).click()), gapMs);
})"""


@pytest.fixture
def room(make_room):
    return make_room("[timer]\nfirst_seconds = 4\nmin_seconds = 4\n", delay_ms=150)


def begin(room, game, card, phone):
    room.deal_only("hollywood", card, phone=phone)
    phone.act("first", phone.view()["seat"])
    phone.act("start", game)


def ready(page, selector):
    button = page.locator(selector).first
    expect(button).to_be_enabled()
    return button


def test_two_taps_on_no_good_reject_one_answer(room):
    page = room.join("Ada")
    ada, ben = room.behind(page), room.box.phone("Ben")
    begin(room, "hollywood-solo", SINGLE, ada)
    ada.act("star")
    for _ in range(3):
        ada.act("star")
        room.box.wait(0.5)
    answers = ben.view()["answers"]
    room.box.wait(4)
    ready(page, ".verdicts button:has-text('No good')").evaluate(TAP_TWICE, 500)
    ready(page, ".verdicts button")
    assert answers > 1
    assert ben.view()["answers"] == answers - 1


def test_two_stars_at_one_moment_are_both_answers(room):
    pages = [room.join(name) for name in ("Ada", "Ben")]
    ada = room.behind(pages[0])
    begin(room, "hollywood-solo", SINGLE, ada)
    ada.act("star")
    for page in pages:
        expect(page.get_by_role("timer")).to_be_visible()
        ready(page, ".star-button")
    for page in pages:
        page.locator(".star-button").dispatch_event("click")
    expect(pages[0].locator(".card-heading")).to_contain_text("2 answers")


def test_an_undo_does_not_change_its_meaning_while_it_is_confirmed(room):
    page = room.join("Ada")
    ada, ben = room.behind(page), room.box.phone("Ben")
    begin(room, "hollywood", SINGLE, ada)
    ada.act("star")
    ben.act("star")
    room.box.wait(4)
    until(lambda: "verdict" in ada.offers())
    ada.act("verdict", "stands")
    ada.act("next")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Undo: reopen").click()
    ada.act("star")
    expect(page.locator(".countdown")).to_be_visible()
    page.get_by_role("button", name="Yes").click()
    expect(page.locator(".toast")).to_be_visible()
    assert ben.view()["requests"] == []


def test_a_teammate_is_not_asked_to_agree_with_their_own_side(room):
    ada, _, page = room.box.phone("Ada"), room.box.phone("Ben"), room.join("Amy")
    begin(room, "hollywood", ALPHABET, ada)
    ada.act("star")
    room.box.wait(0.5)  # two presses together would be one
    ada.act("star")
    room.box.wait(4)
    until(lambda: "verdict" in ada.offers())
    ada.act("verdict", "stands")
    expect(page.locator(".called")).to_contain_text("Your side's call")
    expect(page.locator(".letter")).to_have_text("Letter: A")


def test_two_who_count_do_not_double_a_run_and_the_result_names_both_counts(room):
    ada, first = room.box.phone("Ada"), room.join("Ben")
    room.box.phone("Amy")
    second = room.join("Bea")
    begin(room, "hollywood", SPEED, ada)
    ada.act("choose", ada.offers()["choose"][0])
    ada.act("star")
    for page in (first, second):
        page.get_by_role("button", name="One more").evaluate(
            "(b) => [1, 2, 3].map(() => b.click())"
        )
    expect(first.locator(".verdicts")).to_be_visible()
    expect(first.locator(".count strong")).to_have_text("3")
    ben = room.behind(first)
    ben.act("verdict", "stands")
    if "verdict" in ada.offers():
        ada.act("verdict", "stands")
    ben.act("star")
    room.box.wait(4)
    until(lambda: "verdict" in ada.offers())
    for _ in range(2):  # Ben's team says that it named two
        first.get_by_role("button", name="One more").click()
    until(lambda: [each["value"] for each in ada.view()["requests"]] == [2])
    ada.act("agree", ada.offers()["agree"][0])
    for phone in (ada, ben):
        if "verdict" in phone.offers():
            phone.act("verdict", "stands")
    expect(second.locator(".prize")).to_be_visible()
    expect(second.locator(".count")).to_have_text(["3Gold", "2Silver"])
