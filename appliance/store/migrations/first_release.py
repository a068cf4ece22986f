"""Fills in what release 1.0.0 left out of format 1, so that later steps meet one shape."""

from appliance.store.migrations.stored import Json, Stored


def upgrade(stored: Stored) -> None:
    """Leaves alone whatever is there already."""
    for request in stored.table.get("requests", []):
        if request["action"] in ("claim", "side"):
            request["needs_box"] = True
    for question in stored.objects_with("card", "answers", "bets"):
        _judge_typed_answers(question)
    for past_game in stored.history.values():
        _complete_past_game(past_game)


def _judge_typed_answers(question: Json) -> None:
    unjudged = [answer for answer in question["answers"].values() if not answer.get("proposed")]
    if not unjudged or question["card"] is None:
        return
    from appliance.games.people.judge import judge  # slow to load, and seldom needed

    for answer in unjudged:
        answer["proposed"] = [
            judge(part["question"], (part["answer"], *part.get("accept", ())), text)
            for part, text in zip(question["card"]["parts"], answer["texts"], strict=True)
        ]


def _complete_past_game(past_game: Json) -> None:
    winner = past_game.get("winner")
    past_game.setdefault("winners", [winner] if winner else [])
    past_game.setdefault("members", {side["name"]: [] for side in past_game.get("sides", [])})
    past_game.setdefault("feats", [])
