"""Cuts a line into the phrases that the voice renders, and lists them all ahead.

Names and card texts are phrases of their own, so the catalogue gives only a few thousand.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from string import ascii_uppercase
from typing import Any

from appliance.decks.card import CATEGORIES, DIFFICULTIES, ERAS, Card
from appliance.speech.cards import card_lines
from appliance.speech.english import BUILT_IN_NAMES, CATALOGUE, SAID
from appliance.speech.english.owner import LETTER_WORDS
from appliance.speech.line import JOINED, Line, Respelt, fill, line
from appliance.speech.phrase import Phrase

# Arguments with these names are phrases of their own.
APART = re.compile(r"\{(name|other|names|text|answer)\}")
# Every other argument of a spoken line takes one of these values.
VALUES: dict[str, Sequence[object]] = {
    "space": range(61),
    "count": range(61),
    "chips": range(21),
    "bet": range(1, 7),
    "few": range(13),
    "byte": range(256),
    "part": (1, 2),
    "category": CATEGORIES,
    "tag": (*ERAS, *DIFFICULTIES),
    "letter": ascii_uppercase,
    "letter_word": tuple(LETTER_WORDS.values()),
}
ARGUMENT = re.compile(r"\{(\w+)")
CATALOGUE_BREAK = re.compile(r"(?<=[.?!:]) ")
# Not after a short word, which may be an initial or a title: "J. K.", "Mrs. Doubtfire".
SENTENCE_BREAK = re.compile(r"(?<=\w{4}[.?!]) +(?=[A-Z])")
# Fitted to espeak-ng's speech over a game of People, pauses included.
WORDS_A_LETTER = 0.176
SECONDS_A_PHRASE = 0.3
LONGEST_PHRASE = 1000  # so that a list of them fits the pipe to the sound process


@dataclass(frozen=True)
class Speech:
    """One line: as it is shown, and as it is spoken."""

    text: str
    phrases: tuple[Phrase, ...]

    def seconds(self, words_a_minute: int) -> float:
        """About how long it takes to say."""
        words = len(self.text) * WORDS_A_LETTER
        return words * 60 / words_a_minute + len(self.phrases) * SECONDS_A_PHRASE


def speech_of(words: str) -> Speech:
    """For a line, or for the plain string of a game that does not use the catalogue."""
    return Speech(str(words), tuple(_phrases(words)))


def speech_of_text(text: str, language: str = "") -> Speech:
    """As the box would say this text, even if it is a card's answer with its lead-in."""
    lead_in = CATALOGUE["card.answer"].partition("{")[0]
    if text.startswith(lead_in):
        answer = text.removeprefix(lead_in).rstrip(".")
        return speech_of(line("card.answer", answer=Respelt(answer, answer, language)))
    return speech_of(Respelt(text, text, language))


def card_phrases(card: Card) -> list[Phrase]:
    return [phrase for each in card_lines(card) for phrase in _phrases(each)]


def name_phrases(names: Iterable[str]) -> list[Phrase]:
    """A name is said alone, or at the end of a list."""
    return [phrase for name in names for phrase in (Phrase(name), _last_in_list(name))]


def built_in_phrases() -> list[Phrase]:
    """All that the box can say, but for cards and what players type. Fixed phrases come first."""
    pieces = (piece for line_id in SAID for piece in _pieces(line_id))
    templates = [piece for piece in pieces if not APART.fullmatch(piece)]
    phrases = name_phrases(BUILT_IN_NAMES)
    for template in sorted(templates, key=lambda each: "{" in each):
        names = ARGUMENT.findall(template)
        for values in product(*(VALUES[name] for name in names)):
            phrases.append(Phrase(fill(template, **dict(zip(names, values, strict=True)))))
    return list(dict.fromkeys(phrases))


def _phrases(words: str) -> Iterator[Phrase]:
    if isinstance(words, Line) and words.id == JOINED:
        for part in words.arguments["parts"]:
            yield from _phrases(part)
    elif isinstance(words, Line):
        for piece in _pieces(words.id):
            yield from _piece_phrases(piece, words.arguments)
    else:
        said, language = _as_said(words)
        for sentence in filter(None, SENTENCE_BREAK.split(said.strip())):
            yield Phrase(sentence[:LONGEST_PHRASE], language=language)


def _as_said(words: str) -> tuple[str, str]:
    """The words for the voice, and their language."""
    if isinstance(words, Respelt):
        return words.said, words.language
    return words, ""


def _piece_phrases(piece: str, arguments: Mapping[str, Any]) -> Iterable[Phrase]:
    match piece:
        case "{text}":
            return _phrases(arguments["text"])
        case "{answer}":
            said, language = _as_said(arguments["answer"])
            return [Phrase(f"{said}.", slow=True, language=language)]
        case "{names}" if len(arguments["names"]) > 1:
            *names, last = arguments["names"]
            return [*map(Phrase, names), _last_in_list(last)]
        case _:
            return [Phrase(fill(piece, **arguments))]


def _last_in_list(name: str) -> Phrase:
    return Phrase(f"and {name}")


@cache
def _pieces(line_id: str) -> list[str]:
    """A line's wording, cut at the end of each sentence and round each argument said apart."""
    marked = APART.sub(r"\n\g<0>\n", CATALOGUE_BREAK.sub("\n", CATALOGUE[line_id]))
    pieces = (piece.lstrip(" ,.;:?!”").rstrip(" “") for piece in marked.split("\n"))
    return [piece for piece in pieces if piece]
