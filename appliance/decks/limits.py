"""How large a card, a file and all the own decks may be.

A Zero 2 W has 512 MB, in which an import must hold its cards beside the running box.
"""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from appliance.decks.card import Card, PeopleCard
from appliance.errors import StarboxError

LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_TAG, LONGEST_LIST = 500, 200, 60, 50
LARGEST_FILE = 20 * 2**20
MOST_CARDS = 100_000
MOST_MEMORY = 40 * 2**20
BYTES_PER_CARD = 100
BYTES_PER_QUESTION = 100
BYTES_PER_TEXT = 16  # its place in a list, and the allocator's rounding


@dataclass
class Size:
    """A number of cards, and the bytes that they take in an import."""

    cards: int = 0
    memory: int = 0

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Size":
        size = cls()
        for card in cards:
            size.add(card)
        return size

    def add(self, card: Card) -> None:
        self.cards += 1
        self.memory += memory_of(card)


def refuse_if_over(others: Sequence[Size], before: Size, after: Size) -> None:
    """A box that is over the limit already may still mend a deck, as long as it does not grow."""
    advice = "Nothing was added. Remove a deck, or import fewer cards."
    total = sum(size.cards for size in others) + after.cards
    if total > MOST_CARDS and after.cards > before.cards:
        raise StarboxError(
            f"That would make {total:,} own cards, and the box holds {MOST_CARDS:,}. {advice}"
        )
    other_memory = sum(size.memory for size in others)
    was_over = other_memory + before.memory > MOST_MEMORY
    is_only_mended = was_over and after.cards <= before.cards
    if other_memory + after.memory > MOST_MEMORY and not is_only_mended:
        raise StarboxError(
            f"Own cards may take {MOST_MEMORY // 2**20} MB of the box's memory in all, "
            f"and these are too long for that. {advice}"
        )


def memory_of(card: Card) -> int:
    """About how many bytes the card takes in an import. Short texts and emoji cost the most."""
    texts = [card.say, card.writer]
    if isinstance(card, PeopleCard):
        questions = len(card.parts)
        texts.append(card.heading)
        for part in card.parts:
            texts += (part.question, *part.answers, *part.wrong)
    else:
        questions = len(card.prompts)
        for prompt in card.prompts:
            texts += (prompt.question, *prompt.examples)
    text_bytes = sum(sys.getsizeof(text) + BYTES_PER_TEXT for text in texts if text)
    return BYTES_PER_CARD + questions * BYTES_PER_QUESTION + text_bytes
