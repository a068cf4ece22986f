"""The routes for the card box, for bringing a sheet and for removing a deck.

The reader is imported only when a route needs it, so that the service starts without it.
"""

from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Annotated

from flask import Blueprint, Response, abort, request
from msgspec import Meta, Struct

from appliance.control.deck_reloader import DeckReloader
from appliance.decks import library
from appliance.decks.columns import GameName
from appliance.errors import StarboxError
from appliance.games.action import Refused
from appliance.speech.line import line
from appliance.table import permits
from appliance.table.commands import Act, Command, NotePresence, UseCardBox, UsePermit
from appliance.table.loop import Loop
from web.api import SAVE_PATIENCE_SECONDS, caller_key, jsonify
from web.guards import RateLimit, read_body

if TYPE_CHECKING:
    from appliance.control.uploads import Upload, Uploads
    from appliance.decks.written import CardWriter

CARD = "/cards/<any(people, hollywood):game>/<string(maxlength=64):card_id>"
LARGEST_PIECE = 256 * 1024


class AskBody(Struct):
    """The sheet that a phone would like to bring."""

    name: str
    size: Annotated[int, Meta(ge=0)]


class BeginBody(Struct):
    """The start of an upload. Sending its `id` again begins no second one."""

    id: Annotated[str, Meta(max_length=200)]
    size: Annotated[int, Meta(ge=0)]


class OwnDeckRoutes:
    """Each public method answers one route. They run on the server's threads."""

    def __init__(self, loop: Loop, decks: DeckReloader, limit: RateLimit) -> None:
        self._loop, self._decks, self._limit = loop, decks, limit
        self._beginning = Lock()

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
        routes.register_error_handler(StarboxError, lambda error: _refusal(str(error)))
        routes.register_error_handler(TimeoutError, lambda error: _refusal("The box is too busy."))
        routes.register_error_handler(
            OSError, lambda error: _refusal(f"The box could not save that: {error.strerror}.")
        )
        return routes

    def own_cards(self) -> Response:
        permits.check_writer(self._loop.feed.latest.situation, caller_key())
        return jsonify({"cards": self._writer().cards()})

    def save_card(self, game: GameName, card_id: str) -> Response:
        from appliance.decks.written import Wording

        wording = read_body(request, Wording)
        writer = self._admitted_writer()
        writer.save(game, card_id, wording)
        self._decks.reload()
        return jsonify({"cards": writer.cards()})

    def delete_card(self, game: GameName, card_id: str) -> Response:
        writer = self._admitted_writer()
        writer.delete(game, card_id)
        self._decks.reload()
        return jsonify({"cards": writer.cards()})

    def ask_for_sheet(self) -> Response:
        """Checks first what it can, so that nobody presses the star for nothing."""
        from appliance.control.uploads import check_size, sheet_deck_name

        body = read_body(request, AskBody)
        check_size(body.size)
        deck = sheet_deck_name(body.name)
        self._submit(Act(caller_key(), permits.BRING_SHEET, [deck]))
        return jsonify({"deck": deck})

    def begin_sheet(self) -> Response:
        from appliance.control.uploads import check_size, sheet_deck_name

        body, key = read_body(request, BeginBody), caller_key()
        with self._beginning:
            upload = self._uploads.of(key)
            if upload is None or upload.id != body.id:
                table = self._loop.feed.latest.table
                permit = permits.permit_of(table, key, self._loop.clock())
                if permit is None:
                    raise Refused(line("refused.no_permit"))
                check_size(body.size)
                deck = sheet_deck_name(permit.deck)
                self._submit(UsePermit(key, permits.BRING_SHEET, permit.deck))
                self._uploads.begin(key, body.id, deck, body.size)
        return self.sheet()

    def sheet(self) -> Response:
        upload = self._uploads.of(caller_key())
        return jsonify({"sheet": upload.view() if upload else None})

    def receive_piece(self, offset: int) -> Response:
        upload = self._upload()
        if (request.content_length or 0) > LARGEST_PIECE:
            abort(400, f"Send the file in pieces of {LARGEST_PIECE // 1024} KB at most.")
        request.max_content_length = LARGEST_PIECE
        upload.receive(offset, request.get_data())
        return self.sheet()

    def read_sheet(self) -> Response:
        from appliance.decks.reader import Hints

        self._upload().read_again(read_body(request, Hints))
        return self.sheet()

    def add_sheet(self) -> Response:
        self._upload().add()
        return self.sheet()

    def drop_sheet(self) -> Response:
        self._uploads.drop(caller_key())
        return self.sheet()

    def remove_deck(self, name: str) -> Response:
        self._submit(UsePermit(caller_key(), permits.REMOVE_DECK, name))
        library.remove_deck(self._decks.folder, name)
        self._decks.reload()
        return jsonify({"removed": name})

    @cached_property
    def _uploads(self) -> "Uploads":
        from appliance.control.uploads import Uploads

        return Uploads(self._decks, self._loop.clock)

    def _check_caller(self) -> None:
        key = caller_key()
        if self._loop.feed.latest.table.seat(key) is None:
            raise Refused(line("refused.join_first"))
        self._limit.spend(key, self._loop.clock())

    def _submit(self, command: Command) -> None:
        self._loop.submit(command).result(SAVE_PATIENCE_SECONDS)

    def _admitted_writer(self) -> "CardWriter":
        try:
            self._submit(UseCardBox(caller_key()))
        except Refused:
            self._submit(NotePresence())  # so that the views show a card box that time has closed
            raise
        return self._writer()

    def _writer(self) -> "CardWriter":
        from appliance.decks.written import CardWriter

        player = self._loop.feed.latest.table.player_on(caller_key())
        if player is None:
            raise Refused(line("refused.join_first"))
        return CardWriter(self._decks.folder, player.id, player.name)

    def _upload(self) -> "Upload":
        upload = self._uploads.of(caller_key())
        if upload is None:
            raise Refused(line("refused.no_permit"))
        return upload


def _refusal(message: str) -> Response:
    return jsonify({"error": message}, 409)
