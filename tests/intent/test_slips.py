"""A slip can be put right."""

import pytest

from appliance.games.action import Refused
from appliance.table.commands import Correct, Join
from tests.support.box import hollywood_card, people_cards


def begin(box, game, *cards, players=("Ada", "Ben", "Cleo")):
    box.stack(*cards or people_cards())
    box.join(*players)
    box.act("Ada", "first", "Ada")
    box.act("Ada", "start", game)


def test_without_teams_undo_brings_back_a_rejected_answer_and_a_wrongly_tapped_name(box):
    begin(box, "hollywood-solo", hollywood_card())
    box.act("Ada", "star")
    box.act("Ben", "star")
    box.slap("star")
    box.run_out()
    for move in (("answerer", "Cleo"), ("verdict", "rejected"), ("verdict", "stands")):
        box.act("box", *move)
    answerers = []
    for _ in range(3):
        box.act("box", "undo")
        answerers.append(box.view()["last_answer"])
    assert (answerers, box.view()["answers"]) == (["Ben", "Cleo", None], 2)


def speed_round(box, count):
    """Ada and Cleo are Gold, and run first. Ben and Dev count."""
    begin(box, "hollywood", hollywood_card("speed"), players=("Ada", "Ben", "Cleo", "Dev"))
    box.act("Ada", "choose", "Name films about boats.")
    box.act("Ada", "star")
    for tally in range(1, count + 1):
        box.act("Ben", "tally", tally)
        box.act("Dev", "tally", tally)
    box.run_out()


def test_two_teammates_who_both_count_do_not_double_it(box):
    speed_round(box, 4)
    assert box.view()["counts"] == [4]


def test_a_count_can_be_disputed(box):
    speed_round(box, 4)
    box.act("Ada", "count", 6)
    assert (box.view()["counts"], box.view()["requests"][0]["text"]) == (
        [4],
        "Ada makes the count 6.",
    )
    box.agree("Ben")
    assert box.view()["counts"] == [6]


def test_the_first_count_can_be_reopened_without_showing_the_second_question(box):
    speed_round(box, 4)
    box.act("Ada", "verdict", "stands")
    box.act("box", "undo")
    assert "trains" not in str(box.view("Ben"))
    box.act("Ben", "count", 7)
    box.act("Ada", "verdict", "stands")
    box.act("Ben", "star")
    box.act("Ada", "tally", 5)
    box.run_out()
    box.act("Ben", "verdict", "stands")
    assert box.view()["hint"] == "Gold named 7. Silver named 5. Gold takes the card."


def test_on_the_box_back_takes_back_the_mark_just_given(box):
    box.stack(*people_cards())
    box.act("box", "length", "full")
    box.act("box", "start", "people")
    box.act("box", "players", 2)
    box.act("box", "children", 0)
    player = box.view()["turn"]
    for button in ("star", "star", "star", "star", "star", "back"):
        box.press(button)
    assert box.said[-1].startswith(f"{player}, were you right?")
    box.press("left")
    assert (box.side(player)["position"], box.side(player)["ante2"]) == (0, 3)


def test_and_a_hollywood_verdict(box):
    box.stack(hollywood_card())
    for _ in range(3):
        box.press("star")
    box.run_out()
    box.press("left")
    box.press("back")
    assert (box.view()["phase"], box.side("Gold")["cards"]) == ("verdict", [])


def take_out(box):
    box.act("box", "drop", "Ben")


def leave_and_return(box):
    box.act("Ben", "leave")
    assert "Ben" not in [side["name"] for side in box.view()["sides"]]
    box.join("Ben")


@pytest.mark.parametrize("goes", [take_out, leave_and_return])
def test_a_player_who_was_out_gets_their_token_back(box, goes):
    begin(box, "people")
    box.submit(Correct("Ben", "position", [9]))
    goes(box)
    box.act("Ben", "side", "")
    box.press("star")
    assert (box.view("Ben")["you"], box.side("Ben")["position"]) == ("Ben", 9)


def test_nobody_waits_for_a_player_who_has_left_even_in_a_game_of_two(box):
    begin(box, "people", players=("Ada", "Ben"))
    box.act("Ada", "category", "SONG")
    box.act("Ada", "bet", 1)
    box.act("Ben", "leave")
    box.act("Ada", "answer", ["Lovelace"])
    box.act("Ada", "next")
    assert box.view()["awaited"] == ["Ada"]


def test_a_name_can_be_changed_during_a_game(box):
    begin(box, "people")
    box.submit(Join("Ada", "Ben"))
    assert (box.view("Ada")["seat"], box.view()["turn"]) == ("Ben 2", "Ben 2")


def test_undo_does_not_bring_an_old_name_back(box):
    begin(box, "people", players=("Ada", "Ben"))
    for move in (("category", "SONG"), ("bet", 1), ("answer", ["Lovelace"])):
        box.act("Ada", *move)
    box.act("Ben", "bet", 0)
    box.act("Ada", "next")
    box.submit(Join("Ada", "Augusta"))
    box.act("box", "undo")
    assert box.view("Ada")["you"] == "Augusta"


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u200d", "\u0301", "\ufe0f", "\x07"])
def test_a_name_must_be_visible(box, name):
    with pytest.raises(Refused, match="Type a name"):
        box.join(name)


def test_in_the_lobby_a_connected_guests_seat_is_not_taken_over_by_one_tap(box):
    box.join("Ada")
    box.claim("thief", "Ada")
    assert (box.view("thief")["seat"], box.view("Ada")["seat"]) == (None, "Ada")
    box.act("Ada", "decline", *box.offers("Ada")["decline"])
    box.wait(3601)
    box.claim("her new phone", "Ada")
    assert box.view("her new phone")["seat"] == "Ada"


def test_a_retried_join_makes_one_seat_even_across_a_restart(live):
    body = {"name": "Ada", "id": "5f0c2b7e91d84a36b1c7"}
    phone = live.phone()
    live.phone().request("POST", "/api/join", body)
    live.stop()
    live.start()
    phone.request("POST", "/api/join", body)
    assert ([seat["name"] for seat in phone.view()["seats"]], phone.view()["seat"]) == (
        ["Ada"],
        "Ada",
    )


def test_a_rival_alone_cannot_settle_an_unsure_answer_as_wrong_and_the_reveal_says_who_did(box):
    begin(box, "people", players=("Ada", "Ben"))
    for move in (("category", "SONG"), ("bet", 1), ("paper",)):
        box.act("Ada", *move)
    box.act("Ben", "bet", 0)
    box.act("Ben", "overrule", {"side": "Ada", "part": 0, "right": False})
    assert box.view()["requests"][0]["text"] == "Ben says that Ada is wrong."
    box.agree("Ada")
    row = box.view()["reveal"]["sides"][0]
    assert (row["verdicts"], row["marked_by"]) == (["wrong"], ["Ben"])
