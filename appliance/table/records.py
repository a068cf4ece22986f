"""The records that are kept of past games and of flagged cards."""

from datetime import UTC, datetime

from msgspec import to_builtins

from appliance.decks.summary import CardSummary
from appliance.games.catalogue import AnyGame
from appliance.table.saved import Record
from appliance.table.state import Table
from appliance.table.view import sides_of
from appliance.table.wall_clock import read_clock


def history_changes(old: Table, new: Table) -> dict[int, Record | None]:
    """A game is recorded when it is won or given up, and struck out if its win is undone."""
    if old.game is None or not old.game.is_contest():
        return {}
    if new.game is None or new.games_started != old.games_started:
        return {old.games_started: _game_record(old, old.game)} if old.is_playing else {}
    if new.is_playing == old.is_playing:
        return {}
    return {new.games_started: None if new.is_playing else _game_record(new, new.game)}


def flag_record(card: CardSummary, by: str) -> Record:
    return {"game": card.game, "card": card.text, "by": by, "at": _timestamp()}


def _game_record(table: Table, game: AnyGame) -> Record:
    members = {game.sides[side].name: table.members(side) for side in game.around()}
    return {
        "number": table.games_started,
        "game": game.name,
        "ended": _timestamp(),
        "clock": to_builtins(read_clock()),
        "winner": game.name_of(game.winner),
        "winners": [game.sides[side].name for side in game.winning_sides()],
        "finished": game.is_over(),
        "sides": sides_of(game),
        "seats": [player.name for player in table.seated if player.id in table.lineup],
        "members": {
            name: [player.name for player in players if table.is_seated(player)]
            for name, players in members.items()
        },
        "players": {
            name: {player.id: player.name for player in players if player.is_named}
            for name, players in members.items()
        },
        "feats": [
            {"kind": f.kind, "value": f.value, "side": game.name_of(f.side), "detail": f.detail}
            for f in game.feats()
        ],
    }


def _timestamp() -> str:
    """It may be wrong, so nothing in play is decided by it."""
    return datetime.now(UTC).isoformat(timespec="seconds")
