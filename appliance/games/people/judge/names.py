"""Judges an answer that is a person's name."""

from appliance.games.people.judge.dictionary import full_names, is_ordinary_word, is_proper_name
from appliance.games.people.judge.fit import Fit
from appliance.games.people.judge.likeness import closeness, fit_word
from appliance.games.people.judge.numbers import is_number, numbers_in
from appliance.games.people.judge.plain import Words
from appliance.games.people.judge.question import QuestionReading
from appliance.games.people.judge.sounds import outline, starts_alike
from appliance.games.people.judge.vocabulary import (
    FILLERS,
    MENS_TITLES,
    PARTICLES,
    PEOPLE,
    RELATIVES,
    ROYALS,
    TITLES,
    WOMENS_TITLES,
)


def fit_name(typed: Words, wanted: Words, question: QuestionReading) -> Fit:
    """A surname is enough, and a title or a description may stand round the name."""
    if "senior" in typed and "junior" in wanted:
        return Fit.SURELY_WRONG
    name, wanted_name = _bare_name(typed), _bare_name(wanted)
    if not name or not wanted_name:
        return Fit.WRONG
    fit = _fit_described_name(name, wanted_name, question)
    unexpected = set(typed) - set(wanted) - question.words
    # Prince Charles is not Ray Charles, though Prince Rainier is Rainier.
    is_vague = len(name) < len(wanted_name) or wanted[0] in ROYALS
    may_be_royalty = bool(unexpected & ROYALS) and is_vague
    may_be_son = "junior" in unexpected or _middle_initials_differ(name, wanted_name)
    numerals_differ = numbers_in(typed) != numbers_in(wanted)
    if fit == Fit.RIGHT and (may_be_royalty or may_be_son or numerals_differ):
        return Fit.UNSURE
    return fit


def has_other_title(typed: Words, wanted: Words) -> bool:
    """Whether one is a man's and the other a woman's: Uncle Pat is not Aunt Pat."""
    if not typed or not wanted or typed[0] in wanted:
        return False
    titles = {typed[0], wanted[0]}
    return bool(titles & MENS_TITLES and titles & WOMENS_TITLES)


def _bare_name(words: Words) -> list[str]:
    """Without titles or numerals. A title that ends a name is a surname, as King is."""
    name = [word for word in words if word != "junior" and not is_number(word)]
    while len(name) > 1 and name[0] in TITLES:
        del name[0]
    return name


def _middle_initials_differ(typed: Words, wanted: Words) -> bool:
    given = [word for word in typed[1:-1] if len(word) == 1]
    known = [word for word in wanted[1:-1] if len(word) == 1]
    return bool(given and known) and given != known


def _fit_described_name(typed: list[str], wanted: list[str], question: QuestionReading) -> Fit:
    fit = _fit_full_name(typed, wanted)
    if fit == Fit.RIGHT:
        return fit
    name = list(typed)
    dropped = []
    for end in (0, -1):
        while len(name) > 1 and _describes(name[end], wanted):
            dropped.append(name.pop(end))
    if not dropped or _fit_full_name(name, wanted) != Fit.RIGHT:
        return fit
    if RELATIVES.intersection(dropped) - question.words:
        return Fit.UNSURE
    is_expected = set(dropped) <= PEOPLE | TITLES | FILLERS | question.words
    return Fit.RIGHT if is_expected or len(name) > 1 else Fit.UNSURE


def _describes(word: str, wanted: Words) -> bool:
    """Whether it is a word about the person, and not somebody's name."""
    if any(fit_word(word, name) == Fit.RIGHT for name in wanted):
        return False
    if word in PEOPLE or word in FILLERS:
        return True
    return is_ordinary_word(word) and not is_proper_name(word)


def _fit_full_name(typed: Words, wanted: Words) -> Fit:
    surname, forenames, wanted_forenames = _split_at_surname(typed, wanted)
    if surname == Fit.WRONG:
        return _fit_without_surname(typed, wanted)
    if not forenames:
        return surname
    if PARTICLES.issuperset(wanted_forenames):
        return Fit.UNSURE  # we know only one of their names
    fit = _fit_forenames(forenames, wanted_forenames)
    if surname == Fit.RIGHT:
        return fit
    if fit == Fit.SURELY_WRONG:
        return Fit.WRONG
    # The right first name vouches for a near surname, unless that is a well-known other one.
    return Fit.UNSURE if is_proper_name(typed[-1]) else fit


def _split_at_surname(typed: Words, wanted: Words) -> tuple[Fit, Words, Words]:
    """How well the surnames fit, and the names before each.

    A surname may be several words, and may be typed with its spaces anywhere.
    """
    cuts = [len(typed) - 1]
    if len(typed) > 1:
        cuts.insert(0, len(typed) - 2)
    starts = range(1, len(wanted)) if len(wanted) > 1 else [0]
    splits = []
    for cut in cuts:
        for start in starts:
            surname, meant = typed[cut:], wanted[start:]
            fit = fit_word("".join(surname), "".join(meant))
            if len(surname) == 1 or (fit == Fit.RIGHT and _may_be_respaced(surname, meant)):
                splits.append((fit, typed[:cut], wanted[:start]))
    return max(splits, key=lambda split: split[0])


def _may_be_respaced(typed: Words, surname: Words) -> bool:
    """Whether two typed words may be the surname, and not a first name and the surname."""
    if len(surname) == 1:
        return typed[-1] != surname[0]
    return fit_word(typed[0], surname[0]) != Fit.WRONG or len(typed[0]) < 4


def _fit_without_surname(typed: Words, wanted: Words) -> Fit:
    """The spaces may be astray, or the surname mangled, or only half of it given."""
    if len(typed) > 1 and set(typed) < set(wanted):
        return Fit.UNSURE
    if len(typed) == 1 and typed[0] not in wanted:
        return fit_word(typed[0], "".join(wanted))
    if len(typed) < 2 or len(wanted) < 2 or _fit_forename(typed[0], wanted[0]) != Fit.RIGHT:
        return Fit.WRONG
    surname, meant = "".join(typed[1:]), "".join(wanted[1:])
    is_attempt = meant.startswith(surname) or closeness(surname, meant) >= 0.5
    return Fit.UNSURE if is_attempt else Fit.WRONG


def _fit_forenames(typed: Words, wanted: Words) -> Fit:
    initials = "".join(name[0] for name in wanted)
    if "".join(typed) in (initials, "".join(wanted)):
        return Fit.RIGHT
    fits = [_fit_any_forename(word, wanted) for word in typed]
    if min(fits) == Fit.RIGHT:
        return Fit.RIGHT
    if fits[0] == Fit.RIGHT and len(typed) == 2 and len(wanted) == 1:
        return Fit.RIGHT  # a middle name that the card leaves out
    return Fit.SURELY_WRONG if max(fits) == Fit.WRONG else Fit.UNSURE


def _fit_any_forename(typed: str, wanted: Words) -> Fit:
    """A middle name has no pet names: John Keats is not Ezra Jack Keats."""
    first, *middle = wanted
    if any(typed == name[0] or typed[0] == name for name in middle):
        return Fit.RIGHT  # an initial
    return max([_fit_forename(typed, first), *(fit_word(typed, name) for name in middle)])


def _fit_forename(typed: str, wanted: str) -> Fit:
    """More lenient than a lone word, because a surname goes with it."""
    short, long = sorted((typed, wanted), key=len)
    is_cut_short = long.startswith(short) and len(short) != 2  # Jo is not John
    is_pet_name = wanted in full_names(typed) or typed in full_names(wanted)
    fit = fit_word(typed, wanted)
    if is_cut_short or is_pet_name or fit == Fit.RIGHT:
        return Fit.RIGHT
    if fit == Fit.UNSURE:
        return Fit.RIGHT if _is_same_first_name(typed, wanted) else Fit.UNSURE
    if typed[:3] == wanted[:3]:
        return Fit.UNSURE
    is_attempt = not is_proper_name(typed) and closeness(outline(typed), outline(wanted)) >= 0.5
    return Fit.UNSURE if is_attempt else Fit.WRONG


def _is_same_first_name(typed: str, wanted: str) -> bool:
    """Of two near names: Stephen may be Steven, but Mario is not Marian."""
    ends_alike = (typed[-1] in "aeiouy") == (wanted[-1] in "aeiouy")
    return starts_alike(typed, wanted) and (ends_alike or not is_proper_name(typed))
