"""Phonemes for an American speaker whose model was trained on British ones, as ours was.

British phonemes drop most r's, so the model guesses where they were: "Heart" comes out as "hot",
"Sade" as "shard day" and "Tyla" as "Tyler". A word's American phonemes tell which was meant.
"""

import re
from difflib import SequenceMatcher

# Each is written so that the model adds no r.
LONG_O = "ɒː"  # the vowel of "father"
FINAL_A = "ˌɐ"  # the last vowel of "Moana"
# The vowels of "cat", "cot", "cart" and "caught" in either accent, each with any r after it.
OPEN_VOWEL = re.compile("(?:[ɑɔo]ː|[æɒ]|[aɔ](?![ɪʊ]))ɹ?")
WORD_END = r"(?=z?[.,:;?!]?$)"  # also before a plural's or a possessive's ending


def americanised(british: str, american: str) -> str:
    """One sentence's British phonemes, mended by its American ones where the words pair up.

    Not all do: only the British say "and" in 2007.
    """
    ours, theirs = british.split(), american.split()
    for _, start, end, their_start, their_end in SequenceMatcher(None, ours, theirs).get_opcodes():
        if end - start == their_end - their_start:
            ours[start:end] = map(_word, ours[start:end], theirs[their_start:their_end])
    return " ".join(ours)


def _word(british: str, american: str) -> str:
    ours, theirs = OPEN_VOWEL.findall(british), OPEN_VOWEL.findall(american)
    if len(ours) == len(theirs):
        mended = map(_vowel, ours, theirs)
        british = OPEN_VOWEL.sub(lambda _: next(mended), british)
    if re.search(f"ˈ.*ə{WORD_END}", american):  # with no stress, it is a word such as "the"
        british = re.sub(f"əɹ?{WORD_END}", FINAL_A, british)
    return british


def _vowel(british: str, american: str) -> str:
    if american.startswith("æ"):  # as in "dance"
        return british.replace("ɑː", "a")
    if british in ("ɑː", "ɔː") and american.endswith("ɹ"):
        return f"{british}ɹ"
    return LONG_O if british == "ɑː" else british
