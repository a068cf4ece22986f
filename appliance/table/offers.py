"""Everything that a phone or the box may do now: the game's actions, and the table's own."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from appliance.games.action import BOX, Action
from appliance.games.catalogue import SETTINGS
from appliance.speech.line import joined, line
from appliance.table import requests
from appliance.table.actions import (
    agreeing,
    box_players,
    cards,
    options,
    own_decks,
    owner,
    playing,
    seating,
    starting,
)
from appliance.table.actions.base import Consent, TableAction
from appliance.table.actions.game_moves import GameMove
from appliance.table.situation import Caller, Situation
from appliance.table.state import Request, TableStage

WITHDRAW = agreeing.Withdraw()
FOR_STRANGERS = (WITHDRAW, owner.AskAsOwner())
# In the order in which they are offered.
TABLE_ACTIONS: tuple[TableAction, ...] = (
    starting.Start(),
    starting.PlayDeck(),
    starting.PickPlayers(),
    starting.PickChildren(),
    box_players.Roster(),
    playing.Resume(),
    playing.Void(),
    agreeing.Agree(),
    agreeing.Decline(),
    WITHDRAW,
    starting.CarryOn(),
    starting.NewGame(),
    playing.Undo(),
    options.PickVolume(),
    starting.Quit(),
    playing.PauseGame(),
    playing.Skip(),
    playing.Flag(),
    playing.PutCardBack(),
    *map(options.GameSetting, SETTINGS.values()),
    cards.ChooseAudience(),
    cards.OwnCards(),
    cards.AbsentWriters(),
    cards.OwnLevel(),
    cards.OwnDecades(),
    cards.PlayerLevel(),
    cards.PlayerDecades(),
    options.PickFirst(),
    cards.ERA_FILTER,
    cards.DIFFICULTY_FILTER,
    cards.SwitchWorld(),
    cards.SwitchDeck(),
    options.PickTeam(),
    options.PickToken(),
    box_players.PlayersOnBox(),
    box_players.AddPlayer(),
    box_players.RemovePlayer(),
    seating.TakeSide(),
    seating.Drop(),
    seating.BringBack(),
    seating.DealMeIn(),
    seating.GiveBack(),
    seating.Remove(),
    seating.Leave(),
    own_decks.OpenCardBox(),
    own_decks.CloseCardBox(),
    own_decks.BringSheet(),
    own_decks.RemoveDeck(),
    options.SwitchVoice(),
)
# A game must give its own actions other names.
RESERVED_NAMES = frozenset({requests.CLAIM, *(action.name for action in TABLE_ACTIONS)})
BY_STAGE = {
    stage: [action for action in TABLE_ACTIONS if stage in action.stages]
    for stage in get_args(TableStage)
}


class Offer(NamedTuple):
    """An action, and what will handle it."""

    action: Action
    handler: TableAction


def offers_to(situation: Situation, caller: Caller) -> list[Offer]:
    """The first is the usual thing to do."""
    return _offers(situation, caller, _handlers(situation, caller))


def box_question(situation: Situation) -> list[Action]:
    """What the box is asking now, without the cost of listing its menu."""
    box = situation.caller(BOX)
    handlers = [each for each in _handlers(situation, box) if not each.is_for_menu]
    return [offer.action for offer in _offers(situation, box, handlers)]


def offer_named(situation: Situation, caller: Caller, name: str) -> Offer | None:
    handlers = [each for each in _handlers(situation, caller) if each.name == name or each.leads]
    offers = _offers(situation, caller, handlers)
    return next((offer for offer in offers if offer.action.name == name), None)


def game_actions(situation: Situation, caller: Caller) -> list[Action]:
    """What the game itself offers, while it is being played."""
    if caller.actor is None:
        return []
    actions = situation.game.actions(caller.actor)
    waiting = situation.table.requests
    if waiting and any(request.action not in RESERVED_NAMES for request in waiting):
        return [action for action in actions if not action.waits]
    return actions


def _handlers(situation: Situation, caller: Caller) -> Sequence[TableAction]:
    return FOR_STRANGERS if caller.is_stranger else BY_STAGE[situation.table.stage]


def _offers(situation: Situation, caller: Caller, handlers: Sequence[TableAction]) -> list[Offer]:
    table = situation.table
    own = game_actions(situation, caller) if table.stage == "playing" else []
    offers = [Offer(action, GameMove(action)) for action in own]
    games_own = {action.name for action in own}
    for handler in handlers:
        if handler.name not in games_own and (action := handler.offer(situation, caller)):
            offers.append(Offer(action, handler))
    # Under the tune the star is only ever the star, whatever else is waiting.
    if caller.is_box and not table.tune_is_playing:
        return _one_question_at_a_time(situation, offers)
    return offers


def consent_needed(situation: Situation, caller: Caller, offer: Offer, value: Any) -> Consent:
    if caller.is_box:
        return "nobody"
    consent = offer.handler.consent(situation, caller, value)
    if consent == "side" and not situation.has_rival(caller):
        return "nobody"
    return consent


def request_line(situation: Situation, request: Request) -> str:
    """A request's text again, as a line that the voice has phrases for."""
    if request.action == requests.CLAIM:
        return line("request.claim", name=request.value)
    caller = situation.caller(request.key)
    offer = offer_named(situation, caller, request.action)
    if offer is None:
        return request.text
    return offer.handler.request(situation, caller, offer.action, request.value)


def _one_question_at_a_time(situation: Situation, offers: list[Offer]) -> list[Offer]:
    """While the box asks about a request or a left-over game, the rest waits in its menu."""
    leading = [offer for offer in offers if offer.handler.leads]
    if not leading:
        return offers
    if waiting := situation.table.requests:
        agree, decline, *_ = leading
        prompt = joined(request_line(situation, waiting[0]), line("agree.ask"))
        leading = [Offer(replace(agree.action, prompt=prompt), agree.handler), decline]
    others = [
        Offer(replace(action, aside=True), handler)
        for action, handler in offers
        if not handler.leads and not isinstance(handler, GameMove)
    ]
    return leading + others
