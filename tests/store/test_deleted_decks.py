"""A deck file that goes missing is reported, until its loss is mended or accepted."""

import shutil

import pytest

from appliance import paths
from appliance.control.backups import restore_backup, take_backup
from appliance.decks import index, library
from tests.support.damage import OWN_CARDS
from tests.support.format_1 import copy_of


@pytest.fixture
def decks():
    folder = paths.decks_dir(paths.state_dir())
    library.add_cards(folder, "family", "people", OWN_CARDS)
    return folder


def fault_of(decks):
    return library.load_decks(decks)[1]


@pytest.mark.parametrize(
    "mend",
    [
        lambda decks: library.add_cards(decks, "family", "people", OWN_CARDS),
        lambda decks: library.accept_loss(decks, "family"),
        lambda decks: library.remove_deck(decks, "family"),
    ],
)
@pytest.mark.parametrize(
    "delete", [lambda decks: (decks / "family.people.jsonl").unlink(), shutil.rmtree]
)
def test_a_deleted_deck_is_reported_until_it_is_dealt_with(decks, delete, mend):
    delete(decks)
    assert "family.people.jsonl is missing" in fault_of(decks)
    assert "is missing" in take_backup().warnings[0]
    mend(decks)
    assert fault_of(decks) is None


def test_a_deck_that_is_removed_or_restored_away_is_not_missed(decks):
    library.remove_deck(decks, "family")
    backup = take_backup()
    assert backup.warnings == []
    library.add_cards(decks, "later", "people", OWN_CARDS)
    restore_backup(backup.content)
    assert (library.own_names(decks), fault_of(decks)) == ([], None)


def test_decks_that_were_never_listed_are_watched_from_the_next_start(tmp_path):
    decks = paths.decks_dir(copy_of("lobby", tmp_path / "state"))
    index.add_all(decks)
    (decks / "party.people.jsonl").unlink()
    assert "writers" in fault_of(decks)
