"""The routes of the owner's page. They only read requests, and call `control/`.

Most of what they call is imported at the first request, so that the service starts without it.
"""

import secrets
from collections.abc import Callable
from datetime import date
from io import BytesIO
from typing import TYPE_CHECKING, Annotated, Any

from flask import Blueprint, Response, g, request, send_file
from msgspec import Meta, Struct

from appliance import paths
from appliance.control.owner.access import OwnerAccess, StarNeeded
from appliance.control.owner.tasks import Start, Tasks
from appliance.decks.columns import GameName
from appliance.table.loop import Loop
from web.api import caller_key, digest, jsonify, refuse_on_failure
from web.guards import RateLimit, read_body, read_piece
from web.lazy import Lazy

if TYPE_CHECKING:
    from appliance.control.owner.services import OwnerServices

COOKIE = "starbox-owner"
OPEN_TO_ANY_PHONE = ("owner.standing", "owner.ask", "owner.withdraw", "owner.close")


class OpenBody(Struct):
    """Who is asking, on a phone that the table does not know."""

    name: str = ""


class SheetBody(Struct):
    """Which cards to download."""

    deck: str
    game: GameName


class UploadBody(Struct):
    """The start of a backup's upload."""

    size: Annotated[int, Meta(ge=0)]


class ResetBody(Struct, forbid_unknown_fields=True):
    """As the flags of `starbox reset`."""

    everything: bool = False
    erase: bool = False


class FlagBody(Struct):
    """A flagged card."""

    card: str


class OwnerRoutes:
    """Every route but those in OPEN_TO_ANY_PHONE needs the page to have been opened by the star."""

    def __init__(
        self,
        loop: Loop,
        limit: RateLimit,
        announce: Callable[[str], None],
        address: Callable[[], str],
    ) -> None:
        self._loop, self._limit = loop, limit
        self._announce, self._address = announce, address
        self._tasks = Tasks(paths.state_dir())
        self._services = Lazy(self._load_services)

    def blueprint(self) -> Blueprint:
        routes = Blueprint("owner", __name__, url_prefix="/api/owner")
        routes.before_request(self._check_caller)
        routes.get("")(self.standing)
        routes.post("/ask")(self.ask)
        routes.post("/withdraw")(self.withdraw)
        routes.post("/close")(self.close)
        routes.get("/contents")(self.contents)
        routes.get("/doctor")(self.doctor)
        routes.post("/settings")(self.change_settings)
        routes.post("/unflag")(self.unflag)
        routes.post("/backup")(self.backup)
        routes.post("/sheet")(self.sheet)
        routes.post("/upload")(self.begin_upload)
        routes.put("/upload/<int:offset>")(self.receive_piece)
        routes.post("/upload/check")(self.check_upload)
        routes.post("/restore")(self.restore)
        routes.post("/reset")(self.reset)
        routes.get("/wifi")(self.wifi)
        routes.post("/wifi/join")(self.join_wifi)
        routes.post("/wifi/forget")(self.forget_wifi)
        routes.register_error_handler(StarNeeded, lambda _: self.standing(202))
        refuse_on_failure(routes, "The box could not do that")
        return routes

    def standing(self, status: int = 200) -> Response:
        access = _access()
        task = self._tasks.latest(access.phone)
        shown: dict[str, Any] = {**vars(access.standing()), "name": access.player_name()}
        shown["task"] = task and {"id": task.id, "state": task.state, "detail": task.detail}
        return jsonify(shown, status)

    def ask(self) -> Response:
        name, token = read_body(request, OpenBody).name, request.cookies.get(COOKIE, "")
        if not _access().is_known():  # a cookie that the caller chose may be known to others
            token = secrets.token_urlsafe(18)
            g.access = self._access_of(token)
        _access().ask_to_open(name)
        response = self.standing(202)
        response.set_cookie(COOKIE, token, httponly=True, samesite="Strict")
        return response

    def withdraw(self) -> Response:
        _access().withdraw()
        return self.standing()

    def close(self) -> Response:
        _access().close()
        return self.standing()

    def contents(self) -> Response:
        in_play = self._loop.feed.latest.situation.decks
        return jsonify(self._services.get().contents(in_play))

    def doctor(self) -> Response:
        from appliance.control.owner.findings import findings_for_owner

        return jsonify({"findings": findings_for_owner()})

    def change_settings(self) -> Response:
        self._services.get().change_settings(read_body(request, dict[str, float]))
        return self.contents()

    def unflag(self) -> Response:
        self._services.get().put_card_back(read_body(request, FlagBody).card)
        return self.contents()

    def backup(self) -> Response:
        backup = self._services.get().backup(_access())
        response = _download(backup.content, f"starbox-{date.today()}.zip", "application/zip")
        response.headers["Backup-Faults"] = str(len(backup.warnings))
        return response

    def sheet(self) -> Response:
        body = read_body(request, SheetBody)
        content = self._services.get().sheet(_access(), body.deck, body.game)
        return _download(content, f"{body.deck}-{body.game}.csv", "text/csv")

    def begin_upload(self) -> Response:
        self._services.get().begin_upload(_access(), read_body(request, UploadBody).size)
        return jsonify({})

    def receive_piece(self, offset: int) -> Response:
        self._services.get().receive_piece(_access(), offset, read_piece(request))
        return jsonify({})

    def check_upload(self) -> Response:
        return jsonify({"warning": self._services.get().check_upload(_access())})

    def restore(self) -> Response:
        return self._reply_and_then(self._services.get().restore(_access()))

    def reset(self) -> Response:
        body = read_body(request, ResetBody)
        start = self._services.get().reset(_access(), everything=body.everything, erases=body.erase)
        return self._reply_and_then(start)

    def wifi(self) -> Response:
        return jsonify(self._services.get().wifi())

    def join_wifi(self) -> Response:
        from appliance.control.wifi.helper import JoinNetwork

        self._services.get().join_wifi(_access(), read_body(request, JoinNetwork))
        return self.standing()

    def forget_wifi(self) -> Response:
        from appliance.control.wifi.helper import ForgetNetwork

        self._services.get().forget_wifi(_access(), read_body(request, ForgetNetwork))
        return self.standing()

    def _reply_and_then(self, start: Start) -> Response:
        response = self.standing()
        response.call_on_close(start)
        return response

    def _load_services(self) -> "OwnerServices":
        from appliance.control.owner.services import OwnerServices

        return OwnerServices(self._tasks, self._announce, self._address)

    def _check_caller(self) -> None:
        self._limit.spend(str(request.remote_addr), self._loop.clock())
        g.access = self._access_of(request.cookies.get(COOKIE, ""))
        if request.endpoint not in OPEN_TO_ANY_PHONE:
            g.access.require_open()

    def _access_of(self, token: str) -> OwnerAccess:
        """The page has a cookie of its own, since an owner needs no seat."""
        return OwnerAccess(self._loop, digest(token), caller_key())


def _access() -> OwnerAccess:
    access: OwnerAccess = g.access
    return access


def _download(content: bytes, name: str, mimetype: str) -> Response:
    response = send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
