"""Serves the app on waitress, set up for phones that sleep and vanish.

Two of waitress's classes are extended, because it has no setting for either need: its own
refusals are plain text, and its writes wait for a reader that has stalled.
"""

import errno
import logging
import socket
import time
from threading import Thread
from typing import Any, cast

from flask import Flask
from msgspec import json
from waitress.channel import ClientDisconnected, HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from appliance.errors import StarboxError
from web.guards import TOO_LARGE

THREADS = 64  # more than the streams can take, so that a tap always finds one
MOST_CONNECTIONS = 800
LARGEST_BUFFERED_BODY = 1024 * 1024
MOST_UNSENT = 256 * 1024
GIVE_UP_ON_PHONE_MS = 10_000


class _HungUp(ClientDisconnected, ConnectionError):
    """Known both to waitress and to an app that does not know waitress."""


class _JsonErrorTask(ErrorTask):
    """What waitress refuses by itself is refused in the same form as everything else."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        body = json.encode({"error": TOO_LARGE if error.code == 413 else f"{error.reason}."})
        self.status = f"{400 if error.code == 501 else error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask

    def write_soon(self, data: Any) -> int:
        """A reader that stalls is dropped, never waited for: one thread writes to them all."""
        if self.total_outbufs_len > MOST_UNSENT:
            self.will_close = True
            cast(Any, self).server.pull_trigger()
            raise _HungUp
        try:
            with self.outbuf_lock:
                if not isinstance(data, bytes):  # a file
                    return super().write_soon(data)
                sent = self._send_at_once(data)
                return sent if sent == len(data) else sent + super().write_soon(data[sent:])
        except ClientDisconnected:
            raise _HungUp from None

    def _send_at_once(self, data: bytes) -> int:
        """As much as the socket takes. Waitress's thread spins while its own buffer holds any."""
        if self.total_outbufs_len or not self.connected or self.socket is None:
            return 0
        try:
            sent = self.socket.send(data)
        except OSError:  # full, or gone: waitress will find out which
            return 0
        self.last_activity = time.time()
        return sent


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StarboxError(f"Port {port} is in use. Pick another with --port.") from error
        raise StarboxError(f"Cannot listen on {host} port {port}: {error.strerror}") from error
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or a phone that vanishes keeps its thread for minutes
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, GIVE_UP_ON_PHONE_MS)
    return listener


def serve(app: Flask, listener: socket.socket) -> None:
    """On threads that end with the process."""
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server: Any = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=MOST_CONNECTIONS,
        asyncore_use_poll=True,  # select() stops at 1024 files
        channel_request_lookahead=1,  # lets a stream see that its phone has hung up
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=LARGEST_BUFFERED_BODY,
        max_request_header_size=32 * 1024,
        inbuf_overflow=LARGEST_BUFFERED_BODY + 1,  # so that no request is spooled to the SD card
        outbuf_high_watermark=2 * MOST_UNSENT,
        log_socket_errors=False,  # phones vanish all evening
        clear_untrusted_proxy_headers=False,  # nothing here reads them
        ident="Starbox",
    )
    server.channel_class = _Channel
    Thread(target=server.run, name="web", daemon=True).start()
