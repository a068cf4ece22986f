"""What a question's verdicts do to tokens and chips."""

from copy import copy

from appliance.games.people.state import Token, Turn


def pay_out(turn: Turn, tokens: list[Token]) -> tuple[list[Token], int]:
    """The tokens as they will stand, and the chips that go to the pot. Changes nothing."""
    after = [copy(token) for token in tokens]
    to_pot = 0
    for side, answer in turn.answers.items():
        bettor = turn.player if turn.kind == "ask" else side
        bet = turn.bets[bettor]
        after[side].results += (answer.parts_right > 0,)
        if answer.parts_right:
            after[side].answered_right += 1
            after[bettor].win_bet()
            for mover in {side, bettor}:
                after[mover].position += bet * answer.parts_right
                after[mover].best_move = max(after[mover].best_move, bet * answer.parts_right)
        else:
            to_pot += after[bettor].lose_bet()
            if side != turn.player and turn.kind != "everyone":
                after[side].position = max(0, after[side].position - bet)
    _note_comebacks([token for token in after if token.playing])
    return after, to_pot


def _note_comebacks(tokens: list[Token]) -> None:
    furthest = max(token.position for token in tokens)
    leaders = [token for token in tokens if token.position == furthest]
    for token in tokens:
        token.furthest_behind = max(token.furthest_behind, furthest - token.position)
    if len(leaders) == 1:
        leader = leaders[0]
        leader.best_comeback = max(leader.best_comeback, leader.furthest_behind)
        leader.furthest_behind = 0
