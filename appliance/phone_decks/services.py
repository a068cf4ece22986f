"""The three services together, for the routes."""

from appliance.control.deck_reloader import DeckReloader
from appliance.phone_decks.card_box import CardBox
from appliance.phone_decks.removal import DeckRemover
from appliance.phone_decks.uploads import Uploads
from appliance.table.loop import Loop


class PhoneDecks:
    """Each part takes a phone's key, and refuses what the star has not agreed to."""

    def __init__(self, loop: Loop, decks: DeckReloader) -> None:
        self.card_box = CardBox(loop, decks)
        self.uploads = Uploads(loop, decks)
        self.remover = DeckRemover(loop, decks)
