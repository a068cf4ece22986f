"""A writer sits their card out, and an unplayed card is dealt only with its writer or the star."""

import pytest

from appliance.games.action import BOX, Refused
from appliance.table.commands import Join
from appliance.table.presence import GONE_AFTER_SECONDS
from tests.support.evening import star_agrees, use_party_deck, write

SECRET = "What is my secret?"


@pytest.fixture
def party(box):
    """Ada has written the only card in play."""
    box.join("Ada", "Ben", "Cleo")
    box.cards = [write(box, "Ada", SECRET)]
    use_party_deck(box, *box.cards)
    box.act("Ada", "own_cards", "alone")
    return box


@pytest.fixture
def next_day(make_box, party):
    """A stranger has the only phone."""
    box = make_box(saved=party.saved)
    use_party_deck(box, *party.cards)
    box.join("Zed")
    box.act("Zed", "own_cards", "alone")
    return box


def first_question(box, phone, game):
    box.act(phone, "start", game)
    if game == "people-reader":
        box.act(phone, "category", "SONG")
    return box.view(phone)["card"]["question"]


@pytest.mark.parametrize("game", ["quiz", "people-reader"])
def test_it_is_dealt_in_a_game_that_its_writer_is_in(party, game):
    assert first_question(party, "Ben", game) == SECRET


@pytest.mark.parametrize("game", ["quiz", "people-reader"])
def test_a_stranger_the_next_day_is_not_dealt_it(next_day, game):
    assert first_question(next_day, "Zed", game) != SECRET


def test_nor_by_playing_its_deck_whole(next_day):
    with pytest.raises(Refused):
        next_day.act("Zed", "play_deck", "party")


def test_nor_by_naming_its_writer_as_a_player_on_the_box(next_day):
    next_day.act("Zed", "add_player", ["Ada"])
    assert first_question(next_day, "Zed", "quiz") != SECRET


def test_nor_is_a_guest_who_removes_its_writer(party):
    party.act("Ben", "remove", "Ada")
    assert first_question(party, "Ben", "quiz") != SECRET


@pytest.mark.parametrize("way", ["leaves", "deletes"])
def test_a_quiz_of_the_whole_deck_passes_over_it_if_its_writer_leaves_or_deletes_it(party, way):
    first, last = write(party, "Ben", "Who is first?"), write(party, "Ben", "Who is last?")
    use_party_deck(party, first, *party.cards, last)
    party.act("Cleo", "play_deck", "party")
    if way == "leaves":
        party.act("Ada", "leave")
    else:
        use_party_deck(party, first, last)
        party.act("Ada", "answer", ["Jim"])
    party.act("Cleo", "answer", ["Jim"])
    party.act("Cleo", "next")
    view = party.view("Cleo")
    assert (view["card"]["question"], view["questions"]) == ("Who is last?", 2)


def test_a_quiz_of_the_whole_deck_keeps_it_while_its_writers_phone_is_away(party):
    use_party_deck(party, write(party, "Ben", "Who is first?"), *party.cards)
    party.act("Cleo", "play_deck", "party")
    party.act("Ada", "answer", ["Jim"])
    party.act("Cleo", "answer", ["Jim"])
    party.wait(GONE_AFTER_SECONDS - 1)
    party.view("Ben"), party.view("Cleo")
    party.wait(2)
    party.act("Cleo", "next")
    assert party.view("Cleo")["card"]["question"] == SECRET


def test_the_star_lets_it_into_one_game_once_the_box_has_said_whose_it_is(next_day):
    next_day.act("Zed", "absent_writers")
    assert "Zed wants to play the cards of Ada, without them." in next_day.said[-1]
    star_agrees(next_day)
    assert first_question(next_day, "Zed", "quiz") == SECRET


def test_a_game_started_with_the_star_deals_it(next_day):
    next_day.act(BOX, "start", "quiz")
    next_day.act(BOX, "players", 0)
    assert next_day.view("Zed")["card"]["question"] == SECRET


def test_the_stars_consent_does_not_outlive_the_evening(make_box, party):
    party.act(BOX, "start", "people-reader")
    box = make_box(saved=party.saved)
    use_party_deck(box, *party.cards)
    box.join("Zed")
    box.act("Zed", "category", "SONG")
    assert box.view("Zed")["card"]["question"] != SECRET


def test_once_played_it_is_no_secret(party):
    first_question(party, "Ben", "quiz")
    party.act(BOX, "quit")
    party.act("Ada", "leave")
    assert "absent_writers" not in party.offers("Ben")
    assert first_question(party, "Ben", "quiz") == SECRET


def test_a_writer_who_leaves_and_rejoins_under_another_name_still_sits_out(party):
    party.act("Ada", "leave")
    party.submit(Join("Ada", "Zed"))
    first_question(party, "Ben", "quiz")
    assert party.view()["sitting_out"] == ["Zed"]
    assert party.view("Ben")["card"]["writer"] == "Zed"


def test_two_who_wrote_the_same_card_both_sit_out(party):
    use_party_deck(party, *party.cards, write(party, "Ben", SECRET.upper()))
    first_question(party, "Cleo", "quiz")
    assert party.view()["sitting_out"] == ["Ada", "Ben"]
