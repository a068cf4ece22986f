"""How well one typed word fits a wanted one, allowing for thumbs and for spelling by ear."""

import re
from collections.abc import Sequence
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel

from appliance.games.people.judge.dictionary import is_ordinary_word, is_proper_name, is_real_word
from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.sounds import (
    VOWELS,
    as_american,
    by_ear,
    consonants,
    other_sayings,
    outline,
    starts_alike,
    syllables,
)
from appliance.games.people.judge.vocabulary import SHORT_FORMS

ENDING = re.compile(r"(?<=.{4})(ing|ed|ers?|ous|e?ty|ness|ion|ian|ish|ese|is[mt]|al|ic|[ensy])$")


@lru_cache(maxsize=256)
def fit_word(typed: str, wanted: str) -> Fit:
    """Right, unsure or wrong. Numbers and words with signs must be exact."""
    if typed == wanted:
        return Fit.RIGHT
    shorter, longer = sorted((typed, wanted), key=len)
    if not (typed + wanted).isalpha() or len(shorter) < 2 or len(longer) > 2 * len(shorter):
        return Fit.WRONG
    if closeness(typed, wanted) < 0.35:
        return Fit.WRONG
    if is_plural_of(longer, shorter) and len(shorter) > 2:
        return Fit.RIGHT
    if len(shorter) > 3 and as_american(typed) == as_american(wanted):
        return Fit.RIGHT
    if len(longer) > 2 and by_ear(typed) == by_ear(wanted):
        return _fit_same_sound(typed, wanted)
    if len(shorter) == 2:
        return Fit.UNSURE if outline(typed) == outline(wanted) and len(longer) > 2 else Fit.WRONG
    if len(longer) - len(shorter) > 1 and shorter in longer and outline(typed) != outline(wanted):
        return _fit_fragment(typed, wanted)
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


def _fit_same_sound(typed: str, wanted: str) -> Fit:
    """Spelling tells too little of sound to take beer for bear, or silicone for silicon."""
    are_both_words = is_ordinary_word(typed) and is_ordinary_word(wanted)
    return Fit.UNSURE if are_both_words and not is_proper_name(wanted) else Fit.RIGHT


def _fit_fragment(typed: str, wanted: str) -> Fit:
    """One word is part of the other."""
    is_most_of_it = closeness(typed, wanted) >= 0.75
    return Fit.UNSURE if is_most_of_it or _shares_stem(typed, wanted) else Fit.WRONG


def _fit_real_word(typed: str, wanted: str) -> Fit:
    """The player may have meant this other word, or their phone may have put it in."""
    close = closeness(typed, wanted)
    same_outline = outline(typed) in map(outline, {wanted, *other_sayings(wanted)})
    # Phones turn a name that they do not know into an ordinary word.
    may_be_corrected = is_ordinary_word(typed) and not is_ordinary_word(wanted)
    is_rare_name = not is_real_word(wanted)
    if may_be_corrected and is_rare_name and same_outline and close >= 0.55 and len(wanted) > 4:
        return Fit.RIGHT
    is_one_slip = OSA.distance(typed, wanted) == 1
    if is_one_slip and len(wanted) > 6 and VOWELS.sub("a", typed) == VOWELS.sub("a", wanted):
        return Fit.RIGHT  # Columbia for Colombia
    if (may_be_corrected or is_rare_name) and close >= 0.7:
        return Fit.UNSURE
    if (same_outline and close >= 0.5) or _shares_stem(typed, wanted):
        return Fit.UNSURE
    return Fit.UNSURE if is_one_slip and len(wanted) > 4 else Fit.WRONG


def _fit_misspelling(typed: str, wanted: str) -> Fit:
    """What was typed is no word, so it is an attempt at something."""
    if _is_one_slip(typed, wanted):
        return Fit.RIGHT
    sayings = (wanted, *other_sayings(wanted))
    if _sounds_the_same(typed, wanted, 0.55) or _is_slurred(typed, wanted):
        return Fit.RIGHT
    # Another way to say it is only a guess, so it must be met more closely.
    if any(_sounds_the_same(typed, saying, 0.7) for saying in sayings):
        return Fit.RIGHT
    if any(_sounds_near(typed, saying) for saying in sayings):
        return Fit.UNSURE
    has_same_shape = starts_alike(typed, wanted) and syllables(typed) == syllables(wanted)
    close_enough = 0.6 if has_same_shape else 0.75
    return Fit.UNSURE if closeness(typed, wanted) >= close_enough else Fit.WRONG


def _is_one_slip(typed: str, wanted: str) -> bool:
    if OSA.distance(typed, wanted) > 1:
        return False
    if sorted(typed) == sorted(wanted):
        return True
    if len(wanted) < 4:
        return False
    return len(wanted) >= 8 or typed[0] == wanted[0]  # a first letter often parts two names


def _sounds_the_same(typed: str, wanted: str, close_enough: float) -> bool:
    if by_ear(typed) == by_ear(wanted):
        return True
    is_long_enough = max(len(typed), len(wanted)) >= 5 and len(consonants(wanted)) >= 2
    same_outline = outline(typed) == outline(wanted)
    return is_long_enough and same_outline and closeness(typed, wanted) >= close_enough


def _is_slurred(typed: str, wanted: str) -> bool:
    """Whether a long word has only lost a syllable, or a long name a consonant."""
    length = max(len(typed), len(wanted))
    if length < 6 or by_ear(typed)[0] != by_ear(wanted)[0] or closeness(typed, wanted) < 0.7:
        return False
    if syllables(typed) > syllables(wanted):
        return False
    if _has_same_consonants(typed, wanted):
        return True
    # With an ordinary word, the result may be another word that the list lacks.
    is_long_name = length >= 9 and not is_ordinary_word(wanted)
    heard, meant = consonants(typed), consonants(wanted)
    return is_long_name and heard[-1:] == meant[-1:] and Indel.distance(heard, meant) <= length // 6


def _sounds_near(typed: str, wanted: str) -> bool:
    if _has_same_consonants(typed, wanted):
        return True
    is_long = len(outline(wanted)) >= 6
    return (
        is_long
        and starts_alike(typed, wanted)
        and OSA.distance(outline(typed), outline(wanted)) <= 1
    )


def _has_same_consonants(typed: str, wanted: str) -> bool:
    return metaphone(typed) == metaphone(wanted) or consonants(typed) == consonants(wanted)


def _shares_stem(typed: str, wanted: str) -> bool:
    """As anxious and anxiety do."""
    return ENDING.sub("", typed) == ENDING.sub("", wanted)
