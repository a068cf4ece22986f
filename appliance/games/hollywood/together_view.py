"""What everyone sees of Hollywood together. With one side, nothing is hidden."""

from typing import NotRequired, TypedDict

from appliance.games.hollywood import together_lines
from appliance.games.hollywood.state import Phase
from appliance.games.hollywood.together_state import CARDS, TogetherState
from appliance.games.hollywood.view import PromptView, prompt_view
from appliance.speech.line import text


class ScoredSideView(TypedDict):
    """The one side, and its total so far."""

    name: str
    colour: str
    score: int


class TogetherView(TypedDict):
    """What everyone sees."""

    phase: Phase
    hint: str
    card: PromptView
    sides: list[ScoredSideView]
    answers: int
    counts: list[int]
    card_number: int
    card_count: int
    best: int | None
    examples: NotRequired[tuple[str, ...]]
    ending: NotRequired[str]
    highlights: NotRequired[list[str]]


def together_view(game: TogetherState) -> TogetherView:
    current, (side,) = game.round, game.sides
    view: TogetherView = {
        "phase": current.phase,
        "hint": _hint(game),
        "card": prompt_view(current),
        "sides": [{"name": side.name, "colour": side.colour, "score": game.total}],
        "answers": len(current.answers),
        "counts": game.counts,
        "card_number": game.card_number,
        "card_count": CARDS,
        "best": game.best or None,
    }
    if current.phase == "result":
        view["examples"] = current.prompt.examples
    if game.is_over():
        view["ending"] = str(together_lines.ending(game))
        view["highlights"] = [str(each) for each in together_lines.highlights(game)]
    return view


def _hint(game: TogetherState) -> str:
    match game.round.phase:
        case "running":
            return text("hollywood.hint.shout")
        case "verdict":
            return text("hollywood.hint.time", question=together_lines.verdict_question(game))
        case "result":
            return str(together_lines.progress(game))
        case _ if game.card_number == CARDS:
            return str(together_lines.draw(game))
        case _:
            return text("together.hint.ready")
