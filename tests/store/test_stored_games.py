"""A game that was stored in mid-play in format 1 plays on as it began."""

from contextlib import closing
from pathlib import Path

from appliance.store.migrations import games
from appliance.store.migrations.stored import Stored
from tests.support.damage import StoredBox
from tests.support.format_1 import copy_of, key_of, views_of

ADA = key_of("ada")


def test_people_keeps_its_track_its_written_answers_and_each_seats_typing(tmp_path):
    before = views_of("people")["ada"]
    with closing(StoredBox(copy_of("people", tmp_path / "state"))) as box:
        view = box.view(ADA)
    assert (list(view["track"]), view["card"]["choices"]) == (before["track"], None)
    assert [(each["by"], each["texts"]) for each in view["your_drafts"]] == [("Ada", ["half typ"])]


def test_a_quiz_asks_the_rest_of_the_cards_that_it_was_dealt(tmp_path):
    with closing(StoredBox(copy_of("quiz", tmp_path / "state"))) as box:
        quiz, asked = box.table.game, []
        box.agree("box")  # to void the present card
        if "carry_on" in box.offers():
            box.act("box", "carry_on")
        while box.table.is_playing:
            asked.append(box.table.game.present.card)
            box.act("box", "undo")
    assert asked == quiz.cards[quiz.number :] != []


def test_only_the_options_that_were_changed_count_as_chosen():
    variants = {"pace": "steady", "speed_cards": "double", "length": "full", "others": {"a": "b"}}
    table = {"variants": variants}
    games.upgrade(Stored(table, {}, {}, {}, Path()))
    assert table["variants"] == {"chosen": {"a": "b", "pace": "steady"}}
