"""Puts the box's question to the table, and knows from when each button may answer it."""

from collections.abc import Hashable

from appliance.host.menus import Menu
from appliance.host.outputs import Outputs
from appliance.host.speech_queue import Queued
from appliance.speech.line import joined, line

REST_SECONDS = 0.6  # a press this soon after a question comes up was meant for the last one


class QuestionAsker:
    """A press answers only a question that has been put, and a choice that has been said."""

    def __init__(self, outputs: Outputs) -> None:
        self._outputs = outputs
        self._rests_until = 0.0
        self._said: list[Queued] = []  # its lines, which go when it does
        self._prompt: Queued | None = None
        self._choices: dict[str, Queued] = {}  # by button, the line that it waits for
        self._choices_about: Hashable = None

    def heard_at(self, button: str | None = None) -> float:
        """From when this button answers it; or from when every button does."""
        if button in self._choices:
            return max(self._rests_until, self._choices[button].heard_at)
        choices = (each.heard_at for each in self._choices.values())
        return max(self._rests_until, self._outputs.speech.heard_at, *choices)

    @property
    def begins_at(self) -> float:
        """When the box starts to ask it, if it is one that must be heard."""
        return self._prompt.begins_at if self._prompt else 0.0

    @property
    def is_resting(self) -> bool:
        return self._outputs.now < self._rests_until

    @property
    def is_being_said(self) -> bool:
        return any(self._outputs.now < each.ends_at for each in self._said)

    def rest(self) -> None:
        self._rests_until = self._outputs.now + REST_SECONDS

    def withdraw(self) -> None:
        """It is no longer asked, so what is left of it goes unsaid."""
        self._outputs.speech.drop(self._said, self._outputs.now)
        self._said, self._prompt, self._choices, self._choices_about = [], None, {}, None
        self._rests_until = 0.0

    def say(self, words: str, *, point: str = "", even_if_off: bool = False) -> Queued:
        self._said.append(self._outputs.queue_line(words, point=point, even_if_off=even_if_off))
        return self._said[-1]

    def ask(self, menu: Menu, *, in_full: bool, even_if_off: bool) -> None:
        """In place of the last question. Choices that the last one gave are not said again.

        Unless it is asked `in_full`, the buttons are explained only the first few times.
        """
        knows_choices = self._choices_about == self._about(menu) and self._has_given_choices()
        self.withdraw()
        repeats = self._outputs.repeats
        with_lesson = in_full or repeats.is_still_needed(menu.lesson)
        words = joined(menu.prompt, menu.lesson if with_lesson else "")
        if menu.weight == "light":
            self.say(words, even_if_off=even_if_off)
            return
        self._prompt = self.say(words, point=menu.prompt, even_if_off=even_if_off)
        if menu.is_direct:
            self._choices_about = self._about(menu)
            if knows_choices and not in_full:
                self._choices = {str(entry.button): self._prompt for entry in menu.entries}
            else:
                with_buttons = in_full or repeats.is_still_needed("choices")
                self._say_choices(menu, with_buttons=with_buttons)
                if repeats.is_still_needed(line("lesson.repeat"), times=1):
                    self.say(line("lesson.repeat"))

    def repeat_choices(self, menu: Menu) -> None:
        """A choice that has been heard once need not be waited for again."""
        now = self._outputs.now
        heard = {button: each for button, each in self._choices.items() if each.heard_at <= now}
        self.say(menu.prompt, even_if_off=menu.is_unseen)
        self._say_choices(menu, with_buttons=True)
        self._choices |= heard

    def _say_choices(self, menu: Menu, *, with_buttons: bool) -> None:
        is_one_each = len(menu.entries) == 3  # with fewer, their order does not give the buttons
        for entry in menu.entries:
            if with_buttons or not is_one_each:
                words = line(f"choice.{entry.button}", text=entry.label)
            elif entry is menu.entries[-1]:
                words = line("choice.last", text=entry.label)
            else:
                words = line("choice.next", text=entry.label)
            said = self.say(words, point=words, even_if_off=menu.is_unseen)
            self._choices[str(entry.button)] = said

    def _has_given_choices(self) -> bool:
        return all(each.heard_at <= self._outputs.now for each in self._choices.values())

    def _about(self, menu: Menu) -> Hashable:
        game = self._outputs.snapshot.table.game
        return (game.recap() if game else "", *(entry.label for entry in menu.entries))
