"""How a word sounds, roughly."""

import re
from functools import lru_cache

# Spellings of one sound, applied in order. S stands for "sh" and "ch".
RESPELLINGS = tuple(
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"xx", "x"),
        (r"pf|ph", "f"),
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"(?<=[aeiou])gh(?=t|n|$)", ""),
        (r"(tz?)?sch|t?ch(?!r)|sh|cz|zh|ti(?=on)", "S"),
        (r"c(?=[eiy])|z", "s"),
        (r"ck|cq|que$|qu?|kw|c", "k"),
        (r"x", "ks"),
        (r"dj|dg", "j"),
        (r"(?<=.)h", ""),
        (r"eaux?|oa|oe$", "o"),
        (r"ew|ue$|ieu(ks)?$", "u"),
        (r"(?<=o)w|(?<=a)w(?![aeiouy])", ""),
        (r"ee|ea|ie|ey|y", "i"),
        (r"oo|ou", "u"),
        (r"(?<=[^aeiou])a([^aeiou])e$", r"ai\1"),
        (r"(?<=[^aeioul])le$", "el"),
        (r"(?<=..[^aeiou])e$", ""),
        (r"(.)\1+", r"\1"),
    )
)
# Other ways to say a spelling, most of them from other languages. Each is tried alone.
OTHER_SOUNDS = tuple(
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"(?<=[^aeiou])e$", "i"),
        (r"(?<=[^aeiou])e$", "ay"),
        (r"(?<=[^aeiou])e$", "a"),
        (r"ot$|aul[dt]$", "o"),
        (r"e[trz]$", "ay"),
        (r"er(?=[^aeiou])", "a"),
        (r"ic$", "ich"),
        (r"(?<!s)ch", "k"),
        (r"sch", "sk"),
        (r"(?<=u)gh", "h"),
        (r"g(?=[eiy])", "j"),
        (r"gn", "ny"),
        (r"cc?(?=[ei])", "ch"),
        (r"j", "h"),
        (r"j", "y"),
        (r"(?<=i)ll(?=[ao])", "y"),
        (r"w", "v"),
        (r"v$|(?<=e)v(?=e)", "f"),
        (r"(?<=e)ph", "v"),
        (r"^ju(?=a)", "w"),
        (r"^x", "z"),
        (r"^[hpt](?=[aeious])", ""),
        (r"zz?", "ts"),
        (r"oi", "wa"),
    )
)
BRITISH_SPELLINGS = tuple(
    (re.compile(pattern), american)
    for pattern, american in (
        (r"(?<=...)our", "or"),
        (r"(?<=[bt])re(?=s?$)", "er"),
        (r"(?<=...[iy])s(?=e|ation|ing)", "z"),
        (r"(?<=..)ence$", "ense"),
        (r"(?<=...)ogue$", "og"),
        (r"^aeroplane", "airplane"),
        (r"[ao]e(?=..)", "e"),
        (r"(?<=....)ll", "l"),
        (r"^grey", "gray"),
        (r"(?<=che)que", "ck"),
        (r"(?<=alumin)ium", "um"),
        (r"^tyre", "tire"),
        (r"^mould", "mold"),
        (r"^moust", "must"),
        (r"^pyj", "paj"),
        (r"(?<=jewel)ery", "ry"),
        (r"(?<=pl)ough", "ow"),
        (r"(?<=dra)ugh", "f"),
        (r"^kerb", "curb"),
        (r"mme$", "m"),
        (r"ph(?=ur|ate)", "f"),
    )
)
VOWELS = re.compile(r"[aeiou]+")


@lru_cache(maxsize=512)
def by_ear(word: str) -> str:
    """The same for most spellings of one sound, and never empty."""
    for pattern, sound in RESPELLINGS:
        word = pattern.sub(sound, word)
    return word or "-"


@lru_cache(maxsize=512)
def outline(word: str) -> str:
    """Its consonants and syllables, which people remember when they forget the vowels."""
    return VOWELS.sub("a", by_ear(word))


def consonants(word: str) -> str:
    return VOWELS.sub("", by_ear(word)).replace("v", "f")


def starts_alike(word: str, other: str) -> bool:
    return outline(word)[0] == outline(other)[0]


@lru_cache(maxsize=128)
def as_american(word: str) -> str:
    for pattern, american in BRITISH_SPELLINGS:
        word = pattern.sub(american, word)
    return word


@lru_cache(maxsize=64)
def sayings(word: str) -> frozenset[str]:
    """The word, and respellings of how else it may be said, as "bardo" for Bardot."""
    return frozenset({word, *(pattern.sub(sound, word) for pattern, sound in OTHER_SOUNDS)})
