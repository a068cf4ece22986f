"""The decks on this box: those that ship with it, and a family's own in the state folder.

An own deck is NAME.people.jsonl and NAME.hollywood.jsonl. Only `load_decks` holds all their cards
at once, so that a command fits in memory beside the running box.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import cast

from appliance.decks import index
from appliance.decks.card import Card, Deck, HollywoodCard, PeopleCard
from appliance.decks.columns import GAMES, GameName
from appliance.decks.limits import Size, refuse_if_over
from appliance.decks.merging import Added, Merge
from appliance.decks.shipped import LONG_NAMES, SHIPPED, shipped_decks
from appliance.decks.stored import DeckFile, deck_files, is_playable
from appliance.decks.summary import writers_of
from appliance.errors import StarboxError
from appliance.paths import held

LONGEST_NAME = 40
DECK_FILE = re.compile(r"(\w[\w -]*)\.(people|hollywood)\.jsonl")


def load_decks(folder: Path) -> tuple[list[Deck], str | None]:
    """The shipped decks, then the good cards of each own deck; and what was lost, if anything.

    This is for a command. The service has a `DeckLoader`.
    """
    decks, faults = list(shipped_decks()), []
    for name in own_names(folder):
        files = deck_files(folder, name)
        deck = _read_deck(*files)
        faults += [file.fault for file in files if file.fault]
        if deck.people or deck.hollywood:
            decks.append(deck)
    return decks, " ".join(faults) or None


def own_names(folder: Path) -> list[str]:
    """With any whose files have been deleted, so that the loss is reported."""
    files = index.names(folder) | {path.name for path in folder.glob("*.jsonl")}
    matches = map(DECK_FILE.fullmatch, files)
    return sorted({match[1] for match in matches if match})


def own_files(folder: Path) -> list[DeckFile]:
    """Both files of every own deck."""
    return [file for name in own_names(folder) for file in deck_files(folder, name)]


def plain_name(typed: str) -> str:
    """Safe as a file name, and the same however it is capitalised."""
    return " ".join(re.findall(r"\w[\w-]*", typed.lower().replace("'", "")))[:LONGEST_NAME].strip()


def deck_name(wanted: str) -> str:
    """The `plain_name`. Raises StarboxError if an own deck cannot have it."""
    name = plain_name(wanted)
    if not name or name == SHIPPED:
        raise StarboxError(f"A deck cannot be called {wanted!r}. Give it another with --name.")
    return name


def add_cards(
    folder: Path,
    name: str,
    game: GameName,
    cards: Sequence[Card],
    *,
    replaces: bool = False,
    check: Callable[[Added], None] = lambda added: None,
) -> Added:
    """Stores the cards in a deck, whatever other decks hold: the dealer avoids the repeats.

    See `Merge` for what `replaces` means. `check` may raise, and then nothing is stored. Writers
    take turns.
    """
    if name in LONG_NAMES.values() and name not in own_names(folder):
        raise StarboxError(f"A shipped deck is called {name!r}. Give yours another with --name.")
    if not all(map(is_playable, cards)):
        raise StarboxError("A card cannot be played: it lacks a question, an answer or a category.")
    with _locked(folder):
        file = DeckFile(folder, name, game)
        merge = Merge(file, cards, replaces=replaces)
        added = merge.added
        check(added)
        if added.new or added.changed or merge.reorders or file.fault:
            total = _checked_size(file, merge).cards
            if file.is_spoilt:
                added.damaged_copy = str(file.keep_damaged_copy())
            file.write(merge, total)
        return added


def try_cards(folder: Path, name: str, game: GameName, cards: Sequence[Card]) -> Added:
    """What `add_cards` would do, or its refusal. It changes nothing."""
    file = DeckFile(folder, name, game)
    merge = Merge(file, cards, replaces=False)
    # Of the two ways to add them, replacing takes the less room, and may fit where this does not.
    if not merge.added.clashes:
        _checked_size(file, merge)
    return merge.added


def accept_loss(folder: Path, name: str) -> None:
    """Stores a damaged deck's good cards as the whole deck, which clears its fault."""
    name = own_name(folder, name)
    for game in GAMES:
        add_cards(folder, name, game, [])


def change_cards(
    folder: Path,
    name: str,
    game: GameName,
    change: Callable[[list[Card]], list[Card]],
    other_decks: Sequence[Size],
) -> None:
    """Stores what `change` makes of a small deck's cards. Writers take turns.

    It is told the sizes of the `other_decks`, as the service cannot stop to read them.
    """
    with _locked(folder):
        file = DeckFile(folder, name, game)
        old = list(file)
        new = change(old)
        if new == old:
            return
        other_game = [Size.of(each) for each in deck_files(folder, name) if each.game != game]
        refuse_if_over([*other_decks, *other_game], Size.of(old), Size.of(new))
        if file.is_spoilt:
            file.keep_damaged_copy()
        file.write(new, len(new), lost=file.lost)


def own_name(folder: Path, wanted: str) -> str:
    """The name of the own deck that is meant. Raises StarboxError if there is none."""
    names = own_names(folder)
    if wanted.lower() in {SHIPPED, *LONG_NAMES, *LONG_NAMES.values()} - set(names):
        raise StarboxError("A shipped deck cannot be removed. Leave it out in the lobby.")
    if deck_name(wanted) not in names:
        listed = ", ".join(names) or "none"
        raise StarboxError(f"No deck is called {wanted!r}. Own decks: {listed}.")
    return deck_name(wanted)


def language_of(folder: Path, name: str) -> str:
    """The language that all of an own deck's cards share. Otherwise "", as for English."""
    cards = chain(*deck_files(folder, name))
    first = next(cards, None)
    if first and first.language and all(card.language == first.language for card in cards):
        return first.language
    return ""


def writers_in(folder: Path, name: str) -> dict[str, int]:
    """How many of an own deck's cards each writer wrote."""
    return writers_of(chain(*deck_files(folder, own_name(folder, name))))


def remove_deck(folder: Path, name: str) -> None:
    """Removes an own deck, even one that has a shipped deck's name."""
    name = own_name(folder, name)
    with _locked(folder):
        for file in deck_files(folder, name):
            file.remove()


def _read_deck(people: DeckFile, hollywood: DeckFile) -> Deck:
    return Deck(
        people.name,
        cast(tuple[PeopleCard, ...], tuple(people)),
        cast(tuple[HollywoodCard, ...], tuple(hollywood)),
    )


def _checked_size(file: DeckFile, merge: Merge) -> Size:
    others = [each for each in own_files(file.path.parent) if each.path != file.path]
    size = Size.of(merge)
    refuse_if_over([Size.of(each) for each in others], Size.of(file), size)
    return size


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Waits for any other writer, in this process or another."""
    folder.mkdir(parents=True, exist_ok=True)
    with held(folder):
        yield
