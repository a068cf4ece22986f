"""Levels are fair. Cleo is a child, and Ada and Ben are not."""

import pytest

from appliance.decks.card import Deck, Part, PeopleCard
from appliance.decks.shipped import shipped_decks
from appliance.games.people.track import TRACK
from appliance.table.commands import Correct

KIDS = next(deck for deck in shipped_decks() if deck.name == "kids")
FOR_CHILDREN = {card.parts[0].question for card in KIDS.people}


def seat(box, *own_cards):
    box.loop.use_decks([*shipped_decks(), Deck("family", own_cards)])
    box.join("Ada", "Ben", "Cleo")
    box.act("Cleo", "level", "child")


def is_for_a_child(box):
    return box.view()["card"]["question"] in FOR_CHILDREN


def play_quiz(box):
    """For each question: its round, who answered it, and its card."""
    box.act("Ada", "start", "quiz")
    while not (view := box.view())["is_over"]:
        yield view["turn_number"], view["awaited"], view["card"]["question"]
        for name in view["awaited"]:
            box.act(name, "answer", [""] * view["card"]["parts"])
        box.act("Ada", "next")


def people_on(box, kind, first):
    seat(box)
    box.act("Ada", "first", first)
    box.act("Ada", "start", "people")
    space = next(n for n, each in enumerate(TRACK) if each.kind == kind)
    box.submit(Correct(first, "position", [space]))
    box.act(first, "bet", 2)


def test_a_quiz_round_has_a_question_for_each_level_and_a_side_answers_only_its_own(box):
    seat(box)
    asked = [(number, who, text in FOR_CHILDREN) for number, who, text in play_quiz(box)]
    a_round = [(["Cleo"], True), (["Ada", "Ben"], False)]
    assert asked == [(number, *each) for number in range(1, 11) for each in a_round]


@pytest.mark.parametrize("seed", range(2))
def test_every_level_can_score_as_much_in_each_round_of_a_quiz(make_box, seed):
    box = make_box(seed=seed)
    seat(box)
    box.act("Ben", "level", "easy")
    parts = {"Ada": [], "Ben": [], "Cleo": []}
    for _, (name,), _ in play_quiz(box):
        parts[name].append(box.view()["card"]["parts"])
    assert parts["Ada"] == parts["Ben"] == parts["Cleo"]
    assert 2 in parts["Ada"]


@pytest.mark.parametrize(
    ("game", "adults", "writers"),
    [
        ("quiz", [], ""),
        ("quiz", ["Gran"], "Gran"),
        ("people", [], ""),
        ("people", ["Gran"], "Tom and Gran"),  # a child may bet on an adult's question
    ],
)
def test_only_those_who_may_have_to_write_are_sent_for_a_pen(box, game, adults, writers):
    box.join("Cleo")
    box.act("Cleo", "level", "child")
    for name in ("Tom", *adults):
        box.act("Cleo", "add_player", [name])
    box.act("Cleo", "player_level", {"name": "Tom", "level": "child"})
    box.act("Cleo", "answers", "children")
    box.act("Cleo", "start", game)
    said = " ".join(box.said)
    assert f"{writers}, get pen and paper" in said if writers else "paper" not in said


def test_an_own_card_in_a_quiz_is_for_everyone(box):
    seat(box, PeopleCard("CHATTER", (Part("Who made the cake?", "Gran"),)))
    asked = list(play_quiz(box))
    assert (2, ["Ada", "Ben", "Cleo"], "Who made the cake?") in asked
    assert len(asked) == 19


def test_undo_between_a_rounds_questions_keeps_the_round_and_the_card(box):
    seat(box)
    questions = play_quiz(box)
    next(questions)
    second = next(questions)
    box.act("box", "undo")
    assert (box.view()["turn_number"], is_for_a_child(box)) == (1, True)
    box.act("Ada", "next")
    view = box.view()
    assert (view["turn_number"], view["awaited"], view["card"]["question"]) == second


@pytest.mark.parametrize("kind", ["regular", "everyone"])
def test_nobody_bets_on_a_question_of_an_easier_level_than_their_own(box, kind):
    people_on(box, kind, first="Cleo")
    assert (is_for_a_child(box), box.view()["awaited"]) == (True, ["Cleo"])
    assert "bet" not in box.offers("Ada")
    assert "Cleo's level" in box.view("Ada")["hint"]


def test_a_child_may_bet_on_an_adults_question(box):
    people_on(box, "regular", first="Ada")
    assert (is_for_a_child(box), "bet" in box.offers("Cleo")) == (False, True)


@pytest.mark.parametrize(("name", "is_child"), [("Ada", False), ("Cleo", True)])
def test_on_a_printed_board_the_box_asks_whose_question_it_is_if_levels_differ(box, name, is_child):
    seat(box)
    box.act("Ada", "start", "people-reader")
    box.act("Ada", "category", "SONG")
    assert (box.view()["card"], box.offers()["whose"]) == (None, ["Ada", "Ben", "Cleo"])
    box.act("Ada", "whose", name)
    assert is_for_a_child(box) == is_child


def test_on_a_printed_board_a_table_of_one_level_is_not_asked(box):
    seat(box)
    for name in ("Ada", "Ben"):
        box.act(name, "level", "child")
    box.act("Ada", "start", "people-reader")
    box.act("Ada", "category", "SONG")
    assert is_for_a_child(box)


@pytest.mark.parametrize("game", ["people", "quiz"])
def test_a_child_a_phone_and_a_player_on_the_box_finish_a_game_by_choices(box, game):
    box.loop.use_decks(list(shipped_decks()))
    box.join("Ada", "Cleo")
    box.act("Cleo", "level", "child")
    for move in (("add_player", ["Gran"]), ("answers", "choices"), ("length", "quick")):
        box.act("Ada", *move)
    box.act("Ada", "start", game)
    answered = set()
    for key in ("Ada", "Cleo", "box") * 500:
        if not box.table.is_playing:
            break
        action = next(iter(box.loop.feed.latest.actions(key)))
        if action.name in ("answer", "pick"):
            answered.add(key)
        if action.name == "answer":
            box.act(key, "answer", [texts[0] for texts in action.choices])
        elif action.name in ("category", "ask", "bet", "side_bets", "pick"):
            box.act(key, action.name, action.options[:3][-1].value)
        elif action.name == "next":
            box.act(key, "next")
    assert (answered, bool(box.view()["winners"])) == ({"Ada", "Cleo", "box"}, True)
