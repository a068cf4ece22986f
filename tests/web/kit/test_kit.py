"""The kit to print: what it holds, and that it keeps in step with the game."""

import html
import re
import subprocess
import sys

import pytest

from appliance.games.catalogue import GAMES
from appliance.games.people.state import STARTING_CHIPS
from appliance.games.people.track import STARTS, TRACK
from appliance.speech.english import COLOURS
from appliance.table.game_list import games_view
from docs.kit import PDF
from tests.web.test_guards import app_for
from web.kit import art, document, layout

FROM_ANOTHER_SITE = {"Sec-Fetch-Site": "cross-site"}


def space(number):
    """The markup of one space of the board."""
    [found] = re.findall(rf'<g class="space [^>]*"space-{number}".*?</g>', document.html(), re.S)
    return found


def words_in(markup):
    return re.findall(r">([^<]+)</text>", markup)


def test_the_ready_pdf_is_up_to_date():
    is_current = f"edition {document.edition()}".encode() in PDF.read_bytes()
    assert is_current, "The kit has changed. Run `make kit`, and commit docs/kit.pdf."


def test_the_ready_pdf_is_small():
    assert PDF.stat().st_size < 400_000


def test_a_changed_track_makes_a_new_edition(monkeypatch):
    before = document.edition()
    monkeypatch.setattr("web.kit.board.TRACK", TRACK[::-1])
    monkeypatch.setattr(document, "html", document.html.__wrapped__)
    assert document.edition() != before


def test_each_space_is_printed_once_with_the_games_number_and_kind():
    for number, each in enumerate(TRACK):
        words = words_in(space(number))
        assert (words[0], words[-1]) == (each.category or each.kind.upper(), str(number))
        assert ('class="ring"' in space(number)) == (each.kind == "everyone")
    assert words_in(space(len(TRACK))) == ["FINISH", str(len(TRACK))]


def test_only_the_starts_have_ribbons():
    with_ribbons = [number for number in range(len(TRACK)) if len(words_in(space(number))) == 3]
    assert with_ribbons == sorted(STARTS.values())


def test_the_track_leaves_the_bottom_left_of_the_board_to_the_key():
    places = layout.places(TRACK)
    lowest = max(place.y for place in places)
    assert {place.half for place in places if place.y == lowest} == {"right"}


def test_every_colour_has_a_token_a_mat_and_chips_and_an_initial_of_its_own():
    page = document.html()
    for colour in COLOURS:
        assert page.count(f'colour-{colour.lower()}"') == 2
        assert f".colour-{colour.lower()} " in document.css()
    assert page.count('class="chip-edge"') >= len(COLOURS) * STARTING_CHIPS
    assert len({colour[0] for colour in COLOURS}) == len(COLOURS)


def test_every_rule_of_every_game_is_on_a_card():
    games, page = games_view(), html.unescape(document.html())
    books = [games["rules"], *(game["rules"] for game in games["games"] if game["rules"])]
    rules = [rule["text"] for book in books for part in book["sections"] for rule in part["rules"]]
    assert rules
    assert [rule for rule in rules if rule not in page] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_on_a_card_with_what_its_buttons_do(game):
    page, book = html.unescape(document.html()), game.about.rulebook
    assert (book.title if book else game.title) in page
    assert [meaning for _, meaning in game.about.buttons if meaning not in page] == []


def test_a_title_that_the_sign_cannot_spell_is_left_to_plain_type():
    assert len(art.lettering("Quick quiz").letters) == 10
    assert art.lettering("Top 10") is None


@pytest.mark.parametrize(("path", "status"), [("/print", 200), ("/print.css", 403)])
def test_another_site_may_link_to_the_kit_but_not_load_its_parts(box, path, status):
    client = app_for(box).test_client()
    assert client.get(path).status_code == 200
    assert client.get(path, headers=FROM_ANOTHER_SITE).status_code == status


def test_the_service_starts_without_the_kit():
    probe = "import sys, appliance.service, web.app; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", probe], capture_output=True, text=True, check=True
    )
    ours = {name for name in loaded.stdout.split() if name.startswith("web.kit.")}
    assert ours == {"web.kit.routes"}
