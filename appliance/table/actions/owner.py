"""Asking the star for the owner's page, and for each grave step on it."""

from typing import Any, Literal

from appliance.games.action import Action
from appliance.speech.line import joined, line, text
from appliance.table import permits
from appliance.table.actions.base import BETWEEN_GAMES, Consent, TableAction, Taken
from appliance.table.change import Change
from appliance.table.situation import Caller, Situation

Step = Literal[
    "open",
    "backup",
    "sheet",
    "restore",
    "clear_players",
    "clear_everything",
    "join_wifi",
    "forget_wifi",
]
# The keys of the owner's page begin so. No seat's key does, so no view offers this action.
KEY_PREFIX = "owner "
ERASE = "erase"  # the subject of a clearing that keeps no copy


class AskAsOwner(TableAction):
    """It needs no seat. Its value is the step, who asks, and what the step would act on."""

    name, stages = permits.OWNER, BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not caller.key.startswith(KEY_PREFIX) or situation.table.stage not in self.stages:
            return None
        return Action(self.name, text("owner.ask"), "texts", [], parts=3, about=self.name)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "box"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return owner_request(situation, *value)

    def perform(self, change: Change, taken: Taken) -> None:
        step, _, subject = taken.value
        if step == "open":  # for one phone at a time
            change.table.permits = [p for p in change.table.permits if p.action != self.name]
        permits.grant(change, taken.caller.key, self.name, f"{step} {subject}")


def owner_request(situation: Situation, step: Step, asker: str, subject: str) -> str:
    """What the box says before the star is pressed."""
    sentences = [line(f"request.owner.{step}", name=asker, other=subject)]
    if writers := writers_at_stake(situation, step, subject):
        count, names = sum(writers.values()), tuple(writers)
        sentences.append(line("request.owner.with_cards", count=count, names=names))
    if step.startswith("clear") and subject == ERASE:
        sentences.append(line("request.owner.for_good"))
    return joined(*sentences)


def writers_at_stake(situation: Situation, step: Step, subject: str) -> dict[str, int]:
    """How many of each guest's cards this step would show or take away."""
    if step == "sheet":
        decks = [deck for deck in situation.decks if deck.name == subject]
    elif step in ("backup", "restore", "clear_everything"):
        decks = list(situation.decks)
    else:
        decks = []
    writers: dict[str, int] = {}
    for deck in decks:
        for writer, count in deck.writers.items():
            writers[writer] = writers.get(writer, 0) + count
    return writers
