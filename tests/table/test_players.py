"""Players' levels, their names on the box, and the cards that they wrote."""

from appliance.decks.card import CATEGORIES, Deck, HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.shipped import shipped_decks
from appliance.games.people.track import TRACK
from appliance.table.commands import Correct, Join
from tests.support.listener import choose, choose_from_menu

STARBOX, KIDS, *_, WORLD = shipped_decks()
ASK = [space.kind for space in TRACK].index("ask")
EVERYONE = [space.kind for space in TRACK].index("everyone")


def start_people(box, *players, own=()):
    box.loop.use_decks([*shipped_decks(), *own])
    box.act(players[0], "first", players[0])
    if own:
        box.act(players[0], "own_cards", "alone")
    box.act(players[0], "start", "people")


def question_for(box, player):
    box.act(player, "category", "SONG")
    box.act(player, "bet", 1)
    card = box.table.game.turn.card
    box.act("box", "undo")
    box.act("box", "skip", player)
    return card


def written_by(*writers):
    cards = (
        PeopleCard("SONG", (Part(f"By {name}?", "Me"),), writer=name, origin=f"{name} 1")
        for name in writers
    )
    return [Deck("party", tuple(cards))]


def test_child_parent_and_grandparent_each_get_questions_that_suit_them(box):
    box.join("Kid", "Mum", "Gran")
    box.act("Kid", "level", "child")
    box.act("Gran", "decades", "1960s")
    start_people(box, "Kid")
    kid, mum, gran = (question_for(box, name) for name in ("Kid", "Mum", "Gran"))
    assert (kid in KIDS.people, mum in STARBOX.people + WORLD.people, gran.era) == (
        True,
        True,
        "1960s",
    )


def test_on_ask_another_player_the_question_suits_the_one_asked(box):
    box.join("Mum", "Kid")
    box.act("Kid", "level", "child")
    start_people(box, "Mum")
    box.submit(Correct("Mum", "position", [ASK]))
    for move in (("category", "TUBE"), ("ask", "Kid"), ("bet", 1)):
        box.act("Mum", *move)
    assert box.table.game.turn.card in KIDS.people


def test_a_level_is_remembered_with_the_name(make_box):
    box = make_box()
    box.join("Kid")
    box.act("Kid", "level", "child")
    box.act("Kid", "leave")
    box = make_box(saved=box.saved)
    box.submit(Join("another phone", "Kid"))
    assert box.view()["seats"][0]["level"] == "child"


def test_a_level_can_be_chosen_on_the_box(make_box):
    box = make_box(decks=shipped_decks())
    choose(box, "^People$", "^2$")
    box.press("left")
    player = box.view()["turn"]
    choose_from_menu(box, "level", f"^{player}$", "^Child")
    box.press("star")
    box.press("star")
    assert box.table.game.turn.card in KIDS.people


def test_a_name_typed_once_is_used_by_the_voice_and_offered_next_time(make_box):
    box = make_box()
    box.join("Ada")
    for name in ("Gran", "Tom"):
        box.act("Ada", "add_player", [name])
    box.act("Ada", "first", "Gran")
    box.act("Ada", "start", "people")
    assert box.said[-1].startswith("Gran, your category.")
    box = make_box(saved=box.saved)
    choose(box, "A new game")
    box.press("star")
    choose(box, "^People$")
    assert box.said[-1].startswith("Who plays? Star for Gran and Tom.")
    box.press("star")
    assert box.view()["on_box"] == ["Gran", "Tom"]


def test_the_lobby_shows_that_a_player_without_a_phone_begins(box):
    box.join("Ada")
    box.act("Ada", "add_player", ["Gran"])
    box.act("Ada", "first", "Gran")
    assert box.view()["filters"] == ["Who begins: Gran."]


def test_the_box_can_leave_out_a_remembered_player(make_box):
    box = make_box()
    box.join("Ada")
    for name in ("Gran", "Tom", "Sue"):
        box.act("Ada", "add_player", [name])
    box = make_box(saved=box.saved)
    choose(box, "^People$", "Leave out Tom")
    box.press("star")
    assert box.view()["on_box"] == ["Gran", "Sue"]


def test_a_writer_is_never_dealt_their_card_and_cannot_bet_on_it_even_under_a_new_name(box):
    box.join("Ada", "Ben")
    box.submit(Join("Ben", "Benjamin"))
    start_people(box, "Ada", own=written_by("Ada", "Ben"))
    for _ in range(2):
        box.act("Ada", "category", "SONG")
        box.act("Ada", "bet", 1)
        assert box.view()["card"]["question"] == "By Ben?"
        assert ("bet" in box.offers("Ben"), box.view()["sitting_out"]) == (False, ["Benjamin"])
        box.act("box", "undo")


def test_a_writer_who_bet_before_the_question_gets_the_chips_back(box):
    box.join("Ada", "Ben")
    start_people(box, "Ada", own=written_by("Ben"))
    box.submit(Correct("Ada", "position", [EVERYONE]))
    box.act("Ben", "bet", 5)
    box.act("Ada", "bet", 1)
    assert (box.side("Ben")["chips"], box.view()["awaited"]) == (20, ["Ada"])


def test_without_teams_a_writer_cannot_answer_their_own_card(box):
    card = HollywoodCard("single", 1, (Prompt("Name Gran's films."),), writer="Ben", origin="Ben 1")
    box.loop.use_decks([*shipped_decks(), Deck("party", hollywood=(card,))])
    box.join("Ada", "Ben")
    for move in (("first", "Ada"), ("own_cards", "alone"), ("start", "hollywood-solo"), ("star",)):
        box.act("Ada", *move)
    assert ("star" in box.offers("Ada"), "star" in box.offers("Ben")) == (True, False)


def test_a_deck_too_small_for_the_game_says_so_before_it_starts(box):
    cards = (PeopleCard(category, (Part(f"{category}?", "Gran"),)) for category in CATEGORIES)
    box.loop.use_decks([*shipped_decks(), Deck("family", tuple(cards))])
    box.join("Ada", "Ben")
    box.act("Ada", "own_cards", "alone")
    notes = {each["value"]: each.get("note") for each in box.action("Ada", "start")["options"]}
    assert ("only 6 cards" in notes["people"], notes["quiz"]) == (True, None)
    choose(box, "^People$")
    assert ("only 6 cards" in box.said[-1], box.table.starting) == (True, None)
