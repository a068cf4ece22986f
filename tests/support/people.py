"""Steps of People on phones. Ada is on turn; Ben and Cleo sit to her left."""

from appliance.games.people.track import TRACK
from appliance.table.commands import Correct
from tests.support.box import people_cards

RIGHT, WRONG = ["Lovelace"], ["Byron"]


def first(kind, after=10):
    return next(n for n, space in enumerate(TRACK) if space.kind == kind and n >= after)


def begin(box, kind="regular", parts=1, players=("Ada", "Ben", "Cleo")):
    """Everyone stands on the same space."""
    box.stack(*people_cards(parts))
    box.join(*players)
    box.act("Ada", "first", "Ada")
    box.act("Ada", "start", "people")
    for player in players:
        set_score(box, player, position=first(kind))
    return first(kind)


def set_score(box, player, **scores):
    for score, value in scores.items():
        box.submit(Correct(player, score, [value]))


def play(box, **moves):
    """Each is a bet and an answer; anyone else passes."""
    order = [side["name"] for side in box.view()["sides"]]
    order.sort(key=lambda name: name != box.view()["turn"])
    for name in order:
        if "bet" in box.offers(name):
            box.act(name, "bet", moves[name][0] if name in moves else 0)
    for name, (_, texts) in moves.items():
        box.act(name, "answer", texts)
    box.act("Ada", "next")


def positions(box):
    return [side["position"] for side in box.view()["sides"]]


def chips(box, name):
    side = box.side(name)
    return side["chips"], side["ante1"], side["ante2"]
