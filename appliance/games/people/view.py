"""What everyone, and what one side, may see of a game of People."""

from typing import NotRequired, TypedDict

from appliance.decks.card import PeopleCard
from appliance.games.people import lines
from appliance.games.people.payout import pay_out
from appliance.games.people.state import PeopleState, Phase, Token
from appliance.games.people.track import FINISH, Space, SpaceKind
from appliance.games.questions import view as answer_view
from appliance.games.questions.answer import Answer
from appliance.games.questions.view import AnswererView, AnswerRow, CardView, PassedView
from appliance.speech.line import text


class Scores(TypedDict):
    """A token's space and chips."""

    position: int
    chips: int
    ante1: int
    ante2: int


class TokenView(Scores):
    """A token. Its bet is None until it is decided."""

    name: str
    colour: str
    bet: int | None


class RevealRow(AnswerRow):
    """An answer, and the scores that it will give once its marks are settled."""

    after: Scores | None


class RevealView(TypedDict):
    """The right answers, and each side's."""

    answers: list[str]
    sides: list[RevealRow]


class PeopleView(TypedDict):
    """What everyone sees."""

    phase: Phase
    hint: str
    turn: str | None
    turn_number: int
    space: SpaceKind
    category: str | None
    asked: str | None
    card: CardView | None
    passed: PassedView | None
    sitting_out: list[str]
    time_is_up: bool
    sides: list[TokenView]
    track: tuple[Space, ...]
    pot: int
    reveal: NotRequired[RevealView]
    highlights: NotRequired[list[str]]


def shared_view(game: PeopleState) -> PeopleView:
    turn = game.turn
    view: PeopleView = {
        "phase": turn.phase,
        "hint": _hint_for_all(game),
        "turn": game.name_of(turn.player),
        "turn_number": turn.number,
        "space": turn.kind,
        "category": turn.category,
        "asked": game.name_of(turn.asked),
        "card": answer_view.question_view(turn),
        "passed": answer_view.passed_view(game),
        "sitting_out": [game.sides[side].name for side in turn.writers],
        "time_is_up": turn.closes_at is not None,
        "sides": [_token(game.sides[side], turn.bets.get(side)) for side in game.around()],
        "track": game.track,
        "pot": game.pot,
    }
    if game.winner is not None:
        view["highlights"] = _highlights(game, game.winner)
    elif turn.phase == "reveal" and turn.card:
        view["reveal"] = _reveal(game, turn.card)
    return view


def side_view(game: PeopleState, side: int | None, *, newcomer: bool) -> AnswererView:
    return answer_view.own_view(game, side, _own_hint(game, side), newcomer=newcomer)


def _token(token: Token, bet: int | None) -> TokenView:
    return {"name": token.name, "colour": token.colour, "bet": bet, **_scores(token)}


def _scores(token: Token) -> Scores:
    return {
        "position": token.position,
        "chips": token.chips,
        "ante1": token.ante1,
        "ante2": token.ante2,
    }


def _reveal(game: PeopleState, card: PeopleCard) -> RevealView:
    turn = game.turn
    after, _ = pay_out(turn, game.sides)
    unsettled = {side for side, _ in turn.unsure()}
    if turn.asked in unsettled:
        unsettled.add(turn.player)
    rows: list[RevealRow] = []
    for side in game.around(turn.player):
        if side in turn.answers or side == turn.player:
            row = answer_view.answer_row(game.sides[side].name, turn.answers.get(side, Answer([])))
            rows.append({**row, "after": None if side in unsettled else _scores(after[side])})
    return {"answers": [part.answer for part in card.parts], "sides": rows}


def _hint_for_all(game: PeopleState) -> str:
    turn = game.turn
    if turn.phase == "reveal":
        return text("question.hint.decide") if turn.unsure() else text("people.hint.agree")
    if turn.phase == "answer":
        return answer_view.answering_hint(game, None)
    return text(f"people.hint.waiting.{turn.phase}", who=answer_view.who_is_awaited(game))


def _own_hint(game: PeopleState, side: int | None) -> str | None:
    turn = game.turn
    if side is None or turn.phase == "reveal":
        return None
    if game.is_awaited(side):
        return _hint_to_act(game, side)
    if side in turn.writers:
        return answer_view.answering_hint(game, side)
    if side in turn.outranking and turn.kind != "ask":
        player = game.name_of(turn.player)
        return text("people.hint.too_easy", name=player, waiting=_hint_for_all(game))
    if side not in turn.bets and not game.sides[side].chips:
        return text("people.hint.empty_hand", waiting=_hint_for_all(game))
    return None


def _hint_to_act(game: PeopleState, side: int) -> str:
    turn = game.turn
    if side in turn.answers:
        if turn.kind == "ask" and not game.window and not turn.closes_at:
            return text("people.hint.bet_on_you", name=game.name_of(turn.player))
        return answer_view.answering_hint(game, side)
    if game.window:
        return text("people.hint.or_one") if side == turn.player else text("people.hint.or_pass")
    match turn.phase, turn.kind:
        case "category", "ask":
            return text("people.hint.category_for_another")
        case "bet", "ask":
            return text("people.hint.bet_on_another", name=game.name_of(turn.asked))
        case "bet", "everyone":
            return text("people.hint.bet_everyone")
        case phase, _:
            return text(f"people.hint.to_act.{phase}")


def _highlights(game: PeopleState, winner: int) -> list[str]:
    return [
        text("people.crossed", name=game.name_of(winner), turn=game.turn.number),
        *_close_finish(game, winner),
        *map(str, lines.awards(game)),
    ]


def _close_finish(game: PeopleState, winner: int) -> list[str]:
    """Why this side won, when others crossed the line on the same question."""
    name = game.name_of(winner)
    if level := game.names_of(game.level_with(winner)):
        why = "on_turn" if winner == game.turn.player else "next"
        return [text(f"people.tie_break.{why}", name=name, names=level)]
    others = (game.sides[side] for side in game.around() if side != winner)
    if crossed := tuple(token.name for token in others if token.position >= FINISH):
        return [text("people.went_furthest", name=name, names=crossed)]
    return []
