"""The game loop: the one thread that changes the table. Sound first, phones next, disk last."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from appliance.decks.card import Card, Deck
from appliance.decks.deal import Deal
from appliance.decks.dealer import Dealer
from appliance.decks.selection import for_decks
from appliance.games.action import Refused
from appliance.games.cues import Cue
from appliance.speech.line import line
from appliance.table import rules
from appliance.table.change import World
from appliance.table.commands import Act, Claim, Command, EndSitting, Join, NotePresence, Wake
from appliance.table.copier import Copier
from appliance.table.dealing import TablePlayers
from appliance.table.feed import Feed
from appliance.table.inbox import Inbox, Job, TimeSource
from appliance.table.presence import GONE_AFTER_SECONDS, Presence
from appliance.table.records import flag_record, history_changes
from appliance.table.saved import RECEIPTS_KEPT, Done, Saved
from appliance.table.situation import Situation
from appliance.table.state import Pause, Table
from appliance.table.view import Snapshot
from appliance.timing import Timing

RESTART_VERSION_LEAP = 1000  # phones may have seen versions that never reached the disk
PATIENCE_SECONDS = 10  # of another thread that waits for the loop
log = logging.getLogger(__name__)

Save = Callable[[Saved, Done], None]


class Front(Protocol):
    """The box's own face. It is called on the loop's thread, so it must never block."""

    @property
    def captions(self) -> list[str]: ...

    def show(self, snapshot: Snapshot, cues: Sequence[Cue], now: float) -> None: ...

    def wake_at(self) -> float | None: ...

    def wake(self, now: float) -> None: ...


class Screens(Protocol):
    """The phones' streams. They are written on the loop's thread, so this must never block."""

    def wake_at(self) -> float:
        """When there will be a step to take, even if nothing happens."""

    def take_step(self) -> bool:
        """Send one view. Returns whether there was any to do."""


class Loop:
    """Takes jobs from one queue in order, and plays out each deadline as it falls due."""

    def __init__(
        self,
        saved: Saved,
        decks: Sequence[Deck],
        timing: Timing,
        seed: int,
        save: Save,
        clock: TimeSource,
    ) -> None:
        self.clock = clock
        self.timing = timing
        self.front: Front | None = None
        self._presence = Presence()
        self._copier = Copier()
        self._seed = seed
        self._save = save
        self._inbox = Inbox(clock)
        self._dealer = Dealer(decks, seed, saved.drawn, set(saved.flagged))
        self._receipts = dict.fromkeys(saved.receipts)
        self._faults: dict[str, str] = {}
        self._is_running = True
        self.last_move_at = clock()
        self._played_at = float("-inf")
        self._is_sitting = False  # someone has done something within the hour
        self._table = rules.after_restart(saved.table or Table(), clock())
        if saved.table:
            self._table.version += RESTART_VERSION_LEAP
        self._forget_removed_decks()
        self.feed = Feed(self._snapshot(self._table, clock()))

    # From any thread.

    def post(self, job: Job) -> None:
        self._inbox.put(job)

    def call(self, job: Job = lambda now: None) -> Future[None]:
        """Resolves once the job, and so everything posted before it, is done."""
        done: Future[None] = Future()
        self.post(job)
        self.post(lambda now: done.set_result(None))
        return done

    def submit(self, command: Command, receipt: str | None = None) -> Future[None]:
        """Resolves once the command is saved. One whose receipt is known is not done again."""
        reply: Future[None] = Future()
        self.post(partial(self._answer, command, receipt, reply))
        return reply

    def submit_and_wait(self, command: Command, receipt: str | None = None) -> None:
        """Returns once the command is saved. Raises `Refused` or `TimeoutError`."""
        self.submit(command, receipt).result(PATIENCE_SECONDS)

    def report(self, part: str, fault: str | None) -> None:
        """Say that a part of the box is at fault, or with None that it is well again."""
        self.post(partial(self._note_fault, part, fault))

    def hear(self, key: str) -> Future[None] | None:
        """Note that a seat's phone is about. If it was away, resolves once the views show it."""
        snapshot = self.feed.latest
        if snapshot.table.seat(key) is None:
            return None
        self._presence.hear(key, self.clock())
        return self.call() if key in snapshot.situation.away else None

    def use_decks(self, decks: Sequence[Deck]) -> None:
        """The decks are sorted on the caller's thread, which must not be the loop's."""
        sorted_decks = self._dealer.sort(decks)

        def swap(now: float) -> None:
            self._dealer.decks = sorted_decks
            self._forget_removed_decks()
            self._publish_again(now)

        self.post(swap)

    def unflag(self, key: str) -> Future[None]:
        reply: Future[None] = Future()

        def unflag(now: float) -> None:
            self._dealer.unflag(key)
            self._save(Saved(flagged={key: None}), partial(self._reply, reply))

        self.post(unflag)
        return reply

    def stop(self) -> None:
        self._is_running = False
        self.post(lambda now: None)

    # On the loop's own thread.

    def run(self, screens: Screens, feed_watchdog: Callable[[float], float]) -> None:
        while self._is_running:
            due = min(feed_watchdog(self.clock()), self.wake_at())
            # One view at a time, so that a press or a deadline never waits for more than one.
            while screens.take_step() and self._inbox.is_empty and self.clock() < due:
                pass
            self.turn(min(due, screens.wake_at()))
        self.feed.close()

    def wake_at(self) -> float:
        wakes = (self._table.wake_at(), self.front.wake_at() if self.front else None)
        return min((wake for wake in wakes if wake is not None), default=float("inf"))

    def turn(self, wait_until: float) -> bool:
        """Do the next job, after all that fell due before it. Returns whether there was one."""
        now, job = self._inbox.take(wait_until)
        self._guarded(self._catch_up, now)
        if self.front:
            self._guarded(self.front.wake, now)
        self._guarded(self._follow_presence, now)
        if job:
            self._guarded(job, now)
        if self.front and self.front.captions not in ([], self.feed.latest.captions):
            self._guarded(self._publish_again, now)
        return job is not None

    def perform(
        self, command: Command, now: float, receipt: str | None = None, done: Done = lambda: None
    ) -> None:
        """If this raises, nothing has changed: all that can fail comes before any effect."""
        mover = command.key if isinstance(command, Join | Claim | Act) else None
        if mover and self._table.seat(mover):
            self._presence.hear(mover, now)
        outcome = rules.apply(self._table, command, self._world(now))
        change = Saved(outcome.table, outcome.drawn, receipts=[receipt] if receipt else [])
        change.history = history_changes(self._table, outcome.table)
        change.flagged = {card.key: flag_record(card, by) for card, by in outcome.flags}
        change.flagged |= dict.fromkeys(outcome.unflagged)
        for key, is_here in outcome.presence.items():
            if is_here:
                self._presence.hear(key, now)
            else:
                self._presence.forget(key)
        played_at = now if outcome.is_play else self._played_at
        is_news = not isinstance(command, NotePresence | EndSitting)
        situation = self._situation(outcome.table, now, played_at)
        snapshot = Snapshot(situation, self._faults, mover, is_news)
        _ = snapshot.for_everyone  # a state that cannot be shown must not be kept

        self._table, self._played_at = outcome.table, played_at
        if is_news:
            self.last_move_at, self._is_sitting = now, True
        self._dealer.keep(outcome.drawn)
        for card, _by in outcome.flags:
            self._dealer.flag(card.key)
        for key in outcome.unflagged:
            self._dealer.unflag(key)
        self._publish(snapshot, outcome.cues, now)
        if receipt:
            self._keep_receipt(receipt)
        self._save(change, partial(self._after_save, done))

    def likely_cards(self) -> list[Card]:
        """What may be dealt next. It draws nothing."""
        table = self._table
        sides = table.game.sides if table.game else ()
        deal = Deal(self._dealer, table.selection, table.name_of)
        players = TablePlayers(table, deal, sides, lambda: self.feed.latest.situation)
        players.keep_secrets()
        return players.likely_cards()

    def _forget_removed_decks(self) -> None:
        selection = for_decks(self._table.selection, self._dealer.decks.sizes)
        self._table = replace(self._table, selection=selection)

    def _keep_receipt(self, receipt: str) -> None:
        self._receipts[receipt] = None
        if len(self._receipts) > RECEIPTS_KEPT:
            del self._receipts[next(iter(self._receipts))]

    def _answer(
        self, command: Command, receipt: str | None, reply: Future[None], now: float
    ) -> None:
        done = partial(self._reply, reply)
        try:
            if receipt in self._receipts:
                self._save(Saved(), done)  # the first sending may still be on its way to the disk
            else:
                self.perform(command, now, receipt, done)
        except Refused as refusal:
            reply.set_exception(refusal)
        except Exception:
            log.exception("Could not carry out %s", type(command).__name__)
            reply.set_exception(Refused(line("refused.failed")))

    def _after_save(self, done: Done) -> None:
        """On the writer's thread. The views have gone out, so the loop has time to spare."""
        done()
        self.post(lambda now: self._copier.prepare(self._table))

    def _reply(self, reply: Future[None]) -> None:
        # Through the inbox, behind any report of a failed save, so that the reply shows it.
        self.post(lambda now: reply.set_result(None))

    def _situation(self, table: Table, now: float, played_at: float) -> Situation:
        is_stale = now - played_at > GONE_AFTER_SECONDS
        dealer, away = self._dealer, self._presence.away(table, now)
        return Situation(table, dealer.decks.sizes, away, is_stale, dealer.writers_with_secrets())

    def _world(self, now: float) -> World:
        situation = self._situation(self._table, now, self._played_at)
        away, is_stale = situation.away, situation.is_stale
        return World(now, self.timing, self._dealer, self._seed, self._copier, away, is_stale)

    def _follow_presence(self, now: float) -> None:
        """Phones come and go, and a game grows stale, with no command to say so."""
        if self._is_sitting and now - self.last_move_at > GONE_AFTER_SECONDS:
            self._is_sitting = False
            self.perform(EndSitting(), now)
        shown = self.feed.latest.situation
        present = self._situation(self._table, now, self._played_at)
        if (present.away, present.is_left_over) == (shown.away, shown.is_left_over):
            return
        places = self._table.places.values()
        if self._table.box_stands_in or any(place.is_on_box for place in places):
            self.perform(NotePresence(), now)
        else:
            self._publish_again(now)

    def _catch_up(self, now: float) -> None:
        while (due := self._table.wake_at()) is not None and due <= now:
            try:
                self.perform(Wake(), due)
            except Exception:
                # Left running, the same deadline would fail again for ever.
                log.exception("The timer failed, so the game is paused")
                self._table = replace(self._table, pause=Pause(by_side=None))
                self._publish_again(now)

    def _note_fault(self, part: str, fault: str | None, now: float) -> None:
        if self._faults.get(part) != fault:
            self._faults = {name: text for name, text in self._faults.items() if name != part}
            if fault:
                self._faults[part] = fault
            self._publish_again(now)

    def _snapshot(self, table: Table, now: float) -> Snapshot:
        return Snapshot(self._situation(table, now, self._played_at), self._faults)

    def _publish_again(self, now: float) -> None:
        self._table = replace(self._table, version=self._table.version + 1)
        self._publish(self._snapshot(self._table, now), (), now)

    def _publish(self, snapshot: Snapshot, cues: Sequence[Cue], now: float) -> None:
        if self.front:
            self._guarded(partial(self.front.show, snapshot, cues), now)
            snapshot.captions.extend(self.front.captions)
        self.feed.publish(snapshot)

    def _guarded(self, job: Job, now: float) -> None:
        try:
            job(now)
        except Exception:
            log.exception("A job of the game loop failed; play goes on")
