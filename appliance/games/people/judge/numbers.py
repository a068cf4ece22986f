"""Writes each number one way, however it was typed. text2num reads the words."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from string import ascii_lowercase

from roman import toRoman
from text_to_num import alpha2digit

ROMAN = {toRoman(number).lower(): number for number in range(1, 50)}
# What text2num leaves as words.
UNREAD_NAMES = {"nil": "zero", "half": "1/2 ,", "quarter": "1/4 ,", "quarters": "fourths"}
FRACTION = re.compile(r"\b(an?|\d) (\d+)(?:rd|th)s?\b")
MULTIPLE = re.compile(r"(?<![\d/])(?:(\d+(?:\.\d+)?) )?(dozen|(?<=\d )10{2,})\b")
LONGEST_NAME = len("seventeenth")


def is_number(word: str) -> bool:
    return word.removeprefix("-")[:1].isdecimal()


def numbers_in(words: Iterable[str]) -> list[str]:
    return [word for word in words if is_number(word)]


def with_digits(words: list[str], between_groups: str = "") -> list[str]:
    """The same words with their numbers as digits.

    Groups that do not add up are written side by side, as in nineteen eighty-four, unless
    `between_groups` is a space, as a score needs.
    """
    text = " ".join(UNREAD_NAMES.get(word, word) for word in _with_numerals_read(words))
    text = re.sub(r"(?<=\d) (?=\d)", " , ", text)  # digits that were typed apart stay apart
    text = re.sub(r"\b(an?|one) (?=1/\d)", "", text)
    text = re.sub(r"1/2 , a (?=dozen|million)", "0.5 ", text)
    text = FRACTION.sub(_fraction, _read_names(text))
    text = re.sub(r"(?<=\d)(st|nd|rd|th)s?\b", "", MULTIPLE.sub(_multiple, text))
    text = re.sub(r"(?<=\d) oh? (?=\d)", " 0", text)
    text = re.sub(r"(?<=\d) (?=\d+\b(?!/))", between_groups, text)
    return [_tidied(word) for word in _with_parts_added(text.replace(",", "").split())]


def other_notations(words: list[str]) -> list[list[str]]:
    """0.75 for 75 percent, and 80s for the 1980s or the eighties."""
    text = " ".join(words)
    if share := re.fullmatch(r"([0-9.]+) percent", text):
        return [[_tidied(f"{Decimal(share[1]) / 100:f}")]]
    if text.endswith("ties"):
        text = _read_names(text.removesuffix("ies") + "y") + " s"
    if decade := re.fullmatch(r"(?:19 ?)?(\d0) s", text):
        return [[decade[1], "s"]]
    return []


def number_names_near(word: str) -> set[str]:
    """The names of numbers that are one slip from this word, as twelve is from "twelv"."""
    if not 3 <= len(word) <= LONGEST_NAME or is_number(_read_names(word)):
        return set()
    slips = set()
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
    return {slip for slip in slips if is_number(alpha2digit(slip, "en", 0))}


def _read_names(text: str) -> str:
    """text2num would take the letter O for a zero, so it is hidden meanwhile."""
    read: str = alpha2digit(re.sub(r"\bo\b", "ø", text), "en", 0)
    return read.replace("ø", "o")


def _fraction(match: re.Match[str]) -> str:
    """As in "two thirds" and "a fifth"."""
    count = int(match[1]) if match[1].isdecimal() else 1
    return f"{count}/{match[2]}" if count < int(match[2]) else match[0]


def _multiple(match: re.Match[str]) -> str:
    """As in "1.5 million" and "two dozen"."""
    scale = 12 if match[2] == "dozen" else int(match[2])
    return f"{Decimal(match[1] or 1) * scale:f}"


def _with_numerals_read(words: list[str]) -> list[str]:
    """A numeral of one letter counts only at the end, and none counts as a title's first word."""
    result = []
    for place, word in enumerate(words):
        is_last = place == len(words) - 1
        is_numeral = word in ROMAN and (is_last or (place > 0 and len(word) > 1))
        result.append(str(ROMAN[word]) if is_numeral else word)
    return result


def _with_parts_added(words: list[str]) -> list[str]:
    """Joins "3 point 5", "2 1/2" and "2 and 1/2" into one number each."""
    result: list[str] = []
    for word in words:
        if word.isdecimal() and result[-1:] == ["point"]:
            result.pop()
            result.append(f"{_pop_whole_number(result)}.{word}")
        elif decimal := _as_decimal(word):
            if result[-1:] == ["and"]:
                result.pop()
            result.append(_pop_whole_number(result) + decimal.removeprefix("0"))
        else:
            result.append(word)
    return result


def _pop_whole_number(words: list[str]) -> str:
    return words.pop() if words and words[-1].isdecimal() else "0"


def _as_decimal(word: str) -> str:
    """A proper fraction in its lowest terms, if it has a short decimal. Otherwise nothing."""
    top, _, bottom = word.partition("/")
    if not bottom or not 0 < int(top) < int(bottom):
        return ""
    fraction = Fraction(word)
    if str(fraction) != word or 1000 % fraction.denominator:
        return ""
    return str(float(fraction))


def _tidied(word: str) -> str:
    """With no needless zeros."""
    if word.replace(".", "", 1).isdecimal():
        whole, _, decimals = word.partition(".")
        return f"{whole.lstrip('0') or '0'}.{decimals.rstrip('0')}".removesuffix(".")
    return word
