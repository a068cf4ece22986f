"""The screens of each Hollywood game, and of the bare timer."""

from playwright.sync_api import expect

from appliance.decks.card import HollywoodCard
from appliance.decks.shipped import shipped_deck


def longest_hollywood(kind, back):
    prompts = [prompt for card in shipped_deck().hollywood for prompt in card.prompts]
    prompts.sort(key=lambda prompt: -len(prompt.question) - 40 * len(prompt.rules))
    first, second = (type(p)(f"{p.question} ", p.examples, p.rules) for p in prompts[1:3])
    return HollywoodCard(kind, back, (second,) if kind == "single" else (second, first))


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
    tour.assert_no_flaws()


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
    tour.assert_no_flaws()


def test_the_end_of_a_card_together(tour):
    ada, box = tour.ada, tour.room.box
    tour.deal_only("hollywood", longest_hollywood("single", 1))
    for move in (("start", "hollywood-together"), ("star",), ("star",)):
        ada.act(*move)
    box.wait(130)
    tour.stop("together-verdict", ".verdicts", ".question")
    ada.act("verdict", "stands")
    tour.stop("together-result", ".examples", ".examples")
    tour.assert_no_flaws()
