"""People's answers, time and verdicts. Ada is on turn; Ben and Cleo sit to her left."""

import pytest

from tests.support.people import RIGHT, WRONG, begin, chips, positions

UNSURE = ["Lovelorn Ada Lovelace Junior"]


def test_answers_are_secret_and_open_when_all_are_in(box):
    begin(box)
    box.act("Ada", "bet", 1)
    box.act("Ada", "answer", ["my secret"])
    box.act("Ben", "bet", 2)
    box.act("Ben", "answer", WRONG)
    assert "my secret" not in str([box.view("Ben"), box.view("Cleo"), box.view(), box.said])
    assert "Lovelace" not in str([box.view("Ada"), box.said])
    box.act("Cleo", "bet", 0)
    assert box.view("Ben")["reveal"]["sides"][0]["texts"] == ["my secret"]


def test_thirty_seconds_after_time_is_called_what_is_typed_counts_and_the_undecided_pass(box):
    space = begin(box, players=("Ada", "Ben", "Cleo", "Dev"))
    box.act("Ada", "bet", 3)
    box.act("Ada", "draft", RIGHT)
    box.act("Ben", "bet", 2)
    box.act("Dev", "bet", 0)
    box.act("Dev", "time")
    box.wait(29.9)
    assert (box.view()["phase"], box.speaker.tunes) == ("answer", [30])
    box.wait(0.2)
    assert box.lamp("star") == 1
    box.wait(1)
    box.act("Ada", "next")
    assert positions(box) == [space + 3, space - 2, space, space]
    assert chips(box, "Cleo") == (20, 0, 0)


def test_the_tune_stops_when_the_last_answer_comes_in(box):
    begin(box, players=("Ada", "Ben"))
    box.act("Ada", "bet", 1)
    box.act("Ada", "time")
    box.act("Ada", "answer", RIGHT)
    box.act("Ben", "bet", 0)
    assert (box.speaker.tune, box.view()["timer"]) == (None, None)
    assert box.speaker.jingles == ["chip", "right"]


def reveal(box, ada):
    space = begin(box, players=("Ada", "Ben"))
    box.act("Ada", "bet", 2)
    box.act("Ada", "answer", ada) if ada else box.act("Ada", "paper")
    box.act("Ben", "bet", 0)
    return space


def verdict(right):
    return {"side": "Ada", "part": 0, "right": right}


@pytest.mark.parametrize("answer", [UNSURE, None])
def test_tokens_wait_while_a_verdict_is_unsure_and_the_table_settles_it_in_one_tap(box, answer):
    space = reveal(box, answer)
    assert "next" not in box.offers("Ada") | box.offers("Ben") | box.offers()
    box.act("Ben", "overrule", verdict(right=True))
    box.act("Ada", "next")
    assert positions(box)[0] == space + 2


@pytest.mark.parametrize(
    ("answer", "asker", "other", "move"), [(WRONG, "Ada", "Ben", 2), (RIGHT, "Ben", "Ada", 0)]
)
def test_an_overrule_in_ones_own_favour_holds_the_tokens_until_another_side_agrees(
    box, answer, asker, other, move
):
    space = reveal(box, answer)
    box.act(asker, "overrule", verdict(right=bool(move)))
    assert "next" not in box.offers("Ada") | box.offers("Ben")
    box.agree(other)
    box.act("Ada", "next")
    assert positions(box)[0] == space + move


def test_the_reveal_says_what_each_verdict_will_do(box):
    space = reveal(box, WRONG)
    (row,) = box.view()["reveal"]["sides"]
    assert row["verdicts"] == ["wrong"]
    assert row["after"] == {"position": space, "chips": 18, "ante1": 0, "ante2": 2}
