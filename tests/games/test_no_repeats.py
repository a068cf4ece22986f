"""How long Hollywood's cards last."""

from random import Random

import pytest

from appliance.decks.shipped import shipped_decks
from appliance.games.action import BOX


def play_hollywood(box, random):
    """A game between even teams. Returns the key of each card that was dealt."""
    box.act(BOX, "start", "hollywood")
    dealt = {}
    while box.table.is_playing:
        current = box.table.game.round
        dealt[current.number] = current.card.key
        if box.table.wake_at():
            may_answer = current.kind != "speed" and (box.seconds_left or 0) > 2
            if may_answer and random.random() < 0.5:
                box.now += 2
                box.act(BOX, "star")
            box.now = box.table.wake_at()
            box.settle()
        elif current.phase == "verdict" and current.kind == "speed":
            box.act(BOX, "count", random.randint(3, 12))
        else:
            action = box.table.game.actions(BOX)[0]
            box.act(BOX, action.name, action.options[0].value if action.options else None)
    return list(dealt.values())


@pytest.mark.slow
def test_three_games_an_evening_with_the_decks_mixed_meet_no_repeat_in_30_evenings(make_box):
    random, saved, dealt = Random(1), None, []
    for evening in range(30):
        box = make_box(saved=saved, decks=shipped_decks(), seed=evening)
        if evening == 0:
            box.act(BOX, "audience", "mixed")
        for _ in range(3):
            dealt += play_hollywood(box, random)
        saved = box.saved
    assert len(set(dealt)) == len(dealt) > 30 * 3 * 7
    for deck in shipped_decks():
        keys = {card.key for card in deck.hollywood}
        assert not keys or keys & set(dealt[:50]), f"no early card is from {deck.name}"
