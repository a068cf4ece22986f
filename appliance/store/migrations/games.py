"""Brings the options and the game in play from format 1 to format 2."""

from appliance.store.migrations.stored import Json, Stored

# Format 1 stored these even if nobody had chosen them.
USUAL_OPTIONS = {"pace": "shrinking", "speed_cards": "double", "length": "full"}
TRACK = (
    "choose SONG TUBE SCREEN PAGES* JOCKS CHATTER ask TUBE "
    "SONG* PAGES SCREEN CHATTER JOCKS* ask SONG SCREEN TUBE "
    "choose PAGES CHATTER* JOCKS SONG ask SCREEN PAGES TUBE* "
    "choose CHATTER JOCKS TUBE ask SONG SCREEN* PAGES CHATTER "
    "choose JOCKS SCREEN ask TUBE SONG CHATTER choose PAGES "
    "JOCKS ask SONG TUBE SCREEN choose PAGES JOCKS CHATTER"
)


def upgrade(stored: Stored) -> None:
    """A game plays on with the options, the track and the questions that it had."""
    game = stored.table.get("game") or {}
    for holder in (stored.table, game):
        if "variants" in holder:
            holder["variants"] = {"chosen": _chosen(holder["variants"])}
    for answer in stored.objects_with("texts", "is_in"):
        _give_typing_an_owner(answer)
    if game.get("game") == "people":
        game["layout"] = TRACK
    if game.get("game") == "quiz":
        _upgrade_quiz(game)
    if "longest_rally" in game:
        game["rally_before_verdict"] = game["longest_rally"]


def _chosen(variants: Json) -> dict[str, str]:
    unusual = {
        name: variants[name]
        for name, usual in USUAL_OPTIONS.items()
        if variants.get(name, usual) != usual
    }
    return {**variants.get("others", {}), **unusual}


def _give_typing_an_owner(answer: Json) -> None:
    """A side had one text for each part. It becomes the draft of whoever typed last."""
    texts, sequence = answer["texts"], answer.pop("sequence", 0)
    if any(texts):
        draft = {"texts": texts, "typed_at": [0.0] * len(texts), "sequence": sequence}
        answer["drafts"] = {answer.get("typed_by", ""): {**draft, "is_locked": answer["is_in"]}}


def _upgrade_quiz(quiz: Json) -> None:
    quiz["has_ended"] = bool(quiz.pop("leaders", None))
    quiz["had_own_card"] = any("writer" in card or "heading" in card for card in quiz["cards"])
    if len(quiz["sides"]) == 1:
        quiz["winner"] = None
