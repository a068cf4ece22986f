"""Other people's categories, decades and difficulties, as ours."""

import re
import unicodedata
from functools import lru_cache

from appliance.decks.card import ANY_CATEGORY, CATEGORIES, ERAS

CATEGORY_WORDS = {
    "SONG": "music song songs singers bands lyrics albums jazz",
    "TUBE": "tv television telly sitcom sitcoms soaps",
    "SCREEN": "film films movie movies cinema hollywood oscars",
    "PAGES": "book books literature literary author authors novels poetry writers",
    "JOCKS": "sport sports football soccer baseball basketball hockey tennis golf cricket olympics",
}
LEVELS = {
    "easy": "easy e simple beginner low",
    "medium": "medium m med moderate average normal intermediate",
    "hard": "hard h difficult tough expert advanced high",
}


@lru_cache(maxsize=1024)
def our_category(theirs: str) -> str:
    """One that would fit two of ours, like "Film & TV", is not plain and goes to CHATTER."""
    theirs = unicodedata.normalize("NFKC", theirs)  # full-width letters
    if theirs.upper() in CATEGORIES:
        return theirs.upper()
    words = set(re.findall(r"\w+", theirs.lower().replace("_", " ").replace("t.v", "tv")))
    fitting = [ours for ours, known in CATEGORY_WORDS.items() if words & set(known.split())]
    return fitting[0] if len(fitting) == 1 else ANY_CATEGORY


def our_era(theirs: str) -> str:
    """The decade of "1984", "80s" or "1980's". Empty if it is none of ours."""
    match = re.fullmatch(r"'?(19|20)?(\d)\d(?:'?s|\.0)?", theirs.lower().replace("’", "'"))
    fitting = (era for era in ERAS if match and era[2] == match[2] and match[1] in (None, era[:2]))
    return next(fitting, "")


def our_difficulty(theirs: str) -> str:
    """Empty for a word that is not known."""
    return next((ours for ours, known in LEVELS.items() if theirs.lower() in known.split()), "")
