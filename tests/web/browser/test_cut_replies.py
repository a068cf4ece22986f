"""The owner's page, when the box goes away in the middle of a reply."""

from contextlib import closing, suppress
from http.client import HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.owner import STAR_NEEDED
from tests.support.owners_page import go_to, opened, press_the_star
from tests.support.room import HOST
from tests.support.screens import tap


class Relay(BaseHTTPRequestHandler):
    """Passes each request to the box. On the paths in `cut`, only half of the reply comes back."""

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(OSError, HTTPException), closing(self.server.connect()) as box:
            box.request(self.command, self.path, body, dict(self.headers))
            reply = box.getresponse()
            content = reply.read()
            if self.path in self.server.cut and reply.status != STAR_NEEDED:
                content = content[: len(content) // 2]
            self.send_response_only(reply.status)
            for header in reply.getheaders():
                self.send_header(*header)
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_PUT = relay  # noqa: N815


@pytest.fixture
def relay(room):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.connect, server.cut = room.box.phone().connect, set()
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(room, relay):
    page = opened(room)
    page.goto(f"http://{HOST}:{relay.server_port}/owner")
    return page


def test_a_clearing_is_followed_to_its_end(room, relay, page):
    relay.cut.add("/api/owner/reset")
    go_to(page, "Start afresh")
    tap(page, "Clear the box")
    press_the_star(room, page, "wants to clear the players")
    expect(page.get_by_text("The box is cleared.")).to_be_visible(timeout=60_000)


def test_a_restore_is_followed_to_its_end(room, relay, page, tmp_path):
    room.box.starbox("backup", tmp_path / "backup.zip")
    relay.cut.add("/api/owner/restore")
    go_to(page, "Backups")
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "backup.zip")
    press_the_star(room, page, "with a backup")
    expect(page.get_by_text("The backup is restored.")).to_be_visible(timeout=60_000)


def test_half_a_backup_is_not_offered_and_the_page_says_why(relay, page):
    relay.cut.add("/api/owner/backup")
    go_to(page, "Backups")
    tap(page, "Download a backup")
    expect(page.locator(".banner")).to_contain_text("The box did not answer")
    expect(page.get_by_role("link", name="Save starbox-")).to_have_count(0)


def test_half_a_refusal_counts_as_no_answer(room, relay, page):
    relay.cut.add("/api/owner/upload/check")
    go_to(page, "Backups")
    page.get_by_label("Restore a backup").set_input_files(room.box.config)
    expect(page.locator(".banner")).to_contain_text("The box did not answer")
