"""What a side, and the box, may do about a question: answer it, and then mark it."""

from typing import Any

from msgspec.structs import replace

from appliance.games.action import BOX, Action, Actor, Option, choice, tap, yes_or_no
from appliance.games.questions.choices import pick_action
from appliance.games.questions.state import Pick, QuestionState
from appliance.speech.line import joined, line


def answer_actions(game: QuestionState[Any], side: int, *, is_aloud: bool = False) -> list[Action]:
    """For a side with a phone that must answer."""
    question, answer = game.question, game.question.answers[side]
    if question.is_holding_choices:
        return []
    choices = question.choices.on_phones if question.choices else None
    lock = Action("answer", line("question.answer"), "texts", [], question.parts, choices)
    draft = replace(lock, name="draft", label=line("question.draft"), aside=True)
    if answer.is_in:
        actions = [] if question.closes_at else [tap("take_back", line("question.take_back"))]
        if answer.has_teammate_typing:
            actions += [replace(lock, aside=True), draft]
        return actions
    if choices:
        # They come up where the last buttons were, and one tap decides.
        return [replace(lock, weight="verdict"), draft]
    on_paper = line("question.aloud") if is_aloud else line("question.paper")
    return [lock, tap("paper", on_paper), draft]


def call_time(game: QuestionState[Any]) -> list[Action]:
    """The voice is silent under the tune, so the box must have had its picks first."""
    question = game.question
    if game.window or question.closes_at or (question.are_choices_shown and game.next_pick()):
        return []
    return [tap("time", line("question.call_time"))]


def box_answer_actions(game: QuestionState[Any], *, is_aloud: bool = False) -> list[Action]:
    """For the box, while it waits for answers."""
    if game.question.are_choices_shown and (pick := game.next_pick()):
        return [_pick_on_box(game, pick)]
    waiting = [game.sides[side] for side in game.question.unanswered()]
    names = tuple(side.name for side in waiting if not side.has_phone)
    if not names or game.question.choices:
        prompt, lesson = line("waiting.for_phones"), line("question.ask.time")
        if game.question.is_holding_choices:
            prompt = line("question.waiting_for_bets")
        return [replace(each, prompt=prompt, lesson=lesson) for each in call_time(game)]
    prompt, lesson = line("question.ask.ready"), line("lesson.write")
    if is_aloud:
        prompt, lesson = line("question.ask.aloud", names=names), line("lesson.ready")
    ready = tap("paper", line("question.ready"), prompt=prompt, lesson=lesson, weight="question")
    return [ready, *(replace(each, aside=True) for each in call_time(game))]


def reveal_actions(game: QuestionState[Any], actor: Actor, go_on: Action) -> list[Action]:
    """`go_on` is the game's `next`, which is offered once every mark is settled."""
    question = game.question
    if actor == BOX and question.unsure():
        return [_mark_on_box(game)]
    overrule = choice("overrule", line("question.overrule"), _overrules(game), aside=actor == BOX)
    actions = [] if question.unsure() else [replace(go_on, waits=True)]
    if overrule.options:  # everyone who had to answer may have left
        actions.append(overrule)
    if actor != BOX and actor in question.answers and question.answers[actor].timed_out:
        label = line("question.late")
        actions.append(Action("late_answer", label, "texts", [], question.parts, aside=True))
    return actions


def _pick_on_box(game: QuestionState[Any], pick: Pick) -> Action:
    question, name = game.question, game.sides[pick.side].name
    assert question.card is not None
    assert question.choices is not None
    is_first = all(answer.picks <= pick.part for answer in question.answers.values())
    prompt: str
    if not is_first:
        prompt = line("question.ask.pick_next", name=name)
    elif sum(not game.sides[side].has_phone for side in question.answers) > 1:
        prompt = line("question.ask.pick_first", name=name)
    else:
        # With phones at the table, others may have bet or spoken since this side was named.
        has_phones = any(side.has_phone for side in game.playing_sides())
        prompt = line("question.ask.pick_next", name=name) if has_phones else ""
    texts = question.choices.on_box[pick.part]
    return pick_action(question.card, texts, prompt, pick.side)


def _mark_on_box(game: QuestionState[Any]) -> Action:
    question = game.question
    side, part = question.unsure()[0]
    answer, name = question.answers[side], game.sides[side].name
    which = line("question.part", part=part + 1) if question.parts > 1 else ""
    if not answer.on_paper:
        prompt = line("question.ask.typed", name=name, text=answer.texts[part])
    elif part in question.one_by_one:
        prompt = line("question.ask.and_you", name=name)
    elif len(question.unsure_on_paper(part)) > 1:
        return _mark_everyone(joined(which, line("question.ask.everyone")))
    else:
        prompt = joined(which, line("question.ask.were_you", name=name))
    yes, no = _verdict(name, part, right=True), _verdict(name, part, right=False)
    return yes_or_no("overrule", prompt, yes, no, weight="verdict")


def _mark_everyone(prompt: str) -> Action:
    options = [
        Option("all", line("yes")),
        Option("none", line("question.nobody"), button="left"),
        Option("each", line("question.some"), button="right"),
    ]
    return choice("marks", prompt, options, lesson=line("lesson.marks"), weight="verdict")


def _overrules(game: QuestionState[Any]) -> list[Option]:
    options = []
    for side, answer in game.question.answers.items():
        name = game.sides[side].name
        for part, mark in enumerate(answer.marks):
            for new in ("right", "wrong"):
                if new != mark:
                    label = _overrule_label(name, part, new, game.question.parts)
                    options.append(Option(_verdict(name, part, right=new == "right"), label))
    return options


def _overrule_label(name: str, part: int, mark: str, parts: int) -> str:
    if parts == 1:
        return line(f"question.count_as.{mark}", name=name)
    return line(f"question.count_part_as.{mark}", name=name, part=part + 1)


def _verdict(name: str, part: int, *, right: bool) -> dict[str, object]:
    return {"side": name, "part": part, "right": right}
