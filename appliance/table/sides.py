"""Dealing the people who are here into the sides of a new game."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from appliance.games.game import Seating, Side
from appliance.speech.english import COLOURS, TEAMS
from appliance.speech.line import text
from appliance.table.names import distinct
from appliance.table.situation import Situation
from appliance.table.state import Seat


class TeamAndToken(NamedTuple):
    """Where a seat would play if a game began now."""

    team: str
    colour: str


def places(situation: Situation) -> dict[str, TeamAndToken]:
    """By key. Seats that are away change nobody's place."""
    found = {}
    for seats in (situation.table.seats, situation.present):
        for seat, team, colour in zip(seats, teams(seats), colours(seats), strict=True):
            found[seat.key] = TeamAndToken(team, colour)
    return found


def teams(seats: Sequence[Seat]) -> list[str]:
    """Each seat's team."""
    return _deal(TEAMS, [seat.team for seat in seats])


def colours(seats: Sequence[Seat]) -> list[str]:
    """Each seat's token. Seats that share one are a team."""
    return _deal(COLOURS, [seat.colour for seat in seats])


def free_colours(seats: Sequence[Seat]) -> list[str]:
    dealt = colours(seats)
    return [colour for colour in COLOURS if colour not in dealt]


def box_players(situation: Situation) -> list[Side]:
    """Those who will play without a phone. One whose name is a colour keeps it if they can."""
    table, free = situation.table, free_colours(situation.present)
    count = min(table.players_on_box, len(free))
    names = padded(table.box_names, count)
    spare = [colour for colour in free if colour not in names]
    players = []
    for name in names:
        colour = name if name in free else spare.pop(0)
        players.append(Side(name if is_own_name(name) else colour, colour))
    return players


def names_on_box(situation: Situation) -> list[str]:
    return [player.name for player in box_players(situation)]


def player_names(situation: Situation) -> list[str]:
    """Everyone who is here, with a phone or without."""
    return [*(seat.name for seat in situation.present), *names_on_box(situation)]


def room_on_box(situation: Situation) -> int:
    """How many could play without a phone."""
    return len(free_colours(situation.present))


def padded(names: list[str], count: int) -> list[str]:
    """Exactly this many names, with empty ones for any that are lacking."""
    return (names + [""] * count)[:count]


def is_own_name(name: str) -> bool:
    return bool(name) and name not in COLOURS


def deal_sides(
    seating: Seating, seats: Sequence[Seat], on_box: Sequence[Side]
) -> tuple[list[Side], list[int]]:
    """The sides of a new game, and each seat's place among them."""
    if seating == "together":
        return [Side(text("the_table"), TEAMS[0])], [0] * len(seats)
    if seating == "teams":
        return [Side(team, team) for team in TEAMS], [TEAMS.index(team) for team in teams(seats)]
    dealt = colours(seats)
    groups = dealt if seating == "tokens" else [seat.name for seat in seats]
    order = list(dict.fromkeys(groups))
    sides: list[Side] = []

    def add(name: str, colour: str) -> None:
        sides.append(Side(distinct(name, (side.name for side in sides)), colour))

    for group in order:
        first = groups.index(group)
        is_team = groups.count(group) > 1
        add(text("token_team", colour=group) if is_team else seats[first].name, dealt[first])
    for player in on_box:
        add(player.name, player.colour)
    return sides, [order.index(group) for group in groups]


def counts_its_players(seating: Seating) -> bool:
    """Does the number of sides depend on who is here?"""
    return seating in ("tokens", "alone")


def least_used(names: Sequence[str], in_use: Collection[str]) -> str:
    return min(names, key=Counter(in_use).__getitem__)


def _deal(names: Sequence[str], picks: list[str | None]) -> list[str]:
    in_use = [pick for pick in picks if pick]
    dealt = []
    for pick in picks:
        if pick is None:
            pick = least_used(names, in_use)
            in_use.append(pick)
        dealt.append(pick)
    return dealt
