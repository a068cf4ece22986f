"""Dealing the players who are here into teams, tokens and the sides of a new game."""

from collections import Counter
from collections.abc import Collection, Sequence

from appliance.games.game import Seating, Side
from appliance.speech.english import COLOURS, TEAMS
from appliance.speech.line import text
from appliance.table.names import distinct
from appliance.table.player import PickedColour, Player
from appliance.table.state import Table


def teams(table: Table, players: Sequence[Player]) -> dict[str, str]:
    """Each player's team, by id. Those who picked none even the teams out."""
    picks = {player.id: table.places[player.id].team for player in players}
    in_use = [team for team in picks.values() if team]
    dealt = {}
    for player_id, team in picks.items():
        dealt[player_id] = team or least_used(TEAMS, in_use)
        if team is None:
            in_use.append(dealt[player_id])
    return dealt


def colours(players: Sequence[Player]) -> dict[str, str]:
    """Each player's colour, by id. Those who share one are a team.

    Of two tokens with one colour, the later keeps it. Once all seven are taken, players share.
    """
    tokens = {player.token for player in players if player.token}
    held: dict[PickedColour | str, str] = {}
    for token in sorted(tokens, key=lambda each: -each.picked_at):
        if token.colour not in held.values():
            held[token] = token.colour
    for player in players:
        held.setdefault(player.token or player.id, least_used(COLOURS, held.values()))
    return {player.id: held[player.token or player.id] for player in players}


def free_colours(players: Sequence[Player]) -> list[str]:
    """The colours that none of these players is dealt."""
    dealt = colours(players).values()
    return [colour for colour in COLOURS if colour not in dealt]


def deal(
    table: Table, seating: Seating, players: Sequence[Player]
) -> tuple[list[Side], dict[str, int]]:
    """The sides of a new game, and by id each player's side."""
    if seating == "together":
        return [Side(text("the_table"), TEAMS[0])], {player.id: 0 for player in players}
    if seating == "teams":
        # Those without a phone shout for whichever team they like.
        dealt = teams(table, [player for player in players if table.is_seated(player)])
        lineup = {player_id: TEAMS.index(team) for player_id, team in dealt.items()}
        return [Side(team, team) for team in TEAMS], lineup
    colour_of = colours(players)
    groups: dict[str, list[Player]] = {}
    for player in players:
        group = colour_of[player.id] if seating == "tokens" else player.id
        groups.setdefault(group, []).append(player)
    sides: list[Side] = []
    lineup = {}
    for members in groups.values():
        colour = colour_of[members[0].id]
        name = members[0].name if len(members) == 1 else text("token_team", colour=colour)
        lineup |= {member.id: len(sides) for member in members}
        sides.append(Side(distinct(name, (side.name for side in sides)), colour))
    return sides, lineup


def counts_its_players(seating: Seating) -> bool:
    """Does the number of sides depend on who is here?"""
    return seating in ("tokens", "alone")


def least_used(names: Sequence[str], in_use: Collection[str]) -> str:
    """The first of the names that is in use least often."""
    return min(names, key=Counter(in_use).__getitem__)
