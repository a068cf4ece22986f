"""The tune and the jingles, as scores and as sound."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from appliance.sound.synth import RATE, Instrument, mix, note

# Peaks are set so that the tune under a jingle or the voice still cannot clip.
LEAD = Instrument((1, 0.45, 0.25, 0.08), peak=0.24, half_life=0.3)
# A small speaker carries the bass by its overtones.
BASS = Instrument((1, 0.7, 0.4, 0.2), peak=0.15, half_life=0.2)
CHIME = Instrument((1, 0.15), peak=0.07, half_life=0.1)
BRASS = Instrument((1, 0.7, 0.5, 0.3, 0.15), peak=0.2, half_life=0.9)
MUFFLED = Instrument((1, 0.5), peak=0.12, half_life=0.04)
BAND = (LEAD, BASS, CHIME)

# A bar is one line for each of the band. A line's steps share the bar; "." holds the last note.
Bar = tuple[str, ...]
VERSE: tuple[Bar, ...] = (
    ("G4 C5 E5 . D5 C5 E5 G5", "C3 G3 C3 G3", "- E4 - G4 - E4 - G4"),
    ("A5 . G5 E5 D5 . . -", "F3 C3 G3 D3", "- F4 - A4 - G4 - B4"),
    ("A4 D5 F5 . E5 D5 F5 A5", "D3 A3 D3 A3", "- F4 - A4 - F4 - A4"),
    ("G5 . F5 D5 C5 . . -", "G3 D3 C3 G3", "- G4 - B4 - E4 - G4"),
)
# It climbs and doubles its notes, and ends on the leading note, which only the fanfare resolves.
CLIMB: tuple[Bar, ...] = (
    ("E5 E5 G5 E5 C5 . E5 .", "C3 G3 C3 G3", "- E4 - G4 - E4 - G4"),
    ("F5 F5 A5 F5 C5 . F5 .", "F3 C3 F3 C3", "- F4 - A4 - F4 - A4"),
    ("F#5 F#5 A5 F#5 D5 F#5 A5 C6", "D3 D3 A3 A3 D3 D3 F#3 F#3", "- A4 - A4 - A4 - A4"),
    ("G5 G5 G#5 G#5 A5 A#5 B5 B5", "G3 G3 G3 G3 G3 G3 G3 G3", "D5 D5 D5 D5 F5 F5 F5 F5"),
)
VERSE_SECONDS = 7.5
SHORTEST_BAR_SECONDS = 0.55
QUICKENING = 0.35  # the last bar is this much shorter than the first

# The lengths are those in games/cues.py, which the sound process is too lean to import.
JINGLES: dict[str, tuple[float, Sequence[Instrument], Bar]] = {
    "fanfare": (
        1.5,
        (BRASS, BRASS, BASS),
        (
            "C6 . G5 G5 G5 A5 B5 C6 . . . . . .",
            "E5 . E5 E5 E5 F5 G5 E5 . . . . . .",
            "C3 . - - - F3 G3 C3 . . . . . .",
        ),
    ),
    "win": (
        3.0,
        (BRASS, BRASS, BASS),
        (
            "G4 C5 E5 G5 . E5 G5 . A5 . F5 A5 B5 . G5 B5 C6 . . . . .",
            "E4 G4 C5 E5 . C5 E5 . F5 . C5 F5 G5 . D5 G5 E5 . . . . .",
            "C3 . . G3 . . C3 . F3 . . . G3 . . . C3 . . . . .",
        ),
    ),
    "right": (0.45, (LEAD, CHIME), ("C5 E5 G5 C6 . .", "G4 C5 E5 G5 . .")),
    "wrong": (0.55, (LEAD, BASS), ("D#4 D4 C#4 . .", "D#3 D3 C#3 . .")),
    "double": (
        0.9,
        (LEAD, CHIME),
        ("C5 E5 G5 C6 - D5 F#5 A5 D6 . . .", "G4 C5 E5 G5 - A4 D5 F#5 A5 . . ."),
    ),
    "lead": (0.6, (BRASS, BASS), ("G4 G4 C5 . E5 . . .", "G3 - C3 . C3 . . .")),
    "challenge": (0.3, (BRASS,), ("F#4 C4 F#4 C4",)),
    "chip": (0.16, (LEAD,), ("A5 E6",)),
    "tick": (0.07, (LEAD,), ("G6",)),
    "ignored": (0.12, (MUFFLED,), ("E4 C4",)),
}


def tune(seconds: float) -> bytes:
    """Exactly as long as the window: a shorter window plays it faster.

    It is one sound, because ticks that are played one by one drift under load.
    """
    verses = max(1, round(seconds / VERSE_SECONDS) - 1)
    bars = (VERSE * verses + CLIMB)[-max(1, int(seconds / SHORTEST_BAR_SECONDS)) :]
    lengths = [1 - QUICKENING * index / len(bars) for index in range(len(bars))]
    ends = [round(seconds * RATE * end / sum(lengths)) for end in accumulate(lengths)]
    sound = array("h")
    for bar, end in zip(bars, ends, strict=True):
        sound += _bar(BAND, bar, end - len(sound))
    return sound.tobytes()


def jingle(name: str) -> bytes:
    seconds, band, bar = JINGLES[name]
    return _bar(band, bar, round(seconds * RATE)).tobytes()


def _bar(band: Sequence[Instrument], bar: Bar, samples: int) -> "array[int]":
    return mix([_line(player, line, samples) for player, line in zip(band, bar, strict=True)])


def _line(instrument: Instrument, line: str, samples: int) -> "array[int]":
    steps = line.split()
    starts = [index for index, step in enumerate(steps) if step != "."]
    sound = array("h")
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=True):
        sound += note(instrument, steps[start], samples * end // len(steps) - len(sound))
    return sound
