"""Writing cards, bringing a sheet and removing a deck, over HTTP on a running box."""

import csv
import io
import json
import os
import resource
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from tests.support.live import until
from tests.support.star import agree_on_the_box
from web.guards import LARGEST_PIECE

LEEDS = {"question": "Where was Grandma born?", "answer": "Leeds"}
SHEET = b"question,answer\nWhat is our dog called?,Biscuit\nWho has no answer?,\nOur car?,Fiat\n"


def open_card_box(phone):
    phone.act("open_card_box")
    agree_on_the_box(phone)


def write(phone, card_id, card, game="people"):
    return phone.request("PUT", f"/api/cards/{game}/{card_id}", card)


def questions_of(phone):
    status, reply = phone.request("GET", "/api/cards")
    assert status == 200, reply
    return [card["question"] for card in reply["cards"]]


def exported(live, deck, game="people"):
    return list(
        csv.DictReader(io.StringIO(live.starbox("deck", "export", game, "--deck", deck).out))
    )


def once_read(phone):
    def sheet():
        found = phone.request("GET", "/api/sheet")[1]["sheet"]
        return found["stage"] != "reading" and found

    return until(sheet, seconds=120)


def upload(phone, content, name="Grandma's"):
    asked = phone.request("POST", "/api/sheet/ask", {"name": name, "size": len(content)})
    assert asked[0] == 200, asked
    agree_on_the_box(phone)
    assert phone.request("POST", "/api/sheet", {"id": "one", "size": len(content)})[0] == 200
    for offset in range(0, len(content), LARGEST_PIECE):
        for _ in range(2):  # as a phone does that missed the reply
            piece = content[offset : offset + LARGEST_PIECE]
            assert phone.request("PUT", f"/api/sheet/{offset}", piece)[0] == 200
    return once_read(phone)


def add(phone):
    assert phone.request("POST", "/api/sheet/add")[0] == 200
    return once_read(phone)


def test_a_card_is_its_writers_alone_through_a_rename_and_a_power_cut(live):
    ada, ben = live.phone("Ada"), live.phone("Ben")
    assert "closed" in write(ada, "a", LEEDS)[1]["error"]
    open_card_box(ada)
    assert write(live.phone(), "a", LEEDS)[0] == 409
    for _ in range(2):
        assert write(ada, "a", LEEDS)[0] == 200
    assert "already" in write(ada, "b", LEEDS)[1]["error"]

    assert questions_of(ben) == []
    assert write(ben, "a", LEEDS)[0] == 200, "a refusal would give Ada's card away"
    assert ben.request("DELETE", "/api/cards/people/a") == (200, {"cards": []})
    assert "Grandma" not in json.dumps([ben.view(), live.phone().view(), live.sim()])

    ada.request("POST", "/api/join", {"name": "Countess"})
    live.kill()
    live.start()
    assert ada.request("GET", "/api/cards")[0] == 409
    open_card_box(ada)
    assert questions_of(live.phone("Ada")) == []
    assert questions_of(ada) == [LEEDS["question"]]
    assert write(ada, "a", LEEDS | {"answer": "York"})[0] == 200
    assert [(row["answer"], row["writer"]) for row in exported(live, "party")] == [
        ("York", "Countess")
    ]


def test_guests_who_save_at_once_all_count_and_their_text_stays_text(live):
    phones = [live.phone(f"Guest {n}") for n in range(6)]
    open_card_box(phones[0])
    cards = [{"question": f"=<b>{n}</b>\x1b\u202e {{x}}?", "answer": "@Ann"} for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        assert [status for status, _ in pool.map(write, phones, "aaaaaa", cards)] == [200] * 6
    assert questions_of(phones[2]) == ["=<b>2</b> {x}?"]
    rows = exported(live, "party")
    assert [(row["question"][:2], row["answer"]) for row in rows] == [("'=", "'@Ann")] * 6

    sheet = live.starbox("deck", "export", "people", "--deck", "party").stdout
    again = live.starbox("deck", "import", "-", "--name", "party", stdin=sheet)
    assert "0 added, 0 changed, 6 already there" in again.out
    assert len(questions_of(phones[2])) == 1

    for n in range(4):
        assert write(phones[0], n, {"question": f"Name films {n}."}, "hollywood")[0] == 200
    assert sorted(row["back"] for row in exported(live, "party", "hollywood")) == list("1234")
    for card, cause in [
        ({"question": " \u200b", "answer": "x"}, "needs a question"),
        ({"question": "Who?", "answer": " ", "others": ["x"]}, "needs an answer"),
        ({"question": "x" * 501, "answer": "x"}, "over 500"),
    ]:
        assert cause in write(phones[0], "bad", card)[1]["error"]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_a_card_that_cannot_be_saved_is_refused_and_can_be_sent_again(live):
    ada = live.phone("Ada")
    open_card_box(ada)
    write(ada, "a", LEEDS)
    car = {"question": "Our car?", "answer": "Fiat"}
    usual = resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE, (10, usual[1]))
    status, reply = write(ada, "b", car)
    assert (status, reply["error"][:28]) == (409, "The box could not save that:")
    assert questions_of(ada) == [LEEDS["question"]]
    resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE, usual)
    assert len(write(ada, "b", car)[1]["cards"]) == 2


def test_one_press_of_the_star_brings_one_sheet_and_another_removes_it(live):
    ada, ben = live.phone("Ada"), live.phone("Ben")
    assert "star" in ada.request("POST", "/api/sheet", {"id": "x", "size": 9})[1]["error"]
    assert ada.request("PUT", "/api/sheet/0", b"x" * LARGEST_PIECE)[0] == 409
    for wanted in ({"name": "Party", "size": 9}, {"name": "big", "size": 21 * 2**20}):
        assert ada.request("POST", "/api/sheet/ask", wanted)[0] == 409
    assert ada.view()["requests"] == []

    report = upload(ada, SHEET)["report"]
    assert any("to the deck grandmas." in line for line in live.sim()["said"])
    assert report["preview"][0] == "CHATTER: What is our dog called? -> Biscuit"
    assert [problem["row"] for problem in report["problems"]] == [3]
    assert ben.request("GET", "/api/sheet")[1] == {"sheet": None}
    assert ben.request("POST", "/api/sheet/add")[0] == 409
    assert "remove_deck" not in ada.offers()
    assert add(ada)["report"]["added"] == {"new": 2, "changed": 0, "known": 0}
    assert ada.offers()["remove_deck"] == ["grandmas"]
    assert ada.request("POST", "/api/sheet", {"id": "two", "size": 9})[0] == 409

    assert ben.request("DELETE", "/api/decks/grandmas")[0] == 409
    ben.act("remove_deck", "grandmas")
    agree_on_the_box(ben)
    assert ada.request("DELETE", "/api/decks/grandmas")[0] == 409
    assert ben.request("DELETE", "/api/decks/grandmas")[0] == 200
    assert "remove_deck" not in ada.offers()


def test_a_workbook_is_read_as_its_sheets_show_it_and_can_be_read_again(live):
    book = openpyxl.Workbook()
    book.active.title = "Family"
    music = book.create_sheet("Music")
    for row in (("Question", "Answer"), ("When was Zoë born?", date(1941, 3, 5)), ("Who?", None)):
        book.active.append(row)
    for row in (("Question", "Answer"), ("How many Beatles were there?", 4)):
        music.append(row)
    book.save(content := io.BytesIO())

    ada = live.phone("Ada")
    report = upload(ada, content.getvalue())["report"]
    assert report["preview"] == [
        "Family: When was Zoë born? -> March 5, 1941",
        "Music: How many Beatles were there? -> 4",
    ]
    assert report["problems"] == [
        {"row": 3, "message": 'sheet "Family": there is no answer', "text": "Who?"}
    ]
    assert ada.request("POST", "/api/sheet/read", {"sheet": "music"})[0] == 200
    assert once_read(ada)["report"]["cards"] == 1
    assert add(ada)["report"]["added"] == {"new": 1, "changed": 0, "known": 0}
    assert [row["answer"] for row in exported(live, "grandmas")] == ["4"]


def test_a_sheet_is_read_whatever_lies_in_the_folder_that_the_box_was_started_from(live):
    (live.state.parent / "csv.py").write_text("# somebody's own script\n")
    assert upload(live.phone("Ada"), SHEET)["report"].get("cards") == 2


def test_a_large_sheet_comes_in_pieces_and_tells_nothing_of_the_card_box(live):
    ada, ben = live.phone("Ada"), live.phone("Ben")
    open_card_box(ada)
    write(ada, "a", LEEDS)
    rows = "".join(f"What is {'very ' * 60}thing {n}?,Item {n}\n" for n in range(4000))
    content = f"question,answer\nWhere was Grandma born?,Leeds\n{rows}".encode()
    assert len(content) > 2**20
    assert upload(ben, content)["report"]["cards"] == 4001
    assert add(ben)["report"]["added"] == {"new": 4001, "changed": 0, "known": 0}
    with closing(ben.connect()) as connection:
        connection.request("POST", "/api/act", b" " * 20_000, ben.headers())
        assert connection.getresponse().status == 413


def stopped_reader(phone):
    """The process id of a reader that has begun on the phone's sheet, and is now stopped."""

    def reader():
        lists = Path(f"/proc/{phone.box.process.pid}/task").glob("*/children")
        pids = [int(pid) for each in lists for pid in each.read_text().split()]
        commands = {pid: Path(f"/proc/{pid}/cmdline").read_bytes() for pid in pids}
        return next((pid for pid in pids if b"read_process" in commands[pid]), None)

    phone.request("POST", "/api/sheet/read", {})
    pid = until(reader)
    os.kill(pid, signal.SIGSTOP)
    return pid


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="only Linux lists children")
def test_a_sheet_is_read_at_the_lowest_priority_and_the_timer_does_not_wait_for_it(live):
    ada = live.phone("Ada")
    upload(ada, SHEET)
    pid = stopped_reader(ada)
    try:
        until(lambda: os.getpriority(os.PRIO_PROCESS, pid) == 19)
        ada.act("start", "timer")
        ada.act("star")
        until(lambda: ada.view()["phase"] == "time-up")
    finally:
        os.kill(pid, signal.SIGKILL)
    assert "could not read" in once_read(ada)["report"]["error"]
    ada.request("POST", "/api/sheet/read", {})
    once_read(ada)
    assert add(ada)["stage"] == "added"


def test_a_sheet_is_in_play_by_the_time_that_add_is_answered(live):
    ada = live.phone("Ada")
    upload(ada, SHEET)
    assert ada.request("POST", "/api/sheet/add")[1]["sheet"]["stage"] == "added"
    assert ada.offers()["remove_deck"] == ["grandmas"]


def test_a_file_that_is_no_sheet_is_refused_and_adds_nothing(live):
    ada = live.phone("Ada")
    assert upload(ada, b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8)["report"]["error"]
    sheet = add(ada)
    assert sheet["stage"] == "read"
    assert "--" not in sheet["report"]["error"]
    assert "remove_deck" not in ada.offers()
