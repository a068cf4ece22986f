"""The actions that more than one way of playing Hollywood offers."""

from appliance.games.action import BOX, Action, Actor, Option, choice, tap
from appliance.games.hollywood.state import HollywoodState
from appliance.speech.cards import card_text, question_to_pick
from appliance.speech.line import line

UNDECIDED = Option("undecided", line("hollywood.undecided"))


def choose_actions(game: HollywoodState, actor: Actor) -> list[Action]:
    """The drawer picks one of two questions, on the box if they have no phone."""
    current = game.round
    first, second = (prompt.question for prompt in current.card.prompts)
    label = line("hollywood.pick")
    if actor == current.drawer:
        return [choice("choose", label, [Option(first, first), Option(second, second)])]
    if actor != BOX or game.sides[current.drawer].has_phone:
        return []
    card = current.card
    if current.kind == "speed":  # the other is read only if they ask, as their rivals get it
        options = [Option(each, card_text(card, each)) for each in (first, second)]
        prompt, lesson = options[0].label, line("lesson.this_or_other")
        return [choice("choose", label, options, prompt=prompt, lesson=lesson, weight="question")]
    options = [
        Option(first, question_to_pick(card, first), button="star"),
        Option(second, question_to_pick(card, second), button="right"),
    ]
    prompt = line("hollywood.ask.pick")
    return [Action("choose", label, "buttons", options, prompt=prompt, weight="question")]


def verdict_action(actor: Actor, question: str, options: list[Option]) -> Action:
    """It is a yes-or-no question if an option is on the left button."""
    lesson = ""
    if actor == BOX:
        has_no = any(option.button == "left" for option in options)
        lesson = line("lesson.yes_or_no") if has_no else line("lesson.go_on")
    return choice("verdict", question, options, lesson=lesson, weight="verdict")


def next_card_action(actor: Actor) -> Action:
    if actor != BOX:
        return tap("next", line("hollywood.next"))
    prompt, lesson = line("hollywood.ask.next"), line("lesson.go_on")
    return tap("next", line("hollywood.next"), prompt=prompt, lesson=lesson)
