"""Finding controls on a page, and checking that it fits, suits a thumb and can be read aloud."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SMALL_TARGETS = """() => [...document.querySelectorAll("*")]
    .filter((each) => each.matches("button, input, textarea, summary, a.button"))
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
REDRAWN = "dispatchEvent(new Event('resize'))"
# The card, and whatever is the main thing to do about it.
ESSENTIALS = """.card .question, .letter, .solution, .prompts button, .star-button, .counter .more,
    .verdicts button, .topics button, .bets button, .card-picks button, .stack .answer input,
    .stack .answer .primary, .onward, [role=timer]"""
SMALLEST = (320, 568)
# Width, height, and the size of text that the browser is set to.
PHONES = ((*SMALLEST, 16), (844, 390, 16), (390, 780, 32), (390, 780, 16))
TV = ((1280, 720, 16),)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, name):
    button(page, name).click()


def box_called(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def photograph(page, name):
    """Saves a picture in the folder that SCREENSHOTS names, if it is set."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))


def reshape(page, width, height, text_size=16):
    """Gives the page this screen, in a browser that is set to this size of text."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(REDRAWN)


def barriers(page, within=None):
    """What axe finds serious."""
    results = Axe().run(page, context=within, options={"resultTypes": ["violations"]})
    return [
        (finding["id"], [node["html"] for node in finding["nodes"]])
        for finding in results.response["violations"]
        if finding["impact"] in ("serious", "critical")
    ]


def look_at_dialog(page, name, shows):
    """Once it shows this, it fits, suits a thumb and can be read aloud."""
    expect(page.locator(shows).first).to_be_visible()
    page.locator(shows).first.scroll_into_view_if_needed()
    photograph(page, f"{name}-320")
    assert page.locator(".dialog").evaluate("(each) => each.scrollWidth - each.clientWidth") == 0
    assert page.evaluate(SMALL_TARGETS) == []
    assert barriers(page, ".dialog") == []


class Inspector:
    """Gathers the flaws of many screens, so that one run shows them all."""

    def __init__(self):
        self.flaws = []

    def check(self, page, name, sizes=PHONES, in_view=ESSENTIALS, first_tap=None):
        """`first_tap` is a control to tap in each shape, from the top of the page."""
        for width, height, text_size in sizes:
            reshape(page, width, height, text_size)
            if first_tap:
                page.evaluate("scrollTo(0, 0)")
                page.locator(first_tap).first.click()
            shape = f"{name}-{width}-{text_size}"
            self.check_shape(page, shape, in_view)
            if sizes is PHONES:
                self.note(shape, "under 11 px:", page.evaluate(WORDS)["tiny"])
        self.note(name, "a gap that Chromium 76 would lose:", page.evaluate(FLEX_GAPS))
        self.note(name, "axe finds", barriers(page))

    def check_shape(self, page, shape, in_view):
        photograph(page, shape)
        self.note(shape, "too wide by", page.evaluate(OVERFLOW)[0])
        self.note(shape, "too small for a thumb:", page.evaluate(SMALL_TARGETS))
        self.note(shape, "out of sight:", page.evaluate(OUT_OF_SIGHT, in_view))

    def check_tv(self, page, name):
        self.check(page, f"tv-{name}", TV)
        self.note(name, "the TV must scroll by", page.evaluate(OVERFLOW)[1])
        self.note(name, "the TV breaks a name:", page.evaluate(WORDS)["broken"])

    def note(self, name, what, found):
        if found:
            self.flaws.append(f"{name}: {what} {found}")

    def assert_no_flaws(self):
        assert not self.flaws, "\n".join(self.flaws)
