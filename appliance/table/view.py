"""The table at one moment, and what each seat may see of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NotRequired, TypedDict

from msgspec import Raw, json

from appliance.games.action import Action
from appliance.games.catalogue import AnyGame
from appliance.games.game import View
from appliance.table import permits, players, requests, sides, warnings
from appliance.table.offers import offers_to
from appliance.table.player import Player
from appliance.table.side_actions import SideActions
from appliance.table.situation import Caller, Situation
from appliance.table.state import Notice, Request, Table
from appliance.table.wire import encode, split_fields

NOBODY = ""  # the key of a caller without a cookie


class SeatView(TypedDict):
    """A seat. In the lobby it also has its team, token and level."""

    name: str
    side: str | None
    team: NotRequired[str]
    colour: NotRequired[str]
    level: NotRequired[str]
    lent_to: NotRequired[str]


class BoxPlayerView(TypedDict):
    """A player without a phone, in the lobby."""

    name: str
    colour: str
    level: str
    decades: list[str]


class TimerView(TypedDict):
    """The time left, since a phone's clock may be wrong."""

    remaining_ms: int
    total_ms: int


class RequestView(TypedDict):
    """A request that waits for consent."""

    id: int
    text: str
    action: str
    value: Any
    box: bool
    yours: bool


class PermitView(TypedDict):
    """What the star has let this phone do."""

    action: str
    deck: str


class TableView(TypedDict):
    """What everyone sees. A game's own view adds to it, and overrides it."""

    version: int
    step: int
    game: str | None
    page: str
    is_contest: bool
    phase: str
    turn: str | None
    winner: str | None
    winners: list[str]
    is_over: bool
    ending: str
    highlights: list[str]
    card: None
    sides: list[Any]
    seats: list[SeatView]
    away: list[str]
    awaited: Sequence[str]
    on_box: list[str]
    paused: bool
    left_over: bool
    card_box_open: bool
    notice: Notice | None
    warning: str | None
    unsaved: bool
    faults: dict[str, str]
    filters: NotRequired[list[str]]
    box_players: NotRequired[list[BoxPlayerView]]
    known_names: NotRequired[list[str]]
    dealt_in: NotRequired[list[str]]
    left_out: NotRequired[list[str]]


class CallerView(TypedDict):
    """What depends on who is looking."""

    seat: str | None
    you: str | None
    actions: Sequence[Action | Raw]
    requests: list[RequestView]
    captions: list[str]


class TimedView(TypedDict):
    """What depends on when they look."""

    timer: TimerView | None
    paused_timer: TimerView | None
    permit: PermitView | None


@dataclass(frozen=True)
class Snapshot:
    """Never changed once published, so any thread may read it."""

    situation: Situation
    faults: Mapping[str, str]  # by the part of the box at fault
    mover: str | None = None  # the key of the phone whose action led here
    is_news: bool = False  # someone did something, as against a fault or a phone going away
    captions: list[str] = field(default_factory=list)  # what the box is saying
    _by_seat: dict[str, View] = field(default_factory=dict, init=False, repr=False)

    @property
    def table(self) -> Table:
        return self.situation.table

    def actions(self, key: str) -> list[Action]:
        return [offer.action for offer in offers_to(self.situation, self.situation.caller(key))]

    def view(self, key: str, now: float) -> View:
        return json.decode(self.encoded_view(key, now), type=View)

    def encoded_view(self, key: str, now: float) -> bytes:
        """As JSON. Most of it is the same for every seat, and is encoded once."""
        own = self._with_time(key, now) | self._for_caller(key)
        return encode(self._encoded_for_everyone | own)

    @cached_property
    def _encoded_for_everyone(self) -> View:
        return split_fields(encode(self.for_everyone))

    def _with_time(self, key: str, now: float) -> View:
        table, timer = self.table, self._timer(now)
        permit = permits.permit_of(table, key, now)
        view: TimedView = {
            "timer": None if table.pause else timer,
            "paused_timer": timer if table.pause else None,
            "permit": {"action": permit.action, "deck": permit.subject} if permit else None,
        }
        return {**view}

    def _for_caller(self, key: str) -> View:
        """A seat's is built once, for its streams, its reply and any fetch."""
        if key in self._by_seat:
            return self._by_seat[key]
        table, game, caller = self.table, self.table.game, self.situation.caller(key)
        seat_name = caller.player.name if caller.player else None
        shown: CallerView = {
            "seat": seat_name,
            "you": game.name_of(caller.side) if game else seat_name,
            "actions": self._actions_in_view(caller),
            "requests": [_request_view(request, caller) for request in table.requests],
            # Not for a side: the box may read out a question that its phone must never show.
            "captions": self.captions if caller.side is None else [],
        }
        view: View = {**shown}
        if game:
            arrived = table.places[caller.player.id].arrived if caller.player else None
            view |= game.own_view(caller.side, newcomer=arrived == self._moment)
        if caller.player:  # a stranger can make up any number of keys
            self._by_seat[key] = view
        return view

    def _actions_in_view(self, caller: Caller) -> Sequence[Action | Raw]:
        if caller.side is not None and self._side_actions:
            return self._side_actions.of(caller)
        return self.actions(caller.key)

    @cached_property
    def _side_actions(self) -> SideActions | None:
        return SideActions(self.situation) if self.table.stage == "playing" else None

    @cached_property
    def for_everyone(self) -> View:
        table, game, seated = self.table, self.table.game, self.table.seated
        view: TableView = {
            "version": table.version,
            "step": table.step,
            "game": None,
            "page": "",
            "is_contest": False,
            "phase": "lobby",
            "turn": None,
            "winner": None,
            "winners": [],
            "is_over": False,
            "ending": "",
            "highlights": [],
            "card": None,
            "sides": [],
            "seats": self._seats(seated),
            "away": [each.name for each in seated if not self.situation.has_phone_here(each)],
            "awaited": [],
            "on_box": [],
            "paused": table.pause is not None,
            "left_over": self.situation.is_left_over,
            "card_box_open": permits.card_box_is_open(self.situation),
            "notice": table.notice,
            "warning": None,
            "unsaved": "store" in self.faults,
            "faults": dict(self.faults),
        }
        if game is None:
            self._add_lobby(view)
            return {**view}
        _add_game(view, game)
        view["awaited"] = self.situation.awaited
        return {**view, **game.view()}

    @cached_property
    def _moment(self) -> str:
        return self.table.moment

    def _add_lobby(self, view: TableView) -> None:
        table, situation = self.table, self.situation
        here, seated = situation.here, table.seated
        # A seat that is away is shown as if all were here, and changes nobody else's place.
        colours = sides.colours(table.at_table) | sides.colours(here)
        teams = sides.teams(table, seated) | sides.teams(table, situation.with_phones)
        for player, seat in zip(seated, view["seats"], strict=True):
            seat["team"], seat["colour"] = teams[player.id], colours[player.id]
            seat["level"] = player.level.name
        view["on_box"] = [player.name for player in situation.on_box]
        view["box_players"] = [
            {
                "name": player.name,
                "colour": colours[player.id],
                "level": player.level.name,
                "decades": sorted(player.level.decades),
            }
            for player in situation.on_box
        ]
        view["dealt_in"] = [player.name for player in here]
        view["left_out"] = [player.name for player in table.at_table if player not in here]
        view["known_names"] = players.names_to_offer(table, here)
        view["warning"] = warnings.lobby_warning(self.situation)
        view["filters"] = warnings.unusual_options(self.situation)

    def _seats(self, seated: list[Player]) -> list[SeatView]:
        table, game = self.table, self.table.game
        seats: list[SeatView] = []
        for player in seated:
            place = table.places[player.id]
            seats.append({"name": player.name, "side": game.name_of(place.side) if game else None})
            if place.lent_to:
                seats[-1]["lent_to"] = table.players[place.lent_to].name
        return seats

    def _timer(self, now: float) -> TimerView | None:
        game, left = self.table.game, self.table.seconds_left(now)
        if game is None or game.window is None or left is None:
            return None
        return {"remaining_ms": round(left * 1000), "total_ms": round(game.window.seconds * 1000)}


def sides_of(game: AnyGame) -> Any:
    """As the game shows them; or just their names and colours, if it does not."""
    view: Mapping[str, Any] = game.view()
    return view.get("sides", _plain_sides(game))


def _request_view(request: Request, caller: Caller) -> RequestView:
    return {
        "id": request.id,
        "text": request.text,
        "action": request.action,
        "value": request.value,
        "box": request.needs_box,
        "yours": requests.is_own(request, caller),
    }


def _plain_sides(game: AnyGame) -> list[dict[str, str]]:
    if not game.is_contest():
        return []
    return [{"name": side.name, "colour": side.colour} for side in game.sides if side.playing]


def _add_game(view: TableView, game: AnyGame) -> None:
    view["game"] = game.name
    view["page"] = game.about.page
    view["is_contest"] = game.is_contest()
    view["phase"] = "playing"
    view["winner"] = game.name_of(game.winner)
    view["winners"] = [game.sides[side].name for side in game.winning_sides()]
    view["is_over"] = game.is_over()
    view["sides"] = _plain_sides(game)
    view["on_box"] = [side.name for side in game.sides if side.playing and not side.has_phone]
