"""A press or a tap answers only a question that has been put."""

import pytest

from appliance.games.action import Refused
from tests.support.box import hollywood_card, people_cards


def rally(box, game="hollywood", players=("Ada", "Ben")):
    box.stack(hollywood_card())
    box.join(*players)
    for move in (("first", "Ada"), ("start", game), ("star",)):
        box.act("Ada", *move)
    box.wait(1)


def test_a_double_press_at_ready_does_not_mark_an_answer_that_has_not_been_read(box):
    box.stack(*people_cards())
    box.act("box", "start", "people")
    box.act("box", "players", 2)
    box.act("box", "children", 0)
    for _ in ("category", "bet", "no one else", "ready"):
        box.press("star")
    hushes = box.voice.hushes
    for _ in range(6):
        box.wait(0.15)
        box.slap("star")
    assert (box.view()["reveal"]["sides"][0]["verdicts"], box.voice.hushes) == (["unsure"], hushes)


def test_a_double_press_does_not_start_the_tune_over_the_card(box):
    box.slap("star")
    box.wait(0.15)
    box.slap("star")
    assert (box.view()["game"], box.speaker.tune) == ("hollywood", None)


@pytest.mark.parametrize("button", ["star", "left"])
@pytest.mark.parametrize("players", [("Ada",), ("Ada", "Ben")])
def test_a_slap_two_seconds_after_time_is_up_gives_no_verdict(box, players, button):
    rally(box, players=players)
    box.slap("star")
    box.wait(box.seconds_left + 2)
    box.slap(button)
    assert box.view()["phase"] == "verdict"
    assert "Does it stand?" in box.said[-1]
    box.press(button)
    assert box.view()["phase"] == "result"


@pytest.mark.parametrize("voice", [True, False])
def test_the_box_says_a_request_aloud_before_the_star_can_agree_to_it(box, voice):
    rally(box)
    box.act("box", "voice", voice)
    box.act("box", "undo")
    box.act("Ada", "quit")
    box.slap("star")
    assert box.view()["game"] == "hollywood"
    assert box.said[-1].startswith("Ada wants to end the game. Agreed?")
    box.press("star")
    assert box.view()["game"] is None


def test_a_request_that_comes_while_the_star_is_down_is_not_agreed_to_on_its_release(box):
    rally(box)
    box.run_out()
    box.listen()
    box.buttons.drive("star", down=True)
    box.wait(0.2)
    box.act("Ada", "quit")
    box.buttons.drive("star", down=False)
    box.wait(0.2)
    assert (box.view()["phase"], len(box.view()["requests"])) == ("verdict", 1)


def test_without_teams_the_box_says_whom_the_star_would_name(box):
    rally(box, "hollywood-solo")
    box.slap("star")
    box.wait(box.seconds_left + 2)
    box.slap("star")
    assert box.view()["last_answer"] is None
    assert box.said[-1].startswith("Who gave the last answer? Star for Ada.")


def test_without_teams_two_taps_on_the_star_at_one_moment_are_both_answers(box):
    rally(box, "hollywood-solo")
    step = box.view()["step"]
    box.act("Ada", "star", step=step)
    box.wait(0.06)
    box.act("Ben", "star", step=step)
    assert (box.view()["answers"], box.view()["last_answer"]) == (2, "Ben")


def next_card(box):
    box.run_out()
    box.act("box", "verdict", "stands")
    box.act("Ada", "next")


def test_an_undo_that_was_confirmed_as_reopening_never_voids_a_card(box):
    rally(box)
    next_card(box)
    about = box.action("Ada", "undo")["about"]
    box.act("Ada", "undo", about=about)
    box.press("left")
    box.act("Ada", "undo", about=about)
    box.act(box.view()["seats"][box.view()["turn"] == "Silver"]["name"], "star")
    assert box.view()["requests"] == []
    assert "Reopen the last verdict" in box.view()["notice"]["text"]
    with pytest.raises(Refused, match="something else"):
        box.act("Ada", "undo", about=about)


def test_a_request_to_reopen_and_a_flag_both_outlast_next_card(box):
    rally(box)
    box.run_out()
    box.act("box", "verdict", "stands")
    flag = box.action("Ada", "flag")["about"]
    box.act("Ada", "undo")
    box.act("Ben", "next")
    box.act("Ada", "flag", about=flag)
    box.agree("Ben")
    assert (box.view()["phase"], len(box.saved.flagged)) == ("verdict", 1)
