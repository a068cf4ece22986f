"""The track, as data."""

from functools import cache
from typing import Literal

from msgspec import Struct

SpaceKind = Literal["regular", "choose", "everyone", "ask"]

# Each third has its share of every kind of space, as a game may begin at any of them.
# A category is a Regular space, and with a star an Everyone Can Play. The first space is Start.
LAYOUT = """
    choose   SONG     TUBE     SCREEN   PAGES*   JOCKS    CHATTER  ask      TUBE
    SONG     PAGES    SCREEN   CHATTER  JOCKS*   ask      SONG     SCREEN   TUBE
    choose   PAGES    CHATTER* JOCKS    SONG     ask      SCREEN   PAGES    TUBE
    choose   CHATTER  JOCKS    TUBE     ask      SONG     SCREEN*  PAGES    CHATTER
    choose   JOCKS    SONG*    SCREEN   ask      TUBE     CHATTER  choose   PAGES
    JOCKS    ask      SONG     PAGES    SCREEN   choose   TUBE*    JOCKS    CHATTER
"""


class Space(Struct, frozen=True, omit_defaults=True):
    """One space. Choose a Category and Ask Another Player have no category."""

    kind: SpaceKind
    category: str | None = None


def _space(word: str) -> Space:
    if word == "choose":
        return Space("choose")
    if word == "ask":
        return Space("ask")
    return Space("everyone" if word.endswith("*") else "regular", word.rstrip("*"))


@cache
def track_of(layout: str) -> tuple[Space, ...]:
    """The spaces of a layout, from Start."""
    return tuple(_space(word) for word in layout.split())


TRACK = track_of(LAYOUT)
FINISH = len(TRACK)  # the first position across the line; a stored game's layout is as long
SHORT_START = TRACK.index(Space("choose"), 1)
QUICK_START = TRACK.index(Space("choose"), 2 * SHORT_START)
STARTS = {"full": 0, "short": SHORT_START, "quick": QUICK_START}
