"""How well one typed word fits a wanted one, allowing for thumbs and for spelling by ear."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from appliance.games.people.judge.dictionary import is_ordinary_word, is_proper_name, is_real_word
from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.sounds import (
    VOWELS,
    as_american,
    by_ear,
    consonants,
    outline,
    sayings,
)
from appliance.games.people.judge.vocabulary import SHORT_FORMS

NEAR = 0.65  # a word this close to another may be an attempt at it
VERY_NEAR = 0.9  # and one this close surely is
ENDING = re.compile(r"(?<=.{4})(ing|ed|ers?|ous|e?ty|ness|ion|ian|ish|ese|is[mt]|al|ic|[ensy])$")


@lru_cache(maxsize=256)
def fit_word(typed: str, wanted: str) -> Fit:
    """Right, unsure or wrong. Numbers and words with signs must be exact."""
    if typed == wanted:
        return Fit.RIGHT
    shorter, longer = sorted((typed, wanted), key=len)
    if not (typed + wanted).isalpha() or len(shorter) < 2 or len(longer) > 2 * len(shorter):
        return Fit.WRONG
    if is_plural_of(longer, shorter) and len(shorter) > 2:
        return Fit.RIGHT
    if len(shorter) > 3 and as_american(typed) == as_american(wanted):
        return Fit.RIGHT
    if len(longer) > 2 and by_ear(typed) == by_ear(wanted):
        # Spelling tells too little of sound to take beer for bear.
        are_both_words = is_ordinary_word(typed) and is_ordinary_word(wanted)
        return Fit.UNSURE if are_both_words and not is_proper_name(wanted) else Fit.RIGHT
    if len(shorter) == 2:
        return Fit.WRONG
    if is_real_word(typed):
        return _fit_real_word(typed, wanted)
    return _fit_misspelling(typed, wanted)


def fit_one_slip(typed: Sequence[str], wanted: Sequence[str]) -> Fit:
    """Several words with one slip among them. The rest vouch for even a short word."""
    if len(typed) != len(wanted) or len(wanted) < 2:
        return Fit.WRONG
    changed = [pair for pair in zip(typed, wanted, strict=True) if pair[0] != pair[1]]
    if len(changed) != 1:
        return Fit.WRONG
    word, meant = changed[0]
    if OSA.distance(word, meant) > 1 or len(meant) < 2 or not (word + meant).isalpha():
        return Fit.WRONG
    if word in SHORT_FORMS and meant in SHORT_FORMS:
        return Fit.WRONG  # Sr. is no slip for Jr.
    return Fit.UNSURE if is_real_word(word) or len(word) == 1 else Fit.RIGHT


def is_plural_of(plural: str, word: str) -> bool:
    if word.endswith(("s", "x", "h", "o")) and plural == word + "es":
        return True
    return plural in (word + "s", word.removesuffix("y") + "ies", word.removesuffix("f") + "ves")


def closeness(typed: str, wanted: str) -> float:
    """From 0 to 1, by eye or by ear, whichever is closer."""
    by_eye = OSA.normalized_similarity(typed, wanted)
    return max(by_eye, OSA.normalized_similarity(by_ear(typed), by_ear(wanted)))


def _fit_real_word(typed: str, wanted: str) -> Fit:
    """The player may have meant this other word, or their phone may have put it in."""
    if OSA.distance(typed, wanted) == 1 and len(wanted) > 4:
        is_other_vowel = VOWELS.sub("a", typed) == VOWELS.sub("a", wanted)  # Columbia, Colombia
        return Fit.RIGHT if is_other_vowel and len(wanted) > 6 else Fit.UNSURE
    if not is_real_word(wanted) and closeness(typed, wanted) >= NEAR:
        return Fit.UNSURE
    sounds_near = outline(typed) in map(outline, sayings(wanted))
    shares_stem = ENDING.sub("", typed) == ENDING.sub("", wanted)  # Egypt, Egyptian
    return Fit.UNSURE if sounds_near or shares_stem else Fit.WRONG


def _fit_misspelling(typed: str, wanted: str) -> Fit:
    """What was typed is no word, so it is an attempt at something."""
    if _is_one_slip(typed, wanted):
        return Fit.RIGHT
    return max(_fit_by_ear(typed, saying) for saying in sayings(wanted))


def _is_one_slip(typed: str, wanted: str) -> bool:
    if OSA.distance(typed, wanted) > 1:
        return False
    if sorted(typed) == sorted(wanted) or len(wanted) >= 8:
        return True
    return len(wanted) >= 4 and typed[0] == wanted[0]  # a first letter often parts two names


def _fit_by_ear(typed: str, saying: str) -> Fit:
    close = closeness(typed, saying)
    has_same_outline = len(saying) > 4 and outline(typed) == outline(saying)
    if close >= VERY_NEAR or (close >= NEAR and has_same_outline):
        return Fit.RIGHT
    return Fit.UNSURE if close >= NEAR or consonants(typed) == consonants(saying) else Fit.WRONG
