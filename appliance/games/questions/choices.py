"""A question's choices: when it has them, their order, and how the box offers them."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from appliance.decks.card import Part, PeopleCard
from appliance.decks.selection import LevelName
from appliance.games.action import Action, Button, Option
from appliance.games.game import Game, Play, Variants
from appliance.games.questions.about import ANSWERS
from appliance.speech import cards
from appliance.speech.line import line

BUTTONS: dict[int, tuple[Button, ...]] = {2: ("left", "right"), 3: ("left", "star", "right")}
WRONG_ON_BOX = 2
POINTS_UPWARD = re.compile(r"\bthe above\b", re.IGNORECASE)


class Choices(Struct, frozen=True):
    """For each part, the texts to choose from, in the order in which they are offered."""

    on_phones: list[list[str]]
    on_box: list[list[str]]  # at most three of them, with the answer among them


def wants_choices(variants: Variants, level: LevelName) -> bool:
    """Has the table asked for choices, for a question at this level?"""
    way = variants.value_of(ANSWERS)
    return way == "choices" or (way == "children" and level == "child")


def sides_asked_in_writing(game: Game[Any], play: Play) -> list[int]:
    """Those at whose level a question comes without choices."""
    levels = {side: play.players.level_of(side).name for side in game.around()}
    return [side for side, level in levels.items() if not wants_choices(game.variants, level)]


def call_for_pens(game: Game[Any], sides: Iterable[int]) -> str:
    """To those of these sides that have no phone to type on."""
    names = game.names_of(side for side in sides if not game.sides[side].has_phone)
    return line("question.get_pens", names=names) if names else ""


def deal_choices(card: PeopleCard, play: Play, *, are_wanted: bool) -> Choices | None:
    """In a fresh order; or None, if this card is to be answered in writing."""
    if not all(_wrong_choices(part) for part in card.parts):
        return None
    if not are_wanted and not play.players.is_own(card):
        return None
    on_phones, on_box = [], []
    for part in card.parts:
        wrong = play.shuffled(_wrong_choices(part))
        in_order = sorted(play.shuffled([part.answer, *wrong]), key=_must_come_last)
        on_phones.append(in_order)
        on_box.append([each for each in in_order if each not in wrong[WRONG_ON_BOX:]])
    return Choices(on_phones, on_box)


def pick_action(
    card: PeopleCard, texts: list[str], prompt: str = "", side: int | None = None
) -> Action:
    """One part's choices, on the box's buttons."""
    options = [
        Option(text, cards.choice(card, text), button=button)
        for text, button in zip(texts, BUTTONS[len(texts)], strict=True)
    ]
    label = line("question.pick")
    return Action("pick", label, "buttons", options, side=side, prompt=prompt, weight="question")


def _wrong_choices(part: Part) -> list[str]:
    right = {answer.casefold() for answer in part.answers}
    return [each for each in dict.fromkeys(part.wrong) if each.casefold() not in right]


def _must_come_last(text: str) -> bool:
    """As "None of the above" must."""
    return bool(POINTS_UPWARD.search(text))
