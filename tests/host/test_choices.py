"""Choices on the box: left, star and right take them, and the box does the marking."""

from collections import Counter
from random import Random

import pytest

from appliance.decks.card import CATEGORIES, Part, PeopleCard
from appliance.decks.shipped import shipped_decks
from appliance.games.people.track import TRACK
from appliance.table.commands import Correct
from tests.support.listener import Listener, choose

NOTES = Part("Who wrote the notes?", "Ada Lovelace", wrong=("Mary Shelley", "Grace Hopper"))
BUTTONS = ("left", "star", "right")


def start(box, game, *parts, players=2):
    box.stack(*(PeopleCard(category, parts or (NOTES,)) for category in CATEGORIES))
    box.act("box", "start", game)
    box.act("box", "players", players)
    if "children" in box.offers():
        box.act("box", "children", 0)


def ask(box, *parts):
    """As far as the first question of People, which has only just begun to be read."""
    start(box, "people", *parts)
    box.press("star")
    box.press("star")


def button_for(box, *, right):
    [texts] = box.view()["card"]["choices"]
    return next(
        b for b, text in zip(BUTTONS, texts, strict=True) if (text == NOTES.answer) == right
    )


def test_each_choice_is_said_with_its_button(box):
    ask(box)
    first, second, third = box.offers()["pick"]
    assert box.said[-5:-1] == [
        NOTES.question,
        f"Left: {first}.",
        f"Star: {second}.",
        f"Right: {third}.",
    ]


@pytest.mark.parametrize("button", BUTTONS)
def test_a_choice_can_be_taken_as_soon_as_it_has_been_said_and_no_sooner(box, button):
    ask(box)
    chosen = box.offers()["pick"][BUTTONS.index(button)]
    times = [box.panel.heard_at(each) for each in BUTTONS]
    assert box.now + 1 < times[0] < times[1] - 1 < times[2] - 2
    box.wait(box.panel.heard_at(button) - box.now - 0.3)
    box.slap(button)
    assert ("pick" in box.offers(), box.speaker.ignored) == (True, 1)
    box.wait(0.25)
    box.slap(button)
    [answer] = box.table.game.last_reveal.turn.answers.values()
    assert answer.texts == [chosen]


@pytest.mark.parametrize(
    ("right", "jingles", "reply"),
    [(True, ["right", "lead"], "Yes! Ada Lovelace."), (False, ["wrong"], "No, it's Ada Lovelace.")],
)
def test_the_box_marks_a_choice_and_goes_on_unasked(box, right, jingles, reply):
    ask(box)
    box.speaker.jingles.clear()
    box.press(button_for(box, right=right))
    assert (box.speaker.jingles, box.view()["turn_number"]) == (jingles, 2)
    assert reply in box.said


def test_the_lamps_play_for_a_new_leader_when_its_turn_comes_among_the_lines(box):
    ask(box)
    box.press(button_for(box, right=True))
    lit = [len(box.wait(0.1) or box.lit()) for _ in range(100)]
    first_quiet = lit.index(1)
    assert first_quiet < 6
    assert max(lit[first_quiet : first_quiet + 20]) == 1 < max(lit[first_quiet + 20 :])


def test_back_repeats_the_question_and_its_choices_and_one_already_heard_need_not_wait(box):
    ask(box)
    asked = box.said[-5:-1]
    box.press("back")
    assert box.said[-4:] == asked
    box.slap("right")
    assert box.view()["turn_number"] == 2


def test_back_again_during_the_repeat_opens_the_menu_and_closing_it_asks_again(box):
    ask(box)
    box.press("back")
    box.slap("back")
    assert box.said[-1].startswith("Menu:")
    box.press("back")
    assert box.said[-1].startswith("Right:")


def test_with_two_choices_the_buttons_are_always_named_and_the_star_is_ignored(box):
    box.panel.outputs.repeats.is_still_needed = lambda lesson, times=0: False
    ask(box, Part("Is it so?", "True", wrong=("False",)))
    box.press("star")
    assert [each.partition(":")[0] for each in box.said[-2:]] == ["Left", "Right"]
    assert box.speaker.ignored == 1


def test_the_next_player_is_only_named_if_all_the_choices_have_been_heard(box):
    start(box, "quiz", players=3)
    box.wait(box.panel.heard_at("left") - box.now)
    box.slap("left")
    assert box.said[-1].startswith("Right:")
    box.press("left")
    assert box.said[-1] == "Green?"
    assert box.panel.heard_at() < box.now + 1


def test_with_the_voice_off_a_printed_board_played_from_a_phone_is_silent(box):
    box.join("Ada")
    box.act("box", "voice", False)
    box.said.clear()
    for move in (("answers", "choices"), ("start", "people-reader"), ("category", "SONG")):
        box.act("Ada", *move)
    assert box.said == []


def test_whoever_trails_is_offered_a_higher_bet(box):
    start(box, "people")
    other = next(side["name"] for side in box.view()["sides"] if side["name"] != box.view()["turn"])
    box.submit(Correct(other, "position", [len(TRACK) - 5]))
    box.press("star")
    assert box.said[-1].startswith("Bet 5?")


def test_no_remark_is_made_more_than_three_times_in_ten_turns(box):
    choose(box, "^People$", "^4$")
    box.press("left")
    listener = Listener(box, Random(1))
    while box.view()["turn_number"] <= 10:
        listener.answer()
    remarks = [each.phrases[0].text for each in box.voice.speeches if len(each.phrases) > 1]
    names = {side["name"] for side in box.view()["sides"]}
    repeats = Counter(each for each in remarks if each not in {*names, "or"})
    assert [each for each, times in repeats.items() if times > 3 and "?" not in each] == []


def test_a_child_a_phone_and_a_box_player_finish_a_game_together(make_box):
    box, random = make_box(decks=shipped_decks()), Random(2)
    box.join("Ada")
    box.act("Ada", "answers", "choices")
    box.act("Ada", "length", "quick")
    choose(box, "^People$", "^2$")
    box.press("star")
    [child] = [name for name in box.view()["on_box"] if f"questions for {name}." in str(box.said)]
    for_children = {
        card.key for deck in shipped_decks() if deck.name == "kids" for card in deck.people
    }
    listener, asked = Listener(box, random), {}
    for _ in range(600):
        view, offers = box.view("Ada"), box.offers("Ada")
        if view["is_over"]:
            break
        if (turn := box.table.game.turn).card:
            answerer = box.table.game.name_of(turn.player if turn.asked is None else turn.asked)
            asked.setdefault(answerer, set()).add(turn.card.key)
        if wanted := next((name for name in ("category", "ask", "bet") if name in offers), None):
            box.act("Ada", wanted, random.choice(offers[wanted]))
        elif "answer" in offers and "take_back" not in offers:
            box.act("Ada", "answer", [random.choice(texts) for texts in view["card"]["choices"]])
        elif "next" in offers:
            box.act("Ada", "next")
        elif "time" not in box.offers():
            listener.answer()
    assert f"{box.view()['winner']} wins the game!" in box.said
    assert asked.keys() == {"Ada", *box.view()["on_box"]}
    assert asked.pop(child) <= for_children
    assert all(keys.isdisjoint(for_children) for keys in asked.values())
    assert box.speaker.ignored == 0
    assert all(award in box.said[-2] for award in box.view()["highlights"][-1:])


def test_when_two_cross_the_line_together_the_box_says_why_one_wins(box):
    start(box, "people")
    on_turn = box.view()["turn"]
    for side in box.view()["sides"]:
        space = len(TRACK) - 3 if side["name"] == on_turn else len(TRACK) - 1
        box.submit(Correct(side["name"], "position", [space]))
    for _ in ("bet", "all in"):
        box.press("star")
    for _ in ("leader", "player on turn"):
        box.press(button_for(box, right=True))
    assert box.said[-5:-3] == ["Red and Blue are over the line!", "It goes to the furthest."]
    assert box.view()["winner"] != on_turn
