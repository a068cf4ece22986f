"""What the box notices of how each side is doing: streaks, leaders, and awards at the end."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from appliance.games.game import Side
from appliance.speech.line import Line, line

STREAKS_SAID = (3, 5, 7, 10)
MOST_AWARDS = 2
MOST_SHARING = 2  # an award that more have earned is no distinction


class Competitor(Side, kw_only=True):
    """A side whose streaks are noticed."""

    results: tuple[bool, ...] = ()  # for each question or card that it played for, whether it won

    @property
    def streak(self) -> int:
        """How many it has had right since its last miss."""
        return len(list(takewhile(bool, reversed(self.results))))

    @property
    def best_streak(self) -> int:
        return max((sum(run) for _, run in groupby(self.results)), default=0)


class Award(NamedTuple):
    """Something that one or two sides did best."""

    names: tuple[str, ...]
    words: Line


def streak_line(sides: Iterable[Competitor]) -> str:
    """For the longest streak worth a word, among the sides that have just answered."""
    notable = [side for side in sides if side.streak in STREAKS_SAID]
    if not notable:
        return ""
    longest = max(side.streak for side in notable)
    names = tuple(side.name for side in notable if side.streak == longest)
    return line("question.streak", names=names, few=longest)


def sole_leader(scores: Mapping[str, int]) -> str | None:
    """The name with the highest score, unless it is shared."""
    names, _ = ranking(scores)[0]
    return names[0] if len(names) == 1 else None


def new_leader(before: Mapping[str, int], after: Mapping[str, int]) -> str | None:
    leader = sole_leader(after)
    return None if leader == sole_leader(before) else leader


def ranking(scores: Mapping[str, int]) -> list[tuple[tuple[str, ...], int]]:
    """Each score, highest first, with the names of those who have it."""
    return [
        (tuple(name for name in scores if scores[name] == score), score)
        for score in sorted(set(scores.values()), reverse=True)
    ]


def best_at(line_id: str, amounts: dict[str, int], *, at_least: int) -> Award | None:
    """The award for the highest of these amounts, which are by name."""
    names, most = ranking(amounts)[0]
    if most < at_least or len(names) > MOST_SHARING:
        return None
    return Award(names, line(line_id, names=names, count=most))


def longest_streak(sides: Sequence[Competitor]) -> Award | None:
    streaks = {side.name: side.best_streak for side in sides}
    return best_at("award.streak", streaks, at_least=STREAKS_SAID[0])


def awards_to_give(earned: Iterable[Award | None], winners: Collection[str]) -> list[Line]:
    """The first that were earned, with those of the sides that did not win going first."""
    in_order = sorted(filter(None, earned), key=lambda award: set(award.names) <= set(winners))
    return [award.words for award in in_order[:MOST_AWARDS]]
