"""What the box says in a game of Hollywood."""

from appliance.games.awards import (
    Award,
    awards_to_give,
    best_at,
    longest_streak,
    new_leader,
    sole_leader,
    streak_line,
)
from appliance.games.game import Play
from appliance.games.hollywood.state import Collector, HollywoodState, Round
from appliance.speech.cards import card_text
from appliance.speech.line import Line, joined, line

EXAMPLES_SAID = 3
EXAMPLES_SAID_IN_SPEED_ROUND = 2
COMEBACK_CARDS = 2


def draw(game: HollywoodState) -> Line:
    return line(f"hollywood.draws.{game.round.kind}", name=game.name_of(game.round.drawer))


def notes(current: Round) -> list[Line]:
    found = [line(f"hollywood.note.{rule}") for rule in current.prompt.rules]
    if current.card.writer and current.writers:
        found.append(line("hollywood.note.writer", name=current.card.writer))
    return found


def question(current: Round) -> Line:
    return joined(card_text(current.card, current.prompt.question), *notes(current))


def examples(current: Round) -> str:
    """A few answers that the table is unlikely to have reached."""
    unreached = current.prompt.examples[::-1]  # a card lists the obvious ones first
    if current.is_alphabet:
        unreached = current.prompt.examples[len(current.answers) :] or unreached
    most = EXAMPLES_SAID_IN_SPEED_ROUND if current.kind == "speed" else EXAMPLES_SAID
    texts = (card_text(current.card, example) for example in unreached[:most])
    said = [line("hollywood.example", text=each) for each in texts]
    return joined(line("hollywood.could_have_said"), *said) if said else ""


def recap(current: Round) -> str:
    """The question; or its examples, once the card has been played."""
    if current.phase == "result" and current.prompt.examples:
        return examples(current)
    return question(current)


def say_letter(current: Round, play: Play) -> None:
    """On an alphabet card, the letter that is due."""
    if current.letter:
        play.say(line("letter", letter=current.letter), over_tune=True)


def progress(collector: Collector) -> Line:
    """Just after taking a card."""
    if collector.cards.count(collector.cards[-1]) == 1:
        return line("hollywood.new_piece", few=len(set(collector.cards)))
    return line("hollywood.no_new_piece", few=len(collector.cards))


def announce_race(game: HollywoodState, taker: Collector, play: Play) -> None:
    """A streak, and a new leader. To take the first card is not yet to lead."""
    game.narrate(streak_line([taker]), play)
    before, after = _cards_held(game, cards_ago=1), _cards_held(game)
    if any(before.values()) and new_leader(before, after):
        is_comeback = _cards_made_up(game, taker) >= COMEBACK_CARDS
        play.sound("lead")
        game.narrate(line("comeback" if is_comeback else "leads", name=taker.name), play)


def nearly_won(game: HollywoodState, collector: Collector) -> Line:
    if sum(side.could_win_next for side in game.playing_sides()) > 1:
        return line("close_finish")
    return line("hollywood.could_win", name=collector.name)


def awards(game: HollywoodState) -> list[Line]:
    """Up to two, for a game that is won."""
    collectors, rally = game.playing_sides(), game.longest_rally
    comebacks = {each.name: _cards_made_up(game, each) for each in collectors}
    earned = []
    if rally and rally.answers > 1:
        words = line("hollywood.rally", count=rally.answers, text=rally.question)
        earned.append(Award((), words))
    earned += filter(
        None,
        [
            best_at("hollywood.comeback", comebacks, at_least=COMEBACK_CARDS),
            longest_streak(collectors),
        ],
    )
    return awards_to_give(earned, game.names_of(game.winning_sides()))


def _cards_held(game: HollywoodState, cards_ago: int = 0) -> dict[str, int]:
    """By name, as it stood before so many cards were taken."""
    return {
        side.name: len(side.cards) - sum(side.results[::-1][:cards_ago])
        for side in game.playing_sides()
    }


def _cards_made_up(game: HollywoodState, collector: Collector) -> int:
    """If it leads: the most by which it has trailed since it last did."""
    if sole_leader(_cards_held(game)) != collector.name:
        return 0
    most = 0
    for cards_ago in range(1, len(collector.results)):
        held = _cards_held(game, cards_ago)
        if most and sole_leader(held) == collector.name:
            break
        most = max(most, max(held.values()) - held[collector.name])
    return most


def scores(game: HollywoodState) -> Line:
    lines = []
    for collector in game.playing_sides():
        lines.append(line("hollywood.pieces", name=collector.name, few=len(set(collector.cards))))
        lines.append(line("hollywood.from_cards", few=len(collector.cards)))
    return joined(*lines)
