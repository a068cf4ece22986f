"""The route for the standings."""

from collections.abc import Callable

from flask import Blueprint, Response, abort

from appliance.errors import StarboxError
from appliance.table.wire import encode
from web.assets import compressed


def standings_routes(latest: Callable[[], object]) -> Blueprint:
    routes = Blueprint("standings", __name__)

    @routes.get("/api/standings")
    def standings() -> Response:
        try:
            return compressed(encode(latest()), "application/json")
        except StarboxError as error:
            abort(503, str(error))

    return routes
