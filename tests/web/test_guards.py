"""What the web side refuses."""

import gzip
import re
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import web
from appliance import network
from appliance.games.action import Refused
from appliance.table.commands import Join
from appliance.table.seats import MOST_SEATS
from tests.support.live import next_view, until
from web.app import create_app
from web.streams import MOST_BEFORE_ONLOOKERS_WAIT, MOST_FOR_A_SEAT, Views

STATIC = Path(web.__file__).parent / "static"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
ACTIONS = st.sampled_from(["bet", "answer", "draft", "overrule", "start", "next", "agree", "side"])
BODIES = st.one_of(
    st.binary(),
    JSON,
    st.fixed_dictionaries(
        {"action": ACTIONS | JSON}, optional=dict.fromkeys(("value", "step", "id"), JSON)
    ),
    st.fixed_dictionaries(
        {"button": JSON, "name": JSON.filter(lambda name: not isinstance(name, str))}
    ),
    st.sampled_from([b"[" * 8000, b'{"action": "\\ud800"}', b'{"name": "\xff"}', b"9" * 5000]),
)


def app_for(box, simulator=None, **more):
    options = {"own_names": ["game.example"], "actions_a_second": 100} | more
    return create_app(
        box.loop, Views(box.loop), lambda: "http://box/", simulator=simulator, **options
    )


def test_no_request_gives_a_500_or_changes_the_game(make_live):
    live = make_live("[web]\nactions_a_second = 10000\n").start()
    ada, ben = live.phone("Ada"), live.phone("Ben")
    ada.act("first", "Ada")
    ada.act("start", "people")
    until(lambda: live.starbox("status").returncode == 0)
    before = ben.view()

    @settings(max_examples=400, suppress_health_check=list(HealthCheck))
    @given(
        st.sampled_from(["/api/act", "/api/join", "/api/claim", "/sim/press", "/sim/edge"]), BODIES
    )
    def send(route, body):
        status, reply = ben.request("POST", route, b"null" if body is None else body)
        assert 400 <= status < 500
        assert reply["error"]

    send()
    assert ben.view() | {"version": 0, "faults": 0} == before | {"version": 0, "faults": 0}


@pytest.mark.parametrize("size", [20_000, 2_000_000])
def test_a_body_that_is_too_large_is_refused_before_it_is_read(live, size):
    body = b" " * size if size < 100_000 else b""
    status, reply = live.phone().request("POST", "/api/join", body, **{"Content-Length": str(size)})
    assert (status, "16 KB" in reply["error"]) == (413, True)


def test_the_table_has_a_limit_on_seats_and_on_names(box):
    box.join(*map(str, range(MOST_SEATS - 1)))
    for name, complaint in (("", "Type a name"), ("\u200d ", "Type a name"), ("x" * 41, "40")):
        with pytest.raises(Refused, match=complaint):
            box.submit(Join("new", name))
    with pytest.raises(Refused, match="full"):
        box.join("Last", "One too many")


def test_a_flood_from_one_phone_is_refused_and_the_others_play_on(make_live):
    live = make_live("[web]\nactions_a_second = 1\n").start()
    ada, ben = live.phone("Ada"), live.phone("Ben")
    assert 429 in [ada.try_to("pace", "steady")[0] for _ in range(30)]
    assert ben.try_to("pace", "steady")[0] == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "other.example"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "starbox.local.other.example"},
    ],
)
@pytest.mark.parametrize(
    "route", ["POST /api/act", "POST /api/join", "GET /api/view", "GET /api/events"]
)
def test_another_site_can_neither_act_nor_read(box, headers, route):
    method, path = route.split()
    reply = app_for(box).test_client().open(path, method=method, json={}, headers=headers)
    assert (reply.status_code, list(reply.json)) == (403, ["error"])


def test_a_form_on_another_site_cannot_post_json(box):
    reply = (
        app_for(box)
        .test_client()
        .post("/api/join", data='{"name": "X"}', content_type="text/plain")
    )
    assert reply.status_code == 415


@pytest.mark.parametrize(
    "host", ["starbox.local", "STARBOX", "192.0.2.7:8080", "[::1]:80", "pi.lan", "game.example"]
)
def test_the_box_answers_to_its_own_names(box, host):
    reply = app_for(box).test_client().get("/", headers={"Host": host})
    assert (
        reply.status_code,
        "default-src 'none'" in reply.headers["Content-Security-Policy"],
    ) == (
        200,
        True,
    )


def test_no_seat_can_act_for_another_side_or_for_the_box(live):
    ada, ben, forger = live.phone("Ada"), live.phone("Ben"), live.phone()
    ada.act("first", "Ada")
    ada.act("start", "people")
    forger.cookie = "starbox=box"
    assert ben.try_to("category", "SONG", side="Ada", key="box")[0] == 409
    assert forger.try_to("quit")[0] == 409


def test_the_simulators_routes_do_not_exist_on_a_real_box(box):
    client = app_for(box).test_client()
    replies = [client.get("/sim"), client.get("/sim/state"), client.post("/sim/press", json={})]
    assert [reply.status_code for reply in replies] == [404] * 3


def test_the_simulator_is_worked_only_from_loopback(box):
    client = app_for(box, simulator=object()).test_client()
    reply = client.post(
        "/sim/press", json={"button": "star"}, environ_base={"REMOTE_ADDR": "192.0.2.9"}
    )
    assert reply.status_code == 403


@pytest.mark.slow
def test_two_hundred_streams_that_nobody_reads_do_not_lock_players_out(live):
    ada, onlooker = live.phone("Ada"), live.phone()
    with ExitStack() as streams:
        statuses = [streams.enter_context(onlooker.stream()).status for _ in range(200)]
        assert statuses.count(200) == MOST_BEFORE_ONLOOKERS_WAIT
        assert set(statuses) == {200, 429}
        ben = live.phone("Ben")
        stream = streams.enter_context(ben.stream())
        for n in range(300):
            ada.act("volume", 10 + 10 * (n % 9))
            assert next_view(stream)  # or Ben would be dropped as a reader that stalls
        ada.act("start", "timer")
        live.press("star")
        assert until(lambda: next_view(stream)["phase"] == "time-up")
    until(lambda: '"screens": 0' in live.starbox("status", "--json").out)


@pytest.mark.slow
def test_a_reader_that_stalls_is_dropped_and_holds_up_nobody(make_live):
    live = make_live("[web]\nactions_a_second = 10000\n").start()
    ada, stalled = live.phone("Ada"), live.phone("Ben")
    with stalled.stream(), ada.stream() as stream:
        for _ in range(50):
            for n in range(200):
                ada.act("volume", 10 + 10 * (n % 9))
                assert next_view(stream)
            if '"screens": 1' in live.starbox("status", "--json").out:
                return
    pytest.fail("the stalled stream was kept")


def test_a_phone_that_keeps_vanishing_replaces_its_own_old_streams(live):
    ada = live.phone("Ada")
    with ExitStack() as streams:
        oldest, *_ = (streams.enter_context(ada.stream()) for _ in range(MOST_FOR_A_SEAT + 1))
        assert until(lambda: next_view(oldest) is None)


def test_the_page_is_small_stands_alone_and_never_makes_markup_of_text():
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    served = [path for path in files if not path.name.endswith(".d.ts")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in served) < 100_000
    for path in files:
        text = path.read_text().replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|eval\(|https?://", text), path


@pytest.mark.parametrize(
    ("url", "status", "words"),
    [
        ("http://captive.apple.com/hotspot-detect.html", 200, "<BODY>Success</BODY>"),
        ("http://connectivitycheck.gstatic.com/generate_204", 204, ""),
        ("http://www.google.com/gen_204", 204, ""),
        ("http://www.msftconnecttest.com/connecttest.txt", 200, "Microsoft Connect Test"),
    ],
)
def test_a_phones_probe_is_answered_on_the_hotspot_alone(box, monkeypatch, url, status, words):
    def fetch(url, *, phone, own):
        monkeypatch.setattr(network, "own_addresses", lambda: [own])
        return app_for(box).test_client().get(url, environ_base={"REMOTE_ADDR": phone})

    reply = fetch(url, phone="10.42.0.23", own="10.42.0.1")
    assert (reply.status_code, words in reply.text) == (status, True)
    assert fetch(url, phone="192.0.2.9", own="10.42.0.1").status_code == 403
    assert fetch(url, phone="10.42.0.23", own="10.42.0.7").status_code == 403
    for other in ("/", "/api/view", "/owner"):
        assert fetch(urljoin(url, other), phone="10.42.0.23", own="10.42.0.1").status_code == 403


@pytest.mark.parametrize(
    ("more", "status"),
    [
        ({"headers": {"Origin": "http://elsewhere.example"}}, 403),
        ({"headers": {"Sec-Fetch-Site": "cross-site"}}, 403),
        ({"content_type": "text/plain"}, 415),
        ({"data": '{"action": "volume", "value": 10}' + " " * 20_000}, 413),
        ({}, 200),
    ],
)
def test_a_move_is_played_only_if_it_passes_every_guard(box, monkeypatch, more, status):
    phone, played = app_for(box).test_client(), []
    monkeypatch.setattr(box.loop, "submit_and_wait", lambda *command: played.append(command))
    move = {"data": '{"action": "volume", "value": 10}', "content_type": "application/json"}
    assert phone.post("/api/act", **(move | more)).status_code == status
    assert len(played) == (status == 200)
