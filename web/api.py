"""The JSON routes."""

import hashlib
import secrets
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any

from flask import Blueprint, Request, Response, abort, request
from msgspec import Meta, Struct
from werkzeug.http import parse_cookie

from appliance.errors import StarboxError
from appliance.table.commands import Act, Claim, IfKnown, Join
from appliance.table.game_list import games_view
from appliance.table.loop import Loop
from appliance.table.seats import KnownPlayer
from appliance.table.view import NOBODY
from appliance.table.wire import encode
from web.assets import revalidated
from web.guards import RateLimit, read_body
from web.moves import raise_any_failure
from web.streams import EventStream, Views

COOKIE = "starbox"
COOKIE_SECONDS = 365 * 24 * 60 * 60
SHORTEST_SEAT_ID = 16  # one that could be guessed would give the seat away


RequestId = Annotated[str, Meta(max_length=200)] | int | None


class SeatBody(Struct):
    """The body of `join` and `claim`."""

    name: str
    id: RequestId = None
    if_known: IfKnown = "guess"


class ActBody(Struct):
    """The body of `act`."""

    action: str
    value: Any = None
    step: int | None = None
    id: RequestId = None
    about: str | None = None
    sequence: Annotated[int, Meta(ge=0, le=2**53)] = 0
    age_ms: Annotated[int, Meta(ge=0, le=2**53)] = 0


def api_routes(loop: Loop, views: Views, limit: RateLimit) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")

    def view_of(key: str) -> Response:
        return Response(views.latest(key), mimetype="application/json")

    def view_after(work: Callable[[], None], key: str) -> Response:
        try:
            work()
        except TimeoutError:
            # The move has been played, so it is no refusal; but it must not pass for saved.
            snapshot = loop.feed.latest
            return jsonify(snapshot.view(key, loop.clock()) | {"unsaved": True})
        return view_of(key)

    def seat(command: Callable[[str, SeatBody], Join | Claim]) -> Response:
        body = read_body(request, SeatBody)
        token = request.cookies.get(COOKIE, "")
        if not loop.feed.latest.table.knows(_key_of(token)):
            token = _new_token(body)
        key = _key_of(token)
        response = view_after(lambda: _submit(loop, limit, request, command(key, body)), key)
        response.set_cookie(COOKIE, token, COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    @api.errorhandler(KnownPlayer)
    def ask_who(known: KnownPlayer) -> Response:
        return jsonify({"error": str(known), "known": known.name}, 409)

    @api.post("/join")
    def join() -> Response:
        return seat(lambda key, body: Join(key, body.name, body.if_known))

    @api.post("/claim")
    def claim() -> Response:
        return seat(lambda key, body: Claim(key, body.name))

    @api.get("/view")
    def view() -> Response:
        return view_of(caller_key())

    @api.post("/act")
    def act() -> Response:
        return view_after(lambda: raise_any_failure(request), caller_key())

    @api.get("/games")
    def games() -> Response:
        return revalidated(encode(games_view()), "application/json")

    @api.get("/events")
    def events() -> Response:
        if request.method == "HEAD":
            abort(405, "A stream has no head without its body.")
        return EventStream(views, caller_key())

    return api


def play_move(loop: Loop, limit: RateLimit, request: Request) -> None:
    """The work of `/api/act`, which `MovesFirst` calls. It returns once the move is saved."""
    body, key = read_body(request, ActBody), caller_key(request)
    receipt = None if body.id in (None, "") else digest(f"{key} {body.id}")
    command = Act(key, body.action, body.value, body.step, body.about, body.sequence, body.age_ms)
    _submit(loop, limit, request, command, receipt)


def _submit(
    loop: Loop,
    limit: RateLimit,
    request: Request,
    command: Join | Claim | Act,
    receipt: str | None = None,
) -> None:
    is_seated = loop.feed.latest.table.seat(command.key) is not None
    limit.spend(command.key if is_seated else str(request.remote_addr), loop.clock())
    loop.submit_and_wait(command, receipt)


def jsonify(content: object, status: int = 200) -> Response:
    return Response(encode(content), status, mimetype="application/json")


def refusal(message: str) -> Response:
    return jsonify({"error": message}, 409)


def refuse_on_failure(routes: Blueprint, could_not: str) -> None:
    """For routes that work on files. `could_not` begins the message about a disk's error."""
    routes.register_error_handler(StarboxError, lambda error: refusal(str(error)))
    routes.register_error_handler(TimeoutError, lambda _: refusal("The box is too busy."))
    routes.register_error_handler(OSError, lambda error: refusal(f"{could_not}: {error.strerror}."))


def caller_key(request: Request = request) -> str:
    """The TV asks as an onlooker, so that a tablet which also has a seat shows no secrets."""
    if request.query_string and "onlooker" in request.args:
        return NOBODY
    return _key_in(request.environ.get("HTTP_COOKIE", ""))


@lru_cache(maxsize=64)  # each phone sends the same cookies all evening
def _key_in(cookies: str) -> str:
    return _key_of(parse_cookie(cookies).get(COOKIE, ""))


def _new_token(body: SeatBody) -> str:
    """Never a cookie that the caller chose. A retry gets the same one, and so the same seat."""
    if len(str(body.id)) < SHORTEST_SEAT_ID:
        return secrets.token_urlsafe(18)
    return digest(f"seat {request.remote_addr} {body.id}")


def _key_of(token: str) -> str:
    return digest(token) if token else NOBODY


def digest(text: str) -> str:
    """What the box keeps in place of a cookie or a request's id."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
