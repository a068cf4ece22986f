"""Whatever people do over many evenings, each is one player, and keeps all that is theirs."""

import os
from dataclasses import dataclass
from random import Random

import pytest

from appliance.games.action import BOX
from appliance.table.commands import Join
from appliance.table.names import as_read
from appliance.table.seats import KnownPlayer
from tests.support.evening import HOUR, star_agrees, win, winners, write

FAMILIES = int(os.environ.get("FAMILIES", "6"))
MOMENTS = 250


@dataclass(eq=False)
class Person:
    """The truth about someone, which the table has to keep up with."""

    name: str
    phone: str | None = None  # their own, while it works
    lent_to: "Person | None" = None
    is_known: bool = False
    is_here: bool = False
    uses_phone: bool = False
    is_taken_out: bool = False
    level: str = "any"
    wins: int = 0
    signature: str = ""  # the id on their cards


class Family:
    def __init__(self, make_box, seed):
        self.make_box, self.random = make_box, Random(seed)
        self.box = make_box(seed=seed)
        self.people = [Person(name) for name in ("Ada", "Ben", "D'Arcy", "Zoë", "Gran", "Kid")]
        self.count = self.games = 0

    def go_on(self):
        person = self.random.choice(self.people)
        if not person.is_here:
            moves = [self.arrive_with_phone] * 2 + [self.arrive_with_new_phone, self.arrive_on_box]
        elif person.uses_phone and not person.lent_to:
            moves = [self.rename, self.leave, self.lend, self.set_level, self.write, self.start]
            moves += [self.arrive_with_new_phone, self.start, self.win, self.take_out]
        elif person.lent_to:
            moves = [self.take_phone_back, self.win]
        else:
            moves = [self.arrive_with_phone, self.win, self.take_out]
        if self.random.random() < 0.03:
            moves = [self.restart, self.sleep]
        self.random.choice(moves)(person)

    # Coming and going

    def arrive_with_phone(self, person):
        if person.phone is None:
            self.arrive_with_new_phone(person)
        else:
            self.sit(person, has_seat=bool(self.box.view(person.phone)["seat"]))

    def arrive_with_new_phone(self, person):
        self.count += 1
        person.phone = f"phone-{self.count}"
        self.sit(person, has_seat=False)

    def sit(self, person, *, has_seat):
        if not has_seat:
            typed = self.random.choice((str.upper, str.lower, str))(person.name)
            try:
                self.box.submit(Join(person.phone, typed.replace("'", "\u2019"), "ask"))
            except KnownPlayer:
                self.box.submit(Join(person.phone, typed, "claim"))
                star_agrees(self.box)
            person.is_taken_out = False
        self.end_loan_to(person)
        person.is_known = person.is_here = person.uses_phone = True

    def arrive_on_box(self, person):
        if (host := self.host()) and self.box.table.game is None:
            self.box.act(host.phone, "add_player", [person.name.upper()])
            person.is_known = person.is_here = True

    def leave(self, person):
        self.box.act(person.phone, "leave")
        person.is_here = person.uses_phone = person.is_taken_out = False

    def lend(self, person):
        borrowers = {each.lent_to for each in self.people}
        others = [each for each in self.here() if each is not person and not each.lent_to]
        if borrower := next((each for each in others if each not in borrowers), None):
            self.box.claim(person.phone, borrower.name)
            star_agrees(self.box)
            person.lent_to, borrower.uses_phone = borrower, False

    def take_phone_back(self, person):
        self.box.act(person.phone, "give_back")
        star_agrees(self.box)
        person.lent_to = None

    def end_loan_to(self, borrower):
        for person in self.people:
            if person.lent_to is borrower:
                person.lent_to = None

    def restart(self, _):
        self.box = self.make_box(saved=self.box.saved, now=self.box.now)
        self.begin_evening()

    def sleep(self, _):
        self.box.now += 2 * HOUR
        self.box.settle()
        self.begin_evening()

    def begin_evening(self):
        for person in self.people:
            person.is_here = person.uses_phone = person.is_taken_out = False
            person.lent_to = None
        if self.box.table.is_playing:
            self.box.act(BOX, "new_game")

    # What is theirs

    def rename(self, person):
        self.count += 1
        person.name = f"{person.name.partition('-')[0]}-{self.count}"
        self.box.submit(Join(person.phone, person.name, "ask"))

    def set_level(self, person):
        if self.box.table.game is None:
            person.level = self.random.choice(("child", "easy", "any"))
            self.box.act(person.phone, "level", person.level)

    def write(self, person):
        if not self.box.table.is_playing:
            signature = write(self.box, person.phone, "Who am I?").origin.split()[0]
            person.signature = person.signature or signature

    # Games

    def start(self, person):
        box = self.box
        if box.table.game and (box.table.is_playing or self.random.random() < 0.5):
            box.act(BOX, "quit")
        elif "hollywood-solo" in box.offers(person.phone)["start"]:
            person.is_taken_out = False
            box.act(person.phone, "start", "hollywood-solo")
            self.games += 1
            self.check_dealt_in([side["name"] for side in box.view()["sides"]])

    def win(self, person):
        if side := self.side_of(person):
            win(self.box, side)
            person.wins += 1

    def take_out(self, person):
        if (side := self.side_of(person)) in self.box.offers().get("drop", ()):
            self.box.act(BOX, "drop", side)
            person.is_taken_out = True

    def side_of(self, person):
        sides = self.box.view()["sides"] if self.box.table.is_playing else []
        names = [side["name"] for side in sides]
        own = [name for name in names if as_read(name) == as_read(person.name)]
        return own[0] if own and len(names) > 1 else None

    def here(self):
        return [person for person in self.people if person.is_here]

    def host(self):
        return next((each for each in self.here() if each.uses_phone), None)

    # What must hold

    def check_dealt_in(self, names):
        expected = [person.name for person in self.here() if not person.is_taken_out]
        assert sorted(map(as_read, names)) == sorted(map(as_read, expected))

    def check(self):
        table = self.box.table
        known = [person for person in self.people if person.is_known]
        assert len(table.players) == len(known)
        won = [as_read(name) for name in winners(self.box)]
        for person in known:
            player = table.player_named(person.name)
            assert (player.level.name, won.count(as_read(person.name))) == (
                person.level,
                person.wins,
            )
            assert person.signature in ("", player.id)
            if person.uses_phone:
                holder = person.lent_to or person
                assert table.player_on(person.phone) is table.player_named(holder.name)
        if table.game is None:
            self.check_dealt_in(self.box.view()["dealt_in"])


@pytest.mark.parametrize("seed", range(FAMILIES))
def test_each_is_dealt_in_once_if_here_and_never_loses_a_level_a_card_or_a_win(make_box, seed):
    family = Family(make_box, seed)
    for _ in range(MOMENTS):
        family.go_on()
        family.check()
    assert family.games > 3
