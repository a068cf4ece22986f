"""A game's own actions, in the same form as the table's."""

from typing import Any

from appliance.games.action import Action, Move
from appliance.table.actions.base import Consent, TableAction, Taken
from appliance.table.change import Change
from appliance.table.situation import Caller, Situation


class GameMove(TableAction):
    """One action that the game has offered. The game decides its consent, and handles it."""

    stages = ("playing",)

    def __init__(self, action: Action) -> None:
        self.name = action.name
        self._action = action

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        return self._action

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "side" if situation.game.favours(self._move(caller, value)) else "nobody"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        sentence = situation.game.describe(self._move(caller, value))
        return sentence or super().request(situation, caller, action, value)

    def perform(self, change: Change, taken: Taken) -> None:
        change.outcome.is_play = True
        move = self._move(taken.caller, taken.value, taken.sequence, taken.age_ms)
        change.game.apply(move, change.play)

    def _move(self, caller: Caller, value: Any, sequence: int = 0, age_ms: int = 0) -> Move:
        actor = caller.actor if self._action.side is None else self._action.side
        assert actor is not None
        return Move(actor, self.name, value, caller.name if caller.player else "", sequence, age_ms)
