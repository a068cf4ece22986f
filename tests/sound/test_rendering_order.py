"""A rendering that is stopped early has what a table hears most."""

from appliance.decks.shipped import shipped_decks
from appliance.sound.natural.batch import all_phrases
from appliance.speech.phrases import built_in_phrases, card_phrases


def test_the_boxs_own_lines_come_first_then_every_decks_hollywood_cards_then_the_trivia():
    decks = shipped_decks()
    place = {phrase: number for number, phrase in enumerate(all_phrases(decks))}
    last_line = max(place[phrase] for phrase in built_in_phrases())
    films = [place[card_phrases(deck.hollywood[0])[0]] for deck in decks if deck.hollywood]
    largest = max((deck.people for deck in decks), key=len)
    assert last_line < min(films)
    assert max(films) < place[card_phrases(largest[0])[0]]
