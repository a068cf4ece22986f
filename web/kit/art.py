"""The kit's lettering and round shapes, as SVG paths."""

import math
from dataclasses import dataclass

# The sign's letters, as the centre lines of neon tubes 20 high: each one's width and path.
LETTERS = {
    "A": (13, "M0 20V6.5A6.5 6.5 0 0 1 13 6.5V20M0 14H13"),
    "B": (13, "M0 7H7A3.5 3.5 0 0 0 7 0H0V20H6.5A6.5 6.5 0 0 0 6.5 7"),
    "C": (15, "M15 1.3A10 10 0 1 0 15 18.7"),
    "D": (15, "M0 0H5A10 10 0 0 1 5 20H0Z"),
    "E": (11, "M11 0H0V20H11M0 13H9"),
    "F": (11, "M11 0H0V20M0 13H9"),
    "G": (17, "M15 1.3A10 10 0 1 0 17 17.2V11H11"),
    "H": (13, "M0 0V20M13 0V20M0 13H13"),
    "I": (0, "M0 0V20"),
    "J": (10, "M10 0V15A5 5 0 0 1 0 15"),
    "K": (12, "M0 0V20M11 0L0 13M4.5 7.7L12 20"),
    "L": (10, "M0 0V20H10"),
    "M": (18, "M0 20V0L9 16 18 0V20"),
    "N": (13, "M0 20V0L13 20V0"),
    "O": (20, "M0 10A10 10 0 1 0 20 10 10 10 0 1 0 0 10Z"),
    "P": (12, "M0 20V0H5.5A6.5 6.5 0 0 1 5.5 13H0"),
    "Q": (20, "M0 10A10 10 0 1 0 20 10 10 10 0 1 0 0 10ZM12 12L20 20"),
    "R": (12, "M0 20V0H5.5A6.5 6.5 0 0 1 5.5 13H0M6 13L12 20"),
    "S": (12, "M10.5 1C6-1.5 1 .5 1 4.5 1 10 12 8 12 14.5 12 20.5 4 21.5 0 18"),
    "T": (14, "M0 0H14M7 0V20"),
    "U": (13, "M0 0V13.5A6.5 6.5 0 0 0 13 13.5V0"),
    "V": (14, "M0 0L7 20 14 0"),
    "W": (23, "M0 0L5.5 20 11.5 4 17.5 20 23 0"),
    "X": (13, "M0 0L13 20M13 0L0 20"),
    "Y": (14, "M0 0L7 12 14 0M7 12V20"),
    "Z": (12, "M0 0H12L0 20H12"),
    " ": (3, ""),
}
LETTER_GAP = 6.5


@dataclass(frozen=True)
class Lettering:
    """Words in the sign's letters. Each letter is its distance from the left, and its path."""

    letters: list[tuple[float, str]]
    width: float


def lettering(words: str) -> Lettering | None:
    """None if the words need a character that the sign lacks."""
    if not set(words.upper()) <= set(LETTERS):
        return None
    letters, left = [], 0.0
    for character in words.upper():
        width, path = LETTERS[character]
        letters.append((left, path))
        left += width + LETTER_GAP
    return Lettering(letters, left - LETTER_GAP)


def disc(radius: float) -> str:
    """A circle round the origin, as four curves. A <circle> takes far more room in a PDF."""
    r, k = radius, round(radius * 0.5523, 2)
    return f"M{r} 0C{r} {k} {k} {r} 0 {r}S{-r} {k} {-r} 0S{-k} {-r} 0 {-r}S{r} {-k} {r} 0Z"


def spokes(count: int, inner: float, outer: float) -> str:
    """Evenly spaced lines between two circles. Very short ones, with round ends, are dots."""
    angles = (math.tau * step / count for step in range(count))
    return "".join(f"M{_point(angle, inner)}L{_point(angle, outer)}" for angle in angles)


def dots_round(width: float, height: float, gap: float) -> str:
    """Dots round a rectangle, about `gap` apart, with one on each corner."""
    across, down = round(width / gap), round(height / gap)
    dots = [(width * step / across, y) for y in (0, height) for step in range(across + 1)]
    dots += [(x, height * step / down) for x in (0, width) for step in range(1, down)]
    return "".join(f"M{x:.1f} {y:.1f}h.02" for x, y in dots)


def _point(angle: float, radius: float) -> str:
    return f"{radius * math.sin(angle):.2f} {radius * math.cos(angle):.2f}"
