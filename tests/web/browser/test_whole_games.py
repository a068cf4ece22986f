"""Whole games, to a winner, by tapping what three phones show, with the TV watching."""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect

import web
from appliance.games.catalogue import GAMES
from tests.support.bots import answer_key
from tests.support.live import until
from tests.support.screens import tap

READY = ":not([aria-disabled=true]):not(:disabled)"
HOLLYWOOD_TAPS = (
    ".prompts .button",
    ".verdicts .button:first-child",
    ".stack:not(.won) > .primary",
)
PEOPLE_TAPS = (".topics .button", ".choices.grid .button", ".bets .button:last-child", ".onward")


def tap_first(page, selectors):
    """The page may move on at any moment, so finding and tapping are one step."""
    script = "(wanted) => wanted.map((each) => document.querySelector(each)).find(Boolean)?.click()"
    page.evaluate(script, [selector + READY for selector in selectors])


def play_until_won(phones, tv, take_a_turn):
    def one_round():
        for page in phones:
            take_a_turn(page)
        return tv.locator(".winner").count()

    until(one_round, seconds=400)
    winner = tv.locator(".winner .name").inner_text()
    for page in phones:
        expect(page.locator(".winner .name")).to_have_text(winner)
        expect(page.locator(".highlights li").first).to_be_visible()
    return winner


def test_hollywood_to_a_winner_and_a_rematch(make_room):
    room = make_room("[timer]\nfirst_seconds = 1\nmin_seconds = 0.2\nshrink = 0.2\n")
    phones, tv = [room.join(name) for name in ("Ada", "Ben", "Cleo")], room.tv()
    phones[1].get_by_role("button", name="Hollywood Two teams").click()
    expect(tv.locator(".tally").first).to_be_visible()
    for team in ("Gold", "Silver"):  # any seventh card wins
        room.box.starbox("game", "correct", team, "cards", 1, 1, 2, 2, 3)

    def take_a_turn(page):
        is_waiting = page.get_by_text("Your side's call").count()
        tap_first(page, () if is_waiting else (*HOLLYWOOD_TAPS, ".star-button", ".counter .more"))

    assert play_until_won(phones, tv, take_a_turn) in ("Gold", "Silver")
    phones[2].get_by_role("button", name="Rematch").click()
    expect(tv.locator(".tally").first).to_contain_text("0 of 7")


def test_people_to_a_winner(room):
    phones, tv = [room.join(name) for name in ("Ada", "Ben", "Cleo")], room.tv()
    phones[0].get_by_role("button", name="Shorter game").click()
    phones[0].get_by_role("button", name="People Bet chips").click()
    expect(tv.locator(".track")).to_be_visible()
    spaces = len(room.behind(phones[0]).view()["track"])
    for name in ("Ada", "Ben", "Cleo"):  # two turns from the finish
        room.box.starbox("game", "correct", name, "position", spaces - 8)

    def take_a_turn(page):
        if not page.locator(f"form.answer .primary{READY}").count():
            tap_first(page, PEOPLE_TAPS)
            return
        answers = answer_key()[page.locator(".question").first.text_content()]
        for field, answer in zip(page.get_by_role("textbox").all(), answers, strict=True):
            field.fill(answer.lower())
        page.get_by_role("button", name="Lock it in").click()
        expect(page.locator("form.answer")).to_have_count(0)

    assert play_until_won(phones, tv, take_a_turn) in ("Ada", "Ben", "Cleo")


def test_a_quiz_by_choices_to_a_winner(room):
    page, tv, ben = room.join("Ada"), room.tv(), room.box.phone("Ben")
    tap(page, "By choices")
    page.get_by_role("button", name="Quick quiz").click()
    points = 0
    for number in range(1, 11):
        expect(page.locator(".progress")).to_contain_text(f"Question {number} of 10")
        answers = answer_key()[page.locator(".question").first.text_content()]
        for choices, answer in zip(page.locator(".card-picks").all(), answers, strict=True):
            tap(choices, answer)
        if len(answers) == 2:
            tap(page, "Lock it in")
        ben.act("answer", [""] * len(answers))
        points += len(answers)
        page.locator(".onward").click()
    for screen in (page, tv):
        expect(screen.locator(".winner .name")).to_have_text("Ada")
        expect(screen.locator(".score b")).to_have_text([str(points), "0"])


def test_a_game_with_no_page_module_plays_to_a_winner(make_room):
    room = make_room("", (sys.executable, Path(__file__).with_name("box_with_a_toy.py")))
    page, tv = room.join("Ada"), room.tv()
    room.box.phone("Ben")
    page.get_by_text("More options").click()
    page.get_by_role("button", name="Wet").click()
    expect(tv.locator(".filters")).to_contain_text("Wet")
    page.get_by_role("button", name="Race to three A toy.").click()
    expect(tv.locator(".question")).to_have_text("Who gets to three?")
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_text("Three points win.")).to_be_visible()
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Step").click()
    page.get_by_role("button", name="Forward").click()
    expect(page.locator(".score b")).to_have_text(["2", "0"])
    page.get_by_role("textbox").fill("z")
    page.get_by_role("button", name="Send").click()
    for screen in (page, tv):
        expect(screen.locator(".winner")).to_have_text("Ada wins!")


def test_no_shared_module_names_a_game():
    names = "|".join(name for name in GAMES if name != "timer")  # which is also a field of the view
    for path in (Path(web.__file__).parent / "static/js").glob("*.js"):
        assert not re.search(names, path.read_text(), re.IGNORECASE), path
