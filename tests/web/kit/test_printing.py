"""The kit in real Chromium, from a real box, with scripts turned off."""

import re

import pytest

from tests.support.room import HOST

MM = 96 / 25.4
SPILLING_PAGES = """(pages) => pages
    .filter((page) => page.scrollHeight > page.clientHeight + 1)
    .map((page) => page.querySelector("footer").textContent)"""


@pytest.fixture
def kit(live, chromium):
    with chromium.new_page(java_script_enabled=False) as page:
        page.goto(f"http://{HOST}:{live.port}/print")
        page.emulate_media(media="print")
        yield page


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_page_prints_as_one_and_holds_all_that_is_on_it(kit, paper):
    pages = kit.locator(".page")
    assert len(re.findall(rb"/Type /Page\b", kit.pdf(format=paper))) == pages.count()
    assert pages.evaluate_all(SPILLING_PAGES) == []


def test_a_space_has_room_for_a_token(kit):
    space = kit.locator("#space-1 .rim").bounding_box()
    token = kit.locator(".token .cut").first.bounding_box()
    assert space["width"] > 28 * MM
    assert token["width"] < 19 * MM
