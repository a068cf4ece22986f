"""What a question asks for, and so whether its answer is a person's name."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from appliance.games.people.judge.dictionary import is_first_name, is_ordinary_word, is_proper_name
from appliance.games.people.judge.numbers import numbers_in
from appliance.games.people.judge.plain import plain_words, spelt_words
from appliance.games.people.judge.vocabulary import (
    LABELS,
    NAMED_THINGS,
    PEOPLE,
    PHRASE_ENDS,
    PLACE_OPENERS,
    PLAIN_KINDS,
    THINGS,
    TITLES,
)

WORDS_AFTER_WHICH = 7
MOST_NAMES = 5
SENTENCE_END = re.compile(r"(?<=[a-z\d]{2}[.!])(?<!Mrs\.)(?<!vs\.)\s+(?=[A-Z])")
QUOTED_SENTENCE = re.compile(r'"[^"]*[.!?]"|“[^”]*[.!?]”')
QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
HYPHENATED_OR_POSSESSIVE = re.compile(r"\b\w+(-\w+)+|\b\w+['’]s\b(?<![Ww]ho.s)")
ASKS_SPELLING = re.compile(r"\bhow\b.*\bspel(l|t|led)\b|^spell\b|\bcorrect spelling\b", re.I)
ASKS_ORDER = re.compile(
    r"(?i)\b(in (\w+ ){0,2}order(?! to)|(what|which) order|the order (in|of|they|that)"
    r"|sequence|respectively|rank"
    r"|(top|bottom|left|right|first|last|north|south|east|west|\w+est) to \w+|\w+est first"
    r"|(starting|beginning) (with|from|at)|chronologically|alphabetically|clockwise)\b"
)
ASKS_SEVERAL = re.compile(
    r"(?i)\b(which|what|who|name|list|give)( are| were)?( the)?( first| last)?"
    r" (two|three|four|five|six|seven|[2-7]|both|all|colou?rs)\b(?!-)"
)
ASKS_NAME = re.compile(
    r"(['’]s|\bhis|\bher) name\b|\bname of \w+['’]s|\b(our|my) \w+ called"
    r"|\b[Ww]hat( is| was|['’]s) (\S+ ){0,2}(first |middle |last |sur)name\b"
)
# One person's name has none, but for the comma before "Jr.".
BREAK_IN_NAME = re.compile(r"(?i) [-–—] |[,:;](?! ?[js]n?r\b)| or ")
PERSON_ENDING = re.compile(r"..(an|er|or|ist)$")


@dataclass(frozen=True)
class QuestionReading:
    """A question, read once for all of its accepted answers."""

    words: frozenset[str]
    asks_for: str  # "person", a noun that we know such as "film", or nothing
    subject: tuple[str, ...]  # the words after "which" or "what"
    asks_spelling: bool
    asks_order: bool
    asks_several: bool
    asks_name: bool  # of anything: a person, a place, a film or a pet

    @classmethod
    def read(cls, text: str) -> Self:
        words = _last_sentence(text)
        subject = _subject(words)
        asks_for = _known_noun(subject)
        if len(words) > 1 and words[-1] == "called" and words[-2] in NAMED_THINGS:
            asks_for = words[-2]
        asks_who = not {"who", "whos", "whom", "whose"}.isdisjoint(words)
        if asks_who and (not subject or words[0].startswith("who")):
            asks_for = "person"
        elif words[:1] == ["where"] and not asks_for:
            asks_for = "place"
        asks_order = bool(ASKS_ORDER.search(QUOTED.sub(" ", text)))
        return cls(
            frozenset(plain_words(text)),
            asks_for,
            subject,
            asks_spelling=bool(ASKS_SPELLING.search(text)),
            asks_name=asks_for in ("person", *NAMED_THINGS) or bool(ASKS_NAME.search(text)),
            asks_order=asks_order,
            asks_several=asks_order or bool(ASKS_SEVERAL.search(text)),
        )

    @property
    def asks_plain_kind(self) -> bool:
        """Whether it asks for such a thing as an animal or a colour."""
        is_kind_of = self.asks_for in ("kind", "type")
        return not PLAIN_KINDS.isdisjoint(self.words if is_kind_of else self.subject)

    def wants_person(self, answer: str) -> bool:
        """Whether this answer to it is somebody's name."""
        name = spelt_words(answer)
        if BREAK_IN_NAME.search(answer) or not _has_shape_of_name(name):
            return False
        if self.asks_for in THINGS or self.asks_order:
            return False
        if self.asks_for == "person":
            return True
        # The noun is not one that we know, so the answer itself must look like a person.
        first, last = name[0], name[-1]
        if last in self.subject or last in LABELS or first in PLACE_OPENERS or first in LABELS:
            return False
        if len(name) == 1 and not is_first_name(first):
            return False
        hints_at_person = any(map(_may_describe_person, self.subject))
        if is_first_name(first):
            return _may_be_name(last) or hints_at_person
        if is_ordinary_word(last):
            return hints_at_person and not is_ordinary_word(first)
        return hints_at_person or (is_proper_name(first) and not is_ordinary_word(first))


def _last_sentence(text: str) -> list[str]:
    text = QUOTED.sub(" ", QUOTED_SENTENCE.sub(" it. ", text)).rstrip(" .")
    sentence = SENTENCE_END.split(text)[-1]
    return spelt_words(HYPHENATED_OR_POSSESSIVE.sub(" ", sentence))


def _subject(words: list[str]) -> tuple[str, ...]:
    """What is asked for: "country teen" in "which country teen sang it"."""
    asking = [place for place, word in enumerate(words) if word in ("which", "what")]
    if not asking and words[:1] == ["name"]:
        asking = [0]
    if not asking:
        return ()
    subject: list[str] = []
    for word in words[asking[0] + 1 :][:WORDS_AFTER_WHICH]:
        follows_adverb = bool(subject) and subject[-1].endswith("lly")  # classically trained
        ends_subject = word in PHRASE_ENDS or (word.endswith("ed") and not follows_adverb)
        if ends_subject and subject:
            break
        if not ends_subject:
            subject.append(word)
    return tuple(subject)


def _known_noun(subject: tuple[str, ...]) -> str:
    """In "which film star" or "which country teen", the last noun is the one that counts."""
    for word, after in pairwise([*subject, ""]):
        is_last_noun = not after or after.endswith(("s", "ly"))
        if word in THINGS and is_last_noun and after not in PEOPLE:
            return word
        if (word in PEOPLE or word in TITLES) and after not in THINGS:
            return "person"
    return ""


def _may_be_name(word: str) -> bool:
    return is_proper_name(word) or not is_ordinary_word(word)


def _may_describe_person(word: str) -> bool:
    """As Texan, Welsh, cellist and wrestler do."""
    is_origin = is_proper_name(word) and not is_ordinary_word(word)
    return is_origin or bool(PERSON_ENDING.search(word))


def _has_shape_of_name(words: list[str]) -> bool:
    if not 1 <= len(words) <= MOST_NAMES or numbers_in(words):
        return False
    if len(words) > 1 and words[-1] in THINGS and not is_first_name(words[0]):
        return False
    return {"the", "and", "of"}.isdisjoint(words)
