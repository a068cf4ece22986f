"""Finds the answer within what a player typed."""

import re

from appliance.games.people.judge.plain import plain_words
from appliance.games.people.judge.vocabulary import NEGATIONS

MOST_HEDGES = 5
HEDGES = (
    r"i (think|guess|believe|reckon|suppose|bet|hope)( so)?|i'?d say|i'?ll (say|go with)"
    r"|(i'?m |i )?(wanna|want to|gonna|going to|would) say"
    r"|(i'?m |i am )?((not|pretty|fairly) (sure|certain)|going with|guessing)( but| though| tho)?"
    r"|(no idea|no clue|i don'?t know|dunno|idk)( but)?|(just )?a guess|(my |the |final )answer"
    r"|maybe|perhaps|probably|prob|possibly|definitely|obviously|obvs?|surely|of course|for sure"
    r"|u+[mh]+|e+r+m*|h+m+|lol|lmao|(ha){2,}|duh|imo|omg"
)
OPENERS = (
    r"(is|was) (it|that|he|she)( not)?|(it|that|he|she)('?s| is| was)"
    r"|(what|who|where)( is| are| was| were|'?s)"
    r"|(it )?(must|could|might|has to|got to|gotta) be|is|oh|ok|okay|well|easy|about|to|by"
)
CLOSERS = r"or (something|smth|whatever|so)( like that)?|right|innit|isn'?t it|is it|sp|please"
HEDGE_BEFORE = re.compile(rf"^({HEDGES}|{OPENERS})([ ,:;!?…]|\.(?!\d))+", re.I)
HEDGE_AFTER = re.compile(rf"[ ,.;!?…(]({HEDGES}|{CLOSERS})\W*$", re.I)
PRONOUN = re.compile(r"^((they|you)('?re| are| were)?|he|she|it|your|my) ", re.I)
DESCRIPTION = re.compile(r" (from|by|aka) | ?\(", re.I)
PERSON_DESCRIPTION = re.compile(r" (from|aka|of|in|on|off|as|with|who|the|-) | ?\(", re.I)
CHOICE = re.compile(r"\bor\b|(?<!\d)/|\||\?\s*\w", re.I)
LIST = re.compile(r"[,;&+]|\band\b", re.I)


def without_hedges(given: str) -> list[str]:
    """What was typed, with one hedge after another taken off. The barest comes last.

    Each step is kept, because a title may itself begin or end like a hedge.
    """
    steps = [" ".join(given.replace("’", "'").split())]
    while len(steps) <= MOST_HEDGES and (shorter := _without_a_hedge(steps[-1])):
        steps.append(shorter)
    return steps


def _without_a_hedge(text: str) -> str:
    for hedge in (HEDGE_AFTER, HEDGE_BEFORE):
        shorter = hedge.sub("", text).strip(" ,")
        if hedge.search(text) and plain_words(shorter):
            return shorter
    return ""


def without_pronoun(given: str) -> str:
    """Cuts "they are fairies" to fairies, and "your nose" to nose."""
    return PRONOUN.sub("", given)


def without_description(given: str, is_person: bool) -> str:
    """Cuts "Elsa from Frozen" to Elsa. Only a person is described with "of" or "in" too."""
    description = PERSON_DESCRIPTION if is_person else DESCRIPTION
    return description.split(given, maxsplit=1)[0]


def avoids_answering(given: str, answer: str) -> bool:
    """Whether it says "not this" or "this or that", where the answer does not."""
    if NEGATIONS.intersection(plain_words(given)).difference(plain_words(answer)):
        return True
    return bool(CHOICE.search(given)) and not CHOICE.search(answer)


def count_listed(text: str) -> int:
    """How many things it lists. The "Jr." after a comma is not one."""
    return len([item for item in LIST.split(text) if set(plain_words(item)) - {"junior"}])
