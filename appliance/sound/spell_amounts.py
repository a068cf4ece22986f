"""Puts into words the money, dates, times and measures that a voice engine would misread.

Plain numbers and ordinals stay as digits, which the engines say well.
"""

import re

CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
SCALES = {"k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion"}
MONEY = re.compile(
    r"([$£€])(\d+(?:,\d{3})*)(?:\.(\d+))?"
    rf"(?: (thousand|[mb]illion|trillion)| ?({'|'.join(SCALES)})\b)?",
    re.IGNORECASE,
)
UNITS = {
    "mm": "millimetre", "cm": "centimetre", "km": "kilometre", "ft": "foot", "yd": "yard",
    "mi": "mile", "mg": "milligram", "g": "gram", "kg": "kilogram", "lb": "pound", "oz": "ounce",
    "ml": "millilitre", "sec": "second", "min": "minute", "hr": "hour", " m": "metre",
    "km/h": "kilometre an hour", "kph": "kilometre an hour", "mph": "mile an hour",
    "m/s": "metre a second", "km/s": "kilometre a second",
    "°C": "degree Celsius", "°F": "degree Fahrenheit",
}  # fmt: skip
UNIT = "|".join(sorted(UNITS, key=len, reverse=True))
MEASURE = re.compile(rf"(?<!\w)(\d+(?:[.,]\d+)*)(?: ?|(-))({UNIT})s?([²³])?(?![\w'])")
POWERS = {None: "", "²": "square ", "³": "cubic "}
FRACTIONS = {
    "1/2": "a half", "1/3": "a third", "2/3": "2 thirds", "1/4": "a quarter", "3/4": "3 quarters",
}  # fmt: skip
FRACTION_SIGNS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
MONTHS = "January February March April May June July August September October November December"
DATE = re.compile(r"(?<![\d/.])(\d\d?)([/.-])(\d\d?)\2(\d{4}|(?<=/)\d\d)(?![\d/])")
ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b")
TIME = re.compile(r"(?i)(?<![\d:])([01]?\d|2[0-4])(?::|\.(?=\d\d ?[ap]m\b))([0-5]\d)(?!:?\d)")
AFTER_A_TIME = re.compile(r"(?i) ?([ap]\.?m\b|o'clock)")


def spell_amounts(text: str) -> str:
    text = MONEY.sub(_money, text)
    text = ISO_DATE.sub(lambda date: _named_date(int(date[3]), int(date[2]), date[1]), text)
    text = TIME.sub(_time, DATE.sub(_date, text))
    text = re.sub(r"\b(\d)['′] ?(\d\d?)(?:[\"”″]|''|\b)", r"\1 foot \2", text)
    text = re.sub(rf"(?<=\d) ?[{''.join(FRACTION_SIGNS)}]", _with_digits, text)
    text = re.sub(r"(?<![\d/])(\d+) ([1-9]/\d\d?)(?![\d/])", _mixed_number, text)
    return MEASURE.sub(_measure, text)


def ordinal(number: int) -> str:
    """As "22nd"."""
    endings = {} if number in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _money(match: re.Match[str]) -> str:
    sign, whole, fraction, scale, short_scale = match.groups()
    unit = CURRENCIES[sign]
    if scale or short_scale:
        number = f"{whole}.{fraction}" if fraction else whole
        return f"{number} {scale or SCALES[short_scale.lower()]} {unit}s"
    amount = f"1 {unit}" if whole == "1" else f"{whole} {unit}s"
    if fraction and fraction.strip("0"):
        return f"{amount} {fraction}"
    return amount


def _date(match: re.Match[str]) -> str:
    """Where either number could be the month, both are said as they stand."""
    first, second, year = int(match[1]), int(match[3]), match[4]
    month, day = sorted((first, second))
    if not 1 <= month <= 12 or day > 31:
        return match[0]
    if day > 12 or day == month:
        return _named_date(day, month, year)
    return f"{first}, {second}, {year}"


def _named_date(day: int, month: int, year: str) -> str:
    return f"{MONTHS.split()[month - 1]} {ordinal(day)}, {year}"


def _time(match: re.Match[str]) -> str:
    hour, minute = int(match[1]), int(match[2])
    if minute >= 10:
        return f"{hour} {minute}"
    if minute:
        return f"{hour} oh {minute}"
    if AFTER_A_TIME.match(match.string, match.end()):
        return str(hour)
    return f"{hour} o'clock" if 1 <= hour <= 12 else f"{hour} hundred"


def _with_digits(match: re.Match[str]) -> str:
    return f" {FRACTION_SIGNS[match[0].strip()]}"


def _mixed_number(match: re.Match[str]) -> str:
    return f"{match[1]} and {FRACTIONS.get(match[2], match[2])}"


def _measure(match: re.Match[str]) -> str:
    number, hyphen, unit, power = match.groups()
    noun, space, rest = UNITS[unit].partition(" ")
    if number != "1" and not hyphen:
        noun = "feet" if noun == "foot" else f"{noun}s"
    return f"{number} {POWERS[power]}{noun}{space}{rest}"
