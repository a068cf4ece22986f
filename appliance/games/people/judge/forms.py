"""How what was typed fits one form of an answer, by the rules for its kind."""

from collections.abc import Sequence

from appliance.games.people.judge.dates import fit_date, fit_time
from appliance.games.people.judge.dictionary import is_real_word
from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.likeness import fit_one_slip
from appliance.games.people.judge.measures import fit_measure
from appliance.games.people.judge.names import fit_name, has_other_title
from appliance.games.people.judge.numbers import numbers_in
from appliance.games.people.judge.phrases import fit_phrase
from appliance.games.people.judge.plain import plain_words, spelt_words
from appliance.games.people.judge.question import QuestionReading
from appliance.games.people.judge.readings import (
    avoids_answering,
    count_listed,
    without_description,
)
from appliance.games.people.judge.vocabulary import FILLERS, WORKS


def is_copied(typed: Sequence[str], question: QuestionReading) -> bool:
    """Whether it only repeats the question, where that does not offer a choice."""
    if "or" in question.words or numbers_in(typed):
        return False
    words = set(typed) - FILLERS
    return bool(words) and words <= question.words


def fit_form(readings: list[str], answer: str, question: QuestionReading) -> Fit:
    """How what was typed fits one accepted answer, with its hedges or without."""
    barest = readings[-1]
    if (amount_fit := _fit_amount(barest, answer, question)) is not None:
        return amount_fit
    if has_other_title(plain_words(barest), plain_words(answer)):
        return Fit.SURELY_WRONG
    if avoids_answering(barest, answer):
        return Fit.WRONG
    is_person = question.wants_person(answer)
    texts = {readings[0], barest}
    fit = max(_fit_text(text, answer, is_person, question) for text in texts)
    if fit == Fit.RIGHT:
        return fit
    if (slip_fit := _fit_slip(barest, answer)) != Fit.WRONG:
        return slip_fit
    undescribed = without_description(barest, is_person)
    if undescribed != barest:
        described_fit = _fit_text(undescribed, answer, is_person, question)
        if described_fit != Fit.WRONG:
            return described_fit
    return fit


def _fit_amount(given: str, answer: str, question: QuestionReading) -> Fit | None:
    """Nothing, unless both are dates, or times, or measures."""
    if question.asks_for in WORKS:
        return None  # 48 Hours is not Two Days
    fits = (fit_date(given, answer, question), fit_time(given, answer), fit_measure(given, answer))
    return next((fit for fit in fits if fit is not None), None)


def _fit_slip(given: str, answer: str) -> Fit:
    if numbers_in(plain_words(given)) != numbers_in(plain_words(answer)):
        return Fit.WRONG  # Henry VII is no slip for Henry VIII
    return fit_one_slip(spelt_words(given), spelt_words(answer))


def _fit_text(given: str, answer: str, is_person: bool, question: QuestionReading) -> Fit:
    typed, wanted = plain_words(given), plain_words(answer)
    if not typed:
        return Fit.WRONG
    if is_person and sorted(typed) == sorted(wanted):
        return Fit.RIGHT  # the surname first
    if (initials_fit := _fit_initials(typed, wanted, is_person)) != Fit.WRONG:
        return initials_fit
    listed = count_listed(given)
    is_list_of_guesses = listed > 1 and count_listed(answer) == 1
    if is_person and not is_list_of_guesses:
        return fit_name(typed, wanted, question)
    fit = fit_phrase(typed, wanted, question)
    # Two things may be a town and its country, but not two people or two films.
    is_surely_guesses = is_person or question.asks_for in WORKS or listed > 2
    if is_list_of_guesses and is_surely_guesses and fit != Fit.RIGHT:
        return Fit.WRONG
    return fit


def _fit_initials(typed: Sequence[str], wanted: Sequence[str], is_person: bool) -> Fit:
    """As JFK or NZ. Many people share two letters, and the card's own could stand for much."""
    if not _are_initials(typed, wanted):
        return Fit.UNSURE if _are_initials(wanted, typed) else Fit.WRONG
    if len(typed[0]) == 2:
        return Fit.UNSURE if is_person else Fit.RIGHT
    return Fit.UNSURE if is_real_word(typed[0]) else Fit.RIGHT


def _are_initials(short: Sequence[str], long: Sequence[str]) -> bool:
    if len(short) != 1 or len(short[0]) < 2 or not short[0].isalpha():
        return False
    of_all = "".join(word[0] for word in long)
    of_main_words = "".join(word[0] for word in long if word not in FILLERS)
    return short[0] in (of_all, of_main_words)
