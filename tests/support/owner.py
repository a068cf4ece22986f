"""The owner's phone, and a Wi-Fi helper that works on a pretend NetworkManager."""

import json
import socketserver
from contextlib import closing, contextmanager
from http.client import HTTPException
from threading import Thread

from appliance import paths
from appliance.control.wifi import helper
from tests.support.live import Phone, until
from tests.support.star import agree_on_the_box

STAR_NEEDED = 202


class Owner(Phone):
    """A phone with no seat."""

    def standing(self):
        return self.request("GET", "/api/owner")[1]

    def post(self, path, **body):
        return self.request("POST", f"/api/owner/{path}", body)

    def open(self, name="Gran"):
        assert self.post("ask", name=name)[0] == STAR_NEEDED
        agree_on_the_box(self)
        return self

    def agree_to(self, path, **body):
        """Returns the question that the star answered."""
        status, standing = self.post(path, **body)
        assert status == STAR_NEEDED, standing
        agree_on_the_box(self)
        return standing["question"]

    def carry_out(self, path, **body):
        """Returns the task, once it has ended."""
        self.agree_to(path, **body)
        assert self.post(path, **body)[0] == 200
        return until(self._ended_task, seconds=90)

    def download(self, path, **body):
        with closing(self.connect()) as connection:
            connection.request("POST", f"/api/owner/{path}", json.dumps(body), self.headers())
            response = connection.getresponse()
            assert response.status == 200
            return response.read()

    def upload(self, content, piece=256 * 1024):
        assert self.post("upload", size=len(content))[0] == 200
        for at in range(0, len(content), piece):
            assert (
                self.request("PUT", f"/api/owner/upload/{at}", content[at : at + piece])[0] == 200
            )
        return self.post("upload/check")

    def _ended_task(self):
        try:
            task = self.standing()["task"]
        except (OSError, HTTPException):  # the box is starting again, perhaps in mid-reply
            return None
        return task["state"] != "working" and task


class _Answering(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(helper.answer(self.rfile.readline()))


@contextmanager
def wifi_helper(state):
    """Stands for systemd's socket. Use it only with the pretend nmcli on the path."""
    with socketserver.UnixStreamServer(str(paths.wifi_socket(state)), _Answering) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
