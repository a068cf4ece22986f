"""A tour of every screen with seven players and the longest cards.

Each stop is checked for access and fit: upright, on its side and with text twice the size.
"""

import pytest
from playwright.sync_api import expect

from tests.support.screens import ESSENTIALS, Inspector

OTHERS = ("Ben", "Cleo", "Dev", "Grandma Rosalind-Wilhelmina of Ely", "مريم", "Zoë 🦊")
UNHURRIED = "[timer]\nfirst_seconds = 120\nshrink = 0.001\nmin_seconds = 0.5\ncall_seconds = 120\n"


class Tour(Inspector):
    """Ada's phone and the television. The others play over HTTP."""

    def __init__(self, room):
        super().__init__()
        self.room = room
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
        self.check(self.page, name, in_view=in_view)
        if tv_shows:
            expect(self.tv.locator(tv_shows).first).to_be_visible()
            self.check_tv(self.tv, name)


@pytest.fixture
def tour(make_room):
    return Tour(make_room(UNHURRIED))
