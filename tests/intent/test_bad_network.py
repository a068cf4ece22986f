"""Seeded random play with doubled, delayed and dropped requests, stray presses and restarts.

PARTIES=200 makes a long run of it.
"""

import os
from dataclasses import dataclass
from random import Random

import pytest

from appliance.games.action import BOX, Refused
from appliance.games.catalogue import GAMES
from appliance.table.commands import Act, Join
from appliance.table.offers import RESERVED_NAMES

NAMES = ("Ada", "Ben", "Cleo", "Dev")
MOMENTS = 350
PARTIES = int(os.environ.get("PARTIES", 2))
BUTTONS = ("star", "star", "left", "right", "back")


@dataclass
class Packet:
    """A tap as a phone sends it, and the words that were on the button."""

    act: Act
    receipt: str
    meaning: tuple


def meaning_of(action, value):
    """The flag's label says "this card" or "the last card" of one and the same."""
    option = action.option(value)
    return None if action.name == "flag" else (action.label, option and option.label)


class Party:
    def __init__(self, make_box, game, seed):
        self.make_box, self.game, self.random = make_box, game, Random(seed)
        self.box = box = make_box(seed=seed)
        self.in_flight, self.delivered, self.taps = [], set(), 0
        self.typed = {}  # by phone: the moment, sequence and text of its latest draft to arrive
        self.has_renamed = False
        box.join(*NAMES)
        box.act("Dev", "token", "Red")
        box.act("Ada", "players_on_box", seed % 2)

    def go_on(self):
        box, roll = self.box, self.random.random()
        if not box.table.is_playing and roll < 0.5:
            self.start()
        elif roll < 0.005:
            self.box = self.make_box(saved=box.saved, now=box.now)
        elif roll < 0.015:
            self.has_renamed = True
            self.send(Join(name := self.random.choice(NAMES), f"{name}{self.taps % 3 or ''}"))
        elif roll < 0.2:
            self.slap()
        elif roll < 0.3:
            box.wait(self.random.choice((0.2, 1, 4, 16)))
        else:
            self.tap()
        while self.in_flight and self.random.random() < 0.6:
            self.deliver(self.in_flight.pop(self.random.randrange(len(self.in_flight))))

    def send(self, command, receipt=None):
        try:
            self.box.submit(command, receipt)
        except Refused:
            return False
        return True

    def start(self):
        box = self.box
        away = box.view()["away"]
        if self.send(Act(BOX, "start", self.game)) and box.table.starting:
            box.act(BOX, "players", box.offers()["players"][0])
        if box.table.starting:
            box.act(BOX, "children", 0)
        if box.table.is_in_contest:
            assert not [
                seat for seat in box.view()["seats"] if seat["side"] and seat["name"] in away
            ]

    def slap(self):
        box, button = self.box, self.random.choice(BUTTONS)
        box.wait(0.1)
        is_unheard = box.panel.heard_at(button) > box.now + 0.2 and box.table.wake_at() is None
        saved = box.saved.table
        box.slap(button)
        if is_unheard and button != "back":
            assert box.saved.table is saved, "a press answered a question not yet put"

    def tap(self):
        box, phone = self.box, self.random.choice(NAMES)
        step = box.view(phone)["step"]
        actions = box.loop.feed.latest.actions(phone)
        if self.random.random() < 0.85:
            actions = [
                a for a in actions if a.name not in RESERVED_NAMES - {"agree", "resume", "side"}
            ]
        if not actions:
            return
        action, self.taps = self.random.choice(actions), self.taps + 1
        value = self.random.choice(action.options).value if action.options else None
        if action.input == "texts":
            value = [f"text {self.taps}"] * action.parts
        about = action.about or None
        act = Act(phone, action.name, value, None if about else step, about, self.taps)
        packet = Packet(act, str(self.taps), meaning_of(action, value))
        self.in_flight += [packet] * self.random.choice((0, 1, 1, 1, 1, 2))

    def deliver(self, packet):
        box, act = self.box, packet.act
        box.view(act.key)
        offered = {action.name: action for action in box.loop.feed.latest.actions(act.key)}
        before = box.table
        if not self.send(act, packet.receipt):
            assert box.table is before
        elif packet.receipt in self.delivered:
            assert box.table is before, "a doubled request acted twice"
        else:
            self.delivered.add(packet.receipt)
            self.check_meaning(packet, offered[act.action], before)
            self.check_answer(act)

    def check_meaning(self, packet, action, before):
        if action.name in ("undo", "verdict", "answerer", "overrule", "next", "bet", "quit"):
            now_means = meaning_of(action, packet.act.value)
            was_renamed = self.has_renamed
            assert now_means == packet.meaning or was_renamed, "a late tap did something else"
        lost = {each.id for each in before.requests} - {each.id for each in self.box.table.requests}
        is_answer = action.name in (
            "agree",
            "decline",
            "withdraw",
            *(r.action for r in before.requests),
        )
        is_replaced = any(each.id == self.box.table.version for each in self.box.table.requests)
        if lost and not is_answer and not is_replaced and self.box.table.is_playing:
            assert self.box.table.notice != before.notice, "a request vanished without a word"

    def check_answer(self, act):
        view = self.box.view(act.key)
        if act.action != "draft" or "your_answer" not in view:
            return
        moment = self.box.table.moment
        latest = max(self.typed.get((act.key, moment), (0, [])), (act.sequence, act.value))
        self.typed[act.key, moment] = latest
        mates = [
            player.phone
            for player in self.box.table.seated
            if self.box.view(player.phone)["you"] == view["you"]
        ]
        newest = [self.typed[key, moment][1] for key in NAMES if (key, moment) in self.typed]
        assert view["your_answer"] in newest, "an old draft took the place of a newer one"
        for mate in mates:
            assert (
                self.box.view(mate).get("your_answer", view["your_answer"]) == view["your_answer"]
            )

    def can_move_on(self):
        table, actions = self.box.table, self.box.loop.feed.latest.actions
        keys = (BOX, *(player.phone for player in table.seated))
        return table.wake_at() is not None or any(not a.aside for key in keys for a in actions(key))


@pytest.mark.parametrize("seed", range(PARTIES))
@pytest.mark.parametrize("game", GAMES)
def test_what_players_meant_survives_a_bad_network(make_box, game, seed):
    party = Party(make_box, game, seed)
    for _ in range(MOMENTS):
        party.go_on()
        assert party.can_move_on()
