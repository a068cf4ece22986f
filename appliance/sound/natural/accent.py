"""Phonemes for an American speaker whose model was trained on British ones, as ours was.

British phonemes drop most r's, so the model guesses where they were: "Heart" comes out as "hot",
"Sade" as "shard day" and "Tyla" as "Tyler". A word's American phonemes tell which was meant.
"""

import re
from difflib import SequenceMatcher

# Each is written so that the model adds no r.
LONG_O = "ɒː"  # the vowel of "father"
FINAL_A = "ˌɐ"  # the last vowel of "Moana"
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
    if "ɑːɹ" in american:
        british = re.sub("ɑː(?!ɹ)", "ɑːɹ", british)
    elif "ɑː" in american:
        british = british.replace("ɑː", LONG_O)
    elif "æ" in american:  # as in "dance"
        british = british.replace("ɑː", "a")
    if re.search("[ɔo]ːɹ", american):
        british = re.sub("ɔː(?!ɹ)", "ɔːɹ", british)
    if re.search(f"ˈ.*ə{WORD_END}", american):  # with no stress, it is a word such as "the"
        british = re.sub(f"əɹ?{WORD_END}", FINAL_A, british)
    return british
