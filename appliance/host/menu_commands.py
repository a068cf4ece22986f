"""What the box's own menu commands need, and which of them are on offer."""

from collections.abc import Callable
from dataclasses import dataclass

from appliance.decks.card import Card, PeopleCard
from appliance.host.menus import MenuCommand
from appliance.speech import cards
from appliance.table.commands import Command
from appliance.table.state import Table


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
