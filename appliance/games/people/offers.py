"""What each side, and the box, may do at each point of a turn of People."""

from functools import lru_cache

from appliance.decks.card import CATEGORIES
from appliance.games.action import BOX, Action, Actor, Option, choice, named_options, tap
from appliance.games.people import lines
from appliance.games.people.state import HIGHEST_BET, HIGHEST_SIDE_BET, PeopleState
from appliance.games.questions import offers as answer_offers
from appliance.games.questions.choices import wants_choices
from appliance.speech.line import line

USUAL_BET = 3
CATCHING_UP_BET = 5
USUAL_SIDE_BET = 2


def people_actions(game: PeopleState, actor: Actor) -> list[Action]:
    if game.turn.phase == "reveal":
        prompt = line("people.ask.move") if actor == BOX else ""
        go_on = tap("next", line("people.move"), prompt=prompt)
        return answer_offers.reveal_actions(game, actor, go_on)
    return _box_actions(game) if actor == BOX else _phone_actions(game, actor)


def undecided_on_box(game: PeopleState) -> list[int]:
    """The sides without a phone that have yet to pick or bet."""
    on_box = [side for side in game.around(game.turn.player) if not game.sides[side].has_phone]
    return [side for side in on_box if side not in game.turn.answers and game.is_awaited(side)]


def category_options(usual: str | None = None) -> list[Option]:
    return [Option(each, line("category", category=each), each == usual) for each in CATEGORIES]


def _phone_actions(game: PeopleState, side: int) -> list[Action]:
    actions = []
    if side in game.turn.answers:
        actions = answer_offers.answer_actions(game, side, is_aloud=game.turn.kind == "ask")
    elif game.is_awaited(side):
        actions = [_phone_decision(game, side)]
    # The voice is silent under the tune, so bets on the box are taken before time can be called.
    if game.everyone_may_act() and not undecided_on_box(game):
        actions += answer_offers.call_time(game)
    return actions


def _phone_decision(game: PeopleState, side: int) -> Action:
    turn = game.turn
    if turn.phase == "broke":
        return tap("next", line("people.take_chips"))
    if turn.phase == "category":
        return choice("category", line("people.pick_category"), category_options())
    if turn.phase == "ask":
        return choice("ask", line("people.pick_player"), _others(game, side))
    return _phone_bet(game.sides[side].position, _bets(game, side), is_on_turn=side == turn.player)


@lru_cache(maxsize=32)  # it is in the side's view at every move, until they bet
def _phone_bet(position: int, bets: range, *, is_on_turn: bool) -> Action:
    options = [Option(bet, line("people.chips", chips=bet), lands=position + bet) for bet in bets]
    if is_on_turn:
        return choice("bet", line("people.your_bet"), options)
    return choice("bet", line("people.bet_on_it"), [Option(0, line("people.pass")), *options])


def _box_actions(game: PeopleState) -> list[Action]:
    turn, undecided = game.turn, undecided_on_box(game)
    if turn.player in undecided:
        return [_box_decision(game)]
    if undecided:
        return [_box_side_bet(game, undecided[0]) if turn.is_going_round else _others_bet(game)]
    if game.everyone_may_act():
        return answer_offers.box_answer_actions(game, is_aloud=turn.kind == "ask")
    return []


def _box_decision(game: PeopleState) -> Action:
    turn = game.turn
    token = game.sides[turn.player]
    if turn.phase == "broke":
        prompt = line("people.ask.take_chips")
        return tap("next", line("people.take_chips"), side=turn.player, prompt=prompt)
    if turn.phase == "category":
        usual = CATEGORIES[turn.number % len(CATEGORIES)]
        name, options = "category", category_options(usual)
        prompt = line("people.ask.category", name=token.name, category=usual)
        if turn.kind == "ask":  # the player has just been named
            prompt = line("people.ask.on_category", category=usual)
    elif turn.phase == "ask":
        name, options = "ask", _others(game, turn.player)
        prompt = line("people.ask.player", name=options[0].value)
    else:
        bets = _bets(game, turn.player)
        usual_bet = min(_bet_to_offer(game), bets[-1])
        name = "bet"
        options = [Option(bet, lines.bet(token, bet), chosen=bet == usual_bet) for bet in bets]
        prompt = lines.own_bet_prompt(token, turn, usual_bet)
    lesson = line("lesson.yes_or_step")
    return choice(name, prompt, options, side=turn.player, lesson=lesson, weight="question")


def _bet_to_offer(game: PeopleState) -> int:
    """More to whoever trails. With one bet for all, every token lands on the same spaces."""
    leader = max(token.position for token in game.playing_sides())
    is_trailing = leader - game.sides[game.turn.player].position >= USUAL_BET
    return CATCHING_UP_BET if is_trailing else USUAL_BET


def _others_bet(game: PeopleState) -> Action:
    """By choices, Everyone Can Play is the others' one chance to bet, so the star deals them in."""
    turn = game.turn
    if turn.card or not wants_choices(game.variants, turn.level):
        return _anyone_else()
    options = [
        Option("all", line("yes")),
        Option("none", line("people.nobody_bets"), button="left"),
        Option("some", line("people.somebody_bets"), button="right"),
    ]
    prompt, lesson = line("people.ask.everyone_in", bet=USUAL_BET), line("lesson.everyone_in")
    return choice("side_bets", prompt, options, lesson=lesson, weight="question")


def _anyone_else() -> Action:
    options = [
        Option("none", line("people.nobody_bets")),
        Option("some", line("people.somebody_bets"), button="right"),
    ]
    prompt, lesson = line("people.ask.anyone_else"), line("lesson.side_bets")
    return choice("side_bets", prompt, options, lesson=lesson, weight="question")


def _box_side_bet(game: PeopleState, side: int) -> Action:
    token, bets = game.sides[side], _bets(game, side)
    usual = min(USUAL_SIDE_BET if game.turn.card else USUAL_BET, bets[-1])
    in_order = [*bets[usual - 1 :], *bets[: usual - 1]]
    options = [Option(bet, lines.bet(token, bet)) for bet in in_order]
    options.append(Option(0, line("people.pass"), button="left"))
    asked = [other for other in game.turn.bets if other != game.turn.player]
    is_first = all(game.sides[other].has_phone for other in asked)
    prompt, lesson = lines.side_bet_prompt(token, usual, is_first=is_first), line("lesson.side_bet")
    return choice("bet", prompt, options, side=side, lesson=lesson, weight="question")


def _others(game: PeopleState, side: int) -> list[Option]:
    return named_options("name", game.names_of(game.around(side)[1:]))


def _bets(game: PeopleState, side: int) -> range:
    highest = HIGHEST_SIDE_BET if game.turn.card else HIGHEST_BET
    return range(1, min(game.sides[side].chips, highest) + 1)
