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
            (Part(f"Who is {writer}{n}?", "Gran"),),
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
    while not box.view()["is_over"]:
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
    box.act("Ada", "answer", ["Zebedee"])
    box.act("Ben", "draft", ["Gran"])
    assert "Zebedee" not in str([box.view("Ben"), box.view()])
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
    play_out(box, Ada="Gran", Ben="Jim", Cleo="Gran")
    assert (box.view()["winner"], box.view()["winners"]) == (None, ["Ada", "Cleo"])
    assert box.saved.history[1]["winners"] == ["Ada", "Cleo"]


def shipped_cards(box, *players, answers="written"):
    """Forty, in place of the shipped deck."""
    box.stack(
        *(PeopleCard("SONG", (Part(f"Who is {n}?", "Gran", wrong=("Pop",)),)) for n in range(40))
    )
    box.join(*players)
    box.act(players[0], "answers", answers)
    box.act(players[0], "start", "quiz")


def test_a_lone_player_needs_nobodys_consent_and_plays_against_their_best(box):
    shipped_cards(box, "Ada")
    box.act("Ada", "answer", ["Nana"])
    box.act("Ada", "overrule", {"side": "Ada", "part": 0, "right": True})
    box.act("Ada", "next")
    play_out(box, Ada="Jim")
    box.act("Ada", "start", "quiz")
    assert box.view()["best"] == 1
    play_out(box, Ada="Gran")
    assert "That is a new best!" in box.view()["highlights"]


def test_a_lone_players_score_is_never_called_a_win(box):
    begin(box, own_cards(2), "Ada")
    play_out(box, Ada="Gran")
    assert (box.view()["winner"], box.view()["ending"]) == (None, "Ada scored 2.")
    assert box.saved.history[1]["winners"] == []


@pytest.mark.parametrize(
    ("players", "label"), [(["Ada"], "See the score"), (["Ada", "Ben"], "See who won")]
)
def test_the_last_button_promises_a_lone_player_no_winner(box, players, label):
    begin(box, own_cards(1), *players)
    for name in players:
        box.act(name, "answer", ["Gran"])
    assert box.action("Ada", "next")["label"] == label


def test_nobody_wins_with_no_points(box):
    begin(box, own_cards(2), "Ada", "Ben")
    play_out(box, Ada="Jim", Ben="Jim")
    assert box.view()["winners"] == box.saved.history[1]["winners"] == []
    assert ("start" in box.offers("Ada"), "win" in box.speaker.jingles) == (True, False)


@pytest.mark.parametrize("cards", [10, 28, 40])
def test_a_quiz_of_own_cards_sets_no_best_score_and_no_record(box, cards):
    begin(box, own_cards(cards), "Ada")
    play_out(box, Ada="Gran")
    box.act("Ada", "start", "quiz")
    assert (box.saved.history[1]["feats"], box.view()["best"]) == ([], None)


def test_scores_by_choices_are_kept_apart(box):
    shipped_cards(box, "Ada", answers="choices")
    play_out(box, Ada="Gran")
    assert [feat["kind"] for feat in box.saved.history[1]["feats"]] == ["quiz-choices"]
    bests = []
    for answers in ("written", "choices"):
        for move in (("quit",), ("answers", answers), ("start", "quiz")):
            box.act("Ada", *move)
        bests.append(box.view()["best"])
    assert bests == [None, 10]


@pytest.mark.parametrize("cards", [5, 40])
def test_a_card_is_used_only_once_it_is_shown(box, cards):
    begin(box, own_cards(cards), "Ada")
    shown = box.table.game.present.card.key
    box.act("Ada", "quit")
    assert list(box.saved.drawn) == [shown]


def test_undo_reopens_the_last_marks_even_after_the_end(box):
    begin(box, own_cards(1), "Ada", "Ben")
    play_out(box, Ada="Gran", Ben="Jim")
    box.act("box", "undo")
    assert (scores(box), box.view()["phase"], box.view()["winners"]) == ([0, 0], "reveal", [])


def test_a_latecomer_is_not_asked_a_question_of_a_round_that_they_missed(box):
    shipped_cards(box, "Ada", "Ben")
    answer(box, Ada="Gran", Ben="Gran")
    box.join("Cleo")
    box.act("Cleo", "side", "")
    box.agree("box")
    box.act("box", "undo")
    box.act("Ada", "next")
    assert box.view()["awaited"] == ["Ada", "Ben", "Cleo"]


def test_unequal_teams_get_a_warning_that_names_no_other_game(box):
    box.join("Ada", "Ben", "Cleo")
    box.act("Cleo", "token", "Red")
    box.act("Ada", "start", "quiz")
    assert "Some tokens have more players" in str(box.view()["notice"])


def test_whoever_wrote_a_card_sits_it_out(box):
    begin(box, own_cards(1, "Ada"), "Ada", "Ben")
    assert "answer" not in box.offers("Ada")
    assert (box.view()["sitting_out"], box.view()["awaited"]) == (["Ada"], ["Ben"])


def test_a_lone_player_who_wrote_every_card_is_told_so(box):
    with pytest.raises(Refused, match="you wrote"):
        begin(box, own_cards(2, "Ada"), "Ada")


def sheet(count):
    """In rounds of ten."""
    parts = (Part(f"Who is number {n}?", "Gran") for n in range(count))
    return [PeopleCard("CHATTER", (p,), heading=f"Topic {n // 10}") for n, p in enumerate(parts)]


def play_deck(box, cards):
    box.loop.use_decks([*shipped_decks(), Deck("pub", tuple(cards)), Deck("x", (*own_cards(3),))])
    box.join("Ada", "Ben")
    box.act("Ada", "play_deck", "pub")


def test_an_own_deck_can_be_played_whole_and_in_its_order_with_each_heading_announced(box):
    play_deck(box, sheet(40))
    assert play_out(box, Ada="Gran", Ben="Jim") == [f"Who is number {n}?" for n in range(40)]
    headings = [each for each in box.said if each.startswith("New round")]
    assert headings == [f"New round: Topic {n}" for n in range(4)]


def test_a_card_that_two_guests_wrote_is_asked_once_when_the_deck_is_played_whole(box):
    parts = (Part("Who burnt the turkey?", "Gran"),)
    play_deck(box, [PeopleCard("CHATTER", parts, writer=name) for name in ("Cleo", "Dev")])
    assert play_out(box, Ada="Gran", Ben="Jim") == ["Who burnt the turkey?"]


def test_a_deck_in_another_language_is_said_and_judged_in_it(box):
    parts = [Part("¿Cuántos gatos?", "Tres"), Part("¿Cuántas patas?", "Tres")]
    cards = [PeopleCard("CHATTER", (p,), heading=p.question[9:-1], language="es") for p in parts]
    play_deck(box, cards)
    play_out(box, Ada="3", Ben="cuatro")
    assert scores(box) == [2, 0]
    in_spanish = {phrase.text for phrase in box.voice.phrases if phrase.language == "es"}
    assert in_spanish == {"gatos", "patas", "Tres."}


def test_the_next_quiz_is_an_ordinary_one(box):
    play_deck(box, sheet(1))
    play_out(box, Ada="Gran", Ben="Jim")
    box.act("Ada", "start", "quiz")
    assert box.view()["questions"] == 10


def test_a_deck_that_is_too_long_to_play_whole_is_refused(box):
    with pytest.raises(Refused, match="up to 200"):
        play_deck(box, sheet(201))
