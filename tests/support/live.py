"""A real `starbox run --sim` on loopback, and phones that talk to it over HTTP."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.forked import SECONDS, ForkedStarbox

STARBOX = (sys.executable, "-m", "appliance")
QUICK = "[timer]\nfirst_seconds = 0.6\nmin_seconds = 0.5\ncall_seconds = 1.0\n"
PATIENCE_SECONDS = 30


def until(condition, seconds=PATIENCE_SECONDS):
    """The time limit only ends a test that has failed; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class LiveBox:
    """Just as a user runs it: each command is a new process, with real sound and real time."""

    def __init__(self, folder, config=QUICK, command=STARBOX, **environment):
        self.state, self.config = folder / "state", folder / "config.toml"
        self.log = folder / "box.log"
        self.config.write_text(config)
        self.command = command
        self.environment = os.environ | {
            "STARBOX_STATE_DIR": str(self.state),
            "STARBOX_CONFIG": str(self.config),
            "STARBOX_MODELS_DIR": str(folder / "models"),  # empty, so espeak-ng speaks
            "HF_HUB_OFFLINE": "1",  # and no test fetches a model into it
            "SDL_AUDIODRIVER": "dummy",
            **environment,
        }
        self.port = 0
        self.process = None

    def start(self, seed=1):
        flags = ("--sim", "--host", "127.0.0.1", "--port", str(self.port), "--seed", str(seed))
        self.log.write_bytes(b"")
        self.process = self._serve(("run", *flags))
        self.port = int(until(self._announced_port))
        return self

    def _serve(self, arguments):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                [*self.command, *arguments],
                env=self.environment,
                cwd=self.state.parent,
                stdout=log,
                stderr=log,
            )

    def _announced_port(self):
        assert self.process.poll() is None, self.log.read_text()
        ready = re.search(r"ready\. Phones: http://127\.0\.0\.1:(\d+)/", self.log.read_text())
        return ready and ready[1]

    def stop(self):
        if self.process:
            self.process.terminate()
            return self.process.wait(PATIENCE_SECONDS)
        return None

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE_SECONDS)

    def starbox(self, *arguments, stdin=b""):
        done = self._run(list(map(str, arguments)), stdin)
        done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode()
        return done

    def _run(self, arguments, stdin):
        return subprocess.run(
            [*self.command, *arguments],
            env=self.environment,
            cwd=self.state.parent,
            input=stdin,
            capture_output=True,
            timeout=2 * PATIENCE_SECONDS,
        )

    def wait(self, seconds):
        time.sleep(seconds)

    def phone(self, name=None):
        phone = Phone(self)
        if name:
            status, _ = phone.request("POST", "/api/join", {"name": name})
            assert status == 200
        return phone

    def press(self, button, **more):
        status, state = Phone(self).request("POST", "/sim/press", {"button": button, **more})
        assert status == 200
        return state

    def sim(self):
        return Phone(self).request("GET", "/sim/state")[1]


class QuickBox(LiveBox):
    """The same box for a tenth of the cost: forked, silent, and on a clock that can skip ahead."""

    def __init__(self, folder, config=QUICK, **environment):
        super().__init__(folder, config, **environment)
        self._skipped_file = folder / "seconds-skipped"
        self._skipped_file.write_bytes(SECONDS.pack(0))

    def wait(self, seconds):
        """Returns at once, with all done that fell due meanwhile."""
        with self._skipped_file.open("r+b") as file:
            (skipped,) = SECONDS.unpack(file.read())
            file.seek(0)
            file.write(SECONDS.pack(skipped + seconds))
        self.sim()

    def _serve(self, arguments):
        streams = (Path(os.devnull), self.log, self.log)
        folder = self.state.parent
        return ForkedStarbox(arguments, self.environment, folder, streams, self._skipped_file)

    def _run(self, arguments, stdin):
        with TemporaryDirectory() as scratch:
            streams = [Path(scratch, name) for name in ("in", "out", "err")]
            streams[0].write_bytes(stdin)
            process = ForkedStarbox(arguments, self.environment, self.state.parent, streams)
            status = process.wait(2 * PATIENCE_SECONDS)
            output = (stream.read_bytes() for stream in streams[1:])
            return subprocess.CompletedProcess(arguments, status, *output)


class Phone:
    def __init__(self, box):
        self.box = box
        self.cookie = None

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.box.port, timeout=PATIENCE_SECONDS)

    def headers(self):
        return {"Content-Type": "application/json"} | (
            {"Cookie": self.cookie} if self.cookie else {}
        )

    def request(self, method, path, body=None, **headers):
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(self.connect()) as connection:
            connection.request(method, path, payload, self.headers() | headers)
            response = connection.getresponse()
            self.cookie = (response.getheader("Set-Cookie") or "").split(";")[0] or self.cookie
            return response.status, json.loads(response.read())

    def status_of(self, path):
        with closing(self.connect()) as connection:
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.status

    def view(self):
        return self.request("GET", "/api/view")[1]

    def try_to(self, action, value=None, **more):
        return self.request("POST", "/api/act", {"action": action, "value": value, **more})

    def act(self, action, value=None, **more):
        status, reply = self.try_to(action, value, **more)
        assert status == 200, reply
        return reply

    def offers(self):
        return offers_in(self.view())

    @contextmanager
    def stream(self):
        """Gives the response, which `next_view` reads."""
        with closing(self.connect()) as connection:
            connection.request("GET", "/api/events", headers=self.headers())
            with connection.getresponse() as response:
                yield response


def offers_in(view):
    return {
        each["action"]: [option["value"] for option in each["options"]] for each in view["actions"]
    }


def next_view(stream):
    is_named = False
    for line in stream:
        if line.startswith(b"data:") and not is_named:
            return json.loads(line[5:])
        is_named = line.startswith(b"event:")
    return None
