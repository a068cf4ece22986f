"""An XLSX cell as its sheet shows it. The file holds only the value and a number format.

The format is asked only which parts of the value to show. A number in an unusual format is given
as its plain value.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

# Quoted text, an escaped letter and a currency sign are shown. Padding and colours are not.
NOT_A_CODE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]|[_*].|\[(?![hms]+\])[^]]*\]', re.I)
PLAIN_NUMBER = re.compile(r"(?P<units>[#0?,]*[#0?])(?:\.(?P<decimals>[#0?]*))?(?P<thousands>,*)")
FRACTION = re.compile(r"(?P<whole>[#0]+ )?\?+/(?P<denominator>\?+)")


def shown(value: object, style: str | None) -> str:
    """The text of a cell that has this value and this number format."""
    style = style or ""
    codes = NOT_A_CODE.sub("", style).split(";")[0].lower()
    match value:
        case None:
            return ""
        case str() | bool():
            return re.sub("_x000[9AD]_", " ", str(value))  # Excel's tabs and line breaks
        case timedelta():
            return _clock(value, codes)
        case time():
            return _clock(datetime.combine(date.min, value) - datetime.min, codes)
        case datetime() if "h" in codes and value.time() != time.min:
            day_codes = re.sub(r"h+\W*m*\W*s*|am/pm", "", codes)
            return f"{_date(value, day_codes)} {shown(value.time(), style)}".strip()
        case datetime() if not re.search("[dy]|mmm", codes):
            return shown(value.time(), style)
        case date():
            return _date(value, codes)
        case _:
            return _number(Decimal(f"{value:.15g}"), style, codes)


def _date(day: date, codes: str) -> str:
    """Always in words, because 3/5/41 is another day in another country."""
    fields = re.findall("d+|m+|y+", codes)
    has_weekday = any(field.startswith("ddd") for field in fields)
    parts = "".join(field[0] for field in fields if not field.startswith("ddd"))
    words = {"d": str(day.day), "m": f"{day:%B}", "y": str(day.year)}
    order = "mdy"
    if "mmm" in codes and parts.startswith("d"):
        order = "dmy"
    elif "y" in parts:
        words["d"] += ","
    text = " ".join(words[part] for part in order if part in parts)
    return f"{day:%A}, {text}".rstrip(", ") if has_weekday else text


def _clock(length: timedelta, codes: str) -> str:
    """A time of day or a duration, from the largest unit that the format shows."""
    decimals = len("".join(re.findall(r"s\]?\.(0+)", codes)))
    seconds = round(abs(length.total_seconds()), decimals)
    minutes = int(seconds // 60)
    if "h" not in codes and "m" not in codes:
        return f"{seconds:.{decimals}f}"
    half_day = ""
    if "h" not in codes:
        text = str(minutes).zfill(codes.count("m"))
    elif "am/pm" in codes or "a/p" in codes:
        text = f"{(minutes // 60 - 1) % 12 + 1}:{minutes % 60:02}"
        half_day = " AM" if minutes // 60 % 24 < 12 else " PM"
    else:
        text = f"{minutes // 60:0{codes.count('h')}}:{minutes % 60:02}"
    if "s" in codes:
        text += f":{seconds % 60:0{decimals + 3 if decimals else 2}.{decimals}f}"
    return text + half_day


def _number(number: Decimal, style: str, codes: str) -> str:
    """The digits, with the currency sign or unit that stands round them."""
    pattern = codes.strip("$£€¥%() ")
    size = abs(number) * (100 if "%" in codes else 1)
    if re.search(r"\[[<>=]", style):  # the format depends on the value
        return f"{float(number):.15g}"
    if plain := PLAIN_NUMBER.fullmatch(pattern):
        digits = _rounded(size / 1000 ** len(plain["thousands"]), plain["units"], plain["decimals"])
    elif fraction := FRACTION.fullmatch(pattern):
        whole = int(size) if fraction["whole"] else 0
        part = Fraction(size - whole).limit_denominator(10 ** len(fraction["denominator"]) - 1)
        digits = f"{whole} {part}" if whole and 0 < part < 1 else str(whole + part)
    elif pattern == "general":
        digits = f"{float(size):.15g}"
    else:
        return f"{float(number):.15g}"
    return f"{'-' if number < 0 else ''}{_with_units(digits, style, pattern)}"


def _rounded(size: Decimal, units: str, decimals: str | None) -> str:
    decimals = decimals or ""
    with localcontext(rounding=ROUND_HALF_UP):
        digits = format(size, f"{',' if ',' in units else ''}.{len(decimals)}f")
    before, _, after = digits.partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{before.zfill(units.count('0'))}.{after}".rstrip(".")


def _with_units(digits: str, style: str, pattern: str) -> str:
    """The format's own text, with the digits in the place of their pattern."""
    as_shown = NOT_A_CODE.sub(lambda match: "".join(match.groups("")), style).split(";")[0]
    text, places = re.subn(re.escape(pattern), digits, as_shown, count=1, flags=re.IGNORECASE)
    return text.strip() if places else digits
