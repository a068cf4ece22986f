"""A player who knows no rules, only the list of actions, and wants the game to end."""

from functools import cache

from appliance.decks.shipped import shipped_decks
from tests.support.live import until

ONWARD = ("agree", "choose", "answerer", "verdict", "category", "ask", "bet", "answer", "next")


@cache
def answer_key():
    cards = [card for deck in reversed(shipped_decks()) for card in deck.people]
    return {card.parts[0].question: [part.answer for part in card.parts] for card in cards}


def next_move(view, random, chance_right=0.5):
    """An action and its value, or None to wait."""
    offers = {action["action"]: action for action in view["actions"]}
    if view["paused"]:
        return ("resume", None) if "resume" in offers else None
    if "withdraw" in offers:
        return None
    if "star" in offers and not view["timer"]:
        return "star", None
    if "star" in offers and not view["answers"]:
        return "star", None
    if "count" in offers and view["timer"] and not view["counts"][-1]:
        return "count", random.randint(1, 9)
    if "overrule" in offers and "next" not in offers:
        return _judge_own_answer(view)
    name = next((name for name in ONWARD if name in offers), None)
    if name == "answer":
        right = answer_key().get(view["card"]["question"])
        knows = right and random.random() < chance_right
        return name, right if knows else ["qqq"] * view["card"]["parts"]
    if name == "verdict":
        return name, "stands"
    return name and (name, random.choice(offers[name]["options"] or [{"value": None}])["value"])


def _judge_own_answer(view):
    own = next((row for row in view["reveal"]["sides"] if row["name"] == view["you"]), None)
    if own and "unsure" in own["verdicts"]:
        part = own["verdicts"].index("unsure")
        return "overrule", {"side": view["you"], "part": part, "right": False}
    return None


def play_over_http(phones, random, chance_right=0.8):
    """Returns the winner."""

    def one_round():
        phones[0].box.wait(0.1)
        for phone in phones:
            view = phone.view()
            if view["winner"]:
                return view["winner"]
            if move := next_move(view, random, chance_right):
                phone.try_to(*move, step=view["step"])
        return None

    return until(one_round, seconds=180)
