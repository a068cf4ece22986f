"""The relaxed pace, and changing the pace between cards."""

import pytest

from appliance.games.action import BOX
from tests.support.box import hollywood_card


@pytest.mark.parametrize("game", ["hollywood", "hollywood-together", "timer"])
def test_relaxed_is_steady_at_twice_the_first_window(box, game):
    box.stack(hollywood_card())
    box.act(BOX, "pace", "relaxed")
    box.act(BOX, "start", game)
    assert box.speaker.prepared == [30]
    for _ in range(3):
        box.press("star")
        box.wait(2)
    assert box.speaker.tunes == [30, 30, 30]


@pytest.mark.parametrize("key", [BOX, "Ada"])
def test_the_pace_changes_between_cards_and_holds_for_the_next_game(box, key):
    box.stack(hollywood_card())
    box.join("Ada", "Ben")
    box.act("Ada", "start", "hollywood")
    box.act(key, "pace", "relaxed")
    box.act(BOX, "star")
    assert "pace" not in box.offers(key)
    box.run_out()
    assert "pace" not in box.offers(key)
    box.act(BOX, "verdict", "stands")
    assert "pace" in box.offers(key)
    assert (box.speaker.tunes, box.table.variants.chosen["pace"]) == ([30], "relaxed")


def test_both_runs_of_a_speed_round_have_one_pace(box):
    box.stack(hollywood_card("speed"))
    box.act(BOX, "start", "hollywood")
    box.act(BOX, "choose", box.offers()["choose"][0])
    box.act(BOX, "star")
    box.run_out()
    box.press("star")
    assert (box.view()["phase"], "pace" in box.offers()) == ("ready", False)


def test_a_game_with_no_tune_does_not_offer_it(box):
    box.join("Ada", "Ben")
    box.act("Ada", "start", "people")
    assert "pace" not in box.offers() | box.offers("Ada")
