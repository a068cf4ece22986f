"""Judges an answer to a card that is not in English. What needs a dictionary goes to the table."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, Indel
from text_to_num import alpha2digit

from appliance.games.people.judge.answers import BRACKETS, SLASH
from appliance.games.people.judge.dictionary import is_ordinary_word, is_proper_name
from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.numbers import numbers_in
from appliance.games.people.judge.plain import LETTERS, Words


class SmallWords(NamedTuple):
    """Those of one language, without accents."""

    articles: str = ""
    either: str = ""  # "or"
    who: str = ""


SMALL_WORDS = {
    "de": SmallWords("der die das den dem ein eine", "oder", "wer wen wem"),
    "es": SmallWords("el la los las un una", "o u", "quien"),
    "fr": SmallWords("le la les l un une", "ou", "qui"),
    "it": SmallWords("il lo la i gli le l un una", "o oppure", "chi"),
    "nl": SmallWords("de het een", "of", "wie"),
    "pl": SmallWords("", "lub albo czy", "kto"),
    "pt": SmallWords("o a os as um uma", "ou", "quem"),
}
ACCENT = re.compile("[\u0300-\u036f]")
WORD = re.compile(r"(?<!\S)-\d[\d.]*|\d+(?:\.\d+)?|[^\s\d!\"$%&-/:-@\[-`{-¿‐-‧、。]+|[+]")
SHORTEST_WITH_A_SLIP = 6  # letters; a shorter word with a slip is too often another word
LEAST_LIKENESS = 65  # of 100


def fit_in_language(
    question: str, answers: Sequence[str], given: str, wrong: Sequence[str], language: str
) -> Fit:
    """`language` is a code such as "es" or "pt-br"."""
    language = language.partition("-")[0]
    bare = [BRACKETS.sub(" ", answer) for answer in answers]
    forms = [*answers, *bare, *(each for answer in bare for each in SLASH.split(answer))]
    spellings = _spellings(given, language)
    for texts, fit in ((forms, Fit.RIGHT), (wrong, Fit.WRONG)):
        if any(spellings & _spellings(text, language) for text in texts):
            return fit
    if not spellings:
        return Fit.WRONG
    asks_who = _split(question)[:1] in ([word] for word in _small_words(language).who.split())
    fit = max((_fit_form(given, form, language, asks_who) for form in forms), default=Fit.WRONG)
    is_wrong_choice = any(_fit_form(given, each, language, asks_who) == Fit.RIGHT for each in wrong)
    return Fit.WRONG if is_wrong_choice and fit != Fit.RIGHT else fit


def _fit_form(given: str, answer: str, language: str, asks_who: bool) -> Fit:
    typed, wanted = _words(given, language), _words(answer, language)
    numbers, wanted_numbers = set(numbers_in(typed)), set(numbers_in(wanted))
    if numbers and wanted_numbers and numbers.isdisjoint(wanted_numbers):
        is_same_form = len(typed) == len(numbers) or len(wanted) == len(wanted_numbers)
        return Fit.WRONG if is_same_form or set(typed) & set(wanted) else Fit.UNSURE
    if set(_small_words(language).either.split()) & set(typed[1:-1]) - set(wanted):
        return Fit.WRONG  # two guesses
    surnames = [wanted[start:] for start in range(1, len(wanted)) if _is_person(answer, asks_who)]
    if numbers == wanted_numbers and any(_is_slip(typed, each) for each in (wanted, *surnames)):
        return Fit.RIGHT
    is_alike = fuzz.partial_ratio(" ".join(typed), " ".join(wanted)) >= LEAST_LIKENESS
    if is_alike or any(len(word) > 3 for word in set(typed) & set(wanted)):
        return Fit.UNSURE
    return Fit.WRONG if _is_name(answer, language, asks_who) else Fit.UNSURE


def _is_slip(typed: Words, wanted: Words) -> bool:
    """The same, or with a letter added, dropped or swapped. An ending may carry meaning."""
    one, other = " ".join(typed), " ".join(wanted)
    if len(other) < SHORTEST_WITH_A_SLIP or (one[:1], one[-1:]) != (other[0], other[-1]):
        return one == other
    is_swap = sorted(one) == sorted(other) and OSA.distance(one, other) == 1
    return is_swap or Indel.distance(one, other) <= 1


def _is_person(answer: str, asks_who: bool) -> bool:
    words = answer.split()
    has_names_only = all(word[0].isupper() or word in ("de", "da", "van", "von") for word in words)
    return asks_who and has_names_only and not words[-1].isupper()


def _is_name(answer: str, language: str, asks_who: bool) -> bool:
    """A name has no synonyms. Many are written alike in every language, so the word list helps."""
    words = _words(answer, language)
    has_inner_capital = language != "de" and any(word.istitle() for word in answer.split()[1:])
    is_known = any(len(w) > 3 and is_proper_name(w) and not is_ordinary_word(w) for w in words)
    return bool(words) and (_is_person(answer, asks_who) or has_inner_capital or is_known)


def _spellings(text: str, language: str) -> set[str]:
    """Two texts that share one say the same."""
    ways = (" ".join(_split(text)), " ".join(_words(text, language)))
    return {re.sub(r"(?<!\d) | (?!\d)", "", way) for way in ways} - {""}


def _words(text: str, language: str) -> list[str]:
    """With no opening article, and with numbers as digits where text2num knows the language."""
    first, *rest = re.split(r"[\s'’]+", text.strip())
    if rest and first.casefold() in _small_words(language).articles.split():
        text = " ".join(rest)
    with suppress(ValueError):
        text = alpha2digit(text.lower(), language, 0)
    return _split(text)


def _split(text: str) -> list[str]:
    """Without case, accents or punctuation. 1.000 is a thousand, and 2,5 is 2.5."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("−", "-").translate(LETTERS))
    text = re.sub(r"(?<=\d)[. ](?=\d{3}\b)", "", ACCENT.sub("", text))
    return WORD.findall(re.sub(r"(?<=\d),(?=\d)", ".", text))


def _small_words(language: str) -> SmallWords:
    return SMALL_WORDS.get(language, SmallWords())
