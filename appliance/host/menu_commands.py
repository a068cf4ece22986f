"""What the box's own menu commands need, and which of them are on offer."""

from collections.abc import Callable

from msgspec import Struct

from appliance.decks.card import Card, PeopleCard
from appliance.host.menus import MenuCommand
from appliance.table.commands import Command
from appliance.table.state import Table


class BoxServices(Struct, frozen=True):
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
    if card_to_spell(table):
        return ["spell", "again"]
    return ["again"]


def first_in_menu(table: Table) -> list[MenuCommand]:
    """The commands that come before the table's actions in the main menu."""
    commands: list[MenuCommand] = []
    if card_to_spell(table):
        commands.append("spell")
    if table.game and table.game.scores():
        commands.append("scores")
    if table.game:
        commands.append("again")
    return commands


def card_to_spell(table: Table) -> PeopleCard | None:
    """The card whose answer has just been given."""
    if table.game is None or not table.is_playing:
        return None
    card = table.game.played_card()
    return card if isinstance(card, PeopleCard) else None
