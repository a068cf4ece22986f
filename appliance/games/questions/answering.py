"""How a question is put, how answers come in, and how they are opened."""

from abc import abstractmethod
from typing import ClassVar

from appliance.decks.card import Part
from appliance.games.action import BOX, Actor, Button, Move
from appliance.games.game import Play, S
from appliance.games.questions.about import READ_ALOUD
from appliance.games.questions.answer import Answer, Mark
from appliance.games.questions.state import QuestionState
from appliance.speech import cards
from appliance.speech.line import joined, line

# What was on a screen at the buzzer takes a moment to cross the Wi-Fi.
GRACE_SECONDS = 0.7
# An answer of each kind, and an attempt at it. The judge compiles each pattern on its first use.
WARM_UP_ANSWERS = (
    ("Ada Lovelace (not Byron)", "I think Lovlace"),
    ("1843", "the eighties"),
    ("7:30 pm", "half past six"),
    ("6 feet", "2m"),
)


def warm_up_judge() -> None:
    """Load the judge now, so that the first typed answer does not wait for it. From any thread."""
    for answer, typed in WARM_UP_ANSWERS:
        _verdict(Part("Who or what was it, and in which year?", answer), typed)


def _verdict(part: Part, text: str, language: str = "") -> Mark:
    # Imported late, because its libraries and word lists would slow the service's start.
    from appliance.games.people.judge import judge

    return judge(part.question, part.answers, text, part.wrong, language)


class Answering(QuestionState[S], kw_only=True):
    """Takes a question from its being read to its reveal."""

    calls_time: ClassVar = True

    @abstractmethod
    def finish_question(self, play: Play) -> None:
        """Every mark is settled: score them, and go on."""

    # Putting the question.

    def read_out(self, words: str, play: Play) -> None:
        """For those without a phone, or for a table that has asked to hear the questions."""
        is_wanted = self.variants.value_of(READ_ALOUD) == "always"
        if words and (is_wanted or not self.all_have_phones):
            play.say(words)

    def announce_question(self, play: Play) -> None:
        card = self.question.card
        assert card is not None
        if card.writer and self.question.writers:
            self.read_out(line("question.writer", name=card.writer), play)
        self.read_out(self.recap(), play)

    def show_choices(self, play: Play) -> None:
        """Once every bet is in. Where a side picks on the box, its action reads them out."""
        question = self.question
        assert question.card is not None
        assert question.choices is not None
        question.are_choices_shown = True
        if self.next_pick():
            return
        for part, texts in enumerate(question.choices.on_phones):
            which = line("question.part", part=part + 1) if question.parts > 1 else ""
            self.read_out(joined(which, cards.choices(question.card, texts)), play)

    def recap(self) -> str:
        card = self.question.card
        if card is None:
            return ""
        if self.phase == "answer" and (pick := self.next_pick()):
            return cards.question(card, pick.part)
        return cards.recap(card, with_answers=self.phase == "reveal")

    # Answers coming in.

    def has_answers(self) -> bool:
        return any(each.is_in or any(each.texts) for each in self.question.answers.values())

    def take_typing(self, side: int, move: Move, play: Play) -> None:
        answer = self.question.answers[side]
        before = answer.texts
        if move.action == "take_back":
            answer.take_back()
        else:
            answer.type(move, play.now)
        if answer.texts != before:
            answer.proposed = self.proposed_marks(answer.texts)

    def take_pick(self, text: str, play: Play) -> None:
        pick = self.next_pick()
        assert pick is not None
        answer = self.question.answers[pick.side]
        answer.texts[pick.part] = text
        answer.proposed = self.proposed_marks(answer.texts)
        answer.picks += 1
        answer.is_in = answer.picks == self.question.parts
        following = self.next_pick()
        if following or self.awaited():
            play.sound("tick")
        if following and following.part != pick.part:
            play.say(self.recap())

    def take_paper(self, actor: Actor) -> None:
        """On the box, one press speaks for everyone who writes on paper."""
        for side in self.question.unanswered():
            if side == actor or (actor == BOX and not self.sides[side].has_phone):
                answer = self.question.answers[side]
                answer.is_in = answer.on_paper = True

    def take_late_answer(self, answer: Answer, texts: list[str]) -> None:
        """An empty text leaves that part, and its mark, as it is."""
        marks = self.proposed_marks(texts)
        for part, text in enumerate(texts):
            if text.strip():
                answer.texts[part], answer.marks[part] = text.strip(), marks[part]
        answer.timed_out = False
        self.question.earlier_marks = []

    def proposed_marks(self, texts: list[str]) -> list[Mark]:
        assert self.question.card is not None
        parts = zip(self.question.card.parts, texts, strict=True)
        if self.question.choices:
            return ["right" if text.strip() == part.answer else "wrong" for part, text in parts]
        return [_verdict(part, text, self.question.card.language) for part, text in parts]

    # Time running out.

    def move_under_tune(self, button: Button) -> Move | None:
        return Move(BOX, "paper") if button == "star" else None

    def close_answer(self, side: int) -> None:
        """Stop waiting for this side. What it has typed or picked counts."""
        answer = self.question.answers[side]
        answer.is_in = answer.timed_out = True
        answer.on_paper = not self.sides[side].has_phone and self.question.choices is None

    def close_answers_after_grace(self, play: Play) -> None:
        for side in self.question.unanswered():
            if self.sides[side].has_phone:
                self.question.closes_at = play.now + GRACE_SECONDS
            else:
                self.close_answer(side)

    def wake_at(self) -> float | None:
        closes_at = self.question.closes_at
        return super().wake_at() if closes_at is None else closes_at

    def wake(self, play: Play) -> None:
        if self.question.closes_at is None:
            super().wake(play)
            return
        self.question.closes_at = None
        for side in self.question.unanswered():
            self.close_answer(side)
        self.reveal_when_all_are_in(play)

    # The reveal.

    def reveal_when_all_are_in(self, play: Play) -> None:
        """If anyone picked on the box, the game then goes on with no further press."""
        if self.phase != "answer" or self.awaited():
            return
        self.reveal(play)
        if self.question.was_picked_on_box:
            self.finish_question(play)

    def reveal(self, play: Play) -> None:
        """A game extends it to move into its `reveal` phase."""
        question = self.question
        assert question.card is not None
        self.window = question.closes_at = None
        for answer in question.answers.values():
            if answer.on_paper:
                answer.marks = ["unsure"] * question.parts
            else:
                answer.marks = list(answer.proposed)
        self._sound_marks(play)
        if question.was_picked_on_box and len(question.answers) == 1:
            [answer] = question.answers.values()
            play.say(cards.verdict(question.card, answer.parts_right))
        elif question.was_picked_on_box:
            play.say(cards.answers(question.card, "card.right_choice"))
        else:
            play.say(cards.answers(question.card))
        self.announce_marks(play)

    def announce_marks(self, play: Play) -> None:
        """Say who was right and who was wrong, as far as the box can tell."""
        right, wrong = self.question.marked()
        if right:
            self.narrate(line("question.got_it", names=self.names_of(right)), play)
        if wrong:
            self.narrate(line("question.missed", names=self.names_of(wrong)), play)

    def _sound_marks(self, play: Play) -> None:
        right, wrong = self.question.marked()
        if self.fanfare_ends_at is not None:
            return
        if any(self.question.answers[side].parts_right > 1 for side in right):
            play.sound("double")
        elif right or wrong:
            play.sound("right" if right else "wrong")
