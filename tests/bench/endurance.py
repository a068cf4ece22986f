"""Benchmarks of the loop and the real store over a long life, on a pretend clock."""

import gc
import os
import sys
import time
from random import Random
from statistics import median

import msgspec

from appliance.decks.card import Deck, Part, PeopleCard
from appliance.decks.reader import read_deck
from appliance.decks.shipped import shipped_deck
from appliance.games.people.judge import judge
from appliance.store import writer
from appliance.store.store import Store
from appliance.store.writer import Writer
from appliance.table.commands import Act, Join
from appliance.table.loop import Loop
from appliance.table.saved import Saved
from appliance.timing import Timing
from tests.bench.measure import memory_mb, spread_ms
from tests.bench.service import large_deck
from tests.support.bots import next_move
from tests.support.box import Box

PLAYERS = ("Ada", "Ben", "Cleo")


class Club:
    """Three bots who play one game after another."""

    def __init__(self, folder, decks):
        self.now, self.random, self.moves = 0.0, Random(1), 0
        writer.GATHER_SECONDS = 0  # a fixed wait, which would only make the run longer
        store = Store(folder)
        self.writer = Writer(store, print)
        self.loop = Loop(store.load(), decks, Timing(), 1, self.writer.save, lambda: self.now)
        self.writer.start()
        for name in PLAYERS:
            self.do(Join(name, name))

    def do(self, command):
        """Returns the processor time that all threads spent on the move, its save included."""
        self.moves += 1
        began = time.process_time()
        reply = self.loop.submit(command, str(self.moves))
        while not reply.done():
            self.loop.turn(self.now + 1)
        reply.result()
        return time.process_time() - began

    def play(self, game):
        times = [self.do(Act("Ada", "start", game))]
        while self.loop.feed.latest.table.is_playing:
            moves = len(times)
            for name in PLAYERS:
                view = msgspec.to_builtins(self.loop.feed.latest.view(name, self.now), enc_hook=str)
                if not view["winner"] and (move := next_move(view, self.random, 0.9)):
                    times.append(self.do(Act(name, *move)))
            if len(times) == moves:
                self.now += 20
                self.loop.turn(self.now)
        return times

    def season(self, games):
        times = [each for n in range(games) for each in self.play(("people", "hollywood")[n % 2])]
        move_ms = median(times) * 1000
        del times
        gc.collect()
        memory = f"{memory_mb(os.getpid())} MB, {sys.getallocatedblocks():,} blocks"
        return f"a move {move_ms:.2f} ms; {memory}"


def many_games(folder):
    club = Club(folder, [shipped_deck()])
    seasons = [club.season(100) for _ in range(10)]
    club.writer.stop(10)
    return {f"games {100 * n + 1} to {100 * n + 100}": seasons[n] for n in (0, 1, 4, 9)}


def large_box(folder):
    figures = {}
    for rows, games in ((0, 0), (27_000, 10_000)):
        (state := folder / str(rows)).mkdir()
        own = Deck("own", tuple(read_deck(large_deck(rows)).cards) if rows else ())
        record = {"game": "people", "winner": "Ada", "sides": [{"name": name} for name in PLAYERS]}
        drawn = {card.key: n for n, card in enumerate(own.people)}
        store = Store(state)
        store.save(Saved(drawn=drawn, history=dict.fromkeys(range(-games, 0), record)))
        store.close()
        club = Club(state, [shipped_deck(), own])
        figures[f"{3000 + rows:,} questions, {games:,} stored games"] = club.season(60)
        club.writer.stop(10)
    return figures


def dealing_at_the_limit(folder):
    """100,000 own cards, played alone. The time is the loop's, up to handing over the save."""
    cards = (
        PeopleCard("SONG", (Part(f"Who was guest number {n}?", "Gran"),)) for n in range(100_000)
    )
    box = Box(decks=[shipped_deck(), Deck("own", tuple(cards))])
    box.join("Ada", "Ben")
    for move in (("own_cards", "alone"), ("first", "Ada"), ("start", "people")):
        box.act("Ada", *move)
    times = {"bet": [], "flag": []}
    gc.freeze()  # as the service does
    for _ in range(200):
        turn = [("Ada", "category", "TUBE"), ("Ada", "bet", 1), ("Ada", "answer", ["Gran"])]
        for move in (*turn, ("Ben", "bet", 0), ("Ben", "flag"), ("box", "undo")):
            began = time.perf_counter()
            box.act(*move)
            if move[1] in times and move[2:] != (0,):
                times[move[1]].append(time.perf_counter() - began)
    box.close()
    return {"a move that deals": spread_ms(times["bet"]), "a flag": spread_ms(times["flag"])}


def judging(folder):
    """Every shipped answer with one letter mistyped, so that no exact match ends it early."""
    times = []
    for part in (part for card in shipped_deck().people for part in card.parts):
        began = time.perf_counter()
        judge(part.question, part.answers, part.answer[:-2] + "x" + part.answer[-1:])
        times.append(time.perf_counter() - began)
    return {"one answer": spread_ms(times)}
