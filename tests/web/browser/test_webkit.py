"""A turn of each game in WebKit, the engine of every browser on an iPhone."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service

from tests.support.live import Phone, until
from tests.support.needs import program

# Selenium's driver for WebKit makes a call that Selenium itself has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
READY = ":not([aria-disabled=true]):not(:disabled)"
AFTER_TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"


@pytest.fixture(scope="module")
def display():
    command = (program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x1000x24")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture(scope="module")
def webkit(display, tmp_path_factory):
    home = tmp_path_factory.mktemp("webkit")
    # Without this the browser's own buttons keep its window wider than a phone.
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0/gtk.css").write_text("button { min-width: 0; padding: 0; }")
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "CACHE", "DATA")}
    environment = os.environ | folders | {"DISPLAY": display}
    service = Service(program("WebKitWebDriver"), env=environment)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(390, 900)
        yield driver


class Iphone:
    """Ada, in WebKit. Ben plays over HTTP."""

    def __init__(self, driver, box):
        self.driver = driver
        driver.get(f"http://127.0.0.1:{box.port}/")
        self.find("#name").send_keys("Ada")
        self.tap("form .primary")
        self.find(".poster")
        self.ben = box.phone("Ben")
        self.ben.act("first", "Ada")
        # Ben's moves shift the posters and rest them, so a tap must wait until they are drawn.
        until(lambda: "Who begins: Ada" in driver.find_element(By.TAG_NAME, "body").text)
        self.ada = Phone(box)
        self.ada.cookie = "starbox=" + driver.get_cookie("starbox")["value"]

    def find(self, selector):
        return until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def tap(self, selector):
        element = self.find(selector + READY)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.execute_async_script(AFTER_TWO_FRAMES)
            self.driver.save_screenshot(f"{folder}/webkit-{name}.png")


@pytest.fixture
def iphone(webkit, make_live):
    return Iphone(webkit, make_live("[timer]\nfirst_seconds = 2\nmin_seconds = 1\n").start())


@pytest.mark.parametrize("game", ["hollywood", "hollywood-solo"])
def test_a_card_of_hollywood(iphone, game):
    iphone.tap(f"[data-game={game}]")
    iphone.find(".collections")
    if "choose" in iphone.ada.offers():
        iphone.tap(".prompts .button")
    iphone.tap(".star-button")
    until(lambda: "star" in iphone.ben.offers())
    iphone.ben.act("star")
    iphone.tap(".verdicts .button")
    assert "A new piece!" in iphone.find(".prize").text
    iphone.picture(game)


def test_a_turn_of_people(iphone):
    iphone.tap("[data-game=people]")
    iphone.tap(".topics .button")
    iphone.tap(".bets .button")
    iphone.find(".answer input").send_keys("Nobody at all")
    iphone.tap(".answer .primary")
    iphone.find(".locked")
    iphone.picture("people-locked")
    iphone.ben.act("bet", 0)
    assert "Nobody at all" in iphone.find(".reveal").text
    iphone.tap(".onward")
    assert "Ben" in iphone.find(".purse[aria-current=true]:not(.yours)").text
    iphone.picture("people")
    # WebKit leaves an outer shadow behind when the board moves.
    for part in (".baize", ".track"):
        shadow = iphone.find(part).value_of_css_property("box-shadow")
        assert shadow == "none" or shadow.count("inset") == shadow.count("rgb")


def test_the_timer_and_the_menu(iphone):
    iphone.tap("[data-game=timer]")
    iphone.tap(".star-button")
    assert iphone.find(".seconds").text.isdigit()
    iphone.tap("[aria-label=Menu]")
    assert "Scan to join" in iphone.find(".dialog").text
    iphone.picture("menu")


def test_a_question_of_the_quiz(iphone):
    iphone.tap("[data-game=quiz]")
    iphone.find(".answer input").send_keys("Nobody at all")
    iphone.tap(".answer .primary")
    iphone.ben.act("answer", [""] * iphone.ben.view()["card"]["parts"])
    assert "Nobody at all" in iphone.find(".reveal").text
    iphone.picture("quiz")


def test_a_card_for_the_printed_board(iphone):
    iphone.tap("[data-game=people-reader]")
    iphone.tap(".topics .button")
    iphone.tap(".stack > .primary")
    assert iphone.find(".solution").text == iphone.ben.view()["answers"][0]
