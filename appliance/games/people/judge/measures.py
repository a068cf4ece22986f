"""Judges an answer that is a number with a unit."""

import re
from functools import lru_cache
from math import isclose
from typing import NamedTuple

from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.plain import plain_words

# For each kind of measure: the names of each unit, and its size. Plurals need no entry.
SIZES: dict[str, dict[str, float]] = {
    "length": {
        "mm millimeter millimetre": 0.001, "cm centimeter centimetre": 0.01, "m meter metre": 1,
        "k km kilometer kilometre": 1000, "in inch inches": 0.0254, "foot feet": 0.3048,
        "yd yard": 0.9144, "mi mile": 1609.344,
    },
    "weight": {
        "g gram gramme": 1, "kg kilo kilogram": 1000, "tonne": 10**6,
        "oz ounce": 28.349523125, "lb pound": 453.59237, "stone": 6350.29318,
    },
    "volume": {"ml milliliter millilitre": 1, "cl": 10, "l liter litre": 1000, "pt pint": 568},
    "time": {
        "sec second": 1, "min minute": 60, "h hr hour": 3600, "day": 86400,
        "wk week": 7 * 86400, "fortnight": 14 * 86400,
    },
    "years": {"month": 1, "yr year": 12, "decade": 120, "century centuries": 1200},
    "speed": {"kph kmh kilometersperhour kilometresperhour": 1, "mph milesperhour": 1.609344},
    "temperature": {"c celsius centigrade": 1, "f fahrenheit": 5 / 9},
    "dollars": {"dollar buck usd": 1},
    "euros": {"euro eur": 1},
}  # fmt: skip
UNITS = {
    name: (kind, size)
    for kind, units in SIZES.items()
    for names, size in units.items()
    for name in names.split()
}
SCALES_MEET = -40  # degrees, Celsius or Fahrenheit
# Other meanings of a letter after a number. Each is tried.
SUFFIXES = (("m|mil", "million"), ("m", "minutes"), ("k", "thousand"), ("bn|b", "billion"))
# Applied in order, so that each number is followed by its unit.
REWRITES = (
    (r" degrees| and| an?(?= (?!hour))|(?<=\d) an?\b", ""),
    (r" an hour", " per hour"),
    (r"^(dollars|pounds|euros) (.*)", r"\2 \1"),
    (r"(feet|foot) \d+$", r"\g<0> inches"),
    (r"^[a-z]{3,}( 0\.\d+)?$", r"1 \g<0>"),
    (r"([a-z]+) 0\.\d+$", r"\g<0> \1"),  # an hour and a half
)
TERM = re.compile(r"(-?\d+(?:\.\d+)?)([a-z ]*)")
ROUNDING = {Fit.RIGHT: 0.003, Fit.UNSURE: 0.03}  # how far off a converted measure may be


class Measure(NamedTuple):
    """A plain number has no kind."""

    numbers: list[float]  # as written
    kind: str
    size: float
    unit_size: float


def fit_measure(given: str, answer: str) -> Fit | None:
    """Nothing, unless both are measures, or one is the other's number alone."""
    fits = [_fit(typed, wanted) for wanted in _measures(answer) for typed in _measures(given)]
    return max((fit for fit in fits if fit is not None), default=None)


def _fit(typed: Measure, wanted: Measure) -> Fit | None:
    if not typed.kind or not wanted.kind:
        return Fit.RIGHT if typed.numbers == wanted.numbers else None
    if typed.kind != wanted.kind:
        return Fit.UNSURE if {typed.kind, wanted.kind} == {"time", "years"} else Fit.WRONG
    if isclose(typed.size, wanted.size):
        return Fit.RIGHT
    if typed.unit_size != wanted.unit_size:
        for fit, share in ROUNDING.items():
            if isclose(typed.size, wanted.size, rel_tol=share):
                return fit
    return Fit.WRONG


@lru_cache(maxsize=32)
def _measures(text: str) -> tuple[Measure, ...]:
    text = re.sub(r"(\d)['’′] ?(\d+)[\"”″]?", r"\1 feet \2", text)
    texts = {re.sub(rf"(?i)(?<=\d) ?({short})\b", f" {name}", text) for short, name in SUFFIXES}
    return tuple(measure for each in {text, *texts} if (measure := _measure(each)))


def _measure(written: str) -> Measure | None:
    """Reads "50m", "£5" or "1 hour 30 minutes"."""
    text = " ".join(plain_words(written))
    if not re.search(r"\d", text) and not re.match(r"(?i)an? ", written):
        return None
    for pattern, words in REWRITES:
        text = re.sub(pattern, words, text)
    terms = [(float(number), name.replace(" ", "")) for number, name in TERM.findall(text)]
    if not terms or TERM.sub("", text):
        return None
    numbers = [number for number, _ in terms]
    if len(terms) == 1 and not terms[0][1]:
        return Measure(numbers, "", numbers[0], 1)
    size = 0.0
    for number, name in terms:
        kind, unit_size = UNITS.get(name) or UNITS.get(name.removesuffix("s"), ("", 0))
        if not kind:
            return None
        zero = SCALES_MEET if kind == "temperature" else 0
        size += (number - zero) * unit_size
    return Measure(numbers, kind, size, unit_size)
