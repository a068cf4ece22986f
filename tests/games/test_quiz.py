"""The quick quiz."""

import pytest

from appliance.decks.card import Deck, Part, PeopleCard
from appliance.decks.shipped import shipped_decks
from appliance.games.action import Refused
from tests.support.box import people_cards


def own_cards(count, writer=""):
    return [
        PeopleCard(
            "CHATTER",
            (Part(f"{writer}{n}?", "Gran"),),
            writer=writer,
            origin=writer and f"{writer} {n}",
        )
        for n in range(count)
    ]


def begin(box, cards, *players):
    box.loop.use_decks([*shipped_decks(), Deck("family", tuple(cards))])
    box.join(*players)
    box.act(players[0], "own_cards", "alone")
    box.act(players[0], "start", "quiz")


def answer(box, **texts):
    for name, text in texts.items():
        box.act(name, "answer", [text])
    box.act(name, "next")


def play_out(box, **texts):
    questions = []
    while not box.view()["winners"]:
        questions.append(box.view()["card"]["question"])
        answer(box, **texts)
    return questions


def scores(box):
    return [side["score"] for side in box.view()["sides"]]


@pytest.mark.parametrize(("cards", "asked"), [(3, 3), (30, 30), (31, 10)])
def test_ten_questions_or_with_thirty_or_fewer_each_of_them_once(box, cards, asked):
    begin(box, own_cards(cards), "Ada")
    questions = play_out(box, Ada="Gran")
    assert len(questions) == len(set(questions)) == len(box.saved.drawn) == asked


def test_everyone_answers_in_secret_with_no_bets_and_time_can_be_called(box):
    begin(box, own_cards(2), "Ada", "Ben")
    assert "bet" not in box.offers("Ada")
    box.act("Ada", "answer", ["my secret"])
    box.act("Ben", "draft", ["Gran"])
    assert "my secret" not in str([box.view("Ben"), box.view()])
    box.act("Ada", "time")
    box.run_out()
    box.act("Ada", "next")
    assert scores(box) == [0, 1]


def test_each_right_part_scores_one_and_the_highest_score_wins(box):
    begin(box, people_cards(parts=2)[:1], "Ada", "Ben")
    box.act("Ada", "answer", ["Lovelace", "Babbage"])
    box.act("Ben", "answer", ["", "Babbage"])
    box.act("Ada", "next")
    assert (scores(box), box.view()["winner"]) == ([2, 1], "Ada")


def test_a_tie_is_shared(box):
    begin(box, own_cards(2), "Ada", "Ben", "Cleo")
    play_out(box, Ada="Gran", Ben="Pop", Cleo="Gran")
    assert (box.view()["winner"], box.view()["winners"]) == (None, ["Ada", "Cleo"])
    assert box.saved.history[1]["winners"] == ["Ada", "Cleo"]


def test_a_lone_player_needs_nobodys_consent_and_plays_against_their_best(box):
    begin(box, own_cards(2), "Ada")
    box.act("Ada", "answer", ["Nana"])
    box.act("Ada", "overrule", {"side": "Ada", "part": 0, "right": True})
    box.act("Ada", "next")
    answer(box, Ada="Pop")
    box.act("Ada", "start", "quiz")
    assert box.view()["best"] == 1
    play_out(box, Ada="Gran")
    assert "That is a new best!" in box.view()["highlights"]


def test_undo_reopens_the_last_marks_even_after_the_end(box):
    begin(box, own_cards(1), "Ada", "Ben")
    play_out(box, Ada="Gran", Ben="Pop")
    box.act("box", "undo")
    assert (scores(box), box.view()["phase"], box.view()["winners"]) == ([0, 0], "reveal", [])


def test_whoever_wrote_a_card_sits_it_out(box):
    begin(box, own_cards(1, "Ada"), "Ada", "Ben")
    assert "answer" not in box.offers("Ada")
    assert (box.view()["sitting_out"], box.view()["awaited"]) == (["Ada"], ["Ben"])


def test_a_lone_player_who_wrote_every_card_is_told_so(box):
    with pytest.raises(Refused, match="you wrote"):
        begin(box, own_cards(2, "Ada"), "Ada")
