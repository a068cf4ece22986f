"""Plays two games in Chromium, and saves the README's pictures. `make pictures` runs it."""

import base64
import sys
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import segno

from tests.support.bots import answer_key, next_move
from tests.support.live import QuickBox
from tests.support.room import HOST, Room, open_chromium

PICTURES = Path(__file__).with_name("pictures")
SEED = 2
OTHERS = ("Ben", "Gran", "Milo")
SHOWBIZ = ("SCREEN", "SONG", "TUBE")
ADDRESS = f"http://{HOST}/"
UNHURRIED = "[timer]\nfirst_seconds = 15\nmin_seconds = 12\n"
PHONE = (390, 780)
QUALITY = 62
ROW_OF_PHONES = """<style>
    body { display: flex; gap: 20px; margin: 20px; background: #f3e0b5 }
    img { width: 390px; border: 8px solid #000; border-radius: 30px }
</style>"""


class Family:
    """Ada, whose phone is in the pictures, and three more."""

    def __init__(self, room, seed):
        self.room, self.box, self.random = room, room.box, Random(seed)
        self.page = room.join("Ada", size=PHONE, reduced_motion="reduce", device_scale_factor=2)
        self.ada = room.behind(self.page)
        self.phones = [self.ada, *map(self.box.phone, OTHERS)]
        for phone in self.phones:
            phone.act("level", "easy")

    def watch(self, path, size):
        """A screen that shows the address of a real box, in place of this computer's."""
        page = self.room.screen(path, size=size, reduced_motion="reduce")
        page.route("**/api/address", lambda route: route.fulfill(json={"address": ADDRESS}))
        code = BytesIO()
        segno.make_qr(ADDRESS).save(code, kind="svg", scale=8, light="#fff")
        reply = {"body": code.getvalue(), "content_type": "image/svg+xml"}
        page.route("**/qr.svg", lambda route: route.fulfill(**reply))
        page.reload()
        page.get_by_text(HOST).wait_for()
        return page

    def play_until(self, is_the_moment, move):
        """The phones take turns to move, until Ada's view is the one wanted."""
        while not is_the_moment(view := self.ada.view()):
            if view["is_over"]:
                self.ada.act("start", view["game"])
            self.box.wait(0.4)
            move(self.random.choice(self.phones))

    def hollywood_move(self, phone):
        view, offers = phone.view(), phone.offers()
        if "choose" in offers:
            phone.act("choose", offers["choose"][0])
        elif view["timer"] and "count" in offers and not view["counts"][-1]:
            phone.try_to("count", self.random.randint(4, 9))
        elif view["timer"] and self.random.random() < 0.06:
            self.box.wait(view["timer"]["remaining_ms"] / 1000 + 1)  # nobody can think of another
        elif "star" in offers:
            phone.try_to("star")  # it may be too late
        elif "verdict" in offers and not any(each["yours"] for each in view["requests"]):
            phone.act("verdict", "stands")
        elif "next" in offers:
            phone.act("next")

    def people_move(self, phone):
        view, offers = phone.view(), phone.offers()
        if "category" in offers:
            phone.act("category", self.random.choice(SHOWBIZ))
        elif "answer" in offers:
            card = view["card"]
            guesses = [self.random.choice(texts) for texts in card["choices"]]
            knows = self.random.random() < 0.5
            phone.act("answer", answer_key()[card["question"]] if knows else guesses)
        elif "bet" in offers:
            phone.act("bet", self.random.choice(offers["bet"][-3:]))
        elif move := next_move(view, self.random):
            phone.act(*move)


def has_short_card(view, letters=90):
    card = view["card"]
    return card and not card.get("question2") and len(card["question"]) < letters


def has_short_showbiz_card(view):
    return has_short_card(view) and view["card"]["category"] in SHOWBIZ


def is_adas_shout(view):
    has_pieces = all(len(side["cards"]) >= 2 for side in view["sides"])
    is_due = view["timer"] and view["turn"] == view["you"] and view["answers"] >= 3
    return has_pieces and is_due and has_short_card(view, letters=40)


def is_adas_bet(view):
    is_betting = view["phase"] == "bet" and view["turn"] == "Ada" and not view["asked"]
    return is_betting and view["turn_number"] > 4


def is_mixed_reveal(view):
    rows = view["reveal"]["sides"] if "reveal" in view else []
    verdicts = [verdict for row in rows for verdict in row["verdicts"]]
    return has_short_showbiz_card(view) and verdicts.count("right") > verdicts.count("wrong") > 0


def is_open_question(view):
    return view["phase"] == "answer" and has_short_showbiz_card(view) and view["card"]["choices"]


def picture(page, **options):
    page.wait_for_timeout(600)  # for the view and its pictures to arrive
    return page.screenshot(**options)


def save(page, name, **options):
    path = PICTURES / f"{name}.jpg"
    picture(page, path=path, quality=QUALITY, **options)
    print(f"{path}: {path.stat().st_size // 1000} KB")


def take_pictures(room, seed):
    family = Family(room, seed)
    phones = [picture(family.page)]

    simulator = family.watch("/sim", (1366, 768))
    family.ada.act("start", "hollywood")
    family.play_until(is_adas_shout, family.hollywood_move)
    phones.append(picture(family.page))
    room.box.wait(20)
    simulator.get_by_text("Time!").wait_for()
    save(simulator, "simulator")
    room.box.starbox("game", "quit")

    tv = family.watch("/tv", (1366, 768))
    family.ada.act("answers", "choices")
    family.ada.act("start", "people")
    for moment in (is_adas_bet, is_mixed_reveal):
        family.play_until(moment, family.people_move)
        phones.append(picture(family.page))
    family.play_until(is_open_question, family.people_move)
    save(tv, "tv")

    row = room.screen("/api/address", size=(1724, 836), bypass_csp=True)
    images = (f'<img src="data:image/png;base64,{base64.b64encode(p).decode()}">' for p in phones)
    row.set_content(ROW_OF_PHONES + "".join(images))
    save(row, "phones")


def main():
    seed = int(sys.argv[1]) if sys.argv[1:] else SEED
    with TemporaryDirectory() as folder, open_chromium() as chromium:
        box = QuickBox(Path(folder), config=UNHURRIED)
        try:
            take_pictures(Room(chromium, box.start(seed)), seed)
        finally:
            box.stop()


if __name__ == "__main__":
    main()
