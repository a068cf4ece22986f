"""The games that the box plays. A new game is added here and nowhere else in the service."""

from typing import Any, get_args

from appliance.games.about import Setting
from appliance.games.game import Game
from appliance.games.hollywood.solo import HollywoodSolo
from appliance.games.hollywood.teams import HollywoodTeams
from appliance.games.hollywood.together import HollywoodTogether
from appliance.games.people.reader import PeopleReader
from appliance.games.people.rules import People
from appliance.games.quiz.rules import Quiz
from appliance.games.timer import BareTimer

AnyGame = (
    HollywoodTeams | People | HollywoodTogether | HollywoodSolo | Quiz | PeopleReader | BareTimer
)


def missing_parts(game: type[Game[Any]]) -> list[str]:
    """The required names and methods that this game has yet to define."""
    missing = [name for name in ("name", "title", "seating") if not hasattr(game, name)]
    for name in dir(game):
        if getattr(getattr(game, name, None), "__isabstractmethod__", False):
            missing.append(name)
    return missing


def _checked(game: type[AnyGame]) -> type[AnyGame]:
    if missing := missing_parts(game):
        raise TypeError(f"The game {game.__name__} must define {', '.join(missing)}.")
    return game


GAMES: dict[str, type[AnyGame]] = {game.name: game for game in map(_checked, get_args(AnyGame))}


def _settings() -> dict[str, Setting]:
    """Where games share a setting, the lobby offers the values of the first."""
    found: dict[str, Setting] = {}
    for game in GAMES.values():
        for each in game.about.settings:
            found.setdefault(each.name, each)
    return found


SETTINGS = _settings()
