"""What is on the screen is what is scored. Ada and Cleo share a token, and have bet."""

import pytest

from appliance.games.action import Refused
from appliance.games.questions import answering
from tests.support.box import people_cards


def begin(box, parts=1):
    box.stack(*people_cards(parts))
    box.join("Ada", "Ben", "Cleo")
    box.act("Cleo", "token", "Red")
    for move in (("first", "Ada"), ("start", "people"), ("category", "SONG"), ("bet", 2)):
        box.act("Ada", *move)


def scored(box):
    row = box.view()["reveal"]["sides"][0]
    return row["texts"], row["verdicts"]


def test_a_side_has_one_answer_and_an_empty_box_on_a_teammates_phone_does_not_wipe_it(box):
    begin(box)
    box.act("Ada", "draft", ["Lovelace"])
    assert box.view("Cleo")["your_answer"] == ["Lovelace"]
    box.act("Cleo", "answer", [""])
    box.act("Ben", "bet", 0)
    assert scored(box) == (["Lovelace"], ["right"])


def test_teammates_may_type_different_parts_at_once(box):
    begin(box, parts=2)
    box.act("Ada", "draft", ["Lovelace", None])
    box.act("Cleo", "draft", [None, "Babbage"])
    assert box.view("Ada")["your_answer"] == ["Lovelace", "Babbage"]


def own_texts(box, name):
    return next(each["texts"] for each in box.view(name)["your_drafts"] if each["by"] == name)


def test_each_teammate_has_their_own_text_and_sees_the_others(box):
    begin(box)
    box.act("Ada", "draft", ["Lovelace"])
    box.act("Cleo", "draft", ["Byron"])
    assert (own_texts(box, "Ada"), own_texts(box, "Cleo")) == (["Lovelace"], ["Byron"])
    assert box.view("Ada")["your_drafts"] == box.view("Cleo")["your_drafts"]
    assert "Byron" not in str([box.view("Ben"), box.view()])


@pytest.mark.parametrize(("age_ms", "counts"), [(5000, "Lovelace"), (1000, "By")])
def test_unlocked_the_text_typed_last_counts_by_when_it_was_typed(box, age_ms, counts):
    begin(box)
    box.wait(10)
    box.act("Ada", "draft", ["Lovelace"])
    box.wait(3)
    box.act("Cleo", "draft", ["By"], age_ms=age_ms)
    box.act("Ben", "time")
    box.run_out()
    assert scored(box)[0] == [counts]


def test_for_each_part_the_text_locked_in_last_counts_and_typing_does_not_undo_a_lock(box):
    begin(box, parts=2)
    box.act("Cleo", "draft", ["By", "Bab"])
    box.act("Ada", "answer", ["Lovelace", ""])
    box.act("Cleo", "draft", ["Byron", "Babbage"])
    assert box.view("Ada")["your_answer"] == ["Lovelace", "Babbage"]
    box.act("Cleo", "answer", ["Byron", ""])
    assert box.view("Ada")["your_answer"] == ["Byron", ""]


def test_a_late_answer_leaves_the_other_part_alone(box):
    begin(box, parts=2)
    box.act("Cleo", "draft", [None, "Babbage"])
    box.act("Ben", "time")
    box.run_out()
    box.act("Ada", "late_answer", ["Lovelace", ""])
    box.agree("Ben")
    assert scored(box) == (["Lovelace", "Babbage"], ["right", "right"])


def test_a_draft_that_was_overtaken_on_the_way_is_dropped(box):
    begin(box)
    box.act("Ada", "draft", ["Lovelace"], sequence=2)
    box.act("Ada", "draft", ["Lov"], sequence=1)
    assert box.view("Ada")["your_answer"] == ["Lovelace"]


def test_keys_typed_up_to_the_buzzer_count_and_nothing_is_revealed_until_they_are_in(box):
    begin(box)
    box.act("Ben", "time")
    box.wait(box.seconds_left + 0.3)
    assert "Lovelace" not in str([box.view("Ada"), box.said])
    box.act("Ada", "draft", ["Lovelace"])
    box.wait(0.5)
    assert scored(box) == (["Lovelace"], ["right"])
    with pytest.raises(Refused):
        box.act("Ada", "draft", ["Byron"])


def test_an_answer_that_never_reached_the_box_counts_once_a_rival_agrees(box):
    begin(box)
    box.act("Ben", "time")
    box.run_out()
    box.act("Ada", "late_answer", ["Lovelace"])
    assert (scored(box), "next" in box.offers("Ben")) == (([""], ["wrong"]), False)
    box.agree("Ben")
    assert scored(box) == (["Lovelace"], ["right"])


@pytest.mark.parametrize("move", [("answer", ["Lovelace"]), ("paper",)])
def test_an_answer_shows_that_it_is_in_keeps_its_text_and_can_be_taken_back(box, move):
    begin(box)
    box.act("Ada", "draft", ["Lovelace"])
    box.act("Ada", *move)
    assert box.view("Cleo")["your_answer_state"]["is_in"]
    box.act("Cleo", "take_back")
    assert (box.view("Ada")["your_answer"], "answer" in box.offers("Ada")) == (["Lovelace"], True)


def test_an_answer_is_judged_when_it_comes_in_and_not_at_the_reveal(box, monkeypatch):
    begin(box)
    box.act("Ada", "answer", ["Lovelace"])
    monkeypatch.setattr(answering, "_verdict", None)
    box.act("Ben", "bet", 0)
    assert scored(box) == (["Lovelace"], ["right"])


def test_a_side_has_one_request_which_all_its_phones_see_as_theirs(box):
    begin(box)
    box.act("Ada", "quit")
    box.act("Cleo", "undo")
    (request,) = box.view("Ada")["requests"]
    assert (request["action"], request["yours"]) == ("undo", True)
    assert not {"agree", "decline"} & set(box.offers("Ada"))
    box.act("Ada", "withdraw")
    assert box.view()["requests"] == []
