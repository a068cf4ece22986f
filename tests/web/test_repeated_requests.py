"""Requests for cards and decks that come late, twice, or from many phones at once."""

import subprocess
import sys
from threading import Lock

import pytest

from appliance.control.deck_reloader import DeckReloader
from appliance.decks import stored
from appliance.decks.loader import DeckLoader
from appliance.games.action import BOX
from tests.support.live import until
from tests.web.test_guards import app_for
from web.guards import RateLimit
from web.own_decks import OwnDeckRoutes

LEEDS = {"question": "Where did I grow up?", "answer": "Leeds"}
YORK = LEEDS | {"answer": "York"}


def sheet_of(answer):
    return f"question,answer\nWhere did I grow up?,{answer}\n".encode()


class Guest:
    """A seated phone, on a box with a pretend clock and no sockets."""

    def __init__(self, app, box, name):
        self.client, self.box = app.test_client(), box
        self.call("POST", "join", {"name": name})

    def call(self, method, path, body=None, status=200):
        content = {"data": body} if isinstance(body, bytes) else {"json": body}
        reply = self.client.open(f"/api/{path}", method=method, **content)
        assert reply.status_code == status, reply.json
        return reply.json

    def agree(self):
        self.box.agree(BOX)

    def answers(self):
        return [card["answer"] for card in self.call("GET", "cards")["cards"]]

    def begin(self, size, upload_id="one", deck="family"):
        self.call("POST", "sheet/ask", {"name": deck, "size": size})
        self.agree()
        return self.call("POST", "sheet", {"id": upload_id, "size": size})["sheet"]

    def upload(self, content, upload_id="one"):
        self.begin(len(content), upload_id)
        self.call("PUT", "sheet/0", content)
        return self.report()

    def report(self):
        until(lambda: self.call("GET", "sheet")["sheet"]["stage"] != "reading", seconds=60)
        return self.call("GET", "sheet")["sheet"]["report"]

    def add(self, body=None):
        self.call("POST", "sheet/add", body)
        return self.report()["added"]


@pytest.fixture
def guest(box, tmp_path, monkeypatch):
    post, turning = box.loop.post, Lock()

    def post_and_play(job):
        post(job)
        if turning.acquire(blocking=False):  # a job may post another
            box.settle()
            turning.release()

    monkeypatch.setattr(box.loop, "post", post_and_play)
    app = app_for(box)
    decks = DeckReloader(box.loop, DeckLoader(tmp_path / "decks", seed=1))
    routes = OwnDeckRoutes(box.loop, decks, RateLimit(10_000))
    app.register_blueprint(routes.blueprint())
    yield lambda name: Guest(app, box, name)
    routes.close()


@pytest.fixture
def ada(guest, box):
    seated = guest("Ada")
    box.act(BOX, "open_card_box")
    return seated


def test_a_late_repeat_undoes_no_edit_and_brings_no_card_back(ada):
    for card in (LEEDS, LEEDS, YORK):
        ada.call("PUT", "cards/people/a", card)
    assert "changed since" in ada.call("PUT", "cards/people/a", LEEDS, status=409)["error"]
    assert ada.answers() == ["York"]
    ada.call("DELETE", "cards/people/a")
    ada.call("PUT", "cards/people/a", YORK, status=409)
    assert ada.answers() == []


def test_a_sequence_lets_a_card_go_back_and_drops_a_request_that_was_overtaken(ada):
    for sequence, card in ((1, LEEDS), (2, YORK), (4, LEEDS)):
        ada.call("PUT", f"cards/people/a?sequence={sequence}", card)
    ada.call("PUT", "cards/people/a?sequence=3", LEEDS | {"answer": "Hull"}, status=409)
    assert ada.answers() == ["Leeds"]
    ada.call("DELETE", "cards/people/a?sequence=6")
    ada.call("PUT", "cards/people/a?sequence=5", YORK, status=409)
    assert ada.answers() == []


def test_a_card_that_the_box_did_not_count_is_not_removed(ada, guest):
    ben = guest("Ben")
    ada.call("PUT", "cards/people/a", LEEDS)
    ben.call("POST", "act", {"action": "remove_deck", "value": "party"})
    ada.call("PUT", "cards/people/b", YORK)
    ben.agree()
    assert "Ask again" in ben.call("DELETE", "decks/party", status=409)["error"]
    assert ada.answers() == ["Leeds", "York"]


def test_a_doubled_removal_reports_that_it_worked(ada, guest):
    ada.call("PUT", "cards/people/a", LEEDS)
    ada.call("POST", "act", {"action": "remove_deck", "value": "party"})
    ada.agree()
    for _ in range(2):
        assert ada.call("DELETE", "decks/party") == {"removed": "party"}
    guest("Ben").call("DELETE", "decks/party", status=409)
    ada.call("PUT", "cards/people/b", YORK)
    ada.call("DELETE", "decks/party", status=409)
    assert ada.answers() == ["York"]


def test_a_doubled_read_or_add_reports_no_error(ada):
    ada.upload(sheet_of("Leeds"))
    for _ in range(2):
        ada.call("POST", "sheet/read", {"game": "people"})
    ada.report()
    for _ in range(2):
        ada.call("POST", "sheet/add")
    assert ada.report()["added"] == {"new": 1, "changed": 0, "known": 0}


@pytest.mark.parametrize(("body", "kept"), [(None, 2), ({"replace": True}, 1)])
def test_a_question_that_the_deck_has_is_named_in_the_preview_and_kept(ada, guest, body, kept):
    ada.upload(sheet_of("Leeds"))
    ada.add()
    ben = guest("Ben")
    report = ben.upload(sheet_of("York"))
    assert report["clashes"] == 1
    assert "Where did I grow up?" in report["notices"][0]
    assert "Leeds" not in str(report)
    ben.add(body)
    assert ben.box.loop.feed.latest.situation.decks[-1].cards["people"] == kept


def test_the_service_itself_reads_no_card_of_a_large_sheet(ada, box, monkeypatch):
    read_here = []
    monkeypatch.setattr(stored, "is_playable", lambda card: read_here.append(card) or True)
    rows = "".join(f"Who was guest {number}?,Gran\n" for number in range(500))
    ada.upload(f"question,answer\n{rows}".encode())
    assert ada.add()["new"] == 500
    assert box.loop.feed.latest.situation.decks[-1].cards["people"] == 500
    ada.call("PUT", "cards/people/a", LEEDS)
    assert {card.writer for card in read_here} == {"Ada"}


def test_a_sheet_can_be_added_again_after_its_process_was_killed(ada, monkeypatch):
    ada.upload(sheet_of("Leeds"))
    start, killed = subprocess.Popen, ["sh", "-c", "kill -9 $$"]
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", lambda command, **options: start(killed, **options))
        assert "Try again" in ada.call("POST", "sheet/add")["sheet"]["report"]["error"]
    assert ada.add()["new"] == 1


def test_a_late_request_for_one_file_does_nothing_to_the_next(ada):
    first, second = sheet_of("Hull"), sheet_of("York")
    ada.begin(len(first), "one")
    ada.begin(len(second), "two")
    ada.call("PUT", "sheet/0?id=one", first, status=409)
    ada.call("DELETE", "sheet?id=one")
    ada.call("PUT", "sheet/0?id=two", second)
    assert "York" in ada.report()["preview"][0]
    ada.call("POST", "sheet/add?id=one", status=409)


@pytest.mark.parametrize("order", [("Hull", "York"), ("York", "Hull")])
def test_a_late_piece_with_no_id_gives_way_to_the_files_own(ada, order):
    ada.begin(len(sheet_of("Hull")) + 1)
    ada.call("PUT", "sheet/0", sheet_of("Hull"))
    ada.call("DELETE", "sheet")
    ada.begin(len(sheet_of("York")), "two")
    for answer in order:
        ada.call("PUT", "sheet/0", sheet_of(answer))
    assert "York" in ada.report()["preview"][0]


def test_no_upload_is_dropped_for_another_but_an_idle_one_is(guest, box):
    guests = [guest(f"Guest {number}") for number in range(6)]
    for each in guests:
        each.begin(10)
    assert all(each.call("GET", "sheet")["sheet"] for each in guests)
    box.now += 31 * 60
    assert guests[0].call("GET", "sheet") == {"sheet": None}


def test_a_file_goes_to_the_deck_that_was_last_asked_for(ada):
    ada.call("POST", "sheet/ask", {"name": "old", "size": 10})
    ada.agree()
    ada.call("POST", "sheet/ask", {"name": "new", "size": 10})
    ada.call("POST", "sheet", {"id": "one", "size": 10}, status=409)
    ada.agree()
    ada.call("POST", "sheet/ask", {"name": "new", "size": 10})
    assert ada.call("GET", "view")["requests"] == []
    assert ada.call("POST", "sheet", {"id": "one", "size": 10})["sheet"]["deck"] == "new"


def test_a_file_that_is_put_away_is_read_no_further(ada, guest, monkeypatch):
    readers, start = [], subprocess.Popen

    def start_a_slow_reader(command, **options):
        readers.append(start([sys.executable, "-c", "import time; time.sleep(20)"], **options))
        return readers[-1]

    ada.begin(1)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", start_a_slow_reader)
        ada.call("PUT", "sheet/0", b"x")
        until(lambda: readers)
    ada.call("DELETE", "sheet")
    assert guest("Ben").upload(sheet_of("York"))["cards"] == 1
    assert readers[0].returncode < 0
