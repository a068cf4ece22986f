"""A very small synthesiser: plucked notes, as 16-bit mono samples.

It does without numpy, which would nearly double the sound process's memory. Each pitch is computed
once; after that a note is a slice, and mixing is `map` over arrays.
"""

import math
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle, islice
from operator import add, mul
from typing import NamedTuple

RATE = 32000
ATTACK = int(0.006 * RATE)  # soft edges: a note that starts or stops at once clicks
RELEASE = int(0.020 * RATE)
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
REST = "-"
PIECE = 2048  # samples in one `map`, during which no other thread can run


class Instrument(NamedTuple):
    """How a plucked note sounds."""

    harmonics: tuple[float, ...]  # the strength of each, from the fundamental up
    peak: float  # of full scale
    half_life: float  # seconds
    longest: float = 0.8  # seconds


def frequency(pitch: str) -> float:
    """Of a pitch written like C5 or F#4."""
    semitone = SEMITONES[pitch[0]] + ("#" in pitch) + 12 * int(pitch[-1])
    return 440 * math.pow(2, (semitone - 57) / 12)


def silence(samples: int) -> "array[int]":
    return array("h", bytes(2 * samples))


def note(instrument: Instrument, pitch: str, samples: int) -> "array[int]":
    """Exactly this many samples, from silence to silence."""
    if pitch == REST:
        return silence(samples)
    sound = _pluck(instrument, pitch)[:samples]
    release = min(RELEASE, len(sound) // 2)
    tail = sound[len(sound) - release :]
    sound[len(sound) - release :] = array("h", map(int, map(mul, tail, _fade_out(release))))
    return sound + silence(samples - len(sound))


def mix(voices: Sequence["array[int]"]) -> "array[int]":
    """Raises OverflowError rather than clip."""
    mixed = array("h")
    for start in range(0, len(voices[0]), PIECE):
        total = iter(voices[0][start : start + PIECE])
        for voice in voices[1:]:
            total = map(add, total, voice[start : start + PIECE])
        mixed.extend(total)
    return mixed


def forget_notes() -> None:
    """Frees each pitch that has been computed, which takes 50 KB."""
    _pluck.cache_clear()
    _envelope.cache_clear()


@cache
def _pluck(instrument: Instrument, pitch: str) -> "array[int]":
    # Eight periods in a whole number of samples keep the pitch true to about a cent.
    periods = 8
    length = round(periods * RATE / frequency(pitch))
    wave = [
        sum(
            strength * math.sin(math.tau * harmonic * periods * index / length)
            for harmonic, strength in enumerate(instrument.harmonics, 1)
        )
        for index in range(length)
    ]
    scale = 32767 * instrument.peak / max(map(abs, wave))
    wave = [sample * scale for sample in wave]
    samples = map(int, map(mul, _envelope(instrument), cycle(wave)))
    sound = array("h")
    while piece := array("h", islice(samples, PIECE)):
        sound += piece
    return sound


@cache
def _envelope(instrument: Instrument) -> "array[float]":
    decay = math.log(2) / (instrument.half_life * RATE)
    samples = range(int(instrument.longest * RATE))
    return array("f", (min(1, index / ATTACK) * math.exp(-decay * index) for index in samples))


@lru_cache(maxsize=8)
def _fade_out(samples: int) -> "array[float]":
    return array("f", (1 - index / samples for index in range(1, samples + 1)))
