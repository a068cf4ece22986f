"""The decks that a running box holds, and how it takes in a change."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import msgpack

from appliance.decks import limits
from appliance.decks.card import HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.deal import ANYONE, Deal
from appliance.decks.dealer import Dealer
from appliance.decks.library import accept_loss, add_cards, load_decks
from appliance.decks.loader import DeckLoader
from appliance.decks.packed import PackedCards
from appliance.decks.selection import Selection
from appliance.decks.stored import DeckFile
from appliance.decks.written import CardWriter, Wording
from appliance.errors import StarboxError
from appliance.games.action import Refused
from tests.support.box import Box

SMALL = [PeopleCard("SONG", (Part(f"Who has secret {n}?", "Gran"),)) for n in range(10)]
LARGE = [
    PeopleCard(("SONG", "TUBE")[n % 2], (Part(f"Who was guest {n}?", "Zoë"),), writer="Ada")
    for n in range(500)
]
PROMPT = HollywoodCard("single", 1, (Prompt("Name our films."),))
ALONE = Selection(decks_off=frozenset({"starbox"}))


@pytest.fixture
def loader(tmp_path):
    add_cards(tmp_path, "family", "people", SMALL)
    return DeckLoader(tmp_path, seed=1)


@pytest.fixture
def decks_read(loader, monkeypatch):
    """The names of the decks whose files this process has read since."""
    names, read = set(), DeckFile.__iter__
    monkeypatch.setattr(DeckFile, "__iter__", lambda self: names.add(self.name) or read(self))
    return names


def dealt(decks, count):
    deal = Deal(Dealer(decks, 1, {}, set()), ALONE)
    return [deal.people(ANYONE, "SONG") for _ in range(count)]


def test_packed_cards_are_a_sequence_like_any_other():
    packed = PackedCards(PeopleCard, SMALL)
    assert (list(packed), len(packed)) == (SMALL, 10)
    assert (packed[0], packed[-1], packed[2:4]) == (SMALL[0], SMALL[-1], SMALL[2:4])


def test_a_large_deck_is_read_by_a_child_and_is_dealt_like_any_other(loader, decks_read):
    add_cards(loader.folder, "wedding", "people", LARGE)
    add_cards(loader.folder, "wedding", "hollywood", [PROMPT])
    decks_read.clear()
    loader.refresh()
    assert decks_read == set()
    wedding = loader.decks[-1]
    assert (list(wedding.people), list(wedding.hollywood)) == (LARGE, [PROMPT])
    assert (wedding.has_question(LARGE[7]), wedding.has_question(SMALL[7])) == (True, False)
    assert wedding.writers == {"Ada": 500}
    assert dealt(loader.decks, 20) == dealt(load_decks(loader.folder)[0], 20)


def test_a_child_that_fails_is_reported_and_tried_again(loader, monkeypatch):
    add_cards(loader.folder, "wedding", "people", LARGE)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "false")
        loader.refresh()
    assert "wedding is stored, but its latest cards are not in play" in loader.fault
    assert loader.decks[-1].name == "family"
    loader.refresh()
    assert (loader.decks[-1].name, loader.fault) == ("wedding", None)


@pytest.mark.parametrize("trouble", ["the child dies", "the file cannot be read"])
def test_a_deck_that_fails_to_load_again_stays_as_it_was(loader, monkeypatch, trouble):
    def fail(file):
        raise OSError(errno.EIO, "Input/output error")

    add_cards(loader.folder, "wedding", "people", LARGE)
    loader.refresh()
    box = Box(decks=loader.decks)
    box.join("Ada")
    box.act("Ada", "decks", "wedding")
    assert box.table.selection.decks_off == {"wedding"}

    add_cards(loader.folder, "wedding", "people", SMALL)
    with monkeypatch.context() as patch:
        if trouble == "the child dies":
            patch.setattr(sys, "executable", "false")
        else:
            patch.setattr("appliance.decks.loader.SMALL_DECK_BYTES", 10**9)
            patch.setattr(DeckFile, "_read", fail)
        loader.refresh()
    box.loop.use_decks(loader.decks)
    box.settle()
    box.close()
    assert box.table.selection.decks_off == {"wedding"}
    assert (len(loader.decks[-1].people), "wedding" in loader.fault) == (500, True)
    loader.refresh()
    assert (len(loader.decks[-1].people), loader.fault) == (510, None)


@pytest.mark.parametrize("loss", [lambda file: file.write_text("rubbish"), Path.unlink])
def test_a_deck_that_has_lost_cards_is_not_read_again_until_it_changes(loader, loss):
    add_cards(loader.folder, "wedding", "people", LARGE)
    add_cards(loader.folder, "wedding", "hollywood", [PROMPT])
    loss(loader.folder / "wedding.hollywood.jsonl")
    loader.refresh()
    wedding = loader.decks[-1]
    loader.refresh()
    assert (loader.decks[-1] is wedding, "wedding" in loader.fault) == (True, True)
    accept_loss(loader.folder, "wedding")
    loader.refresh()
    assert loader.fault is None


def test_a_guests_card_reads_and_sorts_no_other_deck_again(loader, decks_read):
    before = loader.decks
    ada = CardWriter(loader.folder, "ada", "Ada", loader.sizes_apart_from("party"))
    for answer in ("Fiat", "Ford"):
        ada.save("people", "a", Wording("Our car?", answer))
        loader.refresh()
    *others, party = loader.decks
    assert decks_read == {"party"}
    assert all(deck is former for deck, former in zip(others, before, strict=True))
    assert party.people[0].parts[0].answer == "Ford"


def test_a_guests_cards_count_towards_the_limit_with_every_other_deck(loader, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CARDS", 11)
    ada = CardWriter(loader.folder, "ada", "Ada", loader.sizes_apart_from("party"))
    ada.save("hollywood", "a", Wording("Name our films."))
    with pytest.raises(StarboxError, match="would make 12 own cards"):
        ada.save("people", "b", Wording("Our car?", "Fiat"))


def test_a_deck_in_play_is_read_again_once_its_file_is_damaged(loader):
    file = loader.folder / "family.people.jsonl"
    file.write_bytes(file.read_bytes()[:-10])
    for _ in range(2):
        loader.refresh()
        assert len(loader.decks[-1].people) == 9
        assert "Cards lost: 1." in loader.fault


def test_the_loop_never_goes_through_a_large_deck_to_deal_or_to_refuse_a_quiz(
    tmp_path, monkeypatch
):
    add_cards(tmp_path, "wedding", "people", LARGE)
    box = Box(decks=DeckLoader(tmp_path, seed=1).decks)
    decoded, decode = [], msgpack.decode
    monkeypatch.setattr(msgpack, "decode", lambda *a, **k: decoded.append(a) or decode(*a, **k))
    box.join("Ada", "Ben")
    with pytest.raises(Refused, match="200"):
        box.act("Ada", "play_deck", "wedding")
    for move in (("own_cards", "alone"), ("first", "Ada"), ("start", "people")):
        box.act("Ada", *move)
    box.act("Ada", "category", "SONG")
    box.act("Ada", "bet", 1)
    box.close()
    assert 200 < len(decoded) < 300


def test_what_the_service_uses_of_decks_does_not_bring_the_sheet_reader():
    code = (
        "import sys, appliance.phone_decks.services, appliance.control.decks; print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "appliance.decks.reader" not in modules
