"""What a side, and the box, may do about a question: answer it, and then mark it."""

from typing import Any

from msgspec.structs import replace

from appliance.games.action import BOX, Action, Actor, Option, choice, tap, yes_or_no
from appliance.games.questions.state import QuestionState
from appliance.speech.line import joined, line


def answer_actions(game: QuestionState[Any], side: int, *, is_aloud: bool = False) -> list[Action]:
    """For a side with a phone that must answer."""
    question = game.question
    if question.answers[side].is_in:
        return [] if question.closes_at else [tap("take_back", line("question.take_back"))]
    return [
        Action("answer", line("question.answer"), "texts", [], parts=question.parts),
        tap("paper", line("question.aloud") if is_aloud else line("question.paper")),
        Action("draft", line("question.draft"), "texts", [], parts=question.parts, aside=True),
    ]


def call_time(game: QuestionState[Any]) -> list[Action]:
    if game.window or game.question.closes_at:
        return []
    return [tap("time", line("question.call_time"))]


def box_answer_actions(game: QuestionState[Any], *, is_aloud: bool = False) -> list[Action]:
    """For the box, while it waits for answers."""
    waiting = [game.sides[side] for side in game.question.unanswered()]
    names = tuple(side.name for side in waiting if not side.has_phone)
    if not names:
        return [replace(each, prompt=line("question.ask.time")) for each in call_time(game)]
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
    actions = [overrule] if question.unsure() else [replace(go_on, waits=True), overrule]
    if actor != BOX and actor in question.answers and question.answers[actor].timed_out:
        label = line("question.late")
        actions.append(Action("late_answer", label, "texts", [], question.parts, aside=True))
    return actions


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
