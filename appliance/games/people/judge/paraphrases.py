"""Answers that are put in the player's own words."""

from collections.abc import Sequence
from itertools import combinations

from appliance.games.people.judge.dates import fit_time
from appliance.games.people.judge.dictionary import is_ordinary_word, is_proper_name
from appliance.games.people.judge.forms import is_copied
from appliance.games.people.judge.likeness import is_plural_of
from appliance.games.people.judge.measures import UNITS
from appliance.games.people.judge.numbers import numbers_in
from appliance.games.people.judge.plain import Words, plain_words
from appliance.games.people.judge.question import QuestionReading
from appliance.games.people.judge.readings import CHOICE, avoids_answering, count_listed
from appliance.games.people.judge.vocabulary import (
    COUNTRIES,
    FILLERS,
    LEAD_INS,
    LINKS,
    NO,
    PASSES,
    RELATIVES,
    TOWNS,
    WORKS,
    YES,
)


def is_described(
    given: str, accepted: Sequence[str], refused: Sequence[str], question: QuestionReading
) -> bool:
    """Whether an accepted answer stands whole among words that leave it the same thing.

    So "a giant bunny" and "99 red balloons" do, but not "sea lion" or "Batman Returns".
    """
    typed = plain_words(given)
    is_exacting = question.asks_for in WORKS or question.asks_several or question.asks_spelling
    if is_exacting or question.wants_person(accepted[0]) or is_copied(typed, question):
        return False
    if count_listed(given) > 1:
        return False
    forms = {"".join(plain_words(form)) for form in accepted}
    known = question.words.union(*map(plain_words, accepted))
    misleading = RELATIVES.union(*map(plain_words, refused)) - known - FILLERS
    if misleading.intersection(typed):
        return False
    if _is_count(typed, forms, question):
        return True
    for start, end in combinations(range(len(typed) + 1), 2):
        words = "".join(typed[start:end])
        is_answer = any(words == form or is_plural_of(words, form) for form in forms)
        if is_answer and _leads_in(typed[:start]) and _follows(typed[end:], known, question):
            return True
    return False


def may_be_paraphrase(given: str, answer: str, question: QuestionReading) -> bool:
    """A name or a number has no synonyms, but "sofa" and "he can fly" can be put in other words."""
    typed = [word for word in plain_words(given) if word not in FILLERS]
    wanted = [word for word in plain_words(answer) if word not in FILLERS]
    if question.asks_order or question.asks_name:
        return False
    is_name = answer[1:] != answer[1:].lower() and not answer.isupper()
    if is_name or numbers_in(wanted) or not _is_everyday(wanted) or not typed:
        return False
    if not _is_everyday(typed) and not _may_be_short_for(typed, wanted):
        return False
    if "where" in question.words and all(map(is_proper_name, (*typed, *wanted))):
        return False  # Turkey for China
    if fit_time(given, answer) is not None:
        return False
    if set(typed) <= PASSES | YES | NO or is_copied(typed, question) or CHOICE.search(given):
        return False
    if set(wanted) <= set(typed) and avoids_answering(given, answer):
        return False  # "not a sofa"
    return len(typed) > 1 or not question.asks_plain_kind


def _leads_in(words: Words) -> bool:
    """Any other word just before a noun can make another thing of it."""
    return not words or (words[-1] in LEAD_INS and not numbers_in(words))


def _follows(words: Words, known: frozenset[str], question: QuestionReading) -> bool:
    """A remark may follow, or a town's country. Another noun may make another thing."""
    if set(words) <= known or (words[0] in LINKS and not numbers_in(words)):
        return True
    return question.asks_for in TOWNS and "".join(words) in COUNTRIES


def _is_count(typed: Words, forms: set[str], question: QuestionReading) -> bool:
    """As "99 red balloons", where the number alone is wanted."""
    number, *things = typed
    is_measure = any(word.removesuffix("s") in UNITS for word in things)
    is_wanted = "many" in question.words and number.isdecimal() and number in forms
    return is_wanted and not is_measure and not numbers_in(things)


def _may_be_short_for(typed: Words, wanted: Words) -> bool:
    """As TV and CO2 are."""
    return len("".join(typed)) <= 3 and typed[0][0] == wanted[0][0]


def _is_everyday(words: Words) -> bool:
    """Whether they are mostly words that need no capital."""
    count = sum(len(word) > 2 and is_ordinary_word(word) for word in words)
    return count > 0 and 2 * count >= len(words)
