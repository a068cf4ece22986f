"""The rules of Hollywood with teams. Ada plays for Gold and Ben for Silver; Gold draws first."""

from string import ascii_uppercase

import pytest

from appliance.decks.card import BACKS
from appliance.games.action import Refused
from appliance.settings import Settings
from appliance.table.commands import Correct
from appliance.timing import Timing
from tests.support.box import hollywood_card

BOATS, TRAINS = (prompt.question for prompt in hollywood_card("double").prompts)
PHONES = {"Gold": "Ada", "Silver": "Ben"}


def deal(box, *card, **more):
    box.stack(hollywood_card(*card, **more))
    box.join("Ada", "Ben")
    box.act("Ada", "first", "Gold")
    box.act("Ada", "start", "hollywood")


def start_card(box, *card, **more):
    deal(box, *card, **more)
    box.press("star")


def answer(box, times=1):
    for _ in range(times):
        box.wait(0.5)
        box.press("star")


def give_card(box, team, next_back):
    box.press("star")
    answer(box, times=1 if box.view()["turn"] == team else 2)
    box.run_out()
    box.press("star")
    if not box.view()["winner"]:
        box.stack(hollywood_card(back=next_back))
        box.press("star")


def cards(box):
    return box.side("Gold")["cards"], box.side("Silver")["cards"]


def test_two_teams_may_differ_in_size_and_seats_are_dealt_in_turn(box):
    box.join("Ada", "Ben", "Cleo")
    box.act("Ada", "start", "hollywood")
    assert [box.view(name)["you"] for name in ("Ada", "Ben", "Cleo")] == ["Gold", "Silver", "Gold"]


@pytest.mark.parametrize("first", ["Silver", "Ben"])
def test_the_table_picks_who_draws_first(box, first):
    box.join("Ada", "Ben")
    box.act("Ada", "first", first)
    box.act("Ada", "start", "hollywood")
    assert box.view()["turn"] == "Silver"


def test_left_to_itself_the_box_picks_either_team_to_draw_first(make_box):
    drawers = set()
    for seed in range(8):
        box = make_box(seed=seed)
        box.press("star")
        drawers.add(box.view()["turn"])
    assert drawers == {"Gold", "Silver"}


def test_a_back_is_hidden_until_the_card_is_won(box):
    start_card(box, back=3)
    answer(box)
    box.run_out()
    assert not any("back" in str(box.view(phone)["card"]) for phone in ("Ada", "Ben", ""))
    assert "result" not in box.view("Ben")
    box.press("star")
    assert box.view()["result"]["back"] == 3


def test_no_card_comes_again_even_in_a_later_game_until_the_deck_is_used_up(make_box):
    box, drawn = make_box(), []
    for game in range(4):
        box.act("box", "start", "hollywood")
        for _ in range(53):
            drawn.append(box.table.game.round.card)
            box.act("box", "undo")
        drawn.append(box.table.game.round.card)
        box.act("box", "quit")
        box = make_box(saved=box.saved, seed=game)
    assert len(set(drawn[:162])) == 162
    assert drawn[162] == drawn[0]


def test_only_the_drawing_team_sees_the_card_until_it_presses_the_star(box):
    deal(box)
    assert box.view("Ada")["card"]["question"] == BOATS
    assert box.view("Ben")["card"] is box.view()["card"] is None
    assert "star" not in box.offers("Ben")
    box.act("Ada", "star")
    assert box.view("Ben")["card"]["question"] == BOATS


def test_the_other_team_answers_first_and_then_the_teams_alternate(box):
    start_card(box)
    for team, other in (("Silver", "Gold"), ("Gold", "Silver"), ("Silver", "Gold")):
        assert box.view()["turn"] == team
        assert box.lit() == {team.lower()}
        assert "star" not in box.offers(PHONES[other])
        box.wait(1)
        box.act(PHONES[team], "star")


def test_each_press_restarts_a_shrinking_tune_that_never_goes_under_five_seconds(box):
    start_card(box)
    answer(box, times=16)
    assert box.speaker.tunes[:3] == [15, 13.8, 12.696]
    assert box.speaker.tunes[-3:] == [5, 5, 5]
    assert box.speaker.tune == (5, pytest.approx(box.now + 4.9))


def test_a_steady_timer_gives_every_press_the_first_window(box):
    box.join("Ada")
    box.act("Ada", "pace", "steady")
    start_card(box)
    answer(box, times=3)
    assert box.speaker.tunes == [15] * 4


def test_the_three_numbers_of_the_timer_are_settings(make_box):
    box = make_box(Settings(timer=Timing(first_seconds=8, min_seconds=3, shrink=0.5)))
    start_card(box)
    answer(box, times=3)
    assert box.speaker.tunes == [8, 4, 3, 3]


def test_a_new_card_begins_with_the_first_window_again(box):
    deal(box)
    give_card(box, "Gold", next_back=2)
    box.press("star")
    assert box.view()["timer"]["total_ms"] == 15000


def test_at_time_out_the_tune_stops_the_star_lights_and_the_fanfare_sounds(box):
    start_card(box)
    box.wait(box.seconds_left - 0.001)
    assert box.lamp("star") < 0.5
    assert box.speaker.jingles == []
    box.wait(0.002)
    assert (box.speaker.tune, box.lamp("star"), box.speaker.jingles) == (None, 1, ["fanfare"])


def test_a_press_during_the_fanfare_neither_answers_nor_confirms_the_result(box):
    start_card(box)
    answer(box)
    box.wait(box.seconds_left + 0.001)
    before = box.view()
    box.slap("star")
    box.wait(1.2)
    box.slap("star", hold=0.4)  # made during the fanfare, and let go after it
    assert box.view() | {"version": 0} == before | {"version": 0}
    box.press("star")
    assert cards(box) == ([], [1])


def test_a_press_counts_by_when_it_was_made_and_not_when_it_was_handled(box):
    start_card(box)
    box.wait(box.seconds_left - 0.001)
    box.buttons.drive("star", down=True)
    box.now += 0.5  # the loop is slow to get to it
    box.settle()
    assert box.view()["last_answer"] == "Silver"
    assert box.speaker.jingles == []


def test_a_press_made_after_the_deadline_is_late_even_if_the_loop_had_not_noticed(box):
    start_card(box)
    box.now += box.seconds_left + 0.001
    with pytest.raises(Refused):
        box.act("Ben", "star")
    assert box.view()["answers"] == 0


def test_a_press_on_a_phone_and_one_on_the_box_within_400_ms_are_one_answer(box):
    start_card(box)
    box.wait(1)
    box.act("Ben", "star")
    box.wait(0.39)
    box.press("star")
    assert (box.view()["answers"], box.view()["turn"]) == (1, "Gold")
    box.press("star")
    assert (box.view()["answers"], box.view()["turn"]) == (2, "Silver")


def test_the_team_with_the_last_acceptable_answer_takes_the_card(box):
    start_card(box, back=2)
    answer(box, times=2)
    box.run_out()
    box.act("Ben", "verdict", "stands")
    assert cards(box) == ([2], [])
    assert "gold2" in box.lit()


def test_if_nobody_answered_the_team_that_was_due_loses_the_card(box):
    start_card(box)
    box.run_out()
    box.press("star")
    assert cards(box) == ([1], [])


def test_a_challenge_hands_the_turn_back_and_does_not_restart_the_timer(box):
    start_card(box)
    answer(box)
    tune = box.speaker.tune
    box.press("back")
    assert (box.view()["turn"], box.speaker.tune) == ("Silver", tune)
    answer(box)
    assert (box.view()["turn"], box.view()["answers"]) == ("Gold", 1)
    assert box.speaker.tune != tune


def test_a_challenge_comes_within_three_seconds_of_the_answer(box):
    start_card(box)
    assert "challenge" not in box.offers("Ben")
    box.wait(1)
    box.act("Ben", "star")
    box.wait(2.99)
    assert "challenge" in box.offers("Ada")
    box.wait(0.02)
    assert "challenge" not in box.offers("Ada")


def test_an_answer_can_be_challenged_only_once(box):
    start_card(box)
    answer(box)
    box.act("Ada", "challenge")
    box.press("back")
    assert box.view()["turn"] == "Silver"
    assert "challenge" not in box.offers("Ada") | box.offers("Ben")


@pytest.mark.parametrize(("verdict", "won"), [("stands", ([], [1])), ("rejected", ([1], []))])
def test_if_time_ends_before_a_replacement_the_verdict_is_on_the_challenged_answer(
    box, verdict, won
):
    start_card(box)
    answer(box)
    box.act("Ada", "challenge")
    box.run_out()
    box.act("box", "verdict", verdict)
    assert cards(box) == won


def test_an_unacceptable_last_answer_gives_the_card_to_the_other_team(box):
    start_card(box)
    answer(box)
    box.run_out()
    box.act("Ben", "verdict", "rejected")
    assert cards(box) == ([1], [])


def test_if_the_table_cannot_decide_nobody_takes_the_card_and_the_same_team_draws(box):
    start_card(box)
    answer(box, times=2)
    box.run_out()
    box.act("box", "verdict", "undecided")
    box.act("Ben", "next")
    assert (cards(box), box.view()["turn"]) == (([], []), "Gold")


@pytest.mark.parametrize(("taker", "drawer"), [("Gold", "Silver"), ("Silver", "Gold")])
def test_the_team_that_lost_the_card_draws_the_next(box, taker, drawer):
    deal(box)
    give_card(box, taker, next_back=1)
    assert box.view()["turn"] == drawer


def test_on_a_double_the_drawing_team_picks_and_the_opponents_never_see_the_other(box):
    deal(box, "double")
    assert box.offers("Ada")["choose"] == [BOATS, TRAINS]
    seen = [box.view("Ben")]
    for move in (("Ada", "choose", TRAINS), ("Ada", "star"), None, ("Ben", "verdict", "stands")):
        box.act(*move) if move else box.run_out()
        seen += [box.view("Ben"), box.view()]
    assert seen[-1]["card"]["question"] == TRAINS
    assert "boats" not in str(seen) + str(box.said)
    assert "Jaws" not in str(seen)


def test_without_phones_the_box_reads_both_questions_of_a_double(box):
    box.stack(hollywood_card("double"))
    box.press("star")
    assert BOATS in box.said[-1]
    assert TRAINS in box.said[-1]


def run_of(box, counter, runner, count):
    box.act("Ada", "star")
    box.act(counter, "count", count)
    box.run_out()
    box.act(runner, "verdict", "stands")


@pytest.mark.parametrize(
    ("gold", "silver", "won"), [(5, 3, ([1], [])), (3, 5, ([], [1])), (4, 4, ([], []))]
)
def test_in_a_speed_round_more_answers_take_the_card_and_a_tie_gives_it_to_nobody(
    box, gold, silver, won
):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    run_of(box, "Ben", "Ada", gold)
    run_of(box, "Ada", "Ben", silver)
    assert (box.view()["phase"], cards(box)) == ("result", won)
    assert box.speaker.tunes == [15, 15]


def test_presses_do_not_restart_a_speed_round_and_only_the_opponents_count(box):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    box.press("star")
    answer(box, times=3)
    assert (box.speaker.tunes, box.view()["counts"], box.view()["turn"]) == ([15], [0], "Gold")
    assert ("count" in box.offers("Ben"), "count" in box.offers("Ada")) == (True, False)


def test_the_second_speed_question_is_hidden_from_its_team_until_their_run(box):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    run_of(box, "Ben", "Ada", 2)
    assert "trains" not in str(box.view("Ben")) + str(box.said)
    box.act("Ada", "star")
    assert (box.view("Ben")["card"]["question"], box.view()["turn"]) == (TRAINS, "Silver")


def test_a_count_can_be_corrected_before_it_stands_and_the_counters_cannot_settle_it_alone(box):
    deal(box, "speed")
    box.act("Ada", "choose", BOATS)
    box.act("Ada", "star")
    box.act("Ben", "count", 2)
    box.run_out()
    box.act("Ben", "verdict", "stands")
    assert box.view()["phase"] == "verdict"
    box.act("Ben", "count", 6)
    box.act("Ada", "verdict", "stands")
    assert box.view()["counts"] == [6, 0]


def test_on_the_alphabet_card_the_drawing_team_begins_with_a_and_a_follows_z(box):
    start_card(box, rules=["alphabet"])
    assert (box.view()["turn"], box.view()["card"]["letter"]) == ("Gold", "A")
    answer(box, times=26)
    assert box.voice.over_tune == [*ascii_uppercase, "A"]


def test_a_challenge_takes_the_alphabet_back_one_letter(box):
    start_card(box, rules=["alphabet"])
    answer(box, times=2)
    box.press("back")
    assert (box.view()["card"]["letter"], box.view()["turn"], box.said[-1]) == ("B", "Silver", "B")


@pytest.mark.parametrize(
    ("rule", "words"), [("actor", "any sex"), ("word", "longer"), ("initial", "last name")]
)
def test_a_note_is_shown_with_the_cards_it_applies_to(box, rule, words):
    start_card(box, rules=[rule])
    (note,) = box.view("Ben")["card"]["notes"]
    assert words in note


def test_a_team_wins_at_once_with_all_four_backs(box):
    deal(box)
    for back in BACKS:
        assert box.view()["winner"] is None
        give_card(box, "Silver", next_back=back % 4 + 1)
    assert (box.view()["winner"], box.view()["game"]) == ("Silver", "hollywood")
    assert {"silver1", "silver2", "silver3", "silver4"} <= box.lit()
    assert box.speaker.jingles[-1] == "win"


def test_a_team_wins_at_once_with_any_seven_cards(box):
    deal(box)
    for _ in range(7):
        assert box.view()["winner"] is None
        give_card(box, "Gold", next_back=1)
    assert (box.view()["winner"], cards(box)) == ("Gold", ([1] * 7, []))


@pytest.mark.parametrize(("winner", "rallies"), [("Silver", 0), ("Gold", 1)])
def test_one_answer_is_no_rally_among_the_highlights(box, winner, rallies):
    deal(box)  # Silver answers first, so Gold needs a second answer to take the card
    box.submit(Correct(winner, "cards", [2, 3, 4]))
    give_card(box, winner, next_back=1)
    assert box.view()["winner"] == winner
    assert len([each for each in box.view()["highlights"] if "rally" in each]) == rallies
