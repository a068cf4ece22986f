"""Own decks on disk: damage, the limits, two writers, and names shared with shipped decks."""

import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec
import pytest

from appliance.control import decks as control
from appliance.control.decks import Decks
from appliance.decks import limits
from appliance.decks.card import Deck, Part, PeopleCard
from appliance.decks.deal import ANYONE, Deal
from appliance.decks.dealer import Dealer
from appliance.decks.library import add_cards, load_decks, remove_deck
from appliance.decks.selection import Selection
from appliance.decks.shipped import shipped_decks
from appliance.errors import StarboxError


def cards(count, answer="Gran", about="secret"):
    return [PeopleCard("SONG", (Part(f"Who has {about} {n}?", answer),)) for n in range(count)]


def own_cards(folder):
    decks, fault = load_decks(folder)
    return [card for deck in decks if not deck.shipped for card in deck.people], fault


@pytest.fixture
def file(tmp_path):
    add_cards(tmp_path, "family", "people", cards(10))
    return tmp_path / "family.people.jsonl"


def write_without_checksums(path, some):
    path.write_bytes(msgspec.json.Encoder().encode_lines(some))


def test_each_line_is_a_card_in_json(file):
    lines = file.read_bytes().splitlines()
    assert [msgspec.json.decode(line, type=PeopleCard) for line in lines] == cards(10)


def test_a_deck_holds_what_was_imported_into_it_and_the_dealer_avoids_the_repeats(tmp_path):
    add_cards(tmp_path, "draft", "people", cards(5))
    add_cards(tmp_path, "final", "people", cards(6))
    dealer = Dealer(load_decks(tmp_path)[0], 1, {}, set())
    deal = Deal(dealer, Selection(decks_off=frozenset({"starbox"})))
    assert len({deal.people(ANYONE, None).key for _ in range(6)}) == 6
    remove_deck(tmp_path, "draft")
    assert own_cards(tmp_path) == (cards(6), None)


def test_the_same_question_with_another_answer_is_kept_beside_the_first(file):
    added = add_cards(file.parent, "family", "people", cards(1, "Pop"))
    assert (added.new, added.changed, added.first_clashes) == (1, 0, cards(1))
    assert own_cards(file.parent) == (cards(10) + cards(1, "Pop"), None)


def test_a_flipped_bit_costs_at_most_one_card_and_never_changes_one(file):
    whole, random = file.read_bytes(), Random(1)
    line_breaks = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for place in [*line_breaks, *random.sample(range(len(whole)), 200)]:
        damaged = bytearray(whole)
        damaged[place] ^= 1 << random.randrange(8)
        file.write_bytes(damaged)
        kept, fault = own_cards(file.parent)
        assert set(kept) <= set(cards(10))
        assert len(kept) == 10 or (len(kept) == 9 and str(file) in fault)


def test_a_file_cut_anywhere_keeps_its_whole_lines_and_names_the_loss(file):
    whole = file.read_bytes()
    for length in range(len(whole) - 1):
        file.write_bytes(whole[:length])
        kept, fault = own_cards(file.parent)
        assert kept == cards(whole[: length + 1].count(b"\n"))
        assert "Cards lost" in fault


@pytest.mark.parametrize(("old", "new"), [(b"SONG", b"SOnG"), (b"Gran", b""), (b"G", b"\xff")])
def test_a_card_with_no_checksum_must_still_be_playable(file, old, new):
    write_without_checksums(file, cards(10))
    assert own_cards(file.parent) == (cards(10), None)
    file.write_bytes(file.read_bytes().replace(old, new, 1))
    kept, fault = own_cards(file.parent)
    assert kept == cards(10)[1:]
    assert "Cards kept: 9" in fault


def test_importing_again_mends_a_deck_and_keeps_the_damaged_file(file):
    file.write_bytes(damaged := file.read_bytes()[:-10])
    added = add_cards(file.parent, "family", "people", cards(10))
    assert (added.new, added.known, own_cards(file.parent)) == (1, 9, (cards(10), None))
    assert (file.parent / added.damaged_copy).read_bytes() == damaged


@pytest.mark.parametrize(("limit", "value"), [("MOST_CARDS", 15), ("MOST_MEMORY", 5500)])
def test_the_limit_counts_all_own_decks_and_nothing_is_added_over_it(
    file, monkeypatch, limit, value
):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(StarboxError, match="Nothing was added"):
        add_cards(file.parent, "more", "people", cards(6, about="cat"))
    assert own_cards(file.parent) == (cards(10), None)
    assert add_cards(file.parent, "more", "people", cards(5, about="cat")).new == 5


def test_a_deck_that_is_over_the_limit_still_opens_and_can_be_mended(file, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CARDS", 5)
    assert add_cards(file.parent, "family", "people", cards(10, "Pop"), replaces=True).changed == 10
    assert own_cards(file.parent) == (cards(10, "Pop"), None)


def test_writers_at_once_lose_no_card(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda card: add_cards(tmp_path, "party", "people", [card]), cards(16)))
    assert set(own_cards(tmp_path)[0]) == set(cards(16))


@pytest.mark.parametrize("name", ["kids", "classics", "anything", "world"])
def test_an_own_deck_takes_a_shipped_decks_short_name(tmp_path, name):
    decks = Decks(tmp_path)
    shipped = list(decks.export("hollywood", name))
    decks.add(name, "people", cards(2))
    assert len(list(decks.export("people", name))) == 1 + 2
    assert list(decks.export("hollywood", f"starbox-{name}")) == shipped
    assert {name, f"starbox-{name}"} <= {each.name for each in decks.summaries()}
    decks.remove(name)
    assert list(decks.export("hollywood", name)) == shipped
    with pytest.raises(StarboxError, match="shipped deck cannot be removed"):
        decks.remove(name)


def test_a_reworded_card_stays_flagged_under_its_former_key(tmp_path, monkeypatch):
    reworded, other = cards(2)
    deck = Deck("starbox", (reworded, other), shipped=True, former_keys={reworded.key: "old"})
    monkeypatch.setattr(control, "shipped_decks", lambda: [deck])
    monkeypatch.setattr(Decks, "_flags", lambda self: {"old": {"by": "Ada"}})
    assert ["secret 1" in line for line in Decks(tmp_path).export("people")] == [False, True]


def test_the_shipped_decks_come_first(file):
    assert [deck.name for deck in shipped_decks()] == [
        "starbox",
        "kids",
        "classics",
        "anything",
        "world",
    ]
    assert [deck.shipped for deck in load_decks(file.parent)[0]] == [*[True] * 5, False]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize(
    ("rows", "outcome"),
    [
        (lambda: "".join(f"Q{n}?,Bo{',ab' * 60}\n" for n in range(100_000)), "100000 People cards"),
        (lambda: "Who?,Bo\n" + ",\n" * 10_000_000, "1 People card"),
    ],
    ids=["62 columns", "empty rows"],
)
@pytest.mark.slow
def test_a_large_file_is_checked_within_a_small_pis_memory(rows, outcome):
    done = subprocess.run(
        [sys.executable, "-m", "appliance", "deck", "check", "-"],
        input=f"question,answer\n{rows()}",
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2),
    )
    assert outcome in done.stdout, done.stderr


def test_a_sheet_that_is_imported_again_gives_the_deck_its_new_order(tmp_path):
    a, b, c, d = cards(4)
    mended = cards(1, answer="Pop")[0]
    for sheet, deck in (
        ([a, b, c], [a, b, c]),
        ([a, d, b, c], [a, d, b, c]),
        ([c, a, d, b], [c, a, d, b]),
        ([mended], [c, mended, d, b]),
    ):
        add_cards(tmp_path, "quiz", "people", sheet, replaces=True)
        assert own_cards(tmp_path) == (deck, None)
