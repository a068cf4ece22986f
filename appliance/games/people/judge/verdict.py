"""Right, wrong or unsure."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from appliance.games.people.judge.answers import AnswerReading
from appliance.games.people.judge.dictionary import is_proper_name, is_real_word
from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.forms import fit_form, is_copied
from appliance.games.people.judge.numbers import number_names_near, numbers_in
from appliance.games.people.judge.other_languages import fit_in_language
from appliance.games.people.judge.paraphrases import is_described, may_be_paraphrase
from appliance.games.people.judge.plain import plain_words, spellings, spelt_words
from appliance.games.people.judge.question import QuestionReading
from appliance.games.people.judge.readings import CHOICE, without_hedges, without_pronoun
from appliance.games.people.judge.vocabulary import FILLERS, NO, WORKS, YES

Verdict = Literal["right", "wrong", "unsure"]
VERDICTS: dict[Fit, Verdict] = {
    Fit.WRONG: "wrong",
    Fit.UNSURE: "unsure",
    Fit.SURELY_WRONG: "wrong",
    Fit.RIGHT: "right",
}
# An essay is no answer, and would be slow to compare.
MOST_WORDS = 24
MOST_CHARACTERS = 300
MOST_WORDS_IN_A_NUMBER = 6


def judge(
    question: str,
    answers: Sequence[str],
    given: str,
    wrong: Sequence[str] = (),
    language: str = "",
) -> Verdict:
    """Judges what was typed against a card's accepted answers, the main one first.

    `wrong` are the card's wrong choices, and `language` its code, or nothing for English.
    It never raises: the table decides whatever the judge fails on.
    """
    try:
        return VERDICTS[best_fit(question, answers, given, wrong, language)]
    except Exception:
        return "unsure"


def best_fit(
    question: str,
    answers: Sequence[str],
    given: str,
    wrong: Sequence[str] = (),
    language: str = "",
) -> Fit:
    """The work behind `judge`, with no guard against failure."""
    if given.strip() and given.strip().casefold() in (each.strip().casefold() for each in answers):
        return Fit.RIGHT
    if len(given) > MOST_CHARACTERS:
        return Fit.WRONG
    if language:
        return fit_in_language(question, answers, given, wrong, language)
    return _fit_english(question, tuple(answers), given, tuple(wrong))


@lru_cache(maxsize=8)  # every side answers the same card, and each draft is judged
def _read_card(
    asked: str, answers: tuple[str, ...], wrong: tuple[str, ...]
) -> tuple[QuestionReading, AnswerReading]:
    question = QuestionReading.read(asked)
    return question, AnswerReading.read(answers, wrong, question)


@lru_cache(maxsize=32)
def _fit_english(asked: str, answers: tuple[str, ...], given: str, wrong: tuple[str, ...]) -> Fit:
    question, card = _read_card(asked, answers, wrong)
    accepted, refused = card.accepted, card.refused
    readings = without_hedges(given)
    if _is_among(readings, [*answers, *accepted]):
        return Fit.RIGHT
    is_readable = 0 < len(plain_words(given)) <= MOST_WORDS
    if not accepted or not is_readable or _is_among(readings, refused):
        return Fit.WRONG
    guesses = CHOICE.split(readings[-1])
    if all(_is_among([guess], accepted) for guess in guesses):
        return Fit.RIGHT  # "sofa or couch"
    fit = _fit_inexact(question, accepted, readings)
    if fit in (Fit.RIGHT, Fit.SURELY_WRONG):
        return fit
    is_doubtful = (
        fit == Fit.UNSURE
        or may_be_paraphrase(readings[-1], accepted[0], question)
        or _fits_any(readings, card.doubtful, question)
    )
    if not is_doubtful or _fits_any(readings, refused, question):
        return Fit.WRONG
    if fit == Fit.UNSURE and is_described(readings[-1], accepted, refused, question):
        return Fit.RIGHT
    return Fit.UNSURE


def _fits_any(readings: list[str], forms: Sequence[str], question: QuestionReading) -> bool:
    return any(fit_form(readings, form, question) == Fit.RIGHT for form in forms)


def _is_among(readings: Sequence[str], forms: Sequence[str]) -> bool:
    """Whether it is one of them, but for case, punctuation, spacing and notation."""
    typed = {spelling for reading in readings for spelling in spellings(reading)}
    return any(typed & spellings(form) for form in forms)


def _fit_inexact(question: QuestionReading, forms: list[str], readings: list[str]) -> Fit:
    typed, main_answer = plain_words(readings[-1]), plain_words(forms[0])
    if (fit := _fit_yes_or_no(typed, main_answer, question)) is not None:
        return fit
    if (fit := _fit_misspelt_number(readings[-1], forms, question)) is not None:
        return fit
    # In a title the pronoun counts: "My Girl" is not "Girl".
    if question.asks_for not in WORKS and _is_among([without_pronoun(readings[-1])], forms):
        return Fit.RIGHT
    if question.wants_person(forms[0]) and _is_first_name_alone(typed, main_answer):
        # Wrong even where a listed nickname ends in it, if this is surely a person.
        is_surely_person = question.asks_for == "person" or is_proper_name(typed[0])
        return Fit.SURELY_WRONG if is_surely_person else Fit.UNSURE
    fit = max(fit_form(readings, form, question) for form in forms)
    if fit in (Fit.WRONG, Fit.SURELY_WRONG):
        return fit
    if fit == Fit.UNSURE and _has_other_number(typed, main_answer):
        return Fit.WRONG  # even where a listed form leaves the number off
    if is_copied(typed, question):
        return Fit.SURELY_WRONG if set(typed).isdisjoint(main_answer) else Fit.UNSURE
    return Fit.UNSURE if question.asks_spelling else fit


def _fit_misspelt_number(given: str, forms: list[str], question: QuestionReading) -> Fit | None:
    """As "ninty nine". Where the slip makes another word, as "tow" does, the table decides."""
    forms = [form for form in forms if numbers_in(plain_words(form))]
    words = spelt_words(given)
    if not forms or question.asks_spelling or len(words) > MOST_WORDS_IN_A_NUMBER:
        return None
    for place, word in enumerate(words):
        for name in number_names_near(word):
            mended = " ".join([*words[:place], name, *words[place + 1 :]])
            if _fits_any([mended], forms, question):
                if not is_real_word(word):
                    return Fit.RIGHT
                if len(words) == 1:
                    return Fit.UNSURE
    return None


def _fit_yes_or_no(
    typed: Sequence[str], wanted: Sequence[str], question: QuestionReading
) -> Fit | None:
    """Nothing, unless both are a yes or a no."""
    if len("".join(wanted)) == 1 and not {"true", "yes"} & question.words:
        return None  # F may be a note, or a grade
    said, meant = _yes_or_no(typed), _yes_or_no(wanted)
    if said is None or meant is None:
        return None
    return Fit.RIGHT if said == meant else Fit.WRONG


def _yes_or_no(words: Sequence[str]) -> bool | None:
    said = set(words) - FILLERS
    if said == {"not", "true"} or (said and said <= NO):
        return False
    if said and said <= YES:
        return True
    return None


def _is_first_name_alone(typed: Sequence[str], name: Sequence[str]) -> bool:
    return len(typed) == 1 and typed[0] == name[0] != name[-1]


def _has_other_number(typed: Sequence[str], wanted: Sequence[str]) -> bool:
    """As Elizabeth II has, for Elizabeth I."""
    numbers, wanted_numbers = set(numbers_in(typed)), set(numbers_in(wanted))
    shares_a_word = not set(typed).isdisjoint(wanted)
    return bool(numbers and wanted_numbers) and numbers.isdisjoint(wanted_numbers) and shares_a_word
