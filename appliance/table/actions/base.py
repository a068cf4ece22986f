"""What every table action declares."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from appliance.games.action import Action, Option, choice, same
from appliance.speech.line import line
from appliance.table.change import Change
from appliance.table.situation import Caller, Situation
from appliance.table.state import TableStage

Consent = Literal["nobody", "side", "box"]  # the box can always agree in a side's place
# What decides a side's offer during play, and so how seldom it need be made again:
#   play     the state of the game, but not which side is asking
#   seating  who is asking and who sits where, but not the state of the game
Dependence = Literal["anything", "play", "seating"]

LOBBY: tuple[TableStage, ...] = ("lobby",)
BETWEEN_GAMES: tuple[TableStage, ...] = ("lobby", "over")
IN_PLAY: tuple[TableStage, ...] = ("playing", "paused")
WITH_A_GAME: tuple[TableStage, ...] = (*IN_PLAY, "over")
ALWAYS: tuple[TableStage, ...] = ("lobby", *WITH_A_GAME)


class Taken(Struct, frozen=True):
    """An offered action, with its value and whatever consent it needed."""

    caller: Caller
    action: Action
    value: Any
    doer: str  # the caller's name, and that of whoever agreed
    sequence: int = 0
    age_ms: int = 0


class TableAction(ABC):
    """Something that may be done at the table, whichever game is being played."""

    name: str
    stages: tuple[TableStage, ...]
    leads: bool = False  # on the box, it is asked before anything of the game's
    is_for_menu: bool = False  # it is always aside, so the box needs it only in its menu
    depends_on: Dependence = "anything"

    @abstractmethod
    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        """Called only in one of `stages`."""

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        """Who must agree. It is never asked of the box itself."""
        return "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        """The sentence that asks for that consent."""
        option = action.option(value)
        label = option.label if option else action.label
        return line("request.other", name=caller.name, text=label)

    @abstractmethod
    def perform(self, change: Change, taken: Taken) -> None: ...


def setting(name: str, label: str, values: Mapping[Any, str], present: Any) -> Action:
    """A choice that belongs in a menu, with its present value marked."""
    options = (Option(value, text, same(value, present)) for value, text in values.items())
    return choice(name, label, options, aside=True)


def this_game(situation: Situation) -> str:
    """An `about` that holds for as long as the same game is on."""
    return f"game {situation.table.games_started}"
