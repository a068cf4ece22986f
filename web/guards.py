"""What a request must pass before it reaches the table, and the headers on every reply."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from threading import Lock
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from flask import Request, abort

LARGEST_BODY = 16 * 1024
LARGEST_PIECE = 256 * 1024  # of a file
TOO_LARGE = f"That is too much to send: the box takes {LARGEST_BODY // 1024} KB at a time."
BURST_SECONDS = 6
MOST_CALLERS_TRACKED = 1000
LOCAL_DOMAINS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost", ".localdomain")
PAGES_OPEN_TO_LINKS = ("page", "kit.page")
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

Body = TypeVar("Body")


def check_site(request: Request, own_names: Collection[str]) -> None:
    """Another site's page may not use a player's browser, even by pointing its name at the box."""
    headers = request.environ  # far quicker than `request.headers`, and every move comes this way
    host, origin = headers.get("HTTP_HOST", "").lower(), headers.get("HTTP_ORIGIN")
    name = _name_in(host)
    if not (_is_local(name) or name in own_names):
        abort(403, "The box does not answer to that name. Use its address, or add it to web.names.")
    is_foreign = headers.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site")
    is_link = request.method == "GET" and request.endpoint in PAGES_OPEN_TO_LINKS
    if (is_foreign and not is_link) or (origin is not None and _host_of(origin) != host):
        abort(403, "Requests from other sites are refused.")


def is_loopback(request: Request) -> bool:
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return False
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def read_body(request: Request, shape: type[Body]) -> Body:
    if not _is_json(request.environ.get("CONTENT_TYPE", "")):
        abort(415, "Send JSON, with Content-Type: application/json.")
    body = request.environ["wsgi.input"].read(LARGEST_BODY + 1)  # the server has it all by now
    if len(body) > LARGEST_BODY:
        abort(413)
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        abort(400, f"That request makes no sense to the box: {error}.")


def read_piece(request: Request) -> bytes:
    """One piece of a file, which may be larger than any other body."""
    if (request.content_length or 0) > LARGEST_PIECE:
        abort(400, f"Send the file in pieces of {LARGEST_PIECE // 1024} KB at most.")
    request.max_content_length = LARGEST_PIECE
    return request.get_data()


class RateLimit:
    """A token bucket for each caller."""

    def __init__(self, a_second: int) -> None:
        self._rate = a_second
        self._buckets: dict[str, tuple[float, float]] = {}
        self._lock = Lock()

    def spend(self, caller: str, now: float) -> None:
        burst = self._rate * BURST_SECONDS
        with self._lock:
            tokens, then = self._buckets.pop(caller, (burst, now))
            tokens = min(burst, tokens + max(0, now - then) * self._rate)
            self._buckets[caller] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._buckets) > MOST_CALLERS_TRACKED:
                del self._buckets[next(iter(self._buckets))]
        if tokens < 1:
            abort(429, "Too many taps at once. Wait a moment.")


@lru_cache(maxsize=64)
def _is_json(content_type: str) -> bool:
    return Request({"CONTENT_TYPE": content_type}).is_json


@lru_cache(maxsize=64)
def _name_in(host: str) -> str:
    return re.sub(r":\d*\Z", "", host).strip("[]").removesuffix(".")


@lru_cache(maxsize=64)
def _is_local(name: str) -> bool:
    """Is it an address, or a name that the internet's DNS cannot give?"""
    with suppress(ValueError):
        return bool(ip_address(name))
    return "." not in name or name.endswith(LOCAL_DOMAINS)


def _host_of(origin: str) -> str | None:
    with suppress(ValueError):
        return urlsplit(origin).netloc.lower() or None
    return None
