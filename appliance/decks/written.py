"""The cards that guests write on their phones. They are an own deck like any other.

A card's `origin` is its writer's id and its own. Nothing here shows a writer another's card, or
lets one tell that it exists: two guests who write the same card each have their own.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from appliance.decks import library
from appliance.decks.card import ANY_CATEGORY, BACKS, Card, HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.columns import GameName
from appliance.decks.limits import LONGEST_ANSWER, LONGEST_LIST, LONGEST_QUESTION, LONGEST_TAG, Size
from appliance.decks.stored import WRITTEN_DECK, deck_files
from appliance.errors import StarboxError
from appliance.text import one_line

MOST_BY_ONE_WRITER = 200  # for each game


class Wording(Struct, frozen=True):
    """What a guest types. A Hollywood prompt has no answer and no heading."""

    question: str
    answer: str = ""
    others: tuple[str, ...] = ()  # other right answers, or a prompt's examples
    heading: str = ""
    wrong: tuple[str, ...] = ()  # choices to offer beside the answer


class WrittenCard(Wording, frozen=True, kw_only=True):
    """A card as its writer sees it."""

    game: GameName
    id: str


@dataclass(frozen=True)
class CardWriter:
    """One guest's cards in one folder of decks. Changes are on the disk when they return."""

    folder: Path
    id: str
    name: str
    other_decks: Sequence[Size] = ()  # which share the box's limit

    def cards(self) -> list[WrittenCard]:
        stored = chain(*deck_files(self.folder, WRITTEN_DECK))
        return [_as_written(card) for card in stored if self._wrote(card)]

    def has(self, game: GameName, card_id: str, typed: Wording) -> bool:
        """Is the card with this id just what saving this wording would make it?"""
        wording = asdict(_checked(game, typed))
        return WrittenCard(**wording, game=game, id=card_id) in self.cards()

    def save(self, game: GameName, card_id: str, typed: Wording) -> None:
        """Adds the card, or changes the one with this id. So saving twice makes one card."""
        wording, origin = _checked(game, typed), self._origin(card_id)

        def with_card(cards: list[Card]) -> list[Card]:
            others = [each for each in cards if each.origin != origin]
            card = self._card(game, wording, origin, others)
            own = [each for each in others if self._wrote(each)]
            if any(each.key.casefold() == card.key.casefold() for each in own):
                raise StarboxError("You have written that card already.")
            if len(own) >= MOST_BY_ONE_WRITER:
                raise StarboxError(f"You have written {len(own)} of these. Delete one first.")
            return [*others, card]

        library.change_cards(self.folder, WRITTEN_DECK, game, with_card, self.other_decks)

    def delete(self, game: GameName, card_id: str) -> None:
        origin = self._origin(card_id)

        def without_card(cards: list[Card]) -> list[Card]:
            return [each for each in cards if each.origin != origin]

        library.change_cards(self.folder, WRITTEN_DECK, game, without_card, self.other_decks)

    def _origin(self, card_id: str) -> str:
        return f"{self.id} {card_id}"

    def _wrote(self, card: Card) -> bool:
        return card.origin.startswith(self._origin(""))

    def _card(self, game: GameName, wording: Wording, origin: str, deck: Sequence[Card]) -> Card:
        if game == "people":
            parts = (Part(wording.question, wording.answer, wording.others, wrong=wording.wrong),)
            return PeopleCard(
                ANY_CATEGORY, parts, heading=wording.heading, writer=self.name, origin=origin
            )
        backs = [card.back for card in deck if isinstance(card, HollywoodCard)]
        prompts = (Prompt(wording.question, wording.others),)
        rarest_back = min(BACKS, key=backs.count)
        return HollywoodCard("single", rarest_back, prompts, writer=self.name, origin=origin)


def _as_written(card: Card) -> WrittenCard:
    card_id = card.origin.partition(" ")[2]
    if isinstance(card, PeopleCard):
        part = card.parts[0]
        texts = (part.question, part.answer, part.accept, card.heading, part.wrong)
        return WrittenCard(*texts, game="people", id=card_id)
    prompt = card.prompts[0]
    return WrittenCard(prompt.question, others=prompt.examples, game="hollywood", id=card_id)


def _checked(game: GameName, typed: Wording) -> Wording:
    """Within the reader's limits, so that an export imports again."""
    question = _line(typed.question, "question", LONGEST_QUESTION)
    if not question:
        raise StarboxError("The card needs a question.")
    others = _listed(typed.others, "answer")
    if game == "hollywood":
        return Wording(question, others=others)
    answer = _line(typed.answer, "answer", LONGEST_ANSWER)
    if not answer:
        raise StarboxError("The card needs an answer.")
    wrong = _listed(typed.wrong, "wrong choice")
    right = {each.casefold() for each in (answer, *others)}
    for choice in wrong:
        if choice.casefold() in right:
            raise StarboxError(f"“{choice}” is both right and wrong.")
    return Wording(question, answer, others, _line(typed.heading, "subject", LONGEST_TAG), wrong)


def _listed(typed: Iterable[str], what: str) -> tuple[str, ...]:
    """Each text once, and none that is empty."""
    texts: dict[str, str] = {}
    for each in typed:
        if text := _line(each, what, LONGEST_ANSWER):
            texts.setdefault(text.casefold(), text)
    if len(texts) >= LONGEST_LIST:
        raise StarboxError(f"A card may list {LONGEST_LIST - 1} {what}s at most.")
    return tuple(texts.values())


def _line(typed: str, what: str, longest: int) -> str:
    text = one_line(typed)
    if len(text) > longest:
        raise StarboxError(f"The {what} is over {longest} characters.")
    return text
