"""Tells phones on the hotspot that they are online, so that they stay, and open no sign-in window.

The hotspot's DNS gives the box's address for every name: see systemd/starbox-dns.conf.
"""

from flask import Request, Response

from appliance import network

APPLE = ("<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n", 200, "text/html")
ANDROID = ("", 204, "text/plain")
# By the path that a phone asks for: the body, status and type that mean "online".
REPLIES = {
    "/hotspot-detect.html": APPLE,
    "/library/test/success.html": APPLE,
    "/generate_204": ANDROID,
    "/gen_204": ANDROID,
    "/connecttest.txt": ("Microsoft Connect Test", 200, "text/plain"),
    "/ncsi.txt": ("Microsoft NCSI", 200, "text/plain"),
}


def answer_probe(request: Request) -> Response | None:
    """None for any other request, and on any other network."""
    if request.path not in REPLIES or request.method not in ("GET", "HEAD"):
        return None
    if not network.is_on_hotspot(request.remote_addr or ""):
        return None
    body, status, content_type = REPLIES[request.path]
    return Response(body, status, content_type=content_type)
