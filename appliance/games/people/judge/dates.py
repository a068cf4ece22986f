"""Judges an answer that is a date or a time of day, in whatever form."""

import re
from calendar import day_name, month_name

from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.plain import plain_words
from appliance.games.people.judge.question import QuestionReading

MONTHS = {
    name.lower()[:length]: number
    for number, name in enumerate(month_name[1:], 1)
    for length in (3, 4, None)
}
NO_PART_OF_A_DATE = {"of", "on", "in", *(name.lower() for name in day_name)}
NAMED_DAYS = {"day", "eve", "night", "christmas", "halloween"}
DATE_ORDERS = ("dm", "md", "my", "dmy", "mdy", "ymd")
DATE_RANGES = {"d": range(1, 32), "m": range(1, 13), "y": range(3000)}
TIME = re.compile(
    r"(?:(?P<offset>[\d.]+) (?:min\w* )?(?P<way>past|after|to) )?"
    r"(?P<hour>[01]?\d|2[0-4])(?: (?P<minute>[0-5]?\d)|(?P<joined>[0-5]\d))?"
    r"(?: o ?clock| hours| hrs)?(?: (?P<half>[ap]) ?m)?"
)
TIME_WORDS = {
    r"(12 )?\b(noon|midday)": "12 pm",
    r"^0.5 (?=\d)": "0.5 past ",
    r"(12 )?midnight": "12 am",
    r"in morning": "am",
    r"in afternoon|in evening|at night": "pm",
}
SURELY_A_TIME = re.compile(r"(?i)(?<![a-z])[ap]\.?m\b|clock|noon|midnight|past|\d:\d\d")
MINUTES_A_DAY = 24 * 60


def fit_time(given: str, answer: str) -> Fit | None:
    """Nothing, unless both are times of day."""
    if not SURELY_A_TIME.search(f"{given} {answer}"):
        return None
    typed, wanted = _times(given), _times(answer)
    if not typed or not wanted:
        return None
    return Fit.RIGHT if typed & wanted else Fit.WRONG


def fit_date(given: str, answer: str, question: QuestionReading) -> Fit | None:
    """Nothing, unless both are dates. The day may come before the month or after it."""
    typed, wanted = _date_words(given), _date_words(answer)
    if "year" in question.words and len(wanted) == 1 and re.fullmatch(r"(19|20)\d\d", wanted[0]):
        return Fit.RIGHT if typed == plain_words(wanted[0][2:]) else None
    names_month = not MONTHS.keys().isdisjoint(typed + wanted)
    if not names_month and not {"date", "when", "day"} & question.words:
        return None  # a fraction, or a score
    if _dates(wanted) and not NAMED_DAYS.isdisjoint(typed):
        return Fit.UNSURE
    fits = [_fit_same_day(one, other) for one in _dates(typed) for other in _dates(wanted)]
    if not names_month and fits and len(_dates(wanted)) > 1 and typed[:1] == wanted[1:2]:
        return min(max(fits), Fit.UNSURE)  # 4/7 for 7/4
    return max(fits, default=None)


def _date_words(text: str) -> tuple[str, ...]:
    words = plain_words(re.sub(r"[/.,]|(?<=\d)-", " on ", text))
    return tuple(word for word in words if word not in NO_PART_OF_A_DATE)


def _dates(words: tuple[str, ...]) -> list[dict[str, int]]:
    """Each date that the words may mean, as its day, month and year by their initials."""
    if not all(word.isdecimal() or word in MONTHS for word in words):
        return []
    dates = []
    for order in (order for order in DATE_ORDERS if len(order) == len(words)):
        parts = dict(zip(order, words, strict=True))
        date = {part: int(MONTHS.get(word, word)) for part, word in parts.items()}
        is_month_misplaced = any(parts[part] in MONTHS for part in order if part != "m")
        is_year_too_short = order in ("my", "ymd") and date["y"] in DATE_RANGES["d"]
        is_in_range = all(date[part] in DATE_RANGES[part] for part in order)
        if is_in_range and not is_month_misplaced and not is_year_too_short:
            dates.append(date)
    return dates


def _fit_same_day(typed: dict[str, int], wanted: dict[str, int]) -> Fit:
    for part in typed.keys() & wanted.keys():
        if typed[part] != wanted[part] and typed[part] != wanted[part] % 100:
            return Fit.WRONG
    return Fit.RIGHT if typed.keys() >= wanted.keys() else Fit.UNSURE


def _times(text: str) -> set[int]:
    """The minutes after midnight that it may mean."""
    text = " ".join(plain_words(re.sub(r"(?<=\d)[.h](?=\d\d)", ":", text))).removeprefix("at ")
    for words, digits in TIME_WORDS.items():
        text = re.sub(words, digits, text)
    if not (time := TIME.fullmatch(text)):
        return set()
    hour, offset = int(time["hour"]), float(time["offset"] or 0)
    if offset < 1:
        offset *= 60  # half, or a quarter
    if time["way"] == "to":
        offset = -offset
    minutes = int(time["minute"] or time["joined"] or 0) + round(offset)
    hours = {hour}
    if time["half"]:
        hours = {hour % 12 + 12 * (time["half"] == "p")}
    elif 0 < hour <= 12:
        hours.add(hour + 12)
    return {(60 * each + minutes) % MINUTES_A_DAY for each in hours}
