"""Which cards the table wants, and which suit each player."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Audience = Literal["everyone", "children", "film-lovers", "anything", "family", "mixed"]
LevelName = Literal["any", "easy", "child"]
LEVELS: tuple[LevelName, ...] = ("child", "easy", "any")  # the gentlest first


class Selection(Struct, frozen=True):
    """Which cards are in play, named by what is left out so that a new deck joins in."""

    decks_off: frozenset[str] = frozenset()
    eras_off: frozenset[str] = frozenset()
    difficulties_off: frozenset[str] = frozenset()
    audience: Audience = "everyone"  # picks the shipped decks of Hollywood cards
    has_world: bool = True  # the `world` questions are dealt with those of `starbox`


class Level(Struct, frozen=True):
    """One player's own choice, which goes before the table's."""

    name: LevelName = "any"
    decades: frozenset[str] = frozenset()  # with none, the table's


class DeckSize(Struct, frozen=True):
    """What the lobby knows of a deck that can be switched on and off."""

    name: str
    cards: dict[str, int]  # by kind of card
    is_own: bool
    writers: dict[str, int] = {}  # how many of its cards each writer wrote
    writer_names: dict[str, str] = {}  # as their cards are signed, by id


def for_decks(selection: Selection, decks: Sequence[DeckSize]) -> Selection:
    """The selection, without what it says of decks that are gone."""
    names = {deck.name for deck in decks}
    off = selection.decks_off & names
    own = {deck.name for deck in decks if deck.is_own}
    if own <= off:  # no own deck is left in play, so the shipped one comes back
        off &= own
    return replace(selection, decks_off=off)
