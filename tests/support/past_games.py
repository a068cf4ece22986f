"""Past games, made up as the box stores them."""

from datetime import UTC, datetime

from appliance.store.store import Store
from appliance.table.saved import Saved


def past_game(game, winners, members=None, feats=(), ended=None):
    """Unless `members` says otherwise, each winner played for themselves against a loser."""
    members = members or {name: [name] for name in (*winners, "Loser")}
    return {
        "game": game,
        "ended": ended or datetime.now(UTC).isoformat(timespec="seconds"),
        "winner": winners[0] if len(winners) == 1 else None,
        "winners": list(winners),
        "sides": [{"name": side} for side in members],
        "seats": [name for names in members.values() for name in names],
        "members": members,
        "players": {side: {name: name for name in names} for side, names in members.items()},
        "feats": list(feats),
    }


def feat(kind, value, side=None, detail=""):
    return {"kind": kind, "value": value, "side": side, "detail": detail}


def store_games(state, games):
    """Numbered below 1, so that games played afterwards follow them."""
    state.mkdir(exist_ok=True)
    store = Store(state)
    store.load()
    change = Saved(history=dict(enumerate(games, start=-len(games))))
    store.save(change)
    store.save_spare(change)
    store.close()
