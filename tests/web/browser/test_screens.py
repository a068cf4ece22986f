"""A tour of every screen with seven players and the longest cards.

Each stop is checked for access and fit: upright, on its side and with text twice the size.
With SCREENSHOTS naming a folder, each is saved there.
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

OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const middle = (left + right) / 2;
    const points = [[middle, top + 3], [middle, (top + bottom) / 2], [middle, bottom - 3]];
    return points.some(([x, y]) => !each.contains(document.elementFromPoint(x, y)));
}).map((each) => `${each.className} ${each.textContent.slice(0, 20)}`)"""
WORDS = """() => {
    const found = {tiny: [], broken: []};
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!parent.checkVisibility() || parent.closest("svg, .unseen, .token")) continue;
        if (parseFloat(getComputedStyle(parent).fontSize) < 11) found.tiny.push(text.data);
        for (const word of parent.matches(".name") ? text.data.matchAll(/\\p{L}+/gu) : []) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map((each) => each.top));
            if (lines.size > 1) found.broken.push(word[0]);
        }
    }
    return found;
}"""
# The page's clock stands still, so that the second tap is never late.
TAP_TWO_CHOICES = """([first, second]) => {
    const now = performance.now();
    performance.now = () => now;
    scrollTo(0, 0);
    first.click();
    second.click();
    delete performance.now;
}"""
REDRAWN = "dispatchEvent(new Event('resize'))"
# The card, and whatever is the main thing to do about it.
ESSENTIALS = """.card .question, .letter, .solution, .prompts button, .star-button, .counter .more,
    .verdicts button, .topics button, .bets button, .card-picks button, .stack .answer input,
    .stack .answer .primary, .onward, [role=timer]"""
FIRST_PART = ".card .question:first-of-type, .card-picks:first-of-type button"
SECOND_PART = ".second-part ~ .question, .second-part ~ .card-picks button, .answer .primary"
# Width, height, and the size of text that the browser is set to.
PHONES = ((320, 568, 16), (844, 390, 16), (390, 780, 32), (390, 780, 16))
TV = ((1280, 720, 16),)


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

    def stop(self, name, shows, tv_shows=None, in_view=ESSENTIALS):
        expect(self.page.locator(shows).first).to_be_visible()
        self.check(self.page, name, PHONES, in_view)
        if tv_shows:
            expect(self.tv.locator(tv_shows).first).to_be_visible()
            self.check(self.tv, f"tv-{name}", TV)
            self.note(name, "the TV must scroll by", self.tv.evaluate(OVERFLOW)[1])
            self.note(name, "the TV breaks a name:", self.tv.evaluate(WORDS)["broken"])

    def check(self, page, name, sizes=PHONES, in_view=ESSENTIALS, tap=None):
        """`tap` is a control to tap first in each shape, from the top of the page."""
        session = page.context.new_cdp_session(page)
        for width, height, text_size in sizes:
            session.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(REDRAWN)
            if tap:
                page.evaluate("scrollTo(0, 0)")
                page.locator(tap).first.click()
            shape = f"{name}-{width}-{text_size}"
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{shape}.png"))
            self.note(shape, "too wide by", page.evaluate(OVERFLOW)[0])
            self.note(shape, "too small for a thumb:", page.evaluate(SMALL_TARGETS))
            self.note(shape, "out of sight:", page.evaluate(OUT_OF_SIGHT, in_view))
            if sizes is PHONES:
                self.note(shape, "under 11 px:", page.evaluate(WORDS)["tiny"])
        self.note(name, "a gap that Chromium 76 would lose:", page.evaluate(FLEX_GAPS))
        results = self.axe.run(page, options={"resultTypes": ["violations"]})
        for finding in results.response["violations"]:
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
    tour.stop("hollywood-waiting", ".star-button.idle", ".countdown")
    ben.act("pause")
    tour.stop("hollywood-paused", "text=Void this card")
    ada.act("resume")
    box.starbox("config", "set", "timer.shrink", 0.1)
    ben.act("star")
    tour.stop("hollywood-due", ".star-row .danger")
    ada.act("star")
    tour.stop("hollywood-verdict", ".verdicts", "text=Gold answered last")
    ben.act("verdict", "rejected")
    ada.act("verdict", "stands")
    tour.stop("hollywood-dispute", "text=Your side", ".stack [role=status]")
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
    ada.act("start", "hollywood-together")
    ada.act("star")
    tour.stop("together", ".countdown", ".countdown")
    box.starbox("game", "quit")
    ada.act("start", "timer")
    ada.act("star")
    tour.stop("timer", ".countdown", ".countdown")
    bench = tour.room.screen("/sim", reduced_motion="reduce")
    expect(bench.locator(".star-key")).to_be_visible()
    tour.check(bench, "simulator-timer", sizes=[(1366, 768, 16)])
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
    tour.stop("left-over", ".left-over", ".left-over", in_view=".left-over button")
    assert not tour.flaws, "\n".join(tour.flaws)


def test_choices_awards_and_captions(tour):
    ada = tour.ada
    one_part = [card for card in shipped_deck().people if len(card.parts) == 1]
    card = max(one_part, key=lambda each: len(each.parts[0].question + each.parts[0].answer))
    [part] = card.parts
    part = Part(part.question.rstrip("?"), part.answer, wrong=part.wrong)
    tour.deal_only("people", PeopleCard(card.category, (part,)))
    ada.act("start", "quiz")
    tour.stop("choices", ".card-picks", ".card-choices")
    ada.act("answer", [part.answer])
    for other in tour.others:
        other.act("answer", [part.wrong[0]])
    tour.stop("choices-reveal", ".gain", ".captions")
    ada.act("next")
    tour.stop("awards", ".winner", ".winner")
    ada.act("start", "people-reader")
    ada.act("category", card.category)
    tour.stop("reader-choices", ".card-picks", ".card-choices")
    assert not tour.flaws, "\n".join(tour.flaws)


def longest_with_two_sets_of_choices():
    def length(card):
        return sum(len(part.question + part.answer + "".join(part.wrong)) for part in card.parts)

    cards = [card for card in shipped_deck().people if sum(bool(p.wrong) for p in card.parts) == 2]
    card = max(cards, key=length)
    parts = (Part(part.question.rstrip("?"), part.answer, wrong=part.wrong) for part in card.parts)
    return PeopleCard(card.category, tuple(parts))


def test_two_sets_of_choices_asking_a_player_and_the_end_of_a_card_together(tour):
    ada, box, card = tour.ada, tour.room.box, longest_with_two_sets_of_choices()
    tour.deal_only("people", card)
    ada.act("start", "quiz")
    tour.stop("first-choices", ".card-picks", ".card-choices", in_view=FIRST_PART)
    tour.check(tour.page, "second-choices", in_view=SECOND_PART, tap=".card-picks button")
    tour.page.set_viewport_size({"width": 320, "height": 568})
    picks = tour.page.locator(".card-picks button")
    expect(picks.first).to_be_enabled()
    picks.evaluate_all(TAP_TWO_CHOICES)  # the scroll has put another choice under the thumb
    expect(picks.first).to_have_attribute("aria-pressed", "true")
    box.starbox("game", "quit")
    ada.act("start", "people")
    ask_space = next(place for place, space in enumerate(TRACK) if space.kind == "ask")
    box.starbox("game", "correct", "Ada", "position", ask_space)
    ada.act("category", card.category)
    tour.stop("people-ask", ".choices .side-name", ".topic", in_view=".topic, .choices button")
    box.starbox("game", "quit")
    tour.deal_only("hollywood", longest_hollywood("single", 1))
    for move in (("start", "hollywood-together"), ("star",), ("star",)):
        ada.act(*move)
    box.wait(130)
    tour.stop("together-verdict", ".verdicts", ".question")
    ada.act("verdict", "stands")
    tour.stop("together-result", ".examples", ".examples")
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
    tour.check(late, "late", in_view=".choices:not(.wrap) button:first-child")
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
