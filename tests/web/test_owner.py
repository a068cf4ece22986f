"""The owner's page, over HTTP on a running box."""

import json
import zipfile
from contextlib import closing
from io import BytesIO
from unittest.mock import Mock

import pytest

from appliance import paths
from appliance.control.doctor.checks import CHECKS
from appliance.control.owner.access import OwnerAccess
from appliance.control.owner.backup_upload import LARGEST_UPLOAD
from appliance.control.owner.findings import IN_PLAIN_WORDS
from appliance.control.owner.services import OwnerServices
from appliance.control.owner.tasks import Tasks
from appliance.decks.library import add_cards
from appliance.decks.stored import DeckFile
from appliance.decks.templates import TEMPLATES
from appliance.settings import Lamps, Settings, Voice, load_settings
from appliance.store.store import Store
from appliance.table.permits import PERMIT_SECONDS
from appliance.table.saved import Saved
from appliance.table.state import Table
from tests.support.live import until
from tests.support.owner import STAR_NEEDED, Owner
from tests.support.sheets import as_csv
from tests.support.star import agree_on_the_box

SHEET = "question,answer\nOur dog?,Zoë\n".encode()
GUARDED = [
    *(("GET", path) for path in ("contents", "doctor", "wifi")),
    *(("POST", path) for path in ("settings", "unflag", "backup", "sheet", "upload", "restore")),
    *(("POST", path) for path in ("upload/check", "reset", "wifi/join", "wifi/forget")),
    ("PUT", "upload/0"),
]


@pytest.fixture
def owner(live):
    return Owner(live).open()


def is_let_in(phone):
    return phone.request("GET", "/api/owner/contents")[0] == 200


def write_a_card(phone):
    phone.act("open_card_box")
    agree_on_the_box(phone)
    card = {"question": "Where was Grandma born?", "answer": "Leeds"}
    assert phone.request("PUT", "/api/cards/people/1", card)[0] == 200


def test_nothing_is_shown_or_done_without_the_star(live, owner):
    asker = Owner(live)
    asker.post("ask", name="Eve")
    for phone in (asker, Owner(live), live.phone("Ben")):
        for method, path in GUARDED:
            status, reply = phone.request(method, f"/api/owner/{path}", {})
            assert (status, "closed" in reply["error"]) == (409, True), path


def test_the_box_says_who_asks_and_whether_the_name_was_only_typed(live):
    ada, known = live.phone("Ada"), Owner(live)
    known.cookie = ada.cookie
    assert known.post("ask", name="Ben")[1]["question"] == "Ada wants to open the owner's page."
    until(lambda: any("Ada wants to open" in words for words in live.sim()["said"]))
    assert "A new phone, giving the name Ada" in Owner(live).post("ask", name="Ada")[1]["question"]


def test_the_page_never_opens_for_a_cookie_that_the_caller_chose(live):
    owner, other = Owner(live), Owner(live)
    owner.cookie = other.cookie = "starbox-owner=1234"
    owner.open()
    assert (is_let_in(owner), is_let_in(other)) == (True, False)


def test_asking_twice_puts_one_question(live):
    phone = Owner(live)
    for _ in range(2):
        phone.post("ask", name="Gran")
    assert len(phone.view()["requests"]) == 1


def test_no_phone_can_agree_in_the_stars_place_or_ask_through_the_table(live):
    ada = live.phone("Ada")
    Owner(live).post("ask", name="Eve")
    assert ada.try_to("agree", ada.view()["requests"][0]["id"])[0] == 409
    for phone in (ada, live.phone()):
        assert phone.try_to("owner", ["open", "Gran", ""])[0] == 409


def test_it_is_open_for_one_phone_for_ten_minutes_between_games(live, owner):
    second = Owner(live).open("Grandad")
    assert (is_let_in(owner), is_let_in(second)) == (False, True)
    live.phone("Ada").act("start", "timer")
    assert not is_let_in(second)
    assert "between games" in owner.post("ask", name="Gran")[1]["error"]
    live.starbox("game", "quit")
    assert is_let_in(second)
    assert json.loads(live.starbox("status", "--json").out)["owner_page_open"]
    live.wait(PERMIT_SECONDS)
    assert not is_let_in(second)
    assert not json.loads(live.starbox("status", "--json").out)["owner_page_open"]


def test_closing_it_takes_back_what_the_box_was_asking(owner):
    owner.post("reset")
    assert owner.post("close")[1]["stage"] == "closed"
    assert owner.view()["requests"] == []


def test_a_press_agrees_to_just_what_the_box_said(live, owner):
    ada = live.phone("Ada")
    assert "decks" not in owner.agree_to("reset")
    status, standing = owner.post("reset", everything=True, erase=True)
    assert status == STAR_NEEDED
    assert standing["question"].endswith("all your own decks. No copy will be kept.")
    assert not standing["is_agreed"]
    assert ada.view()["seat"] == "Ada"


def test_a_copy_of_guests_cards_needs_a_press_after_the_box_has_said_whose(live, owner):
    assert live.starbox("deck", "import", "-", stdin=SHEET).returncode == 0
    write_a_card(live.phone("Ada"))
    assert "Zoë".encode() in owner.download("sheet", deck="family", game="people")

    assert "1 card written by Ada" in owner.agree_to("sheet", deck="PARTY", game="people")
    assert b"Leeds" in owner.download("sheet", deck="party", game="people")
    assert "1 card written by Ada" in owner.agree_to("backup")
    assert (
        "decks/party.people.jsonl" in zipfile.ZipFile(BytesIO(owner.download("backup"))).namelist()
    )
    assert owner.post("backup")[0] == STAR_NEEDED
    assert "Leeds" not in json.dumps(owner.request("GET", "/api/owner/contents"))


def test_no_spelling_of_a_decks_name_gives_guests_cards_without_the_press(live, owner):
    write_a_card(live.phone("Ada"))
    assert "1 card written by Ada" in owner.agree_to("sheet", deck=" party!", game="people")


def test_a_sheet_is_what_the_command_exports_and_an_unknown_deck_is_refused(live, owner):
    live.starbox("deck", "import", "-", stdin=SHEET)
    exported = live.starbox("deck", "export", "people", "--deck", "family").out
    assert owner.download("sheet", deck="family", game="people") == exported.encode("utf-8-sig")
    status, reply = owner.post("sheet", deck="aunts", game="people")
    assert (status, "No deck is called 'aunts'" in reply["error"]) == (409, True)


def test_the_service_reads_no_card_to_make_a_sheet(monkeypatch):
    add_cards(paths.decks_dir(paths.state_dir()), "family", "people", TEMPLATES["people"])
    monkeypatch.delattr(DeckFile, "__iter__")
    services = OwnerServices(Tasks(paths.state_dir()), print, str)
    sheet = services.sheet(Mock(OwnerAccess), "family", "people")
    assert sheet.decode("utf-8-sig") == as_csv("people", TEMPLATES["people"])


def test_own_decks_are_counted_as_they_are_in_play_with_no_reading_of_their_cards(live, owner):
    live.starbox("deck", "import", "-", stdin=SHEET)
    (live.state / "decks/family.people.jsonl").write_text("")
    decks = owner.request("GET", "/api/owner/contents")[1]["decks"]
    assert decks == [{"name": "family", "people": 1, "hollywood": 0}]


def test_a_backup_with_a_damaged_part_does_not_pass_for_a_whole_one(live, owner):
    def faults():
        with closing(owner.connect()) as connection:
            connection.request("POST", "/api/owner/backup", "{}", owner.headers())
            return connection.getresponse().getheader("Backup-Faults")

    live.starbox("deck", "import", "-", stdin=SHEET)
    assert faults() == "0"
    (live.state / "decks/family.people.jsonl").write_text("rubbish")
    assert faults() == "1"


def test_a_bad_or_oversized_backup_is_refused_before_the_star_is_asked(live, owner):
    ada, backup = live.phone("Ada"), owner.download("backup")
    for content in (b"", SHEET, backup[:-40]):
        status, reply = owner.upload(content)
        assert (status, "not a whole Starbox backup" in reply["error"]) == (409, True)
    assert owner.post("restore")[0] == 409
    assert "too large" in owner.post("upload", size=LARGEST_UPLOAD + 1)[1]["error"]
    assert (ada.view()["seat"], ada.view()["requests"]) == ("Ada", [])


@pytest.mark.slow
def test_a_box_is_backed_up_cleared_and_restored(live, owner):
    ada = live.phone("Ada")
    live.starbox("deck", "import", "-", stdin=SHEET)
    backup = owner.download("backup")
    assert owner.carry_out("reset", everything=True)["detail"] == "The box is cleared."
    assert (ada.view()["seat"], Owner(live).standing()["task"]) == (None, None)
    assert owner.open().request("GET", "/api/owner/contents")[1]["decks"] == []

    assert owner.upload(backup, piece=1000) == (200, {"warning": ""})
    assert owner.carry_out("restore")["detail"] == "The backup is restored."
    assert ada.view()["seat"] == "Ada"
    assert "Zoë" in live.starbox("deck", "export", "people", "--deck", "family").out


@pytest.mark.slow
def test_a_restore_brings_the_pace_and_the_timer_but_not_another_boxs_wiring(live, owner):
    live.config.write_text("[buttons]\nstar = 7\n[voice]\nwords_a_minute = 140\n")
    backup = owner.download("backup")
    live.config.write_text("timer.shrink = 0.5\nlamps.gold = false # it broke\n")
    owner.upload(backup)
    assert owner.carry_out("restore")["state"] == "done"
    expected = Settings(lamps=Lamps(gold=False), voice=Voice(words_a_minute=140))
    assert load_settings(live.config) == expected
    assert "# it broke" in live.config.read_text()


def test_the_pace_and_the_timer_can_be_set_and_nothing_else(live, owner):
    status, reply = owner.post(
        "settings", **{"voice.words_a_minute": 140, "timer.min_seconds": 4.5}
    )
    assert (status, reply["settings"]["voice.words_a_minute"]["value"]) == (200, 140)
    saved = live.config.read_text()
    assert "min_seconds = 4.5" in saved
    for bad in ({"buttons.star": 2}, {"timer.call_seconds": 0}, {"voice.words_a_minute": 140.5}):
        assert owner.post("settings", **{"timer.first_seconds": 9}, **bad)[0] == 409
    assert live.config.read_text() == saved


def test_a_flagged_card_is_put_back_once_however_often_it_is_tapped(make_live):
    live = make_live()
    live.state.mkdir()
    flags = {key: {"game": "people", "card": f"{key}?", "by": "Ada"} for key in ("One", "Two")}
    with closing(Store(live.state)) as store:
        store.save(Saved(Table(), flagged=flags))
    owner = Owner(live.start()).open()
    first, second = owner.request("GET", "/api/owner/contents")[1]["flagged"]
    owner.post("unflag", card=first["card"])
    left = owner.post("unflag", card=first["card"])[1]["flagged"]
    assert [flag["card"] for flag in left] == [second["card"]]


def test_the_doctors_findings_come_in_an_owners_words(live, owner):
    live.starbox("deck", "import", "-", stdin=SHEET)
    (live.state / "decks/family.people.jsonl").unlink()
    findings = owner.request("GET", "/api/owner/doctor")[1]["findings"]
    decks = next(each for each in findings if each["part"] == "Your decks")
    assert (decks["level"], "Restore a backup" in decks["advice"]) == ("fault", True)
    assert findings[-1]["level"] == "ok"
    assert IN_PLAIN_WORDS.keys() == CHECKS.keys()


def test_a_simulator_leaves_the_computers_wifi_alone(owner):
    assert "does not look after" in owner.request("GET", "/api/owner/wifi")[1]["error"]
