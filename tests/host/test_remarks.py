"""What the box notices in a game of Hollywood, and how its words vary."""

import pytest

from tests.support.box import hollywood_card


@pytest.fixture
def give(box):
    """Plays a card for each name, and gives it to that team. No card brings a new piece."""
    box.stack(hollywood_card())
    box.act("box", "start", "hollywood")

    def give(*names):
        for name in names:
            if "next" in box.offers():
                box.act("box", "next")
            for _ in range(3):
                box.act("box", "star")
            box.now += box.seconds_left
            box.wait(2)
            box.said.clear()
            box.speaker.jingles.clear()
            is_holder = box.table.game.name_of(box.table.game.holder()) == name
            box.act("box", "verdict", "stands" if is_holder else "rejected")

    return give


def test_three_cards_running_are_a_streak_and_an_undone_one_is_not(box, give):
    give("Gold", "Gold", "Gold")
    assert "Gold, 3 in a row!" in box.said
    box.act("box", "undo")
    assert [side.streak for side in box.table.game.sides] == [2, 0]


def test_a_new_leader_has_a_sound_but_the_first_card_makes_none(box, give):
    give("Gold")
    assert box.speaker.jingles == ["right"]
    give("Silver", "Silver")
    assert (box.speaker.jingles, "Silver leads." in box.said) == (["right", "lead"], True)


def test_a_lead_from_two_cards_behind_is_a_comeback_and_earns_an_award(box, give):
    give("Gold", "Gold", "Silver", "Silver", "Silver")
    assert "What a comeback! Silver leads." in box.said
    give(*["Silver"] * 4)
    awards = box.view()["highlights"][1:]
    assert awards[1] == "Best comeback: Silver, from 2 cards behind."
    assert " ".join(awards) in box.said


def test_the_box_says_when_the_next_card_could_win_it(box, give):
    give(*["Gold"] * 6)
    assert "Gold could win on the next card." in box.said
    give(*["Silver"] * 6)
    assert "This will be close!" in box.said


def test_a_card_is_given_in_other_words_each_time(box, give):
    words = [give("Gold") or box.said[0] for _ in range(4)]
    assert len(set(words)) == 4
