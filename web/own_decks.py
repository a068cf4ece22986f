"""The routes for the card box, for bringing a sheet and for removing a deck.

What they call is imported at the first request, so that the service starts sooner.
"""

import re
from typing import TYPE_CHECKING, Annotated

from flask import Blueprint, Response, abort, request
from msgspec import Meta, Struct

from appliance.control.deck_reloader import DeckReloader
from appliance.decks.columns import GameName
from appliance.decks.hints import Hints
from appliance.games.action import Refused
from appliance.speech.line import line
from appliance.table.loop import Loop
from web.api import caller_key, jsonify, refuse_on_failure
from web.guards import RateLimit, read_body, read_piece
from web.lazy import Lazy

if TYPE_CHECKING:
    from appliance.phone_decks.services import PhoneDecks
    from appliance.phone_decks.upload import Upload

CARD = "/cards/<any(people, hollywood):game>/<string(maxlength=64):card_id>"


class AskBody(Struct):
    """The sheet that a phone would like to bring."""

    name: str
    size: Annotated[int, Meta(ge=0)]


class BeginBody(Struct):
    """The start of an upload. Sending its `id` again begins no second one."""

    id: Annotated[str, Meta(max_length=200)]
    size: Annotated[int, Meta(ge=0)]


class AddBody(Struct):
    """Whether a card of the sheet takes the place of one that has another answer."""

    replace: bool = False


class OwnDeckRoutes:
    """Each route has a method, which runs on one of the server's threads."""

    def __init__(self, loop: Loop, decks: DeckReloader, limit: RateLimit) -> None:
        self._loop, self._decks, self._limit = loop, decks, limit
        self._services = Lazy(self._load_services)

    def blueprint(self) -> Blueprint:
        routes = Blueprint("own_decks", __name__, url_prefix="/api")
        routes.before_request(self._check_caller)
        routes.get("/cards")(self.own_cards)
        routes.put(CARD)(self.save_card)
        routes.delete(CARD)(self.delete_card)
        routes.post("/sheet/ask")(self.ask_for_sheet)
        routes.post("/sheet")(self.begin_sheet)
        routes.get("/sheet")(self.sheet)
        routes.put("/sheet/<int:offset>")(self.receive_piece)
        routes.post("/sheet/read")(self.read_sheet)
        routes.post("/sheet/add")(self.add_sheet)
        routes.delete("/sheet")(self.drop_sheet)
        routes.delete("/decks/<name>")(self.remove_deck)
        refuse_on_failure(routes, "The box could not save that")
        return routes

    def close(self) -> None:
        """Drops every upload, and stops any reader."""
        if self._services.made:
            self._services.made.uploads.close()

    def own_cards(self) -> Response:
        return jsonify({"cards": self._services.get().card_box.cards(caller_key())})

    def save_card(self, game: GameName, card_id: str) -> Response:
        from appliance.decks.written import Wording

        card_box = self._services.get().card_box
        wording = read_body(request, Wording)
        return jsonify({"cards": card_box.save(caller_key(), game, card_id, wording, _sequence())})

    def delete_card(self, game: GameName, card_id: str) -> Response:
        cards = self._services.get().card_box.delete(caller_key(), game, card_id, _sequence())
        return jsonify({"cards": cards})

    def ask_for_sheet(self) -> Response:
        body = read_body(request, AskBody)
        deck = self._services.get().uploads.ask(caller_key(), body.name, body.size)
        return jsonify({"deck": deck})

    def begin_sheet(self) -> Response:
        body = read_body(request, BeginBody)
        self._services.get().uploads.begin(caller_key(), body.id, body.size)
        return self.sheet()

    def sheet(self) -> Response:
        upload = self._services.get().uploads.find(caller_key())
        return jsonify({"sheet": upload.view() if upload else None})

    def receive_piece(self, offset: int) -> Response:
        self._upload().receive(offset, read_piece(request))
        return self.sheet()

    def read_sheet(self) -> Response:
        self._upload().read_again(read_body(request, Hints))
        return self.sheet()

    def add_sheet(self) -> Response:
        body = read_body(request, AddBody) if request.content_length else AddBody()
        self._upload().add(replaces=body.replace)
        return self.sheet()

    def drop_sheet(self) -> Response:
        self._services.get().uploads.drop(caller_key(), request.args.get("id"))
        return self.sheet()

    def remove_deck(self, name: str) -> Response:
        self._services.get().remover.remove(caller_key(), name)
        return jsonify({"removed": name})

    def _load_services(self) -> "PhoneDecks":
        from appliance.phone_decks.services import PhoneDecks

        return PhoneDecks(self._loop, self._decks)

    def _check_caller(self) -> None:
        key = caller_key()
        if self._loop.feed.latest.table.seat(key) is None:
            raise Refused(line("refused.join_first"))
        self._limit.spend(key, self._loop.clock())

    def _upload(self) -> "Upload":
        return self._services.get().uploads.get(caller_key(), request.args.get("id"))


def _sequence() -> int:
    sequence = request.args.get("sequence", "0")
    if not re.fullmatch(r"[0-9]{1,16}", sequence):
        abort(400, "The sequence must be a whole number.")
    return int(sequence)
