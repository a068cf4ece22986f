"""What the table may do about a game in play: pause it, undo, skip someone, flag a card."""

from functools import lru_cache
from typing import Any
from zlib import crc32

from appliance.games.abilities import can_skip, can_undo
from appliance.games.action import Action, choice, named_options, tap
from appliance.speech.line import line, text
from appliance.table.actions.base import WITH_A_GAME, Consent, TableAction, Taken, this_game
from appliance.table.change import Change
from appliance.table.situation import Caller, Situation
from appliance.table.state import Pause, Table


class PauseGame(TableAction):
    """Stops the table's clock."""

    name, stages = "pause", ("playing",)
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        return None if caller.actor is None else tap("pause", line("pause"), aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.pause = Pause(taken.caller.side)
        change.table.tell(text("notice.paused", doer=taken.doer))


class Resume(TableAction):
    """A tune is started again only by a side that did not stop it, or by the box."""

    name, stages = "resume", ("paused",)

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not may_resume(situation, caller):
            return None
        if caller.is_box:
            return tap("resume", line("resume"), prompt=line("resume.ask"))
        return tap("resume", line("resume"))

    def perform(self, change: Change, taken: Taken) -> None:
        change.resume()


class Void(TableAction):
    """In place of starting a stopped tune again."""

    name, stages = "void", ("paused",)

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        game = situation.game
        if caller.actor is None or game.window is None or not game.is_contest():
            return None
        return None if _stopped_the_tune(situation, caller) else tap("void", line("undo.card"))

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side" if situation.game.has_answers() else "nobody"

    def perform(self, change: Change, taken: Taken) -> None:
        change.resume()
        change.table.tell(text("notice.voided", doer=taken.doer))
        change.game.void(change.play)


class Undo(TableAction):
    """Whatever the game says that undo would do now."""

    name, stages = "undo", WITH_A_GAME
    is_for_menu = True
    depends_on = "play"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        game = situation.game
        if caller.actor is None or not can_undo(game):
            return None
        label = situation.game.undo_label()
        if label is None:
            return None
        about = f"{this_game(situation)} {situation.game.undo_target()}"
        return tap("undo", line("undo", text=label), aside=True, about=about)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.undo", name=caller.name, text=situation.game.undo_label())

    def perform(self, change: Change, taken: Taken) -> None:
        game = change.game
        change.resume()
        change.table.tell(text("notice.undid", doer=taken.doer, what=game.undo_label()))
        change.play.say(line("undone"))
        assert can_undo(game)
        game.undo(change.play)


class Skip(TableAction):
    """Play on without a side that everyone is waiting for."""

    name, stages = "skip", ("playing",)
    is_for_menu = True

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        game = situation.game
        names, own = situation.awaited, game.name_of(caller.side)
        if caller.actor is None or not can_skip(game):
            return None
        if own in names:
            names = tuple(name for name in names if name != own)
        return _skip_one_of(names) if names else None

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.skip", name=caller.name, other=value)

    def perform(self, change: Change, taken: Taken) -> None:
        game, side = change.game, change.game.named(taken.value)
        change.table.tell(text("notice.skipped", doer=taken.doer, name=taken.value))
        assert can_skip(game)
        game.skip(side, change.play)


class Flag(TableAction):
    """Takes the card that was played last out of the deck for good."""

    name, stages = "flag", WITH_A_GAME
    is_for_menu = True
    depends_on = "play"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table = situation.table
        if caller.side is None or table.last_card is None or _is_last_card_flagged(table):
            return None
        label = line("flag.this") if situation.game.shown_card() else line("flag.last")
        return _about_last_card(self.name, label, table)

    def perform(self, change: Change, taken: Taken) -> None:
        card = change.table.last_card
        assert card is not None
        change.table.flagged_key = card.key
        change.table.tell(text("notice.flagged", doer=taken.doer))
        change.outcome.flags.append((card, taken.caller.name))


class PutCardBack(TableAction):
    """Takes the flag back, until another card has been played."""

    name, stages = "unflag", WITH_A_GAME
    is_for_menu = True
    depends_on = "play"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.side is None or not _is_last_card_flagged(situation.table):
            return None
        return _about_last_card(self.name, line("unflag"), situation.table)

    def perform(self, change: Change, taken: Taken) -> None:
        change.outcome.unflagged.append(change.table.flagged_key)
        change.table.flagged_key = ""
        change.table.tell(text("notice.unflagged", doer=taken.doer))


@lru_cache(maxsize=32)  # it is the same for every side that is not awaited
def _skip_one_of(names: tuple[str, ...]) -> Action:
    return choice("skip", line("skip"), named_options("skip.side", names), aside=True)


def _is_last_card_flagged(table: Table) -> bool:
    return table.last_card is not None and table.last_card.key == table.flagged_key


def _about_last_card(name: str, label: str, table: Table) -> Action:
    """An action that names the card, and holds only while that card is the last."""
    assert table.last_card is not None
    if table.last_question:
        label = text("flag.naming", text=label, other=table.last_question)
    about = f"{crc32(table.last_card.key.encode()):x}"  # the key may hold an unplayed question
    return tap(name, label, aside=True, about=about)


def may_resume(situation: Situation, caller: Caller) -> bool:
    """Is this the box, or a side that did not stop the tune?"""
    return caller.actor is not None and not _stopped_the_tune(situation, caller)


def _stopped_the_tune(situation: Situation, caller: Caller) -> bool:
    pause = situation.table.pause
    if situation.game.window is None or not situation.has_rival(caller):
        return False
    return pause is not None and pause.by_side == caller.actor
