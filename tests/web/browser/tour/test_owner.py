"""The screens of the owner's page, each with its longest content."""

from playwright.sync_api import expect

from tests.support.screens import Inspector, button, tap
from tests.support.star import agree_on_the_box

LONGEST_SSID = "TheFeatherstonehaughs_5GHz_Guest"
WIFI = {
    "hotspot": "Starbox-AB12",
    "last_attempt": {"state": "failed", "detail": "The password for Home was wrong."},
    "networks": [
        {"ssid": "Home", "in_use": False, "saved": True, "signal": 80, "open": False},
        {"ssid": LONGEST_SSID, "in_use": False, "saved": False, "signal": 20, "open": False},
    ],
}
FINDINGS = [
    {"part": "Power", "level": "fault", "advice": "The box is short of power.", "detail": "4.6 V"},
    {"part": "Memory card", "level": "warning", "advice": "It is full.", "detail": "12 MB free"},
    {"part": "Buttons", "level": "ok", "advice": "", "detail": ""},
]
SHEET = b"question,answer\nWhere was Grandma born?,Leeds\n"
# A word that is split over two lines, in what the page itself has worded.
SPLIT_WORDS = """() => [...document.querySelectorAll("h1, .brand, .ticket, .button")]
    .flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text))
    .flatMap((text) => [...text.data.matchAll(/\\p{L}+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String))"""
SPILLING = """(all) => all
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.textContent)"""


class OwnersTour(Inspector):
    def __init__(self, room):
        super().__init__()
        self.page = room.screen("/owner", reduced_motion="reduce")
        self.page.route("**/api/owner/wifi", lambda route: route.fulfill(json=WIFI))
        self.page.route("**/owner/doctor", lambda route: route.fulfill(json={"findings": FINDINGS}))

    def stop(self, name, shows, in_view=".bar a"):
        expect(self.page.get_by_text(shows).first).to_be_visible()
        self.check(self.page, f"owner-{name}", in_view=in_view)

    def check_shape(self, page, shape, in_view):
        super().check_shape(page, shape, in_view)
        self.note(shape, "splits a word:", page.evaluate(SPLIT_WORDS))
        self.note(shape, "spills:", page.locator(".brand, .logo").evaluate_all(SPILLING))

    def go_to(self, title):
        self.page.evaluate("location.hash = ''")
        self.page.get_by_role("link", name=title).click()


def test_the_owners_page(room):
    ada = room.box.phone("Ada")
    room.box.starbox("deck", "import", "-", stdin=SHEET)
    for move in (("start", "people-reader"), ("category", "SONG"), ("next",)):
        ada.act(*move)
    ada.act("flag", *ada.offers()["flag"][:1])
    room.box.starbox("game", "quit")
    tour = OwnersTour(room)
    page = tour.page
    tour.stop("closed", "Your name", in_view="input, form button")
    page.get_by_label("Your name").fill("Gran")
    tap(page, "Ask the box")
    tour.stop("star", "then press its star", in_view=".star-wanted .hint")
    agree_on_the_box(ada)
    tour.stop("menu", "Open for", in_view=".ticket:first-child")
    tour.go_to("Wi-Fi")
    tour.stop("wifi", LONGEST_SSID)
    button(page, f"Join {LONGEST_SSID}").click()
    tour.stop("password", "Its password", in_view="input")
    tour.go_to("Backups")
    tour.stop("backups", "Download 1 question", in_view=".primary")
    tap(page, "Download a backup")
    tour.stop("saved", "Your file is ready", in_view=".banner a")
    for title, shows in (
        ("Voice and timer", "Words spoken"),
        ("Flagged cards", "Put it back"),
        ("Check-up", "short of power"),
        ("Start afresh", "What to clear"),
    ):
        tour.go_to(title)
        tour.stop(title.split()[0].lower(), shows)
    tour.assert_no_flaws()
