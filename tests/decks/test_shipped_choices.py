"""Holds the wrong choices of the shipped People questions to what a program can check."""

import re
from collections import Counter
from itertools import combinations, permutations

import pytest
from rapidfuzz import fuzz

from appliance.decks.shipped import shipped_decks
from appliance.games.people.judge import judge
from appliance.games.people.judge.numbers import with_digits
from appliance.games.people.judge.plain import spelt_words
from appliance.games.people.judge.sounds import by_ear

DECKS = {deck.name: deck for deck in shipped_decks() if deck.people}
CARDS = [card for deck in DECKS.values() for card in deck.people]
PARTS = [part for card in CARDS for part in card.parts]


def plain(text):
    return re.sub(r"^(the|an?) ", "", " ".join(spelt_words(text)))


def sound(text):
    return "".join(by_ear(word) for word in plain(text).split())


def number(text):
    digits = " ".join(with_digits(spelt_words(text)))
    return int(digits) if digits.isdigit() else None


def choices(part):
    return (part.answer, *part.wrong)


def test_every_part_has_two_short_wrong_choices_and_no_choice_twice():
    assert [part for part in PARTS if len(part.wrong) != 2] == []
    assert [part for part in PARTS if len(set(map(plain, choices(part)))) != 3] == []
    assert [wrong for part in PARTS for wrong in part.wrong if len(wrong) > 32] == []


def test_the_judge_calls_no_wrong_choice_right_that_looks_like_an_answer():
    # The judge is too slow to be given all 8,000.
    alike = [
        (part, wrong)
        for part in PARTS
        for wrong in part.wrong
        if any(fuzz.partial_ratio(wrong.lower(), each.lower()) > 65 for each in part.answers)
    ]
    assert alike
    for part, wrong in alike:
        assert judge(part.question, part.answers, wrong) != "right", (part, wrong)


def test_no_card_names_one_of_its_wrong_choices():
    for card in CARDS:
        text = f" {' '.join(spelt_words(' '.join(part.question for part in card.parts)))} "
        named = [each for part in card.parts for each in part.wrong if f" {plain(each)} " in text]
        assert named == [], card


def test_no_part_offers_the_answer_to_the_other_part_of_its_card():
    for card in CARDS:
        for part, other in permutations(card.parts, 2):
            assert set(map(plain, part.wrong)).isdisjoint(map(plain, other.answers)), card


def test_no_two_choices_of_a_part_sound_alike():
    # Years and other figures look alike to this measure, and are told apart when spoken.
    worded = (part for part in PARTS if not part.answer[0].isdigit())
    pairs = (pair for part in worded for pair in combinations(map(sound, choices(part)), 2))
    assert [pair for pair in pairs if fuzz.ratio(*pair) >= 80] == []


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("extreme", [max, min])
def test_the_answer_is_the_longest_or_shortest_choice_at_most_two_times_in_five(name, extreme):
    parts = [part for card in DECKS[name].people for part in card.parts]
    wins = 0
    for part in parts:
        lengths = [len(choice) for choice in choices(part)]
        if len(part.answer) == extreme(lengths):
            wins += 1 / lengths.count(len(part.answer))  # a tie leaves a guess
    assert wins / len(parts) <= 0.4


def test_a_right_number_is_lowest_middle_and_highest_about_equally_often():
    numbers = [[number(choice) for choice in choices(part)] for part in PARTS]
    places = Counter(sorted(each).index(each[0]) for each in numbers if None not in each)
    shares = [places[place] / places.total() for place in range(3)]
    assert shares == pytest.approx([1 / 3] * 3, abs=0.07)


@pytest.mark.parametrize("name", DECKS)
def test_no_wrong_choice_comes_more_than_twelve_times_in_a_deck(name):
    parts = [part for card in DECKS[name].people for part in card.parts]
    times = Counter(plain(wrong) for part in parts for wrong in part.wrong)
    assert [wrong for wrong, count in times.items() if count > 12] == []
