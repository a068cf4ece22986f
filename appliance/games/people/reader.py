"""People on a printed board. The table keeps its own tokens and chips, and the box is the cards."""

from collections.abc import Hashable
from typing import ClassVar, Literal, NotRequired, Self, TypedDict

from appliance.decks.card import CATEGORIES, Card, PeopleCard
from appliance.decks.selection import LEVELS, Level
from appliance.games.action import BOX, Action, Actor, Button, Move, choice, named_options, tap
from appliance.games.game import Game, Play, Side, Variants
from appliance.games.people.about import ON_A_PRINTED_BOARD
from appliance.games.people.offers import category_options
from appliance.games.questions.choices import Choices, deal_choices, pick_action, wants_choices
from appliance.games.questions.view import CardView, card_view
from appliance.speech import cards
from appliance.speech.line import joined, line, text

Phase = Literal["category", "whose", "question", "answer"]


class ReaderView(TypedDict):
    """What everyone sees."""

    phase: Phase
    hint: str
    category: str
    card: CardView | None
    answers: NotRequired[list[str]]
    chosen: NotRequired[list[str]]


class PeopleReader(Game[Side], tag="people-reader"):
    """Reads a question in the category asked for, counts down if asked, and gives the answer."""

    name: ClassVar = "people-reader"
    title: ClassVar = line("reader.title")
    seating: ClassVar = "together"
    about: ClassVar = ON_A_PRINTED_BOARD
    calls_time: ClassVar = True

    phase: Phase = "category"
    category: str = CATEGORIES[0]
    levels: dict[str, Level] = {}  # by name, while the box asks whose question it is
    card: PeopleCard | None = None
    choices: Choices | None = None
    chosen: list[str] = []  # by part, so far
    number: int = 0

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        play.say(line("reader.introduction"))
        variants = variants.settled(cls.about.settings, has_phones=sides[0].has_phone)
        return cls(sides=sides, variants=variants)

    def actions(self, actor: Actor) -> list[Action]:
        if self.phase == "whose":
            return [self._ask_whose(actor)]
        if self.phase == "question":
            return self._box_answers() if actor == BOX else self._phone_answers()
        if actor == BOX:  # straight from an answer to the next category, which saves a press
            prompt = line("reader.ask.category", category=self.category)
            options, lesson = category_options(self.category), line("lesson.step")
            return [choice("category", prompt, options, lesson=lesson, weight="question")]
        pick = choice("category", line("people.pick_category"), category_options())
        return [pick] if self.phase == "category" else [tap("next", line("next_question")), pick]

    def _ask_whose(self, actor: Actor) -> Action:
        options = named_options("name", self.levels)
        if actor != BOX:
            return choice("whose", line("reader.whose"), options)
        prompt = joined(line("reader.whose"), line("star_for", text=options[0].label))
        return choice("whose", prompt, options, lesson=line("lesson.step"), weight="question")

    def _phone_answers(self) -> list[Action]:
        actions = [tap("next", line("reader.answer")), *self._call_time()]
        if self.choices:
            offered = self.choices.on_phones
            actions.insert(
                0, Action("answer", line("question.answer"), "texts", [], len(offered), offered)
            )
        return actions

    def _box_answers(self) -> list[Action]:
        if self.card and self.choices:
            return [pick_action(self.card, self.choices.on_box[len(self.chosen)])]
        prompt, lesson = line("reader.ask.answer"), line("lesson.call_time")
        answer = tap("next", line("reader.answer"), prompt=prompt, lesson=lesson, weight="question")
        return [answer, *self._call_time()]

    def _call_time(self) -> list[Action]:
        return [] if self.window else [tap("time", line("question.call_time"))]

    def apply(self, move: Move, play: Play) -> None:
        self.window = None
        match move.action:
            case "category":
                self._take_category(move.value, play)
            case "whose":
                self._read_question(self.levels[move.value], play)
            case "time":
                self.open_window(play.timing.call_seconds, play)
            case "pick":
                self._take_choices([*self.chosen, move.value], play)
            case "answer":
                self._take_choices(move.value, play)
            case "next" if self.phase == "question":
                assert self.card is not None
                self.phase, self.chosen = "answer", []
                play.say(cards.answers(self.card))
            case "next":
                self.void(play)

    def _take_category(self, category: str, play: Play) -> None:
        self.void(play)
        self.category = category
        levels = play.players.levels_here()
        if len(set(levels.values())) > 1:
            # The hardest comes first, so that a careless star gives nobody an easy question.
            names = sorted(levels, key=lambda name: -LEVELS.index(levels[name].name))
            self.phase, self.levels = "whose", {name: levels[name] for name in names}
        else:
            self._read_question(next(iter(levels.values()), Level()), play)

    def _read_question(self, level: Level, play: Play) -> None:
        card = play.players.cards_at(level).people(self.category)
        self.phase, self.card, self.levels = "question", card, {}
        self.choices = deal_choices(card, play, are_wanted=wants_choices(self.variants, level.name))
        self.number += 1
        play.explain(line(f"explain.{self.category}"))
        if card.writer:
            play.say(line("question.writer", name=card.writer))
        elif card.heading:
            play.say(line("question.own_card"))
        if len(card.parts) > 1:
            play.explain(line("explain.double"))
        play.say(self.recap())

    def _take_choices(self, chosen: list[str], play: Play) -> None:
        assert self.card is not None
        self.chosen = chosen
        if len(chosen) < len(self.card.parts):
            play.sound("tick")
            play.say(self.recap())
            return
        right = sum(text == part.answer for text, part in zip(chosen, self.card.parts, strict=True))
        if right > 1:
            play.sound("double")
        else:
            play.sound("right" if right else "wrong")
        self.phase = "answer"
        play.say(cards.verdict(self.card, right))

    def time_up(self, play: Play) -> None:
        play.say(line("reader.time_is_up"))

    def void(self, play: Play) -> None:
        self.phase, self.card, self.window = "category", None, None
        self.choices, self.chosen = None, []

    def undo_label(self) -> str | None:
        return line("undo.card") if self.phase in ("whose", "question") else None

    def undo(self, play: Play) -> None:
        self.void(play)

    def move_under_tune(self, button: Button) -> Move | None:
        for action in self.actions(BOX):
            for option in action.options:
                if action.input == "buttons" and option.button == button:
                    return Move(BOX, action.name, option.value)
        return Move(BOX, "next") if button == "star" else None

    def wants_prompts(self) -> bool:
        return True

    def moment(self) -> Hashable:
        return (self.number, self.phase)

    def view(self) -> ReaderView:
        is_choosing = self.phase == "question" and self.choices
        view: ReaderView = {
            "phase": self.phase,
            "hint": text("reader.hint.choose" if is_choosing else f"reader.hint.{self.phase}"),
            "category": self.category,
            "card": card_view(self.card, self.choices) if self.card else None,
        }
        if self.card and self.phase == "answer":
            view["answers"] = [part.answer for part in self.card.parts]
            view["chosen"] = self.chosen
        return view

    def recap(self) -> str:
        if self.card is None:
            return ""
        if self.phase == "question" and self.choices:
            return cards.question(self.card, len(self.chosen))
        return cards.recap(self.card, with_answers=self.phase == "answer")

    def shown_card(self) -> Card | None:
        return self.card if self.phase == "answer" else None
