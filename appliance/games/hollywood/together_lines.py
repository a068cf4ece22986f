"""What the box says in a game of Hollywood together."""

from appliance.games.hollywood.together_state import CARDS, TogetherState
from appliance.speech.line import Line, joined, line


def target(game: TogetherState) -> Line:
    return line("together.to_beat", count=game.best) if game.best else line("together.no_best")


def draw(game: TogetherState) -> Line:
    if game.card_number < CARDS:
        return line("together.card", few=game.card_number)
    if game.best and not game.is_past_best:
        needed = game.best + 1 - game.total
        return joined(line("together.last_card"), line("together.needs", count=needed))
    return line("together.last_card")


def verdict_question(game: TogetherState) -> Line:
    return line("together.ask.stands", count=len(game.round.answers))


def progress(game: TogetherState) -> Line:
    """Just after a card is scored."""
    *earlier, count = game.counts
    if count == 0:
        return line("together.none")
    so_far = line("together.so_far", count=game.total)
    if len(earlier) > 1 and count > max(earlier):
        return joined(line("together.best_card_yet"), so_far)
    return so_far


def ending(game: TogetherState) -> Line:
    if game.is_past_best:
        return line("together.new_best", count=game.total)
    return line("together.total", count=game.total)


def highlights(game: TogetherState) -> list[Line]:
    """How the total stands against the table's best."""
    if game.is_past_best:
        return [line("together.old_best", count=game.best)]
    if not game.best:
        return [line("together.first_best")] if game.total else []
    if game.total == game.best:
        return [line("together.equalled")]
    return [line("together.short", count=game.best - game.total)]
