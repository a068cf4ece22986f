"""The cards that guests write: what is kept of their typing, and a damaged `party` deck."""

import pytest

from appliance.decks import library
from appliance.decks.card import Part, PeopleCard
from appliance.decks.written import CardWriter, Wording
from appliance.errors import StarboxError


@pytest.fixture
def ada(tmp_path):
    return CardWriter(tmp_path / "decks", "ada", "Ada")


def party_cards(folder):
    return library.load_decks(folder)[0][-1].people


def test_a_bar_in_an_answer_is_only_text(ada):
    ada.save("people", "a", Wording("Dad's band?", "AC|DC"))
    assert party_cards(ada.folder)[0].parts[0].answers == ("AC|DC",)


def test_a_guest_may_add_wrong_choices(ada):
    ada.save("people", "a", Wording("Our car?", "Fiat", wrong=(" Ford ", "", "Saab", "ford")))
    assert party_cards(ada.folder)[0].parts[0].wrong == ("Ford", "Saab")
    assert ada.cards()[0].wrong == ("Ford", "Saab")


def test_a_right_answer_cannot_be_a_wrong_choice(ada):
    with pytest.raises(StarboxError, match="“panda” is both right and wrong"):
        ada.save("people", "a", Wording("Our car?", "Fiat", ("Panda",), wrong=("panda",)))


def test_an_import_changes_a_guests_card_only_in_that_guests_name(ada):
    ada.save("people", "a", Wording("Where did I grow up?", "Leeds"))
    for writer, answer in (("Ben", "York"), ("Ada", "Hull")):
        card = PeopleCard("CHATTER", (Part("Where did I grow up?", answer),), writer=writer)
        library.add_cards(ada.folder, "party", "people", [card], replaces=True)
        assert len(ada.cards()) == 1
    assert ada.cards()[0].answer == "Hull"


def test_lost_cards_are_reported_until_the_owner_accepts_the_loss(ada):
    for number in range(3):
        ada.save("people", str(number), Wording(f"Secret {number}?", "Yes"))
    file = ada.folder / "party.people.jsonl"
    file.write_bytes(file.read_bytes().replace(b"Secret 1", b"Sacret 1"))
    assert "Import" not in library.load_decks(ada.folder)[1]

    for number in (3, 4):
        ada.save("people", str(number), Wording(f"Secret {number}?", "Yes"))
        assert "Cards lost: 1." in library.load_decks(ada.folder)[1]
    assert len(list(ada.folder.glob("*.damaged-*"))) == 1

    library.accept_loss(ada.folder, "party")
    assert library.load_decks(ada.folder)[1] is None
    assert len(ada.cards()) == 4
