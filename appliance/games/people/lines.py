"""What the box says in a game of People. Spaces go by the numbers on the printed board."""

from appliance.games.awards import (
    awards_to_give,
    best_at,
    longest_streak,
    new_leader,
    ranking,
    streak_line,
)
from appliance.games.game import Play
from appliance.games.people.state import HIGHEST_BET, PeopleState, Token, Turn
from appliance.games.people.track import FINISH
from appliance.games.questions.choices import call_for_pens, sides_asked_in_writing
from appliance.speech.line import Line, joined, line

COMEBACK_SPACES = 6
FEW_CHIPS = 10
STANDINGS_ROUNDS = 2
CLOSE_SPACES = 2  # between the first two, once the leader could finish with one bet


def introduction(game: PeopleState, play: Play) -> Line:
    # A child, whose own questions have choices, may bet on a written one.
    writers = game.around() if sides_asked_in_writing(game, play) else []
    return joined(
        call_for_pens(game, writers),
        line("people.introduction"),
        line("people.starts", space=game.sides[0].position),
        line("people.finish", space=FINISH),
    )


def bet(token: Token, chips: int) -> Line:
    space = token.position + chips
    if space < FINISH:
        return line("people.bet", bet=chips, space=space)
    return line("people.bet_home", bet=chips)


def landing(token: Token, chips: int) -> Line:
    space = token.position + chips
    return line("people.lands", space=space) if space < FINISH else line("people.lands_home")


def own_bet_prompt(token: Token, turn: Turn, chips: int) -> Line:
    """A player who has just picked the category is not told it again."""
    if turn.kind in ("choose", "ask"):
        question = line("people.ask.bet", bet=chips)
    else:
        question = line("people.ask.bet_on", name=token.name, bet=chips, category=turn.category)
    is_enough = token.position + chips >= FINISH
    return joined(question, line("people.lands_home") if is_enough else "", _low_hand(token))


def side_bet_prompt(token: Token, chips: int, *, is_first: bool) -> Line:
    """Most of those asked will pass, so only one who bets is told where it lands."""
    question = "people.ask.first_side_bet" if is_first else "people.ask.side_bet"
    return joined(line(question, name=token.name, bet=chips), _low_hand(token))


def explain(game: PeopleState, rule: str, play: Play) -> None:
    """The first time that a rule or a category matters, for those with no screen to read."""
    if not game.all_have_phones:
        play.explain(line(f"explain.{rule}"))


def announce_turn(game: PeopleState, play: Play) -> None:
    """A player with no phone is about to be asked by name, and so is not named here."""
    turn = game.turn
    token = game.sides[turn.player]
    turns_played = turn.number - 1
    if turns_played and turns_played % (STANDINGS_ROUNDS * len(game.around())) == 0:
        game.narrate(standings(game), play)
    if turn.phase == "broke":
        play.say(line("people.is_out", name=token.name))
        return
    if turn.kind == "ask":
        play.say(line("people.asks_another", name=token.name))
        explain(game, "ask", play)
    elif turn.kind == "everyone" and len(turn.outranking) < len(game.around()) - 1:
        play.say(line("people.everyone_can_play"))
        explain(game, "everyone", play)
    if token.has_phone and turn.category:
        play.say(line("people.is_on", name=token.name, category=turn.category))
    elif token.has_phone and turn.kind == "choose":
        play.say(line("people.picks_category", name=token.name))
    if turn.category:
        explain(game, turn.category, play)


def announce_moves(game: PeopleState, before: list[Token], play: Play) -> None:
    """Where the tokens land, and what becomes of the chips of the player on turn."""
    moved = [(old, new) for old, new in zip(before, game.sides, strict=True) if new.playing]
    ahead = {
        new.name: min(new.position, FINISH) for old, new in moved if new.position > old.position
    }
    for names, space in ranking(ahead):
        game.narrate(_move(game, names, space), play)
    for old, new in moved:
        if new.position < old.position:
            game.narrate(line("people.drops_back", name=new.name, space=new.position), play)
    _announce_chips(game, before[game.turn.player], game.sides[game.turn.player], play)
    if max(_positions(game.sides).values()) < FINISH:
        answered = [game.sides[side] for side in game.turn.answers]
        game.narrate(streak_line(answered), play)
        _announce_race(game, before, play)


def _announce_chips(game: PeopleState, old: Token, new: Token, play: Play) -> None:
    """A loss is worth a word once chips are running short."""
    lost = old.chips + old.ante1 + old.ante2 - new.chips - new.ante2
    if lost and new.chips <= FEW_CHIPS:
        game.narrate(line("people.loses", name=new.name, chips=lost), play)
    elif new.ante2 > old.ante2:
        explain(game, "held", play)
    elif new.ante2 < old.ante2:
        explain(game, "won_back", play)


def _announce_race(game: PeopleState, before: list[Token], play: Play) -> None:
    """A new leader, who may have come from far behind; and, once a game, a close finish."""
    if leader := new_leader(_positions(before), _positions(game.sides)):
        is_comeback = before[game.named(leader)].furthest_behind >= COMEBACK_SPACES
        play.sound("lead")
        game.narrate(line("comeback" if is_comeback else "leads", name=leader), play)
    first, *others = (token.position for token in _ranked(game))
    is_close = bool(others) and first - others[0] <= CLOSE_SPACES
    if is_close and first + HIGHEST_BET >= FINISH and not game.all_have_phones:
        play.explain(line("close_finish"))


def awards(game: PeopleState) -> list[Line]:
    """One or two, for a game that is won."""
    tokens = game.playing_sides()
    comebacks = {token.name: token.best_comeback for token in tokens}
    leaps = {token.name: token.best_move for token in tokens}
    right = {token.name: token.answered_right for token in tokens}
    earned = [
        best_at("award.comeback", comebacks, at_least=COMEBACK_SPACES),
        longest_streak(tokens),
        best_at("award.leap", leaps, at_least=1),
        best_at("award.most_right", right, at_least=1),
    ]
    winners = game.names_of(game.winning_sides())
    return awards_to_give(earned, winners) or [line("award.winner", names=winners)]


def standings(game: PeopleState) -> Line:
    ranked = ranking(_positions(game.sides))
    places = (line("people.place", names=names, space=space) for names, space in ranked)
    return joined(line("people.standings"), *places)


def scores(game: PeopleState) -> Line:
    lines = []
    for token in _ranked(game):
        lines.append(line("people.score", name=token.name, space=token.position, chips=token.chips))
        if token.ante2:
            lines.append(line("people.to_win_back", chips=token.ante2))
    return joined(*lines, line("people.finish", space=FINISH))


def _low_hand(token: Token) -> str:
    return line("people.hand", chips=token.chips) if token.chips <= HIGHEST_BET else ""


def _move(game: PeopleState, names: tuple[str, ...], space: int) -> Line:
    if space >= FINISH:
        return line("people.crosses" if len(names) == 1 else "people.cross", names=names)
    turn = game.turn
    if turn.was_picked_on_box and list(turn.answers) == [turn.player]:  # who has just been told yes
        return line("people.on_to", space=space)
    return line("people.moves" if len(names) == 1 else "people.all_move", names=names, space=space)


def _ranked(game: PeopleState) -> list[Token]:
    return sorted(game.playing_sides(), key=lambda each: -each.position)


def _positions(tokens: list[Token]) -> dict[str, int]:
    return {token.name: token.position for token in tokens if token.playing}
