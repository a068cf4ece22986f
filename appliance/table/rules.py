"""A table and a command give a new table and cues, or a refusal. No I/O and no clock."""

from collections.abc import Hashable

from appliance.decks.summary import summary_of
from appliance.games.abilities import can_correct
from appliance.games.action import Refused
from appliance.speech.line import line, text
from appliance.table import on_box, permits, requests, seats, sitting
from appliance.table.actions.base import Taken
from appliance.table.change import Change, Outcome, World
from appliance.table.commands import (
    Act,
    Claim,
    Command,
    Correct,
    EndSitting,
    Join,
    RemoveSeat,
    SetVolume,
    UseCardBox,
    UsePermit,
    Wake,
)
from appliance.table.names import tidy_name
from appliance.table.offers import Offer, consent_needed, offer_named
from appliance.table.situation import Caller, Situation
from appliance.table.state import Pause, Request, Table


def apply(table: Table, command: Command, world: World) -> Outcome:
    """The given table and the dealer are left as they were: other threads are reading them."""
    change = Change(table, world)
    seats.follow_phones(change.situation)
    change.table.card_box_open = permits.card_box_is_open(change.situation)
    match command:
        case Join():
            _join(change, command)
        case Claim(key, name):
            _claim(change, key, name)
        case Act():
            _act(change, command)
        case Wake():
            # Exactly the deadline: the sum on the monotonic clock may round below it.
            change.table.time = change.play.now = change.game.wake_at() or change.table.time
            change.game.wake(change.play)
        case EndSitting():
            sitting.end(change.table)
        case RemoveSeat(name):
            seats.remove(change, name)
        case Correct():
            _correct(change, command)
        case SetVolume(percent):
            change.table.volume = percent
        case UseCardBox(key):
            permits.note_writer(change, key)
        case UsePermit(key, action, subject):
            permits.use(change, key, action, subject)
    _settle(change, has_moved_on=_moment(change.table) != _moment(table))
    return change.outcome


def after_restart(table: Table, now: float) -> Table:
    """Set the table's clock going again. A game cut off in mid-tune comes back paused."""
    table.clock_offset = now - table.time
    sitting.end(table)
    table.box_stands_in = False
    table.card_box_open, table.permits = False, []
    _note_card(table)
    if table.tune_is_playing:
        table.pause = Pause(by_side=None)
        table.step += 1
    return table


def _moment(table: Table) -> Hashable:
    return (table.moment, table.is_playing, table.starting, bool(table.new_colours), table.pause)


def _settle(change: Change, *, has_moved_on: bool) -> None:
    """Bring the rest of the table into line with what the command did."""
    table = change.table
    if has_moved_on:
        table.step += 1
        change.outcome.is_play = True
    if not table.is_playing:
        on_box.name_after_colours(change.situation)
    elif change.outcome.is_play:
        sitting.carry_on(table)
    seats.follow_phones(change.situation)
    _note_card(table)
    for request in list(table.requests):
        if not _still_holds(change.situation, request, has_moved_on=has_moved_on):
            table.requests.remove(request)
            if request not in change.settled:
                table.tell(text("notice.lapsed", request=request.text))


def _note_card(table: Table) -> None:
    if table.game and (card := table.game.played_card()):
        table.last_card = summary_of(card)
        table.last_question = table.game.played_question()


def _still_holds(situation: Situation, request: Request, *, has_moved_on: bool) -> bool:
    """Would agreeing to it still do what was asked?"""
    if request.action == requests.CLAIM:
        return situation.table.player_named(request.value) is not None
    caller = situation.caller(request.key)
    offer = offer_named(situation, caller, request.action)
    if offer is None or caller.side != request.side:
        return False
    is_same_thing = offer.action.about == request.about if request.about else not has_moved_on
    if not is_same_thing:
        return False
    if offer.action.options and offer.action.option(request.value) is None:
        return False
    return consent_needed(situation, caller, offer, request.value) != "nobody"


def _join(change: Change, join: Join) -> None:
    table, name = change.table, tidy_name(join.name)
    known = seats.likely_player(table, join.key, name)
    is_own_phone = known is not None and known.phone == join.key and not table.seat(join.key)
    if known is None or known is table.player_on(join.key):
        seats.join(change, join.key, name, is_new=False)
    elif join.if_known == "ask" and not (is_own_phone and table.player_named(name)):
        raise seats.KnownPlayer(known.name)
    elif join.if_known == "claim" and not is_own_phone:
        _claim(change, join.key, known.name)
    else:
        seats.join(change, join.key, name, is_new=join.if_known == "new")


def _claim(change: Change, key: str, typed: str) -> None:
    table, situation = change.table, change.situation
    player = table.player_named(typed)
    if player is None:
        raise Refused(line("refused.no_such_seat", who=typed))
    if seats.may_claim_at_once(situation, key, player):
        seats.claim(change, key, player)
        return
    name = player.name
    caller, words = situation.caller(key), text("request.claim", name=name)
    request = Request(table.version, key, name, caller.side, requests.CLAIM, name, words)
    request.needs_box = True
    requests.add(table, caller, request)


def _act(change: Change, act: Act) -> None:
    situation = change.situation
    caller = situation.caller(act.key)
    offer = _checked_offer(situation, caller, act)
    consent = consent_needed(situation, caller, offer, act.value)
    seconded = requests.seconded(change.table, caller, act.action, act.value)
    change.settled = [
        request
        for request in change.table.requests
        if request is seconded
        or (request.action == act.action and requests.is_own(request, caller))
    ]
    if consent == "nobody":
        taken = Taken(caller, offer.action, act.value, caller.name, act.sequence, act.age_ms)
        offer.handler.perform(change, taken)
    elif seconded:
        change.agreed = requests.take(change.table, seconded.id)
    else:
        request = Request(
            id=change.table.version,
            key=caller.key,
            name=caller.name,
            side=caller.side,
            action=act.action,
            value=act.value,
            text=str(offer.handler.request(situation, caller, offer.action, act.value)),
            about=offer.action.about,
            needs_box=consent == "box",
        )
        requests.add(change.table, caller, request)
    if change.agreed:
        _carry_out(change, change.agreed, caller)


def _checked_offer(situation: Situation, caller: Caller, act: Act) -> Offer:
    """Raises `Refused` unless the caller may do this, and it still means what they saw."""
    table = situation.table
    offer = offer_named(situation, caller, act.action)
    if offer is None and caller.is_stranger:
        raise Refused(line("refused.join_first"))
    if act.step is not None and act.step != table.step:
        raise Refused(line("refused.too_late"))
    if act.about is not None and (offer is None or act.about != offer.action.about):
        raise Refused(line("refused.has_changed"))
    if offer is None:
        raise Refused(line("refused.paused") if table.pause else line("refused.not_now"))
    offer.action.check(act.value)
    return offer


def _carry_out(change: Change, request: Request, seconder: Caller) -> None:
    if request.action == requests.CLAIM:
        player = change.table.player_named(request.value)
        assert player is not None
        seats.claim(change, request.key, player)
        return
    asker = change.situation.caller(request.key)
    offer = offer_named(change.situation, asker, request.action)
    if offer is None:  # such as a new game, once the old one is no longer left over
        raise Refused(line("refused.has_changed"))
    if seconder.is_box:
        doer = text("with_the_star", name=asker.name)
    else:
        doer = text("names", names=(asker.name, seconder.name))
    offer.handler.perform(change, Taken(asker, offer.action, request.value, doer))


def _correct(change: Change, command: Correct) -> None:
    game, table = change.game, change.table
    names = game.names_of(game.around())
    if not table.is_playing or not can_correct(game):
        raise Refused(line("refused.no_score"))
    if command.side not in names:
        raise Refused(line("refused.no_such_side", who=command.side, sides=", ".join(names)))
    game.correct(change.game.named(command.side), command.score, command.value, change.play)
    if not table.is_playing:
        change.resume()
    table.tell(text("notice.corrected", name=command.side))
