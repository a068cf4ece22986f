"""Adding results up into the standings that the API and the command show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypedDict

from appliance.games.catalogue import GAMES
from appliance.store.standings.month import first_of_month
from appliance.store.standings.results import Achievement, Result
from appliance.table.names import as_read
from appliance.table.wall_clock import Clock

RECORD_KINDS = {each.kind: each for game in GAMES.values() for each in game.about.records}


class Winner(TypedDict):
    """One person's wins. Equal totals share a rank."""

    rank: int
    name: str
    wins: int
    games: dict[str, int]


class BestFeat(TypedDict):
    """A record, and who holds it."""

    kind: str
    title: str
    value: int
    text: str
    names: list[str]
    detail: str
    game: str


class Period(TypedDict):
    """The standings of this month, or of all time."""

    played: int
    winners: list[Winner]
    records: list[BestFeat]


class Standings(TypedDict):
    """The reply of `GET /api/standings`."""

    month: Period
    all_time: Period
    titles: dict[str, str]


def tally(results: Sequence[Result], now: float, clock: Clock) -> Standings:
    """`results` are in the order of play."""
    titles = {name: name for name in dict.fromkeys(result.game for result in results)}
    titles |= {name: GAMES[name].title for name in titles if name in GAMES}
    month = results[first_of_month(results, now, clock) :]
    return {"month": _period(month), "all_time": _period(results), "titles": titles}


def _period(results: Sequence[Result]) -> Period:
    return {"played": len(results), "winners": _winners(results), "records": _records(results)}


def _winners(results: Sequence[Result]) -> list[Winner]:
    """Most wins first; of equals, the latest to win. No two players' names read alike."""
    spellings: dict[str, str] = {}
    wins: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in reversed(results):
        for name in result.winners:
            spelling = spellings.setdefault(as_read(name), name)
            wins[spelling][result.game] += 1
    ranks: dict[int, int] = {}
    winners = []
    for place, name in enumerate(sorted(wins, key=lambda name: -wins[name].total()), start=1):
        total, games = wins[name].total(), dict(wins[name].most_common())
        winners.append(
            Winner(rank=ranks.setdefault(total, place), name=name, wins=total, games=games)
        )
    return winners


def _records(results: Sequence[Result]) -> list[BestFeat]:
    """A record stands until it is beaten, not merely equalled."""
    best: dict[str, BestFeat] = {}
    for result in results:
        for feat in result.achievements:
            is_better = feat.kind not in best or feat.value > best[feat.kind]["value"]
            if is_better and feat.kind in RECORD_KINDS:
                best[feat.kind] = _record(feat, result.game)
    return [best[kind] for kind in RECORD_KINDS if kind in best]


def _record(feat: Achievement, game: str) -> BestFeat:
    declared = RECORD_KINDS[feat.kind]
    return BestFeat(
        kind=feat.kind,
        title=declared.title,
        value=feat.value,
        text=declared.in_words(feat.value),
        names=list(feat.names),
        detail=feat.detail,
        game=game,
    )
