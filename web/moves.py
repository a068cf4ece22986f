"""Plays a phone's move before Flask looks at its request, so that Flask only makes the reply.

Routing a request takes a seventh of the time that the other phones wait for a move.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request

FAILURE = "starbox.failure"  # a key of the WSGI environment


@dataclass
class MovesFirst:
    """WSGI middleware. `play` must make every check itself, as none of Flask's has run."""

    app: WSGIApplication
    play: Callable[[Request], None]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "POST" and environ["PATH_INFO"].lstrip("/") == "api/act":
            request = Request(environ, populate_request=False)
            environ[FAILURE] = None
            try:
                self.play(request)
            except Exception as error:
                environ[FAILURE] = error
        return self.app(environ, start_response)


def raise_any_failure(request: Request) -> None:
    """For the route of a move, where Flask's handlers turn it into the reply."""
    if error := request.environ.pop(FAILURE):
        raise error
