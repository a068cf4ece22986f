"""The words of the card box, and of bringing and removing decks on a phone."""

SAID = {
    "card_box.open": "Open the card box",
    "card_box.close": "Close the card box",
    "card_box.is_open": "The card box is open. Write cards on your phones.",
    "card_box.is_closed": "The card box is closed.",
    "request.open_card_box": "{name} wants to open the card box, so that everyone can write cards.",
    "request.bring_sheet": "{name} wants to add a sheet of cards to the deck {other}.",
    "request.remove_deck": "{name} wants to remove the deck {other} for good.",
    "request.remove_written_deck": (
        "{name} wants to remove the deck {other} for good, with {count:card} written by {names}."
    ),
}

SHOWN = {
    "sheet.bring": "Bring a sheet",
    "deck.remove": "Remove a deck",
    "refused.card_box_closed": "The card box is closed. The star opens it between games.",
    "refused.no_permit": "That needs a press of the star on the box. Ask for it first.",
}
