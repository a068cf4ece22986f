"""Holds the shipped decks to every count and rule that a program can check."""

import re
import unicodedata
from collections import Counter
from itertools import combinations, pairwise

import pytest
from rapidfuzz import fuzz

from appliance.decks.card import BACKS, CATEGORIES, DIFFICULTIES, ERAS
from appliance.decks.reader import read_deck
from appliance.decks.shipped import shipped_decks
from appliance.games.people.judge import judge
from appliance.games.people.judge.plain import spelt_words
from tests.support.sheets import as_csv

DECKS = {deck.name: deck for deck in shipped_decks()}
PEOPLE = [card for deck in DECKS.values() for card in deck.people]
HOLLYWOOD = [card for deck in DECKS.values() for card in deck.hollywood]
PROMPTS = [prompt for card in HOLLYWOOD for prompt in card.prompts]
PARTS = [part for card in PEOPLE for part in card.parts]
KINDS = {
    "starbox": {"single": 66, "double": 66, "speed": 30},
    "kids": {"single": 82, "double": 82, "speed": 36},
    "anything": {"single": 163, "double": 163, "speed": 74},
    "classics": {"single": 65, "double": 65, "speed": 30},
}
WILL_DATE = re.compile(
    r"\b(currently|to date|so far|all[- ]time|still holds|latest|most recent|nowadays"
    r"|reportedly|allegedly|rumou?red)\b",
    re.IGNORECASE,
)


def plain(text):
    return re.sub(r"^(the|an?) ", "", " ".join(spelt_words(text)))


def without_accents(text):
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


@pytest.mark.parametrize("name", KINDS)
def test_each_deck_has_its_count_of_each_hollywood_kind_with_backs_spread_evenly(name):
    assert Counter(card.kind for card in DECKS[name].hollywood) == KINDS[name]
    for kind in KINDS[name]:
        cards = [card for card in DECKS[name].hollywood if card.kind == kind]
        backs = Counter(card.back for card in cards)
        assert set(backs) == set(BACKS)
        assert max(backs.values()) - min(backs.values()) <= 1
        assert {len(card.prompts) for card in cards} == {1 if kind == "single" else 2}


def test_no_prompt_comes_twice_in_any_deck_and_each_has_ten_examples():
    asked = Counter(plain(prompt.question) for prompt in PROMPTS)
    assert [question for question, times in asked.items() if times > 1] == []
    assert [p.question for p in PROMPTS if len(set(map(plain, p.examples))) < 10] == []


@pytest.mark.parametrize("name", ["kids", "classics", "anything"])
def test_no_three_words_open_more_than_a_fifth_of_the_prompts(name):
    prompts = [prompt for card in DECKS[name].hollywood for prompt in card.prompts]
    openings = Counter(tuple(spelt_words(prompt.question)[:3]) for prompt in prompts)
    assert max(openings.values()) <= len(prompts) / 5


def test_there_is_one_alphabet_card_and_each_note_is_where_it_applies():
    (alphabet,) = (card for card in HOLLYWOOD if "alphabet" in card.prompts[0].rules)
    assert (alphabet.kind, len(alphabet.prompts[0].examples)) == ("single", 26)
    for prompt in PROMPTS:
        assert ("initial" in prompt.rules) == ("first or last name starts" in prompt.question)
        assert "actor" not in prompt.rules or "actor" in prompt.question
        if "word" in prompt.rules and '"' in prompt.question:
            words = [word.strip(",.").lower() for word in re.findall(r'"([^"]+)"', prompt.question)]
            assert all(any(word in each.lower() for word in words) for each in prompt.examples)


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_starbox_category_has_500_questions_spread_over_eras_and_difficulties(category):
    cards = [card for card in DECKS["starbox"].people if card.category == category]
    assert len(cards) == 500
    assert sum(len(card.parts) == 2 for card in cards) >= 50
    assert {(c.era, c.difficulty) for c in cards} == {(e, d) for e in ERAS for d in DIFFICULTIES}
    assert min(Counter(card.era for card in cards).values()) >= 40
    shares = [sum(card.difficulty == each for card in cards) / 500 for each in DIFFICULTIES]
    assert shares == pytest.approx([0.4, 0.4, 0.2], abs=0.03)


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_kids_category_has_100_short_easy_questions_that_pass_any_decade(category):
    cards = [card for card in DECKS["kids"].people if card.category == category]
    assert len(cards) == 100
    assert 8 <= sum(len(card.parts) == 2 for card in cards) <= 15
    assert {(card.era, card.difficulty) for card in cards} == {("", "easy")}
    assert [p for card in cards for p in card.parts if len(p.question.split()) > 20] == []


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_world_category_has_100_questions_of_every_difficulty(category):
    cards = [card for card in DECKS["world"].people if card.category == category]
    assert len(cards) == 100
    assert {card.era for card in cards} <= set(ERAS)
    shares = [sum(card.difficulty == each for card in cards) / 100 for each in DIFFICULTIES]
    assert shares == pytest.approx([0.4, 0.4, 0.2], abs=0.05)


def test_every_question_asks_for_one_short_answer_in_words_that_will_not_date():
    assert [part for part in PARTS if len(part.answer) > 32] == []
    assert [part for part in PARTS if not part.question.rstrip('"').endswith("?")] == []
    assert [part for part in PARTS if WILL_DATE.search(part.question)] == []


def test_no_card_holds_either_of_its_answers():
    for card in PEOPLE:
        text = f" {' '.join(spelt_words(' '.join(part.question for part in card.parts)))} "
        answers = [plain(answer) for part in card.parts for answer in part.answers]
        assert [answer for answer in answers if answer and f" {answer} " in text] == [], card


@pytest.mark.parametrize("name", ["starbox", "kids", "world"])
def test_no_answer_comes_more_than_eight_times_and_no_opening_more_than_sixty(name):
    parts = [part for card in DECKS[name].people for part in card.parts]
    assert max(Counter(plain(part.answer) for part in parts).values()) <= 8
    assert max(Counter(tuple(spelt_words(part.question)[:4]) for part in parts).values()) <= 60


def test_a_name_with_accents_has_them_on_every_card():
    texts = [text for part in PARTS for text in (part.question, part.answer)]
    texts += [text for prompt in PROMPTS for text in (prompt.question, *prompt.examples)]
    pairs = {pair for text in texts for pair in pairwise(re.findall(r"\w+", text))}
    names = {" ".join(pair) for pair in pairs if all(word.istitle() for word in pair)}
    accented = {name for name in names if not name.isascii()}
    assert {without_accents(name) for name in accented} & names == set()


def test_each_reworded_card_is_in_the_deck_and_its_former_wording_is_not():
    starbox = DECKS["starbox"]
    keys = {card.key for card in (*starbox.people, *starbox.hollywood)}
    former = set(starbox.former_keys.values())
    assert set(starbox.former_keys) <= keys
    assert former & keys == set()
    assert len(former) == len(starbox.former_keys) > 0


def test_no_two_cards_with_one_answer_ask_much_the_same_in_any_deck():
    firsts = [card.parts[0] for card in PEOPLE]
    assert len({plain(part.question) for part in firsts}) == 4200
    by_answer = {}
    for part in firsts:
        by_answer.setdefault(plain(part.answer), []).append(plain(part.question))
    pairs = (pair for questions in by_answer.values() for pair in combinations(questions, 2))
    assert [pair for pair in pairs if fuzz.token_set_ratio(*pair) > 80] == []


def test_the_judge_accepts_every_cards_own_answers_and_refuses_its_neighbours():
    for part, other in zip(PARTS, PARTS[7:], strict=False):
        for answer in part.answers:
            assert judge(part.question, part.answers, answer.lower()) == "right"
        if not set(spelt_words(other.answer)) & set(spelt_words(" ".join(part.answers))):
            assert judge(part.question, part.answers, other.answer) != "right", (part, other)


@pytest.mark.parametrize(("game", "cards"), [("people", PEOPLE), ("hollywood", HOLLYWOOD)])
def test_the_shipped_cards_export_and_import_back_unchanged(game, cards):
    reading = read_deck(as_csv(game, cards).encode())
    assert (reading.game, list(reading.cards)) == (game, cards)
