"""The games as the page lists them: their titles, options and rules."""

from typing import TypedDict

from appliance.games.about import Rulebook, Ruling
from appliance.games.catalogue import GAMES, AnyGame
from appliance.table.rulebook import RULEBOOK


class RuleView(TypedDict):
    """One rule."""

    text: str
    is_ruling: bool


class SectionView(TypedDict):
    """The rules under one heading."""

    heading: str
    rules: list[RuleView]


class BookView(TypedDict):
    """A rulebook."""

    title: str
    sections: list[SectionView]


class GameEntryView(TypedDict):
    """One game."""

    name: str
    title: str
    pitch: str
    icon: str
    page: str
    is_contest: bool
    seating: str
    options: list[str]
    rules: BookView | None


class GamesView(TypedDict):
    """The reply of `/api/games`."""

    games: list[GameEntryView]
    rules: BookView


def games_view() -> GamesView:
    return {"games": [_entry(game) for game in GAMES.values()], "rules": _book(RULEBOOK)}


def _entry(game: type[AnyGame]) -> GameEntryView:
    about = game.about
    return {
        "name": game.name,
        "title": str(game.title),
        "pitch": about.pitch,
        "icon": about.icon,
        "page": about.page,
        "is_contest": game.is_contest(),
        "seating": game.seating,
        "options": [setting.name for setting in about.settings],
        "rules": _book(about.rulebook) if about.rulebook else None,
    }


def _book(book: Rulebook) -> BookView:
    sections: list[SectionView] = [
        {"heading": heading, "rules": [_rule(rule) for rule in rules]}
        for heading, rules in book.sections.items()
    ]
    return {"title": book.title, "sections": sections}


def _rule(rule: str | Ruling) -> RuleView:
    if isinstance(rule, Ruling):
        return {"text": rule.text, "is_ruling": True}
    return {"text": rule, "is_ruling": False}
