"""A tour of every screen with seven players and the longest cards.

Each stop is checked for access and fit. With SCREENSHOTS naming a folder, each is saved there.
"""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from appliance.decks.card import HollywoodCard, Part, PeopleCard
from appliance.decks.shipped import shipped_deck
from appliance.games.people.track import TRACK

OTHERS = ("Ben", "Cleo", "Dev", "Grandma Rosalind-Wilhelmina of Ely", "مريم", "Zoë 🦊")
UNHURRIED = "[timer]\nfirst_seconds = 120\nshrink = 0.001\nmin_seconds = 0.5\ncall_seconds = 120\n"
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, summary, a.button")]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.textContent)"""
FLEX_GAPS = """() => [...document.querySelectorAll("*")]
    .filter((each) => getComputedStyle(each).display.includes("flex"))
    .filter((each) => parseFloat(getComputedStyle(each).gap) > 0)
    .map((each) => each.className)"""
OVERFLOW = """() => {
    const page = document.documentElement;
    return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
}"""


class Tour:
    def __init__(self, room):
        self.room = room
        self.axe = Axe()
        self.flaws = []
        self.page = room.join("Ada", reduced_motion="reduce")
        self.ada = room.behind(self.page)
        self.others = [room.box.phone(name) for name in OTHERS]
        self.ben = self.others[0]
        self.tv = room.screen("/tv", size=(1280, 720), reduced_motion="reduce")
        self.ada.act("first", "Ada")

    def deal_only(self, game, *cards):
        self.room.deal_only(game, *cards, phone=self.ada)

    def stop(self, name, shows, tv_shows=None):
        expect(self.page.locator(shows).first).to_be_visible()
        self.check(self.page, name, sizes=[(320, 568), (390, 780)])
        if tv_shows:
            expect(self.tv.locator(tv_shows).first).to_be_visible()
            self.check(self.tv, f"tv-{name}", sizes=[(1280, 720)])
            self.note(name, "the TV must scroll by", self.tv.evaluate(OVERFLOW)[1])

    def check(self, page, name, sizes):
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{name}-{width}.png"))
            self.note(name, f"wider than {width} px by", page.evaluate(OVERFLOW)[0])
            self.note(name, "too small for a thumb:", page.evaluate(SMALL_TARGETS))
        self.note(name, "a gap that Chromium 76 would lose:", page.evaluate(FLEX_GAPS))
        for finding in self.axe.run(page).response["violations"]:
            if finding["impact"] in ("serious", "critical"):
                self.note(name, finding["id"], [node["html"] for node in finding["nodes"]])

    def note(self, name, what, found):
        if found:
            self.flaws.append(f"{name}: {what} {found}")


@pytest.fixture
def tour(make_room):
    return Tour(make_room(UNHURRIED))


def longest_hollywood(kind, back):
    prompts = [prompt for card in shipped_deck().hollywood for prompt in card.prompts]
    prompts.sort(key=lambda prompt: -len(prompt.question) - 40 * len(prompt.rules))
    first, second = (type(p)(f"{p.question} ", p.examples, p.rules) for p in prompts[1:3])
    return HollywoodCard(kind, back, (second,) if kind == "single" else (second, first))


def longest_people():
    card = max(shipped_deck().people, key=lambda c: sum(len(part.question) for part in c.parts))
    first, second = card.parts
    return PeopleCard(card.category, (first, Part(second.question, f"{second.answer}!")))


def test_the_lobby_and_its_dialogs(tour):
    stranger = tour.room.screen(reduced_motion="reduce")
    expect(stranger.get_by_role("button", name="Cleo")).to_be_visible()
    tour.check(stranger, "welcome", sizes=[(320, 640), (390, 780)])
    tour.ada.act("eras", tour.ada.offers()["eras"][0])
    tour.stop("lobby", ".poster", ".filters")
    tour.page.locator(".posters").evaluate("each => each.scrollIntoView({block: 'center'})")
    tour.stop("posters", ".poster")
    tour.check(tour.page, "lobby", sizes=[(820, 1180)])
    tour.page.get_by_text("More options").click()
    tour.page.locator(".options").evaluate("each => each.scrollIntoView()")
    tour.stop("options", "details[open]")
    tour.ada.act("start", "people")
    tour.page.get_by_role("button", name="Rules").click()
    tour.stop("rules", ".rulebook[open] .ruling")
    tour.page.get_by_role("button", name="Close").click()
    tour.page.get_by_role("button", name="Menu").click()
    tour.stop("menu", ".dialog .invitation img")
    tour.page.get_by_role("button", name="Quit the game").click()
    tour.stop("confirm", ".dialog .danger")
    tour.page.get_by_role("button", name="No", exact=True).click()
    tour.ben.act("quit")
    tour.stop("request", ".request", ".request")
    assert not tour.flaws, "\n".join(tour.flaws)


def test_hollywood(tour):
    ada, ben, box = tour.ada, tour.ben, tour.room.box
    tour.deal_only("hollywood", longest_hollywood("double", 4))
    ada.act("start", "hollywood")
    box.starbox("game", "correct", "Gold", "cards", 1, 2, 2)
    box.starbox("game", "correct", "Silver", "cards", 3)
    tour.stop("hollywood-choose", ".prompts", ".face-down")
    ada.act("choose", ada.offers()["choose"][0])
    tour.stop("hollywood-ready", ".star-button")
    ada.act("star")
    tour.stop("hollywood-waiting", ".star-button:disabled", ".countdown")
    ben.act("pause")
    tour.stop("hollywood-paused", "text=Void this card")
    ada.act("resume")
    box.starbox("config", "set", "timer.shrink", 0.1)
    ben.act("star")
    tour.stop("hollywood-due", ".pad .danger")
    ada.act("star")
    tour.stop("hollywood-verdict", ".verdicts", "text=Gold answered last")
    ben.act("verdict", "rejected")
    ada.act("verdict", "stands")
    tour.stop("hollywood-dispute", "text=Your side", ".stage [role=status]")
    ben.act("verdict", "stands")
    tour.stop("hollywood-result", ".prize", ".examples")
    tour.deal_only("hollywood", longest_hollywood("speed", 3))
    ada.act("next")
    ben.act("choose", ben.offers()["choose"][0])
    ben.act("star")
    ada.act("count", 7)
    tour.stop("hollywood-counting", ".counter .more", ".counter")
    box.starbox("game", "correct", "Gold", "cards", 1, 2, 3, 4)
    tour.stop("hollywood-winner", ".winner", ".winner")
    assert not tour.flaws, "\n".join(tour.flaws)


def test_hollywood_without_teams_and_the_bare_timer(tour):
    ada, box = tour.ada, tour.room.box
    alphabet = next(
        card for card in shipped_deck().hollywood if "alphabet" in card.prompts[0].rules
    )
    prompt = alphabet.prompts[0]
    own_copy = type(prompt)(prompt.question.rstrip("."), prompt.examples, prompt.rules)
    tour.deal_only("hollywood", HollywoodCard("single", 1, (own_copy,)))
    ada.act("start", "hollywood-solo")
    ada.act("star")
    tour.stop("solo-alphabet", ".letter", ".letter")
    box.press("star")
    tour.stop("solo-naming", "text=Who gave the last answer?")
    box.starbox("game", "quit")
    ada.act("start", "timer")
    ada.act("star")
    tour.stop("timer", ".countdown", ".countdown")
    bench = tour.room.screen("/sim", reduced_motion="reduce")
    expect(bench.locator(".star-key")).to_be_visible()
    tour.check(bench, "simulator-timer", sizes=[(1366, 768)])
    assert not tour.flaws, "\n".join(tour.flaws)


def test_the_quiz_and_the_printed_board(tour):
    ada, box, card = tour.ada, tour.room.box, longest_people()
    answers = [part.answer for part in card.parts]
    tour.deal_only("people", card)
    ada.act("start", "quiz")
    tour.stop("quiz-answer", "form.answer", ".progress")
    for phone in (ada, tour.ben):
        phone.act("answer", answers)
    for other in tour.others[1:]:
        other.act("answer", [answers[0], ""])
    tour.stop("quiz-reveal", ".gain", ".gain")
    ada.act("next")
    tour.stop("quiz-tie", "text=share the win", "text=share the win")
    ada.act("start", "people-reader")
    tour.stop("reader-category", "a[href='/print']", ".face-down")
    ada.act("category", card.category)
    ada.act("next")
    tour.stop("reader-answer", ".solution", ".solution")
    ada.act("quit")
    ada.act("start", "people")
    box.stop()
    box.start()
    tour.stop("left-over", ".left-over", ".left-over")
    assert not tour.flaws, "\n".join(tour.flaws)


def test_people(tour):
    ada, box, card = tour.ada, tour.room.box, longest_people()
    answers = [part.answer for part in card.parts]
    tour.deal_only("people", card)
    ada.act("start", "people")
    for name, position in zip(OTHERS, (12, 12, 25, 31, 3, 12), strict=True):
        box.starbox("game", "correct", name, "position", position)
    box.starbox("game", "correct", "Ada", "position", 18)
    box.starbox("game", "correct", "Ben", "ante2", 4)
    tour.stop("people-category", ".topics", ".track")
    ada.act("category", card.category)
    tour.stop("people-bet", ".bets")
    ada.act("bet", 5)
    for other in tour.others:
        other.act("bet", 2)
    tour.ben.act("time")
    tour.stop("people-answer", "form.answer", ".countdown")
    ada.act("answer", answers)
    tour.stop("people-locked", ".locked")
    tour.ben.act("answer", ["Somebody else altogether, with a long name", ""])
    tour.others[1].act("paper")
    for other in tour.others[2:]:
        other.act("answer", [answers[0], "no idea"])
    tour.stop("people-reveal", ".reveal", ".reveal")
    for part in (0, 1):
        ada.act("overrule", {"side": "Cleo", "part": part, "right": True})
    ada.act("next")
    tour.ben.act("bet", 3)
    tour.stop("people-side-bet", ".bets .pass")
    late = tour.room.join("Latecomer", reduced_motion="reduce")
    tour.check(late, "late", sizes=[(320, 640), (390, 780)])
    tour.room.behind(late).act("leave")
    box.starbox("game", "correct", "Ada", "position", len(TRACK) - 1)
    ada.act("bet", 3)
    ada.act("answer", answers)
    tour.ben.act("answer", answers)
    for other in tour.others[1:]:
        other.act("bet", 0)
    ada.act("next")
    tour.stop("people-winner", ".winner", ".winner")
    tour.page.context.set_offline(True)
    box.stop()
    tour.stop("out-of-touch", "text=Out of touch")
    assert not tour.flaws, "\n".join(tour.flaws)
