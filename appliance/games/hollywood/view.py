"""What everyone, and what one side, may see of a game of Hollywood."""

from typing import NotRequired, TypedDict

from appliance.decks.card import BACKS, Kind
from appliance.games.hollywood import lines
from appliance.games.hollywood.state import CARDS_TO_WIN, HollywoodState, Phase, Round
from appliance.speech.line import text


class CollectorView(TypedDict):
    """A side and the backs that it has won."""

    name: str
    colour: str
    cards: list[int]


class PromptView(TypedDict):
    """The prompt in play; for the drawer of a Double, both."""

    kind: Kind
    question: str
    question2: NotRequired[str]
    notes: NotRequired[list[str]]
    letter: NotRequired[str | None]


class ExamplesView(TypedDict):
    """What could have been said to one prompt."""

    question: str
    examples: tuple[str, ...]


class CountView(TypedDict):
    """One team's run in a Speed Round."""

    name: str
    count: int


class ResultView(TypedDict):
    """How a card ended."""

    taker: str | None
    back: int | None
    examples: list[ExamplesView]
    counts: list[CountView]


class HollywoodView(TypedDict):
    """What everyone sees."""

    phase: Phase
    turn: str | None
    drawer: str | None
    sides: list[CollectorView]
    answers: int
    last_answer: str | None
    challenged: bool
    counts: list[int]
    run: int
    tallies: dict[str, int]
    result: NotRequired[ResultView]
    highlights: NotRequired[list[str]]


class HollywoodSideView(TypedDict):
    """What one side sees."""

    card: PromptView | None
    hint: str


def shared_view(game: HollywoodState) -> HollywoodView:
    current = game.round
    view: HollywoodView = {
        "phase": current.phase,
        "turn": game.name_of(game.turn()),
        "drawer": game.name_of(current.drawer),
        "sides": [
            {"name": each.name, "colour": each.colour, "cards": each.cards}
            for each in game.playing_sides()
        ],
        "answers": len(current.answers),
        "last_answer": game.name_of(current.answers[-1]) if current.answers else None,
        "challenged": current.challenged,
        "counts": current.counts,
        "run": current.run,
        "tallies": current.tallies,
    }
    if current.phase == "result":
        view["result"] = _result(game)
    if game.winner is not None:
        view["highlights"] = _highlights(game, game.winner)
    return view


def side_view(game: HollywoodState, side: int | None) -> HollywoodSideView:
    return {"card": _card(game.round, side), "hint": _hint(game, side)}


def _card(current: Round, side: int | None) -> PromptView | None:
    if current.phase in ("choose", "ready") and side != current.drawer:
        return None
    if current.phase == "choose":
        first, second = current.card.prompts
        return {"kind": current.kind, "question": first.question, "question2": second.question}
    return prompt_view(current)


def prompt_view(current: Round) -> PromptView:
    return {
        "kind": current.kind,
        "question": current.prompt.question,
        "notes": [str(note) for note in lines.notes(current)],
        "letter": current.letter,
    }


def _result(game: HollywoodState) -> ResultView:
    current = game.round
    had_two_runs = current.kind == "speed" and current.presses > 1
    played = current.card.prompts if had_two_runs else (current.prompt,)
    return {
        "taker": game.name_of(current.taker),
        "back": None if current.taker is None else current.card.back,
        "examples": [{"question": each.question, "examples": each.examples} for each in played],
        "counts": _speed_counts(game),
    }


def _speed_counts(game: HollywoodState) -> list[CountView]:
    names = game.names_of(game.around(game.round.drawer))
    runs = zip(names, game.round.counts, strict=False)
    return [{"name": name, "count": count} for name, count in runs]


def _hint(game: HollywoodState, side: int | None) -> str:
    current = game.round
    drawer = game.name_of(current.drawer)
    match current.phase:
        case "choose" if side != current.drawer:
            return text("hollywood.hint.is_picking", name=drawer)
        case "choose":
            return text(f"hollywood.hint.pick.{current.kind}")
        case "ready" if side == current.drawer:
            return text("hollywood.hint.read", call=game.call_to_start()).strip()
        case "ready":
            return text("hollywood.hint.listen", name=drawer, call=game.call_to_start()).strip()
        case "running":
            return _running_hint(game, side)
        case "verdict":
            return text("hollywood.hint.time", question=game.verdict_question())
        case "result":
            return _result_hint(game)


def _running_hint(game: HollywoodState, side: int | None) -> str:
    due = game.due()
    name = game.name_of(due)
    if due is None and side in game.round.writers:
        return text("hint.you_wrote_it")
    if due is None:
        return text("hollywood.hint.anyone")
    if game.round.kind == "speed":
        if side == due:
            return text("hollywood.hint.shout_many")
        if side is None:
            return text("hollywood.names_all", name=name)
        return text("hollywood.hint.count")
    if game.round.challenged:
        return text("hollywood.hint.challenged", name=name)
    if side == due:
        return text("hollywood.hint.shout")
    return text("hollywood.hint.must_answer", name=name)


def _result_hint(game: HollywoodState) -> str:
    current = game.round
    sentences = [text("hollywood.hint.named", **run) for run in _speed_counts(game)]
    if current.taker is None:
        sentences.append(text("hollywood.hint.nobody_takes"))
    else:
        sentences.append(text("hollywood.hint.takes", name=game.name_of(current.taker)))
    return " ".join(sentences)


def _highlights(game: HollywoodState, winner: int) -> list[str]:
    name, drawn = game.name_of(winner), game.round.number
    if set(game.sides[winner].cards) == set(BACKS):
        found = [text("hollywood.won_by_picture", name=name, drawn=drawn)]
    else:
        found = [text("hollywood.won_by_cards", name=name, cards=CARDS_TO_WIN, drawn=drawn)]
    return [*found, *map(str, lines.awards(game))]
