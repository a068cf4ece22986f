"""What may be done now, as the rules offer it to a phone, the box or a bot."""

from collections.abc import Iterable
from functools import lru_cache
from types import NoneType
from typing import Any, Final, Literal

from msgspec import Struct, json

from appliance.speech.line import line

BOX: Final = "box"
Actor = int | Literal["box"]  # a side, by its index, or the box in the middle of the table
Button = Literal["star", "left", "right", "back"]
LONGEST_TEXT = 200
DRAFT = "draft"  # in this action a text may be None, which leaves that part as it is

# How much care the box takes that a press was meant for this action:
#   light     only a double press is ignored
#   question  it is always asked aloud, and a press counts once it has been heard
#   verdict   the same, and Back then takes it back by the game's undo
Weight = Literal["light", "question", "verdict"]


class Refused(Exception):
    """A command that changes nothing. The message is a sentence for the player."""

    @property
    def words(self) -> str:
        """The message, still as a line if it was one."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class Option(Struct, frozen=True, omit_defaults=True):
    """One value that an action may take."""

    value: Any
    label: str
    chosen: bool = False  # a setting's present value; on the box, the usual choice
    lands: int | None = None  # the space that a bet would reach
    button: Button | None = None  # on the box, this button takes it at one press
    group: str = ""  # whom it is for, where one action serves several players
    note: str = ""  # a warning to give before it is taken


class Action(Struct, frozen=True, omit_defaults=True, rename={"name": "action"}):
    """Something that may be done. A screen shows its `label`; the box asks its `prompt`.

    With the input `buttons`, each option has its own `button` on the box, and none is stepped to.
    """

    name: str
    label: str
    input: Literal["tap", "choice", "number", "toggles", "texts", "buttons"]
    options: list[Option]
    parts: int = 0  # how many texts it takes
    choices: list[list[str]] | None = None  # if each of those texts must be from a list, or empty
    side: int | None = None  # the side without a phone that the box acts for
    aside: bool = False  # seldom wanted, so it belongs in a menu
    prompt: str = ""  # without one, the box says the label
    lesson: str = ""  # how the buttons answer the prompt, said the first few times
    weight: Weight = "light"
    confirm: str = ""  # a question to ask before it is done
    about: str = ""  # what it would act on; while that stays the same, a late tap is still good
    waits: bool = False  # withheld while a request for another of the game's actions is open

    def check(self, value: Any) -> None:
        """Raises `Refused` unless the action takes this value."""
        if self.input == "texts":
            self._check_texts(value)
        elif self.input == "tap":
            if value is not None:
                raise Refused(line("refused.takes_no_value", action=self.name))
        elif self.option(value) is None:
            raise Refused(line("refused.not_a_choice"))

    def option(self, value: Any) -> Option | None:
        return next((option for option in self.options if same(option.value, value)), None)

    def _check_texts(self, value: Any) -> None:
        kinds = (str, NoneType) if self.name == DRAFT else str
        is_texts = isinstance(value, list) and all(isinstance(text, kinds) for text in value)
        if not is_texts or len(value) != self.parts:
            raise Refused(line("refused.wrong_parts", parts=self.parts))
        if self.choices:
            parts = zip(value, self.choices, strict=True)
            if any(text and text not in offered for text, offered in parts):
                raise Refused(line("refused.not_a_choice"))
        elif any(len(text or "") > LONGEST_TEXT for text in value):
            raise Refused(line("refused.long_answer", most=LONGEST_TEXT))


class Move(Struct, frozen=True):
    """An offered action, taken."""

    actor: Actor
    action: str
    value: Any = None
    by: str = ""  # the name of the seat that made it; empty for the box
    sequence: int = 0  # rises with each draft from one phone, which may arrive out of order
    age_ms: int = 0  # how long before it was sent a draft was typed


def tap(name: str, label: str, **more: Any) -> Action:
    """An action that takes no value. `more` sets any other field of `Action`."""
    return Action(name, label, "tap", [], **more)


def choice(name: str, label: str, options: Iterable[Option], **more: Any) -> Action:
    """An action that takes the value of one option. `more` sets any other field of `Action`."""
    return Action(name, label, "choice", list(options), **more)


def yes_or_no(name: str, prompt: str, yes: Any, no: Any, **more: Any) -> Action:
    """A question for the box: the star says yes, and left says no."""
    options = [Option(yes, line("yes")), Option(no, line("no"), button="left")]
    return choice(name, prompt, options, prompt=prompt, lesson=line("lesson.yes_or_no"), **more)


def named_options(label: str, names: Iterable[str]) -> list[Option]:
    """One for each name. `label` is the id of a line that takes a `name`."""
    return [_named_option(label, name) for name in names]


@lru_cache(maxsize=256)  # every seat's view lists much the same names, move after move
def _named_option(label: str, name: str) -> Option:
    return Option(name, line(label, name=name))


def same(one: Any, other: Any) -> bool:
    """Equal in type too: to Python 1, 1.0 and True are all equal."""
    if one != other:
        return False
    return json.encode(one, order="sorted") == json.encode(other, order="sorted")
