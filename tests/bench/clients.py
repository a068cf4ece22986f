"""Lean phones on one thread, so that the benchmark takes little of the machine that it measures."""

import json
import selectors
import socket
import time

EVENT = b'data: {"version":'


class Crowd:
    """Seated phones, each with an open stream and a kept-alive connection for its taps."""

    def __init__(self, live, size):
        self.phones = [live.phone(f"Player {n}") for n in range(size)]
        self.versions = [0] * size
        self.read_at = [0.0] * size  # when each phone had read its latest view
        self.is_waiting = [False] * size
        self._events = [b""] * size
        self._selector = selectors.DefaultSelector()
        self._taps = [self._connect(live, ("reply", n)) for n in range(size)]
        for n in range(size):
            self._connect(live, ("event", n)).sendall(self._head("GET /api/events", n) + b"\r\n")
        while not all(self.versions):
            self.listen(1)

    def close(self):
        for key in list(self._selector.get_map().values()):
            key.fileobj.close()
        self._selector.close()

    def view(self, n):
        """The latest that this phone was sent."""
        return json.loads(self._events[n].removeprefix(b"data: ").partition(b"\n")[0])

    def tap(self, n, action, value):
        self.post(n, "/api/act", {"action": action, "value": value, "id": time.monotonic_ns()})

    def post(self, n, route, content):
        body = json.dumps(content).encode()
        head = b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n" % len(body)
        self.is_waiting[n] = True
        self._taps[n].sendall(self._head(f"POST {route}", n) + head + body)

    def listen(self, seconds):
        for key, _ in self._selector.select(seconds):
            (kind, n), received = key.data, key.fileobj.recv(1 << 20)
            if not received:  # an idle connection is closed after a while
                assert not self.is_waiting[n], "the box hung up"
                self._selector.unregister(key.fileobj).fileobj.close()
            elif kind == "reply":
                self._take_reply(n, received)
            elif (start := received.rfind(EVENT)) >= 0:
                self._events[n] = received[start:]
                self.versions[n] = self._version_of(n)
                self.read_at[n] = time.perf_counter()

    def _take_reply(self, n, received):
        assert not received.startswith(b"HTTP/1.1 4"), received
        self.is_waiting[n] &= not received.endswith(b"}")

    def _version_of(self, n):
        return int(self._events[n][len(EVENT) : self._events[n].index(b",")])

    def rest(self, seconds):
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            self.listen(left)

    def _connect(self, live, label):
        connection = socket.create_connection(("127.0.0.1", live.port))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._selector.register(connection, selectors.EVENT_READ, label)
        return connection

    def _head(self, request, n):
        return (
            f"{request} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.phones[n].cookie}\r\n".encode()
        )


class ParsingCrowd(Crowd):
    """Phones that parse each event and reply as it comes, and can fetch their views."""

    def fetch_views(self):
        for n, connection in enumerate(self._taps):
            self.is_waiting[n] = True
            connection.sendall(self._head("GET /api/view", n) + b"\r\n")
            while self.is_waiting[n]:
                self.listen(1)

    def _take_reply(self, n, received):
        super()._take_reply(n, received)
        if not self.is_waiting[n]:
            json.loads(received.rpartition(b"\r\n")[2])

    def _version_of(self, n):
        return self.view(n)["version"]
