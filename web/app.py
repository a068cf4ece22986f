"""The Flask app: the pages, and the guards around every route."""

from collections.abc import Callable, Collection
from io import BytesIO

from flask import Flask, Request, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from appliance.games.action import Refused
from appliance.table.loop import Loop
from web import guards
from web.api import api_routes, jsonify, play_move, refusal
from web.assets import asset_routes, compressed, page_version, render_page
from web.kit.routes import kit_routes
from web.moves import MovesFirst
from web.probes import answer_probe
from web.sim import SimulatedBox, sim_routes
from web.streams import Views


def create_app(
    loop: Loop,
    views: Views,
    address: Callable[[], str],
    *,
    own_names: Collection[str],
    actions_a_second: int,
    simulator: SimulatedBox | None,
) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = guards.LARGEST_BODY
    limit = guards.RateLimit(actions_a_second)

    def check_and_play(move: Request) -> None:
        guards.check_site(move, own_names)
        play_move(loop, limit, move)

    app.wsgi_app = MovesFirst(app.wsgi_app, check_and_play)  # type: ignore[method-assign]
    app.register_blueprint(api_routes(loop, views, limit))
    app.register_blueprint(asset_routes)
    app.register_blueprint(kit_routes)
    if simulator:
        app.register_blueprint(sim_routes(simulator))

    @app.get("/", defaults={"screen": "phone"})
    @app.get("/tv", defaults={"screen": "tv"})
    @app.get("/owner", defaults={"screen": "owner"})
    def page(screen: str) -> Response:
        return render_page(screen)

    @app.get("/api/address")
    def page_address() -> Response:
        return jsonify({"address": address()})

    @app.get("/qr.svg")
    def qr_code() -> Response:
        import segno  # seldom wanted, so not loaded at start-up

        picture = BytesIO()
        segno.make_qr(address()).save(picture, kind="svg", scale=8, light="#fff")
        return compressed(picture.getvalue(), "image/svg+xml")

    @app.before_request
    def check_site() -> Response | None:
        if reply := answer_probe(request):
            return reply
        guards.check_site(request, own_names)
        return None

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(guards.SECURITY_HEADERS)
        if response.mimetype in ("text/javascript", "text/css"):
            del response.headers["Content-Security-Policy"]  # only a document obeys it
        response.headers.setdefault("Cache-Control", "no-store")
        if response.is_json:
            response.headers["Page-Version"] = page_version()
        return response

    @app.errorhandler(Refused)
    def refused(error: Refused) -> Response:
        return refusal(str(error))

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(error: RequestEntityTooLarge) -> Response:
        return jsonify({"error": guards.TOO_LARGE}, 413)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> Response:
        return jsonify({"error": error.description}, error.code or 400)

    return app
