"""The words of the owner's page and of the hotspot."""

SAID = {
    "request.owner.open": "{name} wants to open the owner's page.",
    "request.owner.backup": "{name} wants a copy of all that is on the box.",
    "request.owner.sheet": "{name} wants a copy of the deck {other}.",
    "request.owner.restore": "{name} wants to replace all that is on the box with a backup.",
    "request.owner.clear_players": "{name} wants to clear the players and all past games.",
    "request.owner.clear_everything": (
        "{name} wants to clear the players, all past games and all your own decks."
    ),
    "request.owner.join_wifi": "{name} wants to move the box to the Wi-Fi {other}.",
    "request.owner.forget_wifi": "{name} wants the box to forget the Wi-Fi {other}.",
    "request.owner.with_cards": "That includes {count:card} written by {names}.",
    "request.owner.for_good": "No copy will be kept.",
    "owner.trying_wifi": "I am trying the Wi-Fi {other}. This can take two minutes.",
    "menu.hotspot": "The box's own Wi-Fi",
    "hotspot.name": "When no known Wi-Fi is near, I make my own. It is called {name}.",
    "hotspot.password": "Here is its password, in small letters unless I say capital.",
    "spelling.word": "{letter_word}.",
    "spelling.digit": "{few}.",
    "spelling.capital": "Capital",
    "spelling.space": "Space.",
    "spelling.hyphen": "Hyphen.",
    "spelling.underscore": "Underscore.",
    "spelling.full_stop": "Full stop.",
}

SHOWN = {
    "owner.ask": "Ask for the owner's page",
    "owner.on_new_phone": "A new phone, giving the name {name},",
    "owner.the_owner": "The owner",
    "refused.owner_closed": "The owner's page is closed. The star opens it for ten minutes.",
    "refused.owner_in_game": "The owner's page is for between games. Finish or quit this one.",
}

# B, D and P sound alike through a small speaker, and so do M and N.
_WORDS = (
    "apple butter coffee doctor elephant forest garden honey island jelly kitten lemon monkey "
    "number orange pepper queen rabbit summer tiger umbrella violin window x-ray yellow zebra"
)
LETTER_WORDS = {word[0]: f"{word[0].upper()} for {word}" for word in _WORDS.split()}
