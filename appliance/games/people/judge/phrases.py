"""Judges an answer that is a title, a place, a thing or an amount."""

from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.likeness import fit_word, is_plural_of
from appliance.games.people.judge.numbers import is_number, numbers_in
from appliance.games.people.judge.plain import Words
from appliance.games.people.judge.question import QuestionReading
from appliance.games.people.judge.vocabulary import FILLERS, FILMS, LABELS, TITLES, WORKS


def fit_phrase(typed: Words, wanted: Words, question: QuestionReading) -> Fit:
    """Words may be misspelt, and those that tell nothing may be added or left off."""
    if question.asks_order and _is_out_of_order(typed, wanted):
        return Fit.WRONG
    if len(typed) > 1 and is_number(typed[0]) and typed[0] in question.words - set(wanted):
        typed = typed[1:]  # "10 sisters", where the question says ten
    extra, missing, poorest = _pair_off(typed, wanted)
    if not extra and not missing:
        return _fit_same_words(typed, wanted, poorest, question)
    return max(
        _fit_respaced(typed, wanted),
        _fit_other_words(wanted, extra, missing, poorest, question),
    )


def _is_out_of_order(typed: Words, wanted: Words) -> bool:
    items = [word for word in wanted if word not in FILLERS and wanted.count(word) == 1]
    places = []
    for word in typed:
        fits = [(word == item, fit_word(word, item) == Fit.RIGHT) for item in items]
        if any(is_right for _, is_right in fits):
            places.append(fits.index(max(fits)))
    return places != sorted(places)


def _pair_off(typed: Words, wanted: Words) -> tuple[list[str], list[str], Fit]:
    """The typed words with no partner, the wanted words with none, and the poorest pair."""
    extra, missing = list(typed), list(wanted)
    for word in typed:
        if word in missing:
            extra.remove(word)
            missing.remove(word)
    poorest = Fit.RIGHT
    for good_enough in (Fit.RIGHT, Fit.UNSURE):
        for word in list(extra):
            partner = next((each for each in missing if fit_word(word, each) >= good_enough), None)
            if partner:
                extra.remove(word)
                missing.remove(partner)
                poorest = good_enough
    return extra, missing, poorest


def _fit_same_words(typed: Words, wanted: Words, poorest: Fit, question: QuestionReading) -> Fit:
    if numbers_in(typed) != numbers_in(wanted):
        return Fit.UNSURE  # a score, the other way round
    if len(typed) == 1 and question.asks_for in FILMS:
        shorter, longer = sorted((typed[0], wanted[0]), key=len)
        if is_plural_of(longer, shorter):
            return Fit.UNSURE  # all that parts some films from their sequels
    return poorest


def _fit_respaced(typed: Words, wanted: Words) -> Fit:
    joined, wanted_joined = "".join(typed), "".join(wanted)
    if len(typed) == len(wanted) or set(typed) < set(wanted) or set(wanted) < set(typed):
        return Fit.WRONG
    if joined.isdecimal():
        return Fit.WRONG  # 31 does not mean 3-1
    fit = fit_word(joined, wanted_joined)
    is_too_short = len(wanted_joined) < 6
    if is_too_short or abs(len(joined) - len(wanted_joined)) > 2:
        return min(fit, Fit.UNSURE)
    return fit


def _fit_other_words(
    wanted: Words, extra: list[str], missing: list[str], poorest: Fit, question: QuestionReading
) -> Fit:
    """Some words were added, or left off, or both."""
    shared = set(wanted) - set(missing) - FILLERS
    if missing:
        shared -= LABELS
    if not shared or _numbers_differ(extra, missing, wanted):
        return Fit.WRONG
    ignorable = _ignorable_words(question)
    adds = [word for word in extra if word not in ignorable]
    lacks = [word for word in missing if word not in ignorable]
    if lacks and (adds or "and" in missing or shared <= question.words):
        return Fit.WRONG
    if adds or lacks:
        return Fit.UNSURE if poorest == Fit.RIGHT else Fit.WRONG
    swaps_label = set(extra) - FILLERS and set(missing) - FILLERS
    return Fit.UNSURE if swaps_label else poorest


def _ignorable_words(question: QuestionReading) -> frozenset[str]:
    """Those that tell nothing. In a work's title, "park" or "king" tells something."""
    if question.asks_for in WORKS:
        return FILLERS | {"film", "movie", "show"} | (question.words - LABELS - TITLES)
    if question.asks_plain_kind:
        return FILLERS | question.words  # a sea lion is no lion
    return FILLERS | LABELS | TITLES | question.words


def _numbers_differ(extra: Words, missing: Words, wanted: Words) -> bool:
    """A wrong year, or a wrong sequel. A number that opens a title may be left off."""
    added, lacking = numbers_in(extra), numbers_in(missing)
    if added:
        return bool(lacking) or any(len(number) < 3 and number != "1" for number in added)
    has_other_number = any(is_number(word) for word in wanted if word not in missing)
    return wanted[-1] in lacking and not has_other_number
