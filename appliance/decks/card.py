"""The card types. The rules import this module and nothing else of ours."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

CATEGORIES = ("SONG", "TUBE", "SCREEN", "PAGES", "JOCKS", "CHATTER")
ANY_CATEGORY = "CHATTER"  # for a card that fits none of the others
ERAS = tuple(f"{decade}s" for decade in range(1950, 2030, 10))
DIFFICULTIES = ("easy", "medium", "hard")
BACKS = (1, 2, 3, 4)

Kind = Literal["single", "double", "speed"]
Rule = Literal["alphabet", "actor", "word", "initial"]


class Part(Struct, frozen=True, gc=False, omit_defaults=True):
    """A question, its answer, other answers that count, and the wrong choices to offer with it."""

    question: str
    answer: str
    accept: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.answer, *self.accept)


class PeopleCard(Struct, frozen=True, gc=False, omit_defaults=True):
    """One question, or two for "double your move". An empty tag passes every filter."""

    category: str
    parts: tuple[Part, ...]
    era: str = ""
    difficulty: str = ""
    heading: str = ""  # an own card's round, or its subject where that is none of the six
    say: str = ""  # for the voice: the answer respelt, or pairs such as "Siobhan=shiv awn|…"
    writer: str = ""  # the guest who wrote it on a phone
    origin: str = ""  # marks it as that guest's to change; never shown or exported
    language: str = ""  # a code such as "es", or nothing for English

    @property
    def key(self) -> str:
        """What makes it the same card, in any deck and any release."""
        return "\n".join(f"{part.question}\n{part.answer}" for part in self.parts)


class Prompt(Struct, frozen=True, gc=False):
    """Something to name, with examples and the notes that apply to it."""

    question: str
    examples: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()


class HollywoodCard(Struct, frozen=True, gc=False, omit_defaults=True):
    """One prompt for a Single, and two for a Double or a Speed Round."""

    kind: Kind
    back: int
    prompts: tuple[Prompt, ...]
    say: str = ""  # for the voice: pairs such as "Siobhan=shiv awn|…"
    writer: str = ""  # the guest who wrote it on a phone
    origin: str = ""  # marks it as that guest's to change; never shown or exported
    language: str = ""  # a code such as "es", or nothing for English

    @property
    def key(self) -> str:
        """What makes it the same card, in any deck and any release."""
        return "\n".join(prompt.question for prompt in self.prompts)


Card = PeopleCard | HollywoodCard


class Deck(Struct, frozen=True):
    """A named set of cards for both games."""

    name: str
    people: Sequence[PeopleCard] = ()
    hollywood: Sequence[HollywoodCard] = ()
    shipped: bool = False  # an own deck may have the name of one that was shipped later
    former_keys: dict[str, str] = {}  # by the key of each card whose wording has been mended
