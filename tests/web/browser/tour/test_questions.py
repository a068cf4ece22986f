"""The screens of People, the quiz and the printed board."""

from playwright.sync_api import expect

from appliance.decks.card import Part, PeopleCard
from appliance.decks.shipped import shipped_deck
from appliance.games.people.track import TRACK

# The page's clock stands still, so that the second tap is never late.
TAP_TWO_CHOICES = """([first, second]) => {
    const now = performance.now();
    performance.now = () => now;
    scrollTo(0, 0);
    first.click();
    second.click();
    delete performance.now;
}"""
FIRST_PART = ".card .question:first-of-type, .card-picks:first-of-type button"
SECOND_PART = ".second-part ~ .question, .second-part ~ .card-picks button, .answer .primary"


def longest_people():
    card = max(shipped_deck().people, key=lambda c: sum(len(part.question) for part in c.parts))
    first, second = card.parts
    return PeopleCard(card.category, (first, Part(second.question, f"{second.answer}!")))


def longest_with_two_sets_of_choices():
    def length(card):
        return sum(len(part.question + part.answer + "".join(part.wrong)) for part in card.parts)

    cards = [card for card in shipped_deck().people if sum(bool(p.wrong) for p in card.parts) == 2]
    card = max(cards, key=length)
    parts = (Part(part.question.rstrip("?"), part.answer, wrong=part.wrong) for part in card.parts)
    return PeopleCard(card.category, tuple(parts))


def test_people(tour):
    ada, box, card = tour.ada, tour.room.box, longest_people()
    answers = [part.answer for part in card.parts]
    tour.deal_only("people", card)
    ada.act("start", "people")
    for other, position in zip(tour.others, (12, 12, 25, 31, 3, 12), strict=True):
        box.starbox("game", "correct", other.view()["seat"], "position", position)
    box.starbox("game", "correct", "Ada", "position", 18)
    box.starbox("game", "correct", "Ben", "ante2", 4)
    tour.stop("people-category", ".topics", ".track")
    ada.act("category", card.category)
    tour.stop("people-bet", ".bets")
    ada.act("bet", 5)
    for other in tour.others:
        other.act("bet", 2)
    tour.ben.act("time")
    tour.stop("people-answer", "form.answer", ".countdown")
    ada.act("answer", answers)
    tour.stop("people-locked", ".locked")
    tour.ben.act("answer", ["Somebody else altogether, with a long name", ""])
    tour.others[1].act("paper")
    for other in tour.others[2:]:
        other.act("answer", [answers[0], "no idea"])
    tour.stop("people-reveal", ".reveal", ".reveal")
    for part in (0, 1):
        ada.act("overrule", {"side": "Cleo", "part": part, "right": True})
    ada.act("next")
    tour.ben.act("bet", 3)
    tour.stop("people-side-bet", ".bets .pass")
    late = tour.room.join("Latecomer", reduced_motion="reduce")
    tour.check(late, "late", in_view=".choices:not(.wrap) button:first-child")
    tour.room.behind(late).act("leave")
    box.starbox("game", "correct", "Ada", "position", len(TRACK) - 1)
    ada.act("bet", 3)
    ada.act("answer", answers)
    tour.ben.act("answer", answers)
    for other in tour.others[1:]:
        other.act("bet", 0)
    ada.act("next")
    tour.stop("people-winner", ".winner", ".winner")
    tour.page.context.set_offline(True)
    box.stop()
    tour.stop("out-of-touch", "text=Out of touch")
    tour.assert_no_flaws()


def test_the_quiz_and_the_printed_board(tour):
    ada, box, card = tour.ada, tour.room.box, longest_people()
    answers = [part.answer for part in card.parts]
    tour.deal_only("people", card)
    ada.act("start", "quiz")
    tour.stop("quiz-answer", "form.answer", ".progress")
    for phone in (ada, tour.ben):
        phone.act("answer", answers)
    for other in tour.others[1:]:
        other.act("answer", [answers[0], ""])
    tour.stop("quiz-reveal", ".gain", ".gain")
    ada.act("next")
    tour.stop("quiz-tie", "text=share the win", "text=share the win")
    ada.act("start", "people-reader")
    tour.stop("reader-category", "a[href='/print']", ".face-down")
    ada.act("category", card.category)
    ada.act("next")
    tour.stop("reader-answer", ".solution", ".solution")
    ada.act("quit")
    ada.act("start", "people")
    box.stop()
    box.start()
    tour.stop("left-over", ".left-over", ".left-over", in_view=".left-over button")
    tour.assert_no_flaws()


def test_choices_awards_and_captions(tour):
    ada = tour.ada
    one_part = [card for card in shipped_deck().people if len(card.parts) == 1]
    card = max(one_part, key=lambda each: len(each.parts[0].question + each.parts[0].answer))
    [part] = card.parts
    part = Part(part.question.rstrip("?"), part.answer, wrong=part.wrong)
    tour.deal_only("people", PeopleCard(card.category, (part,)))
    ada.act("start", "quiz")
    tour.stop("choices", ".card-picks", ".card-choices")
    ada.act("answer", [part.answer])
    for other in tour.others:
        other.act("answer", [part.wrong[0]])
    tour.stop("choices-reveal", ".gain", ".captions")
    ada.act("next")
    tour.stop("awards", ".winner", ".winner")
    ada.act("start", "people-reader")
    ada.act("category", card.category)
    tour.stop("reader-choices", ".card-picks", ".card-choices")
    tour.assert_no_flaws()


def test_two_sets_of_choices_and_asking_a_player(tour):
    ada, box, card = tour.ada, tour.room.box, longest_with_two_sets_of_choices()
    tour.deal_only("people", card)
    ada.act("start", "quiz")
    tour.stop("first-choices", ".card-picks", ".card-choices", in_view=FIRST_PART)
    tour.check(tour.page, "second-choices", in_view=SECOND_PART, first_tap=".card-picks button")
    tour.page.set_viewport_size({"width": 320, "height": 568})
    picks = tour.page.locator(".card-picks button")
    expect(picks.first).to_be_enabled()
    picks.evaluate_all(TAP_TWO_CHOICES)  # the scroll has put another choice under the thumb
    expect(picks.first).to_have_attribute("aria-pressed", "true")
    box.starbox("game", "quit")
    ada.act("start", "people")
    ask_space = next(place for place, space in enumerate(TRACK) if space.kind == "ask")
    box.starbox("game", "correct", "Ada", "position", ask_space)
    ada.act("category", card.category)
    tour.stop("people-ask", ".choices .side-name", ".topic", in_view=".topic, .choices button")
    tour.assert_no_flaws()
