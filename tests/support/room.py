"""Real Chromium at phone size, on a name that is not localhost, so that it is plain HTTP."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from appliance import paths
from appliance.decks.library import own_files
from tests.support.live import Phone
from tests.support.needs import program
from tests.support.sheets import as_csv

HOST = "starbox.local"
CHROMIUM_FLAGS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
)
LOCK_SCREEN = """(isHidden) => {
    Object.defineProperty(document, "hidden", {value: isHidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
expect.set_options(timeout=20_000)


@contextmanager
def open_chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


class Room:
    """The screens around one box."""

    def __init__(self, chromium, box, delay_ms=0):
        self.delay_ms = delay_ms
        self.box = box
        self.url = f"http://{HOST}:{box.port}"
        self.errors = []
        self._chromium = chromium
        self._slowed = {}
        self.contexts = []

    def screen(self, path="/", size=(390, 780), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.contexts.append(self._chromium.new_context(viewport=viewport, **options))
        return self.tab(self.contexts[-1], path)

    def tab(self, context, path="/"):
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_blocked_content)
        if self.delay_ms:
            self._slow_down(page)
        page.goto(self.url + path)
        return page

    def _slow_down(self, page):
        self._slowed[page] = page.context.new_cdp_session(page)
        self._slowed[page].send("Network.enable")
        self._set_conditions(page, is_offline=False)

    def _set_conditions(self, page, is_offline):
        unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
        conditions = {"offline": is_offline, "latency": self.delay_ms, **unlimited}
        self._slowed[page].send("Network.emulateNetworkConditions", conditions)

    def set_offline(self, page, is_offline):
        """A slowed page has conditions of its own, which would let its requests through."""
        if page in self._slowed:
            self._set_conditions(page, is_offline)
        page.context.set_offline(is_offline)

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def join(self, name, **options):
        page = self.screen(has_touch=True, **options)
        page.get_by_label("What shall we call you?").fill(name)
        page.get_by_role("button", name="Join the table").click()
        expect(page.get_by_role("button", name="Menu")).to_be_visible()
        return page

    def tv(self):
        return self.screen("/tv", size=(1280, 720))

    def deal_only(self, game, *cards, phone):
        """Leaves these cards as the only ones in play. Any seated phone can switch decks off."""
        for file in own_files(paths.decks_dir(self.box.state)):
            if file.name == "family":
                file.remove()  # unseen by the box, which would forget that it plays this deck alone
        done = self.box.starbox("deck", "import", "-", stdin=as_csv(game, cards).encode())
        assert done.returncode == 0, done.err
        for action in phone.view()["actions"]:
            if action["action"] != "decks":
                continue
            for deck in action["options"]:
                if deck.get("chosen", False) != (deck["value"] == "family"):
                    phone.act("decks", deck["value"])

    def behind(self, page):
        """The same seat over plain HTTP, to set a scene quickly or to see what the box has."""
        phone = Phone(self.box)
        phone.cookie = "starbox=" + page.context.cookies()[0]["value"]
        return phone
