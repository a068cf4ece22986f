"""Cards in brief: one on a line, and who wrote a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from appliance.decks.card import Card, Part, PeopleCard


class CardSummary(Struct, frozen=True):
    """Enough to take a card out of play, and to tell its owner which it was."""

    key: str
    game: str
    text: str


def summary_of(card: Card) -> CardSummary:
    if isinstance(card, PeopleCard):
        texts = [f"{part.question} ({part.answer})" for part in card.parts]
        return CardSummary(card.key, "people", " / ".join(texts))
    return CardSummary(card.key, "hollywood", " / ".join(each.question for each in card.prompts))


def as_played(card: Card) -> str:
    """The card on one line, with its answers."""
    if isinstance(card, PeopleCard):
        parts = map(_part_as_played, card.parts)
        return f"{card.heading or card.category}: {' / '.join(parts)}"
    return f"{card.kind.capitalize()}: {' / '.join(prompt.question for prompt in card.prompts)}"


def first_question(card: Card) -> str:
    """What the card asks, or its first part does."""
    first = card.parts[0] if isinstance(card, PeopleCard) else card.prompts[0]
    return first.question


def writers_of(cards: Iterable[Card]) -> dict[str, int]:
    """How many of the cards each writer wrote, with whoever wrote most first."""
    return dict(Counter(card.writer for card in cards if card.writer).most_common())


def writer_id(card: Card) -> str:
    """The id of the player who wrote this card on a phone. Empty for any other card."""
    return card.origin.partition(" ")[0]


def writers_by_key(written: Sequence[Card]) -> dict[str, frozenset[str]]:
    """Who wrote each card that guests wrote. One card may have several, whatever its capitals."""
    writers = defaultdict(set)
    for card in written:
        writers[card.key.casefold()].add(writer_id(card))
    return {card.key: frozenset(writers[card.key.casefold()]) for card in written}


def _part_as_played(part: Part) -> str:
    line = f"{part.question} -> {' or '.join(part.answers)}"
    return f"{line} (not {', '.join(part.wrong)})" if part.wrong else line
