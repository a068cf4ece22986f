"""The box alone: four buttons, the lamps and the voice."""

from random import Random

import pytest

from appliance.settings import Buttons, Settings
from appliance.speech.line import line
from tests.support.box import hollywood_card, people_cards
from tests.support.listener import choose, choose_from_menu, play_by_ear, step_to

BUTTONS = ("star", "left", "right", "back")


def start_people(box, players="2"):
    choose(box, "^People")
    choose(box, f"^{players}$")
    box.press("left")  # no child is playing


def test_from_power_on_one_press_of_the_star_brings_the_first_card(box):
    box.stack(hollywood_card())
    box.press("star")
    assert "Name films about boats." in box.said


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_of_hollywood_by_ear(make_box, seed):
    box = make_box(seed=seed)
    box.press("star")
    assert play_by_ear(box, Random(seed)) == box.view()["winner"]
    assert all(len(each) == 1 for each in box.voice.over_tune)


def test_a_whole_game_without_teams_by_ear(box):
    choose(box, "without teams", "^3$")
    assert play_by_ear(box, Random(1)) == box.view()["winner"] in ("Red", "Blue", "Green")


@pytest.mark.parametrize("game", ["without teams", "^People$", "quiz"])
def test_players_are_told_their_colours_before_the_box_uses_them(box, game):
    choose(box, game, "^3$")
    assert next(each for each in box.said if "Red" in each) == "You play as Red, Blue and Green."


def test_the_box_says_how_to_name_another_answerer_and_once_how_to_win(box):
    choose(box, "without teams", "^3$")
    play_by_ear(box, Random(1))
    assert "Who gave the last answer? Star for Red. Left and right for others." in box.said
    assert box.said.count("Four different pieces win, or any seven cards.") == 1


@pytest.mark.parametrize("players", ["2", "7"])
def test_a_whole_game_of_people_by_ear(box, players):
    start_people(box, players)
    assert play_by_ear(box, Random(1)) == box.view()["winner"]
    assert len(box.view()["sides"]) == int(players)


@pytest.mark.parametrize("game", ["^Hollywood$", "without teams", "^People"])
def test_the_usual_choice_is_always_one_press_of_the_star(box, game):
    choose(box, game)
    for _ in range(2000):
        box.press("star")
        if box.speaker.tune:
            box.press("star")
            box.run_out()
        if box.view()["winner"]:
            return
    pytest.fail("the star alone did not finish the game")


@pytest.mark.parametrize("seed", range(6))
def test_mashing_the_buttons_never_sticks_or_crashes_the_box(make_box, seed):
    box, random = make_box(seed=seed), Random(seed)
    box.join(*["Ada", "Ben"][: seed % 3])
    for _ in range(1500):
        box.buttons.drive(random.choice(BUTTONS), down=random.random() < 0.45)
        box.wait(random.choice((0.001, 0.02, 0.1, 0.1, 0.1, 0.4, 0.4, 4)))
    for button in BUTTONS:
        box.buttons.drive(button, down=False)
    box.wait(60)
    box.act("box", "voice", True)
    if box.view()["game"]:
        for _ in range(5):
            if not box.said[-1].startswith("Menu:"):
                box.press("back")
        choose(box, "Quit the game|Back to the lobby")
        if "for good?" in box.said[-1]:
            box.press("star")
    assert box.view()["game"] is None


def test_the_voice_gives_no_answer_away_even_when_asked_to_say_it_again(box):
    box.stack(*people_cards())
    start_people(box)
    for _ in range(3):
        box.press("star")
    choose(box, "Hear it again")
    assert box.said[-2] == "Who wrote the notes?"
    assert "Lovelace" not in str(box.said)
    box.press("star")
    assert box.said[-2] == "The answer: Ada Lovelace."


def test_a_press_cuts_the_voice_short(box):
    hushes = box.voice.hushes
    box.buttons.drive("star", down=True)
    box.settle()
    assert box.voice.hushes > hushes


def test_the_box_stops_explaining_a_button_after_three_times(box):
    box.stack(hollywood_card())
    box.press("star")
    for _ in range(4):
        box.act("box", "undo")
    prompts = [each for each in box.said if "answers first" in each]
    assert ["Star to start" in each for each in prompts] == [True] * 3 + [False] * 2


def test_when_every_side_has_a_phone_the_box_says_less_and_reads_no_card(box):
    box.stack(hollywood_card())
    box.join("Ada", "Ben")
    box.said.clear()
    box.act("Ada", "start", "hollywood")
    assert box.said == [f"{box.view()['turn']} draws."]


def test_the_voice_can_be_switched_off_and_the_menu_still_speaks_to_switch_it_on(box):
    choose_from_menu(box, "^Voice", "^Off")
    box.said.clear()
    box.press("star")
    assert (box.view()["game"], box.said) == ("hollywood", [])
    choose_from_menu(box, "^Voice", "^On")
    assert box.table.voice


def test_the_menu_gives_the_scores_the_volume_undo_and_quit(box):
    box.stack(hollywood_card())
    box.press("star")
    box.press("star")
    box.run_out()
    box.press("star")
    box.wait(30)
    choose_from_menu(box, "The scores")
    assert "1 piece, from 1 card" in box.said[-2]
    choose_from_menu(box, "Volume", "^9$")
    assert box.speaker.volume == 90
    choose_from_menu(box, "Undo")
    assert box.view()["phase"] == "verdict"
    choose_from_menu(box, "Quit")
    assert box.view()["game"] == "hollywood"
    box.press("star")
    assert box.view()["game"] is None


def test_a_choice_that_is_refused_is_not_called_done(box):
    box.join("Ada", "Ben")
    choose_from_menu(box, "^Who begins")
    step_to(box, "Ben")
    box.act("Ben", "leave")
    box.said.clear()
    box.press("star")
    assert box.said[0] == line("refused.not_a_choice")
    assert "Done." not in box.said


def test_during_a_card_back_only_challenges(box):
    box.stack(hollywood_card())
    box.press("star")
    box.press("star")
    before, said = box.view()["step"], len(box.said)
    for button in ("back", "back", "left", "right"):
        box.press(button)
    assert (box.view()["step"], len(box.said)) == (before, said)


def test_a_speed_round_is_counted_with_the_buttons_and_can_be_corrected(box):
    box.stack(hollywood_card("speed"))
    for button in ("star", "star", "star", "star", "right", "star", "left"):
        box.press(button)
    box.run_out()
    assert "got 2?" in box.said[-1]
    box.press("right")
    box.press("star")
    assert box.view()["counts"] == [3, 0]


def test_a_speed_round_reads_its_second_question_only_if_the_team_asks_for_it(box):
    box.stack(hollywood_card("speed"))
    box.press("star")
    assert "trains" not in str(box.said)
    box.press("right")
    box.press("star")
    assert box.said.count("Name films about trains.") == 1
    assert box.table.game.round.prompt.question == "Name films about trains."


def test_someone_without_a_phone_plays_on_the_box_and_can_take_the_seat_on_a_phone_later(box):
    box.stack(*people_cards())
    box.join("Ada")
    box.act("Ada", "players_on_box", 1)
    box.act("Ada", "first", "Ada")
    box.act("Ada", "start", "people")
    box.act("Ada", "category", "SONG")
    box.act("Ada", "bet", 1)
    box.act("Ada", "answer", ["Lovelace"])
    box.press("right")
    for _ in ("bet 2", "ready", "was right"):
        box.press("star")
    assert box.side("Blue")["position"] == 2
    box.join("Grandpa")
    box.act("Grandpa", "side", "Blue")
    box.press("star")
    assert (box.view("Grandpa")["you"], box.view()["on_box"]) == ("Blue", [])
    assert "bet" in box.offers("Grandpa")


def test_phones_from_another_night_are_not_dealt_into_a_game_started_on_the_box(make_box):
    box = make_box()
    box.join("Ada", "Ben")
    box = make_box(saved=box.saved)
    box.press("star")
    assert (box.view()["away"], box.view()["on_box"]) == (["Ada", "Ben"], ["Gold", "Silver"])


def test_players_from_a_game_on_the_box_alone_are_not_dealt_in_with_the_next_phones(box):
    start_people(box, "3")
    box.act("box", "quit")
    box.join("Ada", "Ben")
    box.act("Ada", "start", "people")
    assert [side["name"] for side in box.view()["sides"]] == ["Ada", "Ben"]


def test_the_lobby_speaks_the_address(box):
    choose(box, "address")
    assert "192 dot 0 dot 2 dot 7 colon 8 0 8 0" in box.said[-2]


@pytest.mark.parametrize("button", ["star", "back"])
def test_a_long_hold_and_then_a_confirming_press_power_off(box, button):
    box.press(button, hold=3.1)
    assert (box.is_powered, box.view()["game"]) == (True, None)
    box.press("star")
    assert not box.is_powered


@pytest.mark.parametrize("change_of_mind", ["back", "right", None])
def test_a_hold_that_is_not_confirmed_powers_nothing_off(box, change_of_mind):
    box.press("star", hold=3.1)
    box.press(change_of_mind) if change_of_mind else box.wait(11)
    box.press("star")
    assert (box.is_powered, box.view()["game"]) == (True, "hollywood")


@pytest.mark.parametrize(
    ("presses", "game"), [(["star"], "hollywood"), (["right", "star", "star"], None)]
)
def test_after_a_power_cut_the_box_offers_the_unfinished_game(make_box, presses, game):
    box = make_box()
    box.press("star")
    step = box.view()["step"]
    box = make_box(saved=box.saved)
    assert "Carry on with Hollywood, or a new game?" in box.said[-1]
    for button in presses:
        box.press(button)
    assert box.view()["game"] == game
    assert (box.view()["step"] == step) == bool(game)


def test_a_card_cut_off_in_mid_tune_is_read_again_and_one_press_plays_on(make_box):
    box = make_box()
    box.stack(hollywood_card())
    box.press("star")
    box.press("star")
    box = make_box(saved=box.saved)
    assert (box.said[1], box.speaker.tune) == ("Name films about boats.", None)
    box.press("star")
    assert box.speaker.tunes == [15]


def test_a_box_with_only_a_star_is_the_timer_and_still_serves_games_on_phones(make_box):
    box = make_box(Settings(buttons=Buttons(left=False, right=False, back=False)))
    box.press("star")
    box.press("star")
    assert (box.view()["game"], box.speaker.tunes) == ("timer", [15])
    box.join("Ada", "Ben")
    box.act("Ada", "quit")
    box.act("Ada", "start", "people")
    assert box.view()["game"] == "people"
