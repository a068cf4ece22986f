"""Which card is dealt next."""

from appliance.decks.card import CATEGORIES, ERAS, Deck, Part, PeopleCard
from appliance.decks.deal import ANYONE, Deal, Wanted
from appliance.decks.dealer import Dealer
from appliance.decks.selection import Level, Selection
from appliance.decks.shipped import shipped_deck, shipped_decks

FAMILY = Deck(
    "family",
    tuple(PeopleCard(("SONG", "JOCKS")[n % 2], (Part(f"Family {n}?", "Gran"),)) for n in range(12)),
)
ALONE = Selection(decks_off=frozenset({"starbox"}))
SHIPPED_ONLY = Selection(decks_off=frozenset({"family"}), has_world=False)
STARBOX, KIDS, CLASSICS, ANYTHING, WORLD = shipped_decks()


def dealer(seed=1, drawn=None, flagged=()):
    return Dealer([*shipped_decks(), FAMILY], seed, drawn or {}, set(flagged))


def questions(dealer, selection, categories, wanted=ANYONE):
    cards = []
    for category in categories:
        deal = Deal(dealer, selection)
        cards.append(deal.people(wanted, category))
        dealer.keep(deal.drawn)
    return cards


def keys(cards):
    return {card.key for card in cards}


def test_the_lobby_can_filter_on_era_and_difficulty():
    picky = Selection(frozenset({"family"}), frozenset({"1950s"}), frozenset({"medium", "hard"}))
    cards = questions(dealer(), picky, CATEGORIES * 40)
    assert {card.difficulty for card in cards} == {"easy"}
    assert "1950s" not in {card.era for card in cards}


def test_with_no_decade_ticked_the_difficulty_still_holds():
    picky = Selection(frozenset({"family"}), frozenset(ERAS), frozenset({"easy", "medium"}))
    assert {card.difficulty for card in questions(dealer(), picky, CATEGORIES * 9)} == {"hard"}


def test_world_is_dealt_with_starbox_in_proportion_to_its_size():
    dealt = keys(questions(dealer(), Selection(frozenset({"family"})), CATEGORIES * 50))
    assert dealt <= keys(STARBOX.people + WORLD.people)
    assert 30 <= len(dealt & keys(WORLD.people)) <= 70


def test_an_own_deck_called_world_is_switched_apart_from_the_shipped_one():
    decks = [*shipped_decks(), Deck("world", FAMILY.people)]

    def dealt(selection):
        return keys(questions(Dealer(decks, 1, {}, set()), selection, CATEGORIES * 10))

    assert dealt(ALONE) == keys(FAMILY.people)
    assert dealt(Selection(has_world=False)) - keys(STARBOX.people) == keys(FAMILY.people)
    without_own = dealt(Selection(frozenset({"world"})))
    assert without_own & keys(WORLD.people)
    assert not without_own & keys(FAMILY.people)


def test_with_world_switched_off_only_the_main_deck_is_dealt():
    assert keys(questions(dealer(), SHIPPED_ONLY, CATEGORIES * 50)) <= keys(STARBOX.people)
    assert Deal(dealer(), SHIPPED_ONLY).hollywood(ANYONE, speed_rounds=True) in STARBOX.hollywood


def test_hollywood_has_cards_for_children_and_for_film_lovers():
    for audience, deck in (("children", KIDS), ("anything", ANYTHING), ("film-lovers", CLASSICS)):
        deal = Deal(dealer(), Selection(audience=audience))
        assert deal.hollywood(ANYONE, speed_rounds=True) in deck.hollywood


def test_a_players_level_and_decades_go_before_the_tables():
    hard = Selection(frozenset({"family"}), frozenset({"1960s"}), frozenset({"easy", "medium"}))
    child = questions(dealer(), hard, CATEGORIES, Wanted(Level("child")))
    gran = questions(dealer(), hard, CATEGORIES, Wanted(Level("easy", frozenset({"1960s"}))))
    assert keys(child) <= keys(KIDS.people)
    assert {(card.era, card.difficulty) for card in gran} == {("1960s", "easy")}


def test_own_cards_are_mixed_in_every_fourth_card_and_none_comes_twice():
    cards = questions(dealer(), Selection(), CATEGORIES * 12)
    own = [number for number, card in enumerate(cards, 1) if card.key in keys(FAMILY.people)]
    assert own == list(range(4, 49, 4))
    assert len(keys(cards)) == len(cards)


def test_an_own_card_from_another_category_keeps_an_honest_heading():
    cards = questions(dealer(), ALONE, ["PAGES"] * 12)
    assert keys(cards) == keys(FAMILY.people)
    assert {card.heading for card in cards} == {"family"}
    assert questions(dealer(), ALONE, ["SONG"])[0].heading == ""


def test_a_small_deck_is_played_through_before_a_card_of_the_right_category_comes_again():
    assert keys(questions(dealer(), ALONE, ["SONG"] * 12)) == keys(FAMILY.people)


def test_the_shipped_deck_stands_in_for_a_game_that_the_chosen_decks_lack():
    assert Deal(dealer(), ALONE).hollywood(ANYONE, speed_rounds=True) in shipped_deck().hollywood


def test_the_shuffle_follows_the_seed():
    first, again, other = (questions(dealer(seed), Selection(), ["SONG"]) for seed in (1, 1, 2))
    assert first == again != other


def test_a_deal_that_is_not_kept_draws_nothing():
    box = dealer()
    assert Deal(box, Selection()).people(ANYONE, "SONG") == questions(box, Selection(), ["SONG"])[0]


def test_a_card_whose_wording_was_mended_stays_drawn_or_flagged():
    mended = [card for card in STARBOX.people if card.key in STARBOX.former_keys]
    drawn, flagged = [card for card in mended if card.category == mended[0].category][:2]
    box = dealer(
        drawn={STARBOX.former_keys[drawn.key]: 1}, flagged=[STARBOX.former_keys[flagged.key]]
    )
    cards = questions(box, SHIPPED_ONLY, [drawn.category] * 500)
    assert cards.index(drawn) == 498
    assert flagged not in cards
