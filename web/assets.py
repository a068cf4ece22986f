"""The page's scripts, styles and pictures: small on the wire, and never stale.

Their addresses hold a digest of them all, so a browser may keep them for ever. Every reply from
the API names that digest, and a page that has another one reloads itself.
"""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path, PurePosixPath

from flask import Blueprint, Response, abort, render_template, request

from web.icons import ICONS

WEB = Path(__file__).parent
MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
KEEP_FOR_EVER = "max-age=31536000, immutable"
# rjsmin would break CSS. This would break a string that holds `/*`, which a browser test watches.
CSS_COMMENTS_AND_INDENTS = re.compile(rb"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)
# Each stylesheet is made of the files in these folders of static/css. A screen starts with one.
STYLE_FOLDERS = {
    "css/phone.css": ("shared", "games", "phone"),
    "css/tv.css": ("shared", "games", "tv"),
    "css/sim.css": ("shared", "games", "tv", "sim"),
    "css/owner.css": ("shared", "phone", "forms", "owner"),
    "css/party.css": ("forms", "party"),
    "css/honours.css": ("honours",),
}

asset_routes = Blueprint("assets", __name__, url_prefix="/assets")


@asset_routes.get("/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    if version != page_version() or name not in _files():
        abort(404, "That file is not part of this version of the page. Reload the page.")
    response = compressed(_minified(name), MIME_TYPES[PurePosixPath(name).suffix])
    response.headers["Cache-Control"] = KEEP_FOR_EVER
    return response


def render_page(screen: str) -> Response:
    """The page for a `phone`, the `tv`, the `sim` or the `owner`."""
    paths = map(PurePosixPath, _files())
    games = [path.stem for path in paths if path.parent.match("js/games")]
    html = render_template(
        "page.html", screen=screen, version=page_version(), games=games, icons=ICONS
    )
    return compressed(html.encode(), "text/html")


def revalidated(body: bytes, mimetype: str) -> Response:
    """A compressed reply that a browser may keep, but must check each time that it uses it."""
    response = compressed(body, mimetype)
    response.headers["Cache-Control"] = "no-cache"
    response.add_etag()
    response.make_conditional(request)
    return response


def compressed(body: bytes, mimetype: str) -> Response:
    """A reply that is gzipped if the caller accepts that."""
    response = Response(body, mimetype=mimetype, headers={"Vary": "Accept-Encoding"})
    if request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(body, mtime=0))
        response.content_encoding = "gzip"
    return response


@cache
def page_version() -> str:
    """A digest of the templates and of every file that the page loads."""
    digest = hashlib.sha256()
    for template in sorted(WEB.glob("templates/*")):
        digest.update(template.read_bytes())
    for name, content in _files().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:12]


def stylesheet(name: str) -> bytes:
    """One of STYLE_FOLDERS, as it is written."""
    folders = (WEB / "static/css" / folder for folder in STYLE_FOLDERS[name])
    return b"".join(path.read_bytes() for each in folders for path in sorted(each.glob("*.css")))


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that what is served always matches the version."""
    static = WEB / "static"
    files = {
        path.relative_to(static).as_posix(): path.read_bytes()
        for path in sorted(static.rglob("*"))
        if path.suffix in (".js", ".svg")
    }
    return files | {name: stylesheet(name) for name in STYLE_FOLDERS}


@cache
def _minified(name: str) -> bytes:
    """Scripts and styles go without comments and indentation: a third of a script's weight."""
    import rjsmin  # not needed for the service to start

    content = _files()[name]
    if name.endswith(".css"):
        return CSS_COMMENTS_AND_INDENTS.sub(b"", content)
    return bytes(rjsmin.jsmin(content)) if name.endswith(".js") else content
