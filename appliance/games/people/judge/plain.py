"""Turns text into plain words: no case, accents or punctuation, with numbers and signs kept."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from appliance.games.people.judge.numbers import is_number, other_notations, with_digits
from appliance.games.people.judge.vocabulary import OTHER_NAMES, SHORT_FORMS, SIGNS, SOUNDED_OUT

Words = Sequence[str]

# Those that Unicode does not split into a base and an accent.
LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
CHARACTERS = LETTERS | str.maketrans(
    dict.fromkeys("'’‘`´ʻ", "")
    | dict.fromkeys("−–—", "-")
    | {"&": " and ", "%": " percent ", "°": " degrees ", "£": " pounds ", "€": " euros "}
    | {"♯": "#", "♭": " flat ", "π": " pi ", "√": " root ", "×": " x ", "÷": "/"}
    | {"=": " equals ", "<": " less than ", ">": " more than "}
    # Unicode would run these into the digit before them.
    | {"²": " 2 ", "³": " 3 "}
    | {fraction: f" {fraction}" for fraction in "½⅓⅔¼¾⅕⅛⅜⅝⅞"}
)
# Applied in order.
REWRITES = tuple(
    (re.compile(pattern), words)
    for pattern, words in (
        (r"⁄", "/"),
        (r"(?<=\d),(?=\d{3}\b)|(?<=\d) (?=000\b)", ""),
        (r"(?<=\d)\.(?=\d\d ?[ap]m\b)", ":"),
        (r"(?<=\d)(st|nd|rd|th|:00)\b", ""),
        (r"(?<=\d),(?=\d\d?\b)", "."),
        (r"(?<![\w.])\.(?=\d)", "0."),
        (r"(?<!\S)-(?=\$?\d)|^- (?=\d)", " minus "),
        (r"(\d+) (degrees )?below( zero)?$", r"minus \1"),
        (r"(?<=[a-z])\$|\$(?=[a-z])", "s"),
        (r"\$", " dollars "),
        (r"\b([a-z]|ab) ?-(ve)?\s*$|\b([a-z]|ab)-(?= )", r"\1\3 minus "),
        (r"(?<=\w) ?\+ ?(?=\w\w)(?!ve\b)", " and "),
        (r"\+(ve\b)?", " plus "),
        (r"\b([a-z]) ?#", r"\1 sharp "),
        (r"\b([a-z])\*(?!\w)", r"\1 star "),
    )
)
DIGIT_OR_SIGN = re.compile(r"[-+#*$\d]")
SIGNED_LETTER = re.compile(r"([a-z]|ab)\+?")
WORD = re.compile(r"\d+(?:[./]\d+)?|[^\W\d_]+")


def spelt_words(text: str) -> list[str]:
    """The words as they were typed, with symbols spelt out."""
    text = text.casefold().translate(CHARACTERS).strip()
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text).casefold().translate(CHARACTERS)
        text = "".join(c for c in decomposed if not unicodedata.combining(c))
    if DIGIT_OR_SIGN.search(text):
        for pattern, words in REWRITES:
            text = pattern.sub(words, text)
    return WORD.findall(text)


@lru_cache(maxsize=256)
def plain_words(text: str) -> tuple[str, ...]:
    """The words that count: no "the", numbers as digits, and signs joined to what they mark."""
    spelt = [full for word in spelt_words(text) for full in SHORT_FORMS.get(word, word).split("_")]
    words = [word for word in _with_signs(with_digits(spelt)) if word != "the"] or spelt
    if len(words) > 1 and words[0] in ("a", "an"):
        del words[0]
    pairs = pairwise([*words, ""])
    return tuple(word for word, after in pairs if not (word == "part" and is_number(after)))


@lru_cache(maxsize=128)
def spellings(text: str) -> frozenset[str]:
    """Ways to write it without spaces. Two texts that share one say the same."""
    spelt = spelt_words(text)
    plain = list(plain_words(text))
    ways = [spelt, plain, *other_notations(plain)]
    if spelt[:1] == ["the"]:
        ways.append(spelt[1:])
    if len(spelt) > 1:
        ways.append(with_digits([SOUNDED_OUT.get(word, word) for word in spelt], " "))
    if "/" in text:
        ways.append(spelt_words(text.replace("/", " ")))
    spelt_ways = frozenset(map(_run_together, ways)) - {""}
    return spelt_ways.union(*(names for names in OTHER_NAMES if names & spelt_ways))


def _run_together(words: list[str]) -> str:
    """Only a space between digits stays: 3 1 is not 31."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _with_signs(words: list[str]) -> list[str]:
    """Makes one word of -12, O-, F# or C++."""
    result: list[str] = []
    for word, after in pairwise([*words, ""]):
        before = result[-1] if result else ""
        follows_article = before == "a" and after not in ("", "major", "minor")  # a sharp knife
        if word in SIGNS and SIGNED_LETTER.fullmatch(before) and not follows_article:
            result[-1] += SIGNS[word]
        elif is_number(word) and SIGNS.get(before) == "-":
            result[-1] = f"-{word}"
        elif is_number(word) and result == ["plus"]:
            result[-1] = word
        else:
            result.append(word)
    return result
