"""Views on the wire: one at a time, or as streams of server-sent events.

The game loop writes to every stream between its jobs. Any other thread would first have to wake,
and would then compete with a press for the interpreter.
"""

import logging
import math
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import wait
from dataclasses import dataclass, field
from threading import Event, Lock
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response, abort

from appliance.table.loop import Loop
from appliance.table.view import Snapshot

# Each stream parks one of the server's threads, so they are rationed; a page without one polls.
MOST_STREAMS = 48
MOST_BEFORE_ONLOOKERS_WAIT = 32
MOST_FOR_A_SEAT = 4
HEARTBEAT_SECONDS = 1.0
RETURN_SECONDS = 1.0
HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"
log = logging.getLogger(__name__)


@dataclass(eq=False)
class Stream:
    """One screen's open event stream."""

    key: str
    write: Callable[[bytes], object] | None = None  # once the reply's head is ready
    ended: Event = field(default_factory=Event)
    seen: Snapshot | None = None

    def send(self, event: bytes) -> None:
        assert self.write is not None
        self.write(event)


class Views:
    """Renders views, and keeps every open stream up to date."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._streams: list[Stream] = []
        self._lock = Lock()
        self._steps: deque[tuple[Callable[[Stream], None], Stream]] = deque()
        self._heartbeat_at = 0.0

    # From a request's thread.

    @property
    def open_streams(self) -> int:
        return len(self._streams)

    def latest(self, key: str) -> bytes:
        if is_back := self._loop.hear(key):  # its own view must not show it as away
            wait([is_back], RETURN_SECONDS)
        return self._loop.feed.latest.encoded_view(key, self._loop.clock())

    def admit(self, key: str) -> Stream:
        is_seated = self._loop.feed.latest.table.seat(key) is not None
        with self._lock:
            own = [stream for stream in self._streams if stream.key == key]
            if is_seated and len(own) >= MOST_FOR_A_SEAT:
                self._end(own[0])  # the oldest is the likeliest to be a phone that vanished
            if len(self._streams) >= (MOST_STREAMS if is_seated else MOST_BEFORE_ONLOOKERS_WAIT):
                abort(429, "The box has no more live connections. Poll /api/view instead.")
            self._streams.append(Stream(key))
            return self._streams[-1]

    def carry(self, stream: Stream, write: Callable[[bytes], object]) -> None:
        """Returns when the stream has ended."""
        self._loop.hear(stream.key)
        stream.write = write
        self._loop.call()  # wakes the loop, which then finds that this stream is behind
        stream.ended.wait()

    # On the loop's thread.

    def wake_at(self) -> float:
        return self._heartbeat_at if self._streams else math.inf

    def take_step(self) -> bool:
        if not self._steps:
            self._plan()
        if not self._steps:
            return False
        step, stream = self._steps.popleft()
        with self._lock:  # or the stream could end, and its request with it, in mid-write
            try:
                if not stream.ended.is_set():
                    step(stream)
            except ConnectionError:
                self._end(stream)
            except Exception:  # one seat's view must not silence the others
                log.exception("A stream failed")
                self._end(stream)
        return True

    def _plan(self) -> None:
        """A round ends before the next begins, so a run of moves starves no screen."""
        snapshot, now = self._loop.feed.latest, self._loop.clock()
        streams = [stream for stream in self._streams.copy() if stream.write]
        behind = [stream for stream in streams if stream.seen is not snapshot]
        # Whoever made the move will have the view in their reply, so they can wait.
        behind.sort(key=lambda stream: stream.key == snapshot.mover)
        self._steps += [(self._send_view, stream) for stream in behind]
        if now >= self._heartbeat_at:
            self._heartbeat_at = now + HEARTBEAT_SECONDS
            self._steps += [(self._send_heartbeat, stream) for stream in streams]

    def _send_view(self, stream: Stream) -> None:
        stream.seen = self._loop.feed.latest
        stream.send(b"data: %b\n\n" % stream.seen.encoded_view(stream.key, self._loop.clock()))

    def _send_heartbeat(self, stream: Stream) -> None:
        self._loop.hear(stream.key)
        stream.send(HEARTBEAT)

    def _end(self, stream: Stream) -> None:
        self._streams.remove(stream)
        stream.ended.set()


class EventStream(Response):
    """Hands WSGI's `write` to the game loop, and holds the request open meanwhile."""

    automatically_set_content_length = False

    def __init__(self, views: Views, key: str) -> None:
        super().__init__(mimetype="text/event-stream")
        self._views = views
        self._stream = views.admit(key)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._views.carry(self._stream, start_response(self.status, self.headers.to_wsgi_list()))
        return ()
