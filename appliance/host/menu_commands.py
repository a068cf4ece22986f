"""What the box can tell the table, besides the game's own question."""

from collections.abc import Callable
from dataclasses import dataclass

from appliance.decks.card import Card, PeopleCard
from appliance.host.menus import MenuCommand
from appliance.speech import cards
from appliance.speech.english.owner import LETTER_WORDS
from appliance.speech.line import joined, line, unwritten
from appliance.table.commands import Command
from appliance.table.state import Table

# With letters and digits, these are all that a deploy allows in the hotspot's password.
MARKS = {
    " ": "spelling.space",
    "-": "spelling.hyphen",
    "_": "spelling.underscore",
    ".": "spelling.full_stop",
}


@dataclass(frozen=True)
class BoxServices:
    """What the front of the box needs from the rest of it."""

    perform: Callable[[Command, float], None]
    likely_cards: Callable[[], list[Card]]
    address: Callable[[], str]
    power_off: Callable[[], None]
    hotspot: tuple[str, str] | None = None  # its name and password


def beside_play(table: Table) -> list[MenuCommand]:
    """The commands that follow the game's own choices."""
    if table.game is None:
        return ["address"]
    return ["spell", "again"] if spelling(table) else ["again"]


def first_in_menu(table: Table) -> list[MenuCommand]:
    commands: list[MenuCommand] = ["spell"] if spelling(table) else []
    if table.game and table.game.scores():
        commands.append("scores")
    if table.game:
        commands.append("again")
    return commands


def spelling(table: Table) -> str:
    """The answer that has just been given, letter by letter."""
    card = table.game.played_card() if table.game else None
    return cards.spelling(card) if isinstance(card, PeopleCard) and table.is_playing else ""


def spoken_hotspot(name: str, password: str) -> str:
    """The password is for those who can hear the box, so no caption or log has it."""
    spelt = unwritten(line("hotspot.password"), *map(_spelt, password))
    return joined(line("hotspot.name", name=name), spelt)


def _spelt(character: str) -> str:
    if word := LETTER_WORDS.get(character.lower()):
        capital = line("spelling.capital") if character.isupper() else ""
        return joined(capital, line("spelling.word", letter_word=word))
    if character in MARKS:
        return line(MARKS[character])
    return line("spelling.digit", few=character)


def spoken_address(address: str) -> str:
    host, _, port = address.removeprefix("http://").rstrip("/").partition(":")
    words: list[str] = [line("address.open")]
    for index, part in enumerate(host.split(".")):
        if index:
            words.append(line("address.dot"))
        is_number = part.isdecimal()
        words.append(line("address.number", byte=part) if is_number else line("name", name=part))
    if port:
        words += [line("address.colon"), *(line("number", count=digit) for digit in port)]
    return joined(*words)
