"""Cards in brief: one for the list of flagged cards, and who wrote a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from appliance.decks.card import Card, PeopleCard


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


def writers_of(cards: Iterable[Card]) -> dict[str, int]:
    """How many of the cards each writer wrote, with whoever wrote most first."""
    return dict(Counter(card.writer for card in cards if card.writer).most_common())


def writer_id(card: Card) -> str:
    """The id of the player who wrote this card on a phone. Empty for any other card."""
    return card.origin.partition(" ")[0]


def writers_by_key(cards: Iterable[Card]) -> dict[str, frozenset[str]]:
    """Who wrote each card that guests wrote. One card may have several, whatever its capitals."""
    written = [card for card in cards if card.origin]
    writers = defaultdict(set)
    for card in written:
        writers[card.key.casefold()].add(writer_id(card))
    return {card.key: frozenset(writers[card.key.casefold()]) for card in written}
