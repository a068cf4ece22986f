"""An owner with no terminal: a phone on the second radio, and a finger on the star."""

import json
import shlex
from typing import Any

from tests.pi.box import Box, View, eventually
from tests.pi.radio import STATE, Radio

COOKIES, BACKUP = f"{STATE}/cookies", f"{STATE}/backup.zip"
PIECE_BYTES = 256 * 1024
STAR_NEEDED = 202
TASK_SECONDS = 300


class Owner:
    def __init__(self, box: Box, radio: Radio, url: str) -> None:
        self._box, self._radio, self._url = box, radio, url

    def get(self, route: str) -> View:
        return self._json(*self._curl(route))

    def post(self, route: str, **body: Any) -> View:
        return self._json(*self._post(route, body))

    def open_page(self) -> None:
        assert "Starbox" in self._radio.fetch(f"{self._url}/owner")
        if self.get("owner")["seconds_left"] < TASK_SECONDS:
            self.post("owner/ask", name="Gran")
            self._press_star()
        assert self.get("owner")["stage"] == "open"

    def start(self, step: str, **body: Any) -> None:
        """It must need a press of its own."""
        assert self._post(f"owner/{step}", body)[0] == STAR_NEEDED
        self._press_star()
        assert self._post(f"owner/{step}", body)[0] == 200

    def outcome(self) -> View:
        def ended() -> View | None:
            task = self.get("owner")["task"]
            return task if task["state"] != "working" else None

        return eventually(ended, TASK_SECONDS)

    def download_backup(self) -> None:
        assert self._post("owner/backup", {}, "--output", BACKUP)[0] == 200

    def upload_backup(self) -> None:
        size = int(self._box.as_root(f"stat --format %s {BACKUP}"))
        self.post("owner/upload", size=size)
        for at in range(0, size, PIECE_BYTES):
            piece = f"dd if={BACKUP} of={BACKUP}.piece bs={PIECE_BYTES} count=1 status=none"
            self._box.as_root(f"{piece} skip={at // PIECE_BYTES}")
            self._json(*self._curl(f"owner/upload/{at}", "--upload-file", f"{BACKUP}.piece"))
        assert self.post("owner/upload/check") == {"warning": ""}

    def _press_star(self) -> None:
        self._box.press_star_until(lambda view: not view["requests"])

    def _post(self, route: str, body: View, *options: str) -> tuple[int, str]:
        header = ("--header", "Content-Type: application/json")
        return self._curl(route, *header, "--data-binary", json.dumps(body), *options)

    def _curl(self, route: str, *options: str) -> tuple[int, str]:
        cookies = ("--cookie", COOKIES, "--cookie-jar", COOKIES)
        return self._radio.request(shlex.join([*cookies, *options, f"{self._url}/api/{route}"]))

    def _json(self, status: int, text: str) -> View:
        assert status < 300, text
        return json.loads(text)
