"""The players whom the table knows: adding, renaming and forgetting them."""

from appliance.speech.line import text
from appliance.table import sides
from appliance.table.names import distinct
from appliance.table.player import Player
from appliance.table.state import Table

MOST_KNOWN = 200
NAMES_OFFERED = 12


def add(table: Table, wanted_id: str, name: str) -> Player:
    """A new player, whose name gets a number if another has it."""
    if len(table.players) >= MOST_KNOWN:
        forget(table, min(table.players.values(), key=lambda each: _worth(table, each)))
    player = Player(distinct(wanted_id, table.players, joint="-"), free_name(table, name))
    table.players[player.id] = player
    return player


def free_name(table: Table, name: str, player: Player | None = None) -> str:
    """The name, with a number if anyone but this player has it."""
    return distinct(name, (each.name for each in table.players.values() if each is not player))


def rename(table: Table, player: Player, typed: str) -> None:
    """Their token in the present game is renamed with them, even while it is out."""
    old, new = player.name, free_name(table, typed, player)
    player.name, player.is_named = new, True
    if new == old or table.game is None or player.id not in table.lineup:
        return
    side = table.game.sides[table.lineup[player.id]]
    if side.name == old and sides.counts_its_players(table.game.seating):
        side.name = distinct(new, (each.name for each in table.game.sides if each is not side))
    table.tell(text("notice.renamed", old=old, name=new))


def forget(table: Table, player: Player) -> None:
    """Remove every trace of them from the table. Past games keep their name."""
    del table.players[player.id]
    table.places.pop(player.id, None)
    table.lineup.pop(player.id, None)
    table.end_loan_to(player)


def names_to_offer(table: Table, here: list[Player]) -> list[str]:
    """The names of those who played most lately and are not here, the latest last."""
    here_ids = {player.id for player in here}
    others = [each for each in table.players.values() if each.is_named and each.id not in here_ids]
    others.sort(key=lambda player: player.last_game)
    return [player.name for player in others[-NAMES_OFFERED:]]


def _worth(table: Table, player: Player) -> tuple[bool, bool, int]:
    """The least is forgotten first."""
    is_at_table = player.id in table.places or player.id in table.lineup
    return is_at_table, player.has_cards, player.last_game
