"""Questions by choices, in People, the quiz and on a printed board. Ada is on turn."""

from collections import Counter

import pytest

from appliance.decks.card import CATEGORIES, Deck, Part, PeopleCard
from appliance.decks.shipped import shipped_decks
from appliance.games.action import BOX, Refused
from appliance.games.people.track import QUICK_START, TRACK
from appliance.table.commands import Correct

NOTES = Part("Who wrote the notes?", "Lovelace", wrong=("Byron", "Somerville"))
ENGINE = Part("On whose engine?", "Babbage", wrong=("Watt", "Brunel"))
MAMMAL = Part("Pick the mammal.", "Whale", wrong=("Shark", "Trout", "Eel", "None of the above"))


def stack(box, *parts):
    box.stack(*(PeopleCard(category, parts or (NOTES,)) for category in CATEGORIES))


def stand_on(box, kind):
    space = next(n for n, each in enumerate(TRACK) if each.kind == kind)
    for side in box.view()["sides"]:
        box.submit(Correct(side["name"], "position", [space]))
    return space


def begin(box, *parts, kind="regular", phones=("Ada", "Ben"), on_box=0, first="Ada"):
    stack(box, *parts)
    box.join(*phones)
    box.act("Ada", "players_on_box", on_box)
    for move in (("answers", "choices"), ("first", first), ("start", "people")):
        box.act("Ada", *move)
    return stand_on(box, kind)


def begin_on_box(box, game, players, *parts):
    stack(box, *parts)
    box.act(BOX, "start", game)
    box.act(BOX, "players", players)
    if "children" in box.offers():
        box.act(BOX, "children", box.offers()["children"][-1])


def play_own(box, *parts, game="quiz"):
    box.loop.use_decks([*shipped_decks(), Deck("family", (PeopleCard("SONG", parts),))])
    box.join("Ada")
    box.act("Ada", "players_on_box", 1)
    box.act("Ada", "own_cards", "alone")
    box.act("Ada", "start", game)


def pick_action(box):
    return next(each for each in box.loop.feed.latest.actions(BOX) if each.name == "pick")


def picker(box):
    return box.table.game.name_of(pick_action(box).side)


def positions(box):
    return [side["position"] for side in box.view()["sides"]]


def test_phones_answer_in_writing_unless_the_table_asks_for_choices(box):
    stack(box)
    box.join("Ada")
    box.act("Ada", "start", "quiz")
    assert box.view("Ada")["card"]["choices"] is None
    assert "Byron" not in str(box.view("Ada"))


def test_a_table_with_no_phones_gets_choices_and_the_quick_game_and_hears_where_to_start(box):
    begin_on_box(box, "people", 2)
    assert positions(box) == [QUICK_START] * 2
    assert f"All tokens go on {QUICK_START}." in " ".join(box.said)
    assert "pen and paper" not in " ".join(box.said)
    box.act(BOX, "category", "SONG")
    box.act(BOX, "bet", 3)
    assert sorted(box.offers()["pick"]) == ["Byron", "Lovelace", "Somerville"]


def test_the_box_can_still_be_asked_for_the_written_full_game(box):
    box.act(BOX, "answers", "written")
    box.act(BOX, "length", "full")
    begin_on_box(box, "people", 2)
    box.act(BOX, "category", "SONG")
    box.act(BOX, "bet", 3)
    assert (positions(box), "side_bets" in box.offers()) == ([0, 0], True)


def test_bets_come_before_the_choices_are_shown_or_said(box):
    begin(box, on_box=1)
    box.act("Ada", "bet", 2)
    assert box.view("Ben")["card"]["question"] == NOTES.question
    assert "Byron" not in str([box.view("Ada"), box.view("Ben"), box.view(), box.said])
    assert ("answer" in box.offers("Ada"), box.view()["awaited"]) == (False, ["Ben"])
    box.act("Ben", "bet", 1)
    assert sorted(box.view()["card"]["choices"][0]) == ["Byron", "Lovelace", "Somerville"]
    assert "Byron" in box.said[-2]


def test_time_called_on_the_bets_leaves_the_choices_their_own_time(box):
    begin(box)
    box.act("Ada", "bet", 2)
    box.act("Ada", "time")
    box.run_out()
    assert (box.view()["phase"], box.side("Ben")["bet"]) == ("answer", 0)
    assert {"answer", "time"} <= set(box.offers("Ada"))


def test_the_box_marks_a_choice_and_the_table_can_still_overrule(box):
    start = begin(box)
    box.act("Ada", "bet", 2)
    box.act("Ben", "bet", 1)
    box.act("Ada", "answer", ["Lovelace"])
    box.act("Ben", "answer", ["Byron"])
    assert [row["verdicts"] for row in box.view()["reveal"]["sides"]] == [["right"], ["wrong"]]
    box.act("Ada", "overrule", {"side": "Ben", "part": 0, "right": True})
    box.act("Ada", "next")
    assert positions(box) == [start + 2, start + 1]


def test_only_a_choice_is_taken_for_an_answer(box):
    begin(box)
    box.act("Ada", "bet", 2)
    box.act("Ben", "bet", 0)
    assert "paper" not in box.offers("Ada")
    with pytest.raises(Refused):
        box.act("Ada", "answer", ["Ada Lovelace"])


def test_the_order_is_fresh_each_time_and_favours_no_button(box):
    begin_on_box(box, "people", 2)
    buttons = Counter()
    for _ in range(90):
        box.act(BOX, "category", "SONG")
        box.act(BOX, "bet", 1)
        buttons[pick_action(box).option("Lovelace").button] += 1
        box.act(BOX, "undo")
    assert set(buttons) == {"left", "star", "right"}
    assert min(buttons.values()) > 18


def test_no_view_tells_the_answer_from_a_wrong_choice_or_shows_a_rivals_choice(box):
    begin(box, phones=("Ada", "Ben", "Cleo"))
    for name in ("Ada", "Ben", "Cleo"):
        box.act(name, "bet", 1)
    box.act("Ada", "answer", ["Lovelace"])
    for seen in (str(box.view("Ben")), str(box.view())):
        assert seen.count("Lovelace") == seen.count("Byron") == seen.count("Somerville")


def test_players_on_the_box_make_no_side_bets_and_the_tokens_move_with_no_further_press(box):
    begin_on_box(box, "people", 3)
    player = box.view()["turn"]
    box.act(BOX, "category", "SONG")
    box.act(BOX, "bet", 3)
    box.act(BOX, "pick", "Lovelace")
    assert (box.side(player)["position"], box.view()["turn"] != player) == (QUICK_START + 3, True)
    assert box.view()["passed"] == {"answers": ["Lovelace"], "right": [player], "wrong": []}
    assert box.speaker.jingles[1] == "right"


def test_undo_reopens_the_marks_of_a_pick_and_gives_no_second_try(box):
    begin_on_box(box, "people", 2)
    for move in (("category", "SONG"), ("bet", 3), ("pick", "Byron"), ("undo",)):
        box.act(BOX, *move)
    assert (box.view()["phase"], "pick" in box.offers()) == ("reveal", False)
    assert "overrule" in box.offers()


def test_on_everyone_can_play_one_press_deals_everyone_in(box):
    begin_on_box(box, "people", 3)
    start = stand_on(box, "everyone")
    box.act(BOX, "bet", 3)
    box.act(BOX, "side_bets", "all")
    for _ in range(3):
        box.act(BOX, "pick", "Lovelace")
    assert positions(box) == [start + 3] * 3


def test_several_press_in_turn_the_leader_first_and_nothing_is_marked_until_all_have(box):
    begin_on_box(box, "quiz", 3)
    box.submit(Correct("Green", "score", [2]))
    order = []
    for text in ("Lovelace", "Byron", "Lovelace"):
        assert not {"right", "wrong"} & set(box.speaker.jingles)
        order.append(picker(box))
        box.act(BOX, "pick", text)
    assert order == ["Green", "Red", "Blue"]
    assert [side["score"] for side in box.view()["sides"]] == [0, 1, 3]


@pytest.mark.parametrize("button", ["left", "star", "right"])
def test_left_star_and_right_are_the_choices_in_the_order_said(box, button):
    begin_on_box(box, "quiz", 2)
    in_order = sorted(("Lovelace", *NOTES.wrong), key=" ".join(box.said).index)
    box.press(button)
    chosen = box.table.game.present.answers[0].texts
    assert chosen == [in_order[("left", "star", "right").index(button)]]


def test_the_box_takes_a_double_a_part_at_a_time(box):
    begin_on_box(box, "people", 2, NOTES, ENGINE)
    player = box.view()["turn"]
    box.act(BOX, "category", "SONG")
    box.act(BOX, "bet", 3)
    assert ENGINE.question not in " ".join(box.said)
    box.act(BOX, "pick", "Lovelace")
    assert ENGINE.question in " ".join(box.said)
    box.act(BOX, "pick", "Babbage")
    assert box.side(player)["position"] == QUICK_START + 6
    assert "double" in box.speaker.jingles


def test_a_phone_and_a_player_on_the_box_share_a_question(box):
    start = begin(box, phones=("Ada",), on_box=1, first="Blue")
    box.act(BOX, "bet", 3)
    assert "pick" not in box.offers()
    box.act("Ada", "bet", 1)
    box.act(BOX, "pick", "Lovelace")
    assert positions(box) == [start, start]
    box.act("Ada", "answer", ["Lovelace"])
    assert positions(box) == [start + 1, start + 3]


def test_a_card_that_the_box_has_marked_can_be_flagged_as_the_last_one(box):
    begin(box, phones=("Ada",), on_box=1, first="Blue")
    for move in ((BOX, "bet", 3), ("Ada", "bet", 0), (BOX, "pick", "Byron")):
        box.act(*move)
    assert "last card" in box.action("Ada", "flag")["label"]


def test_a_child_may_have_choices_at_a_table_that_writes(box):
    box.stack(*(PeopleCard("SONG", (Part(f"{n}?", "A", wrong=("B", "C")),)) for n in range(40)))
    box.join("Ada", "Cleo")
    box.act("Cleo", "level", "child")
    box.act("Ada", "answers", "children")
    box.act("Ada", "start", "quiz")
    assert (box.view()["awaited"], len(box.view()["card"]["choices"][0])) == (["Cleo"], 3)
    box.act("Cleo", "answer", ["A"])
    box.act("Cleo", "next")
    assert (box.view()["awaited"], box.view()["card"]["choices"]) == (["Ada"], None)


def test_an_own_card_without_choices_is_answered_in_writing(box):
    box.act(BOX, "answers", "choices")
    play_own(box, Part("Who?", "Gran"))
    assert (box.view()["card"]["choices"], "paper" in box.offers()) == (None, True)


def test_an_own_card_with_choices_always_has_them_all_on_phones_and_three_on_the_box(box):
    play_own(box, MAMMAL)
    (on_phones,) = box.view("Ada")["card"]["choices"]
    assert (len(on_phones), on_phones[-1]) == (5, "None of the above")
    assert (len(box.offers()["pick"]), "Whale" in box.offers()["pick"]) == (3, True)


def test_true_or_false_is_left_or_right(box):
    play_own(box, Part("Whales are fish.", "False", wrong=("True",)))
    assert [option.button for option in pick_action(box).options] == ["left", "right"]


@pytest.mark.parametrize(
    ("move", "jingle"),
    [(("Ada", "answer", ["Lovelace"]), "right"), ((BOX, "pick", "Byron"), "wrong")],
)
def test_on_a_printed_board_the_box_marks_the_choice(box, move, jingle):
    stack(box)
    box.join("Ada")
    for each in (("answers", "choices"), ("start", "people-reader"), ("category", "SONG")):
        box.act("Ada", *each)
    assert len(box.view()["card"]["choices"][0]) == 3
    box.act(*move)
    assert (box.speaker.jingles[-1], box.view()["answers"]) == (jingle, ["Lovelace"])


@pytest.mark.parametrize(("when", "is_read"), [("needed", False), ("always", True)])
def test_a_table_where_everyone_has_a_phone_can_have_the_questions_read_aloud(box, when, is_read):
    stack(box)
    box.join("Ada", "Ben")
    for move in (("answers", "choices"), ("read_aloud", when), ("start", "quiz")):
        box.act("Ada", *move)
    assert (NOTES.question in box.said, "Byron" in " ".join(box.said)) == (is_read, is_read)


def test_the_box_notices_a_streak_a_comeback_and_a_close_finish_and_gives_awards(box):
    begin_on_box(box, "people", 2)
    sprinter = box.view()["turn"]
    while not box.view()["is_over"]:
        offers, is_sprinter = box.offers(), box.view()["turn"] == sprinter
        if "pick" in offers:
            is_right = (box.view()["turn_number"] < 8) == is_sprinter
            box.act(BOX, "pick", "Lovelace" if is_right else "Byron")
        elif "side_bets" in offers:
            box.act(BOX, "side_bets", "none")
        elif "bet" in offers:
            box.act(BOX, "bet", min(3, max(offers["bet"])))
        elif "category" in offers:
            box.act(BOX, "category", "SONG")
        else:
            box.act(BOX, "next")
    heard = " ".join(box.said)
    assert all(words in heard for words in ("3 in a row", "comeback!", "will be close"))
    awards = box.view()["highlights"][1:]
    assert (len(awards), all(award in heard for award in awards)) == (2, True)
    assert "Best comeback" in heard
