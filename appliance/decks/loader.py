"""The decks that a running box holds."""

import logging
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from appliance.decks.card import Deck
from appliance.decks.library import own_names
from appliance.decks.limits import Size
from appliance.decks.packed import PackedDeck, pack_deck
from appliance.decks.piles import SortedDeck, sort_deck
from appliance.decks.shipped import shipped_decks
from appliance.decks.stored import Stamp, deck_files

SMALL_DECK_BYTES = 20_000  # about 100 cards, which cost the service less than starting a child
PACK_PROCESS = "appliance.decks.pack_process"
log = logging.getLogger(__name__)


class DeckLoader:
    """Loads every deck when it is made, which must be before the game loop runs."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self._seed = seed
        self._shipped = [sort_deck(deck, seed) for deck in shipped_decks()]
        self._own: dict[str, PackedDeck] = {}
        self._stamps: dict[str, list[Stamp]] = {}
        self._load(pack_deck)

    @property
    def decks(self) -> list[SortedDeck]:
        """The shipped decks, then each own deck that has a good card."""
        return self._shipped + [each.deck for each in self._own.values() if each.size.cards]

    @property
    def fault(self) -> str | None:
        """What was lost, if anything."""
        return " ".join(fault for each in self._own.values() for fault in each.faults) or None

    def sizes_apart_from(self, name: str) -> list[Size]:
        """The room that each other own deck takes."""
        return [each.size for other, each in self._own.items() if other != name]

    def refresh(self) -> None:
        """Loads the own decks that have changed. A child process reads any that is large."""
        self._load(_pack_beside_the_game)

    def _load(self, pack: Callable[[Path, str, int], PackedDeck]) -> None:
        own, stamps = {}, {}
        for name in own_names(self.folder):
            stamps[name] = [file.stamp() for file in deck_files(self.folder, name)]
            if stamps[name] == self._stamps.get(name) and not self._own[name].has_failed:
                own[name] = self._own[name]
            else:
                own[name] = _best_of(pack(self.folder, name, self._seed), self._own.get(name))
        self._own, self._stamps = own, stamps


def _best_of(new: PackedDeck, former: PackedDeck | None) -> PackedDeck:
    """A deck that fails to load stays as it was, or the table would take it to be removed."""
    if former and new.has_failed and not new.size.cards:
        return new._replace(deck=former.deck, size=former.size)
    return new


def _pack_beside_the_game(folder: Path, name: str, seed: int) -> PackedDeck:
    if sum(file.stamp().size for file in deck_files(folder, name)) <= SMALL_DECK_BYTES:
        return pack_deck(folder, name, seed)
    command = [sys.executable, "-P", "-m", PACK_PROCESS, str(folder), name, str(seed)]
    try:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as child:
            assert child.stdout
            packed: PackedDeck = pickle.load(child.stdout)
            return packed
    except (OSError, EOFError, pickle.UnpicklingError):
        log.exception("Could not load the deck %s", name)
        fault = f"The deck {name} is stored, but its latest cards are not in play. Restart the box."
        return PackedDeck(sort_deck(Deck(name), seed), Size(), [fault], has_failed=True)
