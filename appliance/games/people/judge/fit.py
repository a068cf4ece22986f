"""The scale that every comparison reports on."""

from enum import IntEnum


class Fit(IntEnum):
    """How typed words fit wanted ones. Among a card's accepted answers, the highest decides."""

    WRONG = 0
    UNSURE = 1
    SURELY_WRONG = 2  # outranks a doubt: a sibling also has the listed surname
    RIGHT = 3
