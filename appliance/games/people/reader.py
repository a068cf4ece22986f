"""People on a printed board. The table keeps its own tokens and chips, and the box is the cards."""

from collections.abc import Hashable
from typing import ClassVar, Literal, NotRequired, Self, TypedDict

from appliance.decks.card import CATEGORIES, Card, PeopleCard
from appliance.games.action import BOX, Action, Actor, Button, Move, choice, tap
from appliance.games.game import Game, Play, Side, Variants
from appliance.games.people.about import ON_A_PRINTED_BOARD
from appliance.games.people.offers import category_options
from appliance.games.questions.view import CardView, card_view
from appliance.speech import cards
from appliance.speech.line import line, text

Phase = Literal["category", "question", "answer"]


class ReaderView(TypedDict):
    """What everyone sees."""

    phase: Phase
    hint: str
    category: str
    card: CardView | None
    answers: NotRequired[list[str]]


class PeopleReader(Game[Side], tag="people-reader"):
    """Reads a question in the category asked for, counts down if asked, and gives the answer."""

    name: ClassVar = "people-reader"
    title: ClassVar = line("reader.title")
    seating: ClassVar = "together"
    about: ClassVar = ON_A_PRINTED_BOARD
    calls_time: ClassVar = True

    phase: Phase = "category"
    category: str = CATEGORIES[0]
    card: PeopleCard | None = None
    number: int = 0

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        play.say(line("reader.introduction"))
        return cls(sides=sides, variants=variants)

    def actions(self, actor: Actor) -> list[Action]:
        if self.phase == "question":
            return self._question_actions(actor)
        if actor == BOX:  # straight from an answer to the next category, which saves a press
            prompt = line("reader.ask.category", category=self.category)
            options, lesson = category_options(self.category), line("lesson.step")
            return [choice("category", prompt, options, lesson=lesson, weight="question")]
        pick = choice("category", line("people.pick_category"), category_options())
        return [pick] if self.phase == "category" else [tap("next", line("next_question")), pick]

    def _question_actions(self, actor: Actor) -> list[Action]:
        answer = tap("next", line("reader.answer"))
        if actor == BOX:
            prompt, lesson = line("reader.ask.answer"), line("lesson.call_time")
            answer = tap("next", answer.label, prompt=prompt, lesson=lesson, weight="question")
        if self.window:
            return [answer]
        return [answer, tap("time", line("question.call_time"))]

    def apply(self, move: Move, play: Play) -> None:
        self.window = None
        if move.action == "category":
            self._read_question(move.value, play)
        elif move.action == "time":
            self.open_window(play.timing.call_seconds, play)
        elif self.phase == "question" and self.card:
            self.phase = "answer"
            play.say(cards.answers(self.card))
        else:
            self.phase, self.card = "category", None

    def _read_question(self, category: str, play: Play) -> None:
        self.phase, self.category, self.card = "question", category, play.cards.people(category)
        self.number += 1
        play.explain(line(f"explain.{category}"))
        if self.card.writer:
            play.say(line("question.writer", name=self.card.writer))
        elif self.card.heading:
            play.say(line("question.own_card"))
        if len(self.card.parts) > 1:
            play.explain(line("explain.double"))
        play.say(cards.questions(self.card))

    def time_up(self, play: Play) -> None:
        play.say(line("reader.time_is_up"))

    def void(self, play: Play) -> None:
        self.phase, self.card, self.window = "category", None, None

    def undo_label(self) -> str | None:
        return line("undo.card") if self.phase == "question" else None

    def undo(self, play: Play) -> None:
        self.void(play)

    def move_under_tune(self, button: Button) -> Move | None:
        return Move(BOX, "next") if button == "star" else None

    def wants_prompts(self) -> bool:
        return True

    def moment(self) -> Hashable:
        return (self.number, self.phase)

    def view(self) -> ReaderView:
        view: ReaderView = {
            "phase": self.phase,
            "hint": text(f"reader.hint.{self.phase}"),
            "category": self.category,
            "card": card_view(self.card) if self.card else None,
        }
        if self.card and self.phase == "answer":
            view["answers"] = [part.answer for part in self.card.parts]
        return view

    def recap(self) -> str:
        return cards.recap(self.card, with_answers=self.phase == "answer") if self.card else ""

    def shown_card(self) -> Card | None:
        return self.card if self.phase == "answer" else None
