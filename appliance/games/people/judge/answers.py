"""Reads a card's answers: what they accept, what they refuse, and what they only remark."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from appliance.games.people.judge.plain import plain_words
from appliance.games.people.judge.question import QuestionReading
from appliance.games.people.judge.vocabulary import WORKS

AS_A_QUESTION = re.compile(r"^(?:[Ww]hat|[Ww]ho|[Ww]here|[Ww]hen) (?:is|are|was|were) (.+?)\??$")
BRACKETS = re.compile(r"[(\[]([^)\]]*)[)\]]?")
NOT = r"(?:but |and )?(?:(?:do not|don['’]t|never) (?:accept|allow)|not|never|rather than)\b:? "
REFUSAL = re.compile(rf"(?i)(?:[(\[]|[,;.] | [-–—] | (?=but not)){NOT}([^)\]]*)[)\]]?")
ALSO = r"(?:or|a\.?k\.?a\.?|also(?: known as| called| accept)?|accept|allow|formerly|now):? "
ALSO_IN_BRACKETS = re.compile(rf"(?i){ALSO}(.*)")
ALSO_KNOWN = re.compile(r"(?i)[,;]? (?:a\.?k\.?a\.?|also known as|also called|also accept) ")
# A slash needs a word on each side: AC/DC, km/h and 24/7 are whole.
SLASH = re.compile(r" / |; |(?<=[^\W\d]{2})/(?=[^\W\d]{3})|(?<=[^\W\d]{3})/(?=[^\W\d]{2})")
OR = re.compile(r",? or ")
REMARK = re.compile(r", (who|which|in \d{4})\b.*")
TOWN_AND_COUNTRY = re.compile(r"([A-Z][^,]*), (?![JS]n?r\b)[A-Z][^,]*")
SECTION_BREAK = re.compile(r" [-–—] |[:,;] ")


@dataclass
class AnswerReading:
    """The forms of a card's answers. The first that is accepted is the main one."""

    accepted: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)  # Sydney, in "Canberra (not Sydney)"
    doubtful: list[str] = field(default_factory=list)  # France, in "Paris (France)"

    @classmethod
    def read(cls, answers: Iterable[str], wrong: Iterable[str], question: QuestionReading) -> Self:
        reading = cls()
        for answer in answers:
            reading._add(answer.strip(), question)
        reading.accepted = [form for form in dict.fromkeys(reading.accepted) if plain_words(form)]
        reading.refused = [form for form in (*reading.refused, *wrong) if plain_words(form)]
        # One that is also accepted is no cause for doubt.
        reading.doubtful = [form for form in reading.doubtful if form not in reading.accepted]
        return reading

    def _add(self, answer: str, question: QuestionReading) -> None:
        for refused in REFUSAL.findall(answer):
            self.refused += re.split(r",? n?or |, |/", refused)
        if REFUSAL.search(answer):
            self.doubtful.append(answer)  # "Shaken, not stirred" may be meant whole
            answer = REFUSAL.sub("", answer)
        bare = AS_A_QUESTION.sub(r"\1", BRACKETS.sub(" ", answer).strip())
        self.accepted += [*_alternatives(bare, question), bare, REMARK.sub("", bare)]
        if question.asks_for == "place" and (place := TOWN_AND_COUNTRY.fullmatch(bare)):
            self.accepted.append(place[1])
        if not question.asks_several:
            self.doubtful.append(SECTION_BREAK.split(bare)[0])
        for note in BRACKETS.finditer(answer):
            if also := ALSO_IN_BRACKETS.fullmatch(note[1]):
                self.accepted += re.split(r",? or |, |/", also[1])
            elif note.end() < len(answer):  # words that may be left out: "(Mount) Everest"
                self.accepted.append(BRACKETS.sub(r"\1", answer))
            elif _is_another_name(note[1], question):
                self.accepted.append(note[1])
            else:
                self.doubtful += [note[1], answer]


def _alternatives(answer: str, question: QuestionReading) -> list[str]:
    """A title such as Face/Off or Trick or Treat has none, and nor has a list that is asked for."""
    names = ALSO_KNOWN.split(answer)
    if len(names) > 1 or question.asks_several:
        return names
    if question.asks_for not in WORKS or " / " in answer:
        names = SLASH.split(answer)
    if len(names) == 1 and not answer.replace(" or ", " ").istitle():
        return OR.split(answer)
    return names


def _is_another_name(note: str, question: QuestionReading) -> bool:
    """As in "Denali (Mount McKinley)". One word is as likely to say where or what it is."""
    words = note.split()
    is_name = len(words) > 1 and all(word[0].isupper() for word in words)
    return is_name and not set(note.casefold().split()) <= question.words
