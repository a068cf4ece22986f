"""Opening the card box, bringing a sheet and removing a deck. Only the star agrees to these."""

from typing import Any

from appliance.games.action import Action, choice, named_options, tap
from appliance.speech.line import line, text
from appliance.table import permits
from appliance.table.actions.base import BETWEEN_GAMES, Consent, TableAction, Taken
from appliance.table.change import Change
from appliance.table.names import tidy_name
from appliance.table.situation import Caller, Situation

USUAL_DECK = "family"


class _NeedsTheStar(TableAction):
    stages = BETWEEN_GAMES

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "box"


class OpenCardBox(_NeedsTheStar):
    """Lets every seat write cards for the rest of the evening."""

    name = "open_card_box"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if permits.card_box_is_open(situation):
            return None
        return tap(self.name, line("card_box.open"), aside=True, about=self.name)

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.open_card_box", name=caller.name)

    def perform(self, change: Change, taken: Taken) -> None:
        table = change.table
        table.card_box_open = True
        table.requests = [request for request in table.requests if request.action != self.name]
        table.tell(text("card_box.is_open"))
        change.play.say(line("card_box.is_open"))
        change.outcome.is_play = True


class CloseCardBox(_NeedsTheStar):
    """In the box's menu alone."""

    name = "close_card_box"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.is_box and permits.card_box_is_open(situation):
            return tap(self.name, line("card_box.close"), aside=True)
        return None

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.card_box_open = False
        change.table.tell(text("card_box.is_closed"))
        change.play.say(line("card_box.is_closed"))


class BringSheet(_NeedsTheStar):
    """Lets one phone upload one file, for the deck that it names."""

    name = permits.BRING_SHEET

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.is_box:
            return None
        label = text("sheet.bring")
        return Action(self.name, label, "texts", [], parts=1, aside=True, about=self.name)

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.bring_sheet", name=caller.name, other=_deck_named(value))

    def perform(self, change: Change, taken: Taken) -> None:
        permits.grant(change, taken.caller.key, self.name, _deck_named(taken.value))


class RemoveDeck(_NeedsTheStar):
    """Lets one phone remove one own deck."""

    name = permits.REMOVE_DECK

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        names = tuple(deck.name for deck in situation.decks if deck.is_own)
        if caller.is_box or not names:
            return None
        options = named_options("name", names)
        return choice(self.name, text("deck.remove"), options, aside=True, about=self.name)

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return permits.removal_request(situation, caller.name, value)

    def perform(self, change: Change, taken: Taken) -> None:
        permits.grant(change, taken.caller.key, self.name, taken.value)


def _deck_named(texts: list[str]) -> str:
    return tidy_name(texts[0].strip() or USUAL_DECK)
