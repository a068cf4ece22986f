"""Which tunes are rendered before they are wanted. Each second of one takes 64 KB."""

import pytest

from tests.support.box import hollywood_card


def test_the_lobby_holds_only_the_first_tune(box):
    assert box.speaker.prepared == [15]


@pytest.mark.parametrize("pace", ["shrinking", "steady", "relaxed"])
@pytest.mark.parametrize("game", ["hollywood", "hollywood-together", "timer"])
def test_every_tune_was_asked_for_before_the_press_that_starts_it(box, game, pace):
    box.stack(hollywood_card())
    box.act("box", "pace", pace)
    box.act("box", "start", game)
    for _ in range(20):
        prepared = box.speaker.prepared
        box.press("star")
        assert box.speaker.tune[0] in prepared
