"""The catalogue, and how its lines are cut up for the voice."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from appliance.decks.card import Part, PeopleCard
from appliance.decks.shipped import shipped_deck
from appliance.games.catalogue import GAMES
from appliance.sound.natural.batch import all_phrases
from appliance.speech import cards
from appliance.speech.english import CATALOGUE, SAID, SHOWN, WORDINGS
from appliance.speech.line import Line, line
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import ARGUMENT, card_phrases, speech_of, speech_of_text
from tests.support.listener import Listener, choose, choose_from_menu

SOURCE = "".join(
    path.read_text()
    for path in (Path(__file__).parents[2] / "appliance").rglob("*.py")
    if path.parent.name != "english"
)


@cache
def listed_ahead():
    """What `starbox voice make` renders, and the title of any game that uses plain strings."""
    plain = {Phrase(game.title) for game in GAMES.values() if not isinstance(game.title, Line)}
    return set(all_phrases([shipped_deck()])) | plain


def test_every_line_that_the_code_asks_for_is_in_the_catalogue():
    asked = set(re.findall(r'(?<![.\w])(?:line|text|named_options)\(\s*"([\w.-]+)"', SOURCE))
    assert asked - set(CATALOGUE) == set()
    assert set(SAID) & set(SHOWN) == set()


def test_every_line_in_the_catalogue_is_used():
    families = tuple(re.findall(r'f"([\w.]+\.)\{', SOURCE))
    ids = {line_id.partition("/")[0] for line_id in CATALOGUE}  # "/2" is a second wording
    assert [n for n in ids if f'"{n}"' not in SOURCE and not n.startswith(families)] == []


def test_another_wording_takes_no_argument_that_its_line_lacks():
    for first, *others in WORDINGS.values():
        for other in others:
            assert set(ARGUMENT.findall(SAID[other])) <= set(ARGUMENT.findall(SAID[first]))


def test_a_line_is_its_id_and_arguments_and_reads_as_its_english():
    lost = line("people.loses", name="Ada", chips=1)
    assert (lost.id, lost.arguments["chips"], lost) == ("people.loses", 1, "Ada loses 1 chip.")


def test_names_are_phrases_of_their_own_and_stay_text():
    speech = speech_of(line("question.got_it", names=("Ada", "{name}. Dr", "Cleo")))
    assert [each.text for each in speech.phrases] == ["Ada", "{name}. Dr", "and Cleo", "got it."]


def test_an_answer_is_said_slowly_and_apart_from_its_lead_in():
    card = PeopleCard("SONG", (Part("Who?", "Cuba Gooding Jr."),))
    phrases = (Phrase("The answer:"), Phrase("Cuba Gooding Jr.", slow=True))
    assert speech_of(cards.answers(card)).phrases == phrases
    assert speech_of_text("The answer: Cuba Gooding Jr.").phrases == phrases


@pytest.mark.parametrize("say", ["shiv awn", "Siobhan=shiv awn"])
def test_a_cards_say_column_changes_what_is_heard_and_not_what_is_shown(say):
    speech = speech_of(cards.answers(PeopleCard("SONG", (Part("Who?", "Siobhan"),), say=say)))
    assert (speech.text, speech.phrases[-1].text) == ("The answer: Siobhan.", "shiv awn.")


@pytest.mark.parametrize(
    "path",
    [
        ("^Hollywood$",),
        ("without teams", "^3$"),
        ("^People$", "^4$"),
        ("quiz", "^2$"),
    ],
)
def test_all_that_the_box_says_in_a_whole_game_is_listed_ahead(box, path):
    choose(box, *path)
    Listener(box, Random(1), is_fussy=True).play()
    box.wait(30)
    choose_from_menu(box, "The scores")
    assert set(box.voice.phrases) - listed_ahead() == set()


def test_so_is_all_that_it_says_for_a_printed_board_and_in_its_menus(box):
    box.press("back")
    for entry in ("Volume", "timer", "track", "Hollywood cards", "begins", "decades", "difficulty"):
        choose(box, entry)
        for _ in range(10):
            box.press("right")
        box.press("back")
    choose(box, "address")
    choose(box, "printed board")
    while box.table.game.number < 10 or box.view()["phase"] != "answer":
        box.press("star")
    choose_from_menu(box, "Spell it")
    assert set(box.voice.phrases) - listed_ahead() == set()


def test_the_voice_is_given_the_names_and_the_next_card_of_each_pile_ahead(box):
    box.join("Ada", "Ben")
    box.act("Ada", "first", "Ada")
    box.act("Ada", "start", "people")
    box.act("Ada", "category", "JOCKS")
    box.wait(1)
    prepared = set(box.voice.prepared)
    box.act("Ada", "bet", 1)
    assert {Phrase("Ada"), *card_phrases(box.table.game.turn.card)} <= prepared
