"""One file of an own deck: a JSON card on each line.

Each line ends with a "crc" of what comes before it, and the first line says how many "cards" there
should be. A line with neither field is taken as it is.
"""

import errno
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.decks import index
from appliance.decks.card import (
    BACKS,
    CATEGORIES,
    DIFFICULTIES,
    ERAS,
    Card,
    HollywoodCard,
    PeopleCard,
)
from appliance.decks.columns import GAMES, GameName
from appliance.paths import name_for_damaged, sync_folder, write_whole

DECODERS: dict[GameName, msgspec.json.Decoder[Card]] = {
    "people": msgspec.json.Decoder(PeopleCard),
    "hollywood": msgspec.json.Decoder(HollywoodCard),
}
WRITTEN_DECK = "party"  # holds what guests write on their phones
CRC_FIELD = b',"crc":'
COUNT_FIELD = re.compile(rb',"cards":(\d{1,9}),')
CARD_START = re.compile(rb'(?=\{"(?:category|kind)":)')


class Stamp(NamedTuple):
    """What differs once a file has been written, deleted or given up for lost."""

    size: int = 0
    inode: int = 0
    modified_ns: int = 0
    changed_ns: int = 0
    is_missed: bool = False  # it is not there, and should be


class DeckFile:
    """The good cards of one file, read as they are wanted."""

    def __init__(self, folder: Path, name: str, game: GameName) -> None:
        self.name = name
        self.game = game
        self.path = folder / f"{name}.{game}.jsonl"
        # These are known once the cards have been read.
        self.fault: str | None = None
        self.lost = 0
        self.is_spoilt = False  # it holds something that could not be read as cards
        self.is_unreadable = False  # which may pass, though the file does not change

    def __iter__(self) -> Iterator[Card]:
        try:
            yield from self._read()
        except FileNotFoundError:
            self._note_if_deleted()
        except OSError as error:
            self.fault = f"Cannot read the deck {self.path}: {error.strerror}."
            self.lost, self.is_spoilt, self.is_unreadable = 1, True, True

    def check(self) -> str | None:
        """Reads the file through for its fault, and keeps none of the cards."""
        for _ in self:
            pass
        return self.fault

    def stamp(self) -> Stamp:
        """Take it before reading the cards, so that a change meanwhile is not missed."""
        try:
            status = self.path.stat()
        except OSError:
            return Stamp(is_missed=self._is_listed())
        return Stamp(status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns)

    def write(self, cards: Iterable[Card], total: int, lost: int = 0) -> None:
        """Replace the file, whole or not at all, with these `total` cards.

        Any that were `lost` go on being reported.
        """
        if total or lost:
            write_whole(self.path, _lines(cards, total, lost))
            index.add(self.path.parent, [self.path.name])
        else:
            self.remove()

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        sync_folder(self.path.parent)
        index.discard(self.path.parent, self.path.name)

    def keep_damaged_copy(self) -> Path:
        """Gives the file a second name, which takes no room and needs no reading."""
        copy = name_for_damaged(self.path)
        copy.hardlink_to(self.path)
        return copy

    def _read(self) -> Iterator[Card]:
        written, good, bad_lines = 0, 0, 0
        with self.path.open("rb") as file:
            for line in file:
                if card := self._card(line):
                    if good == 0 and (stated := COUNT_FIELD.search(line)):
                        written = int(stated[1])
                    cards = [card]
                else:
                    bad_lines += 1
                    cards = self._salvage(line)
                good += len(cards)
                yield from cards
        if bad_lines or good < written or good == 0:
            self._note_damage(written, good, bad_lines)

    def _note_damage(self, written: int, good: int, bad_lines: int) -> None:
        self.is_spoilt = bad_lines > 0
        if written >= good > 0:
            self.lost = written - good
            lost = f"{self.lost:,}"
        else:
            self.lost = bad_lines or 1
            lost = f"at least {self.lost:,}"
        self.fault = (
            f"The deck {self.path} is damaged. Cards lost: {lost}. Cards kept: {good:,}. "
            f"{self._advice()}"
        )

    def _is_listed(self) -> bool:
        return self.path.name in index.names(self.path.parent)

    def _note_if_deleted(self) -> None:
        if self._is_listed() and not self.path.exists():  # it may have been written just now
            self.fault = f"The deck {self.path} is missing, with all its cards. {self._advice()}"
            self.lost = 1

    def _advice(self) -> str:
        if self.name == WRITTEN_DECK:
            return "Its writers can see which of theirs are gone, and write them again."
        return "Import it again to mend it."

    def _salvage(self, line: bytes) -> list[Card]:
        """Damage to a line break joins a whole card to its neighbour."""
        pieces = (piece[: piece.rfind(b"}") + 1] for piece in CARD_START.split(line))
        return [card for piece in pieces if (card := self._card(piece))]

    def _card(self, line: bytes) -> Card | None:
        fields, has_crc, crc = line.rstrip().rpartition(CRC_FIELD)
        if has_crc and crc != _crc(fields):
            return None
        try:
            card = DECODERS[self.game].decode(line)
        except (ValueError, RecursionError, msgspec.DecodeError):
            return None
        return card if is_playable(card) else None


def deck_files(folder: Path, name: str) -> list[DeckFile]:
    """An own deck's People file and Hollywood file. Either may be missing."""
    return [DeckFile(folder, name, game) for game in GAMES]


def is_playable(card: Card) -> bool:
    """Whether the card has all that its game needs."""
    if isinstance(card, PeopleCard):
        return (
            card.category in CATEGORIES
            and (not card.era or card.era in ERAS)
            and (not card.difficulty or card.difficulty in DIFFICULTIES)
            and len(card.parts) in (1, 2)
            and all(part.question.strip() and part.answer.strip() for part in card.parts)
        )
    prompts_needed = 1 if card.kind == "single" else 2
    return (
        card.back in BACKS
        and len(card.prompts) == prompts_needed
        and all(prompt.question.strip() for prompt in card.prompts)
    )


def _lines(cards: Iterable[Card], total: int, lost: int) -> Iterator[bytes]:
    written = 0
    for card in cards:
        fields = msgspec.json.encode(card).removesuffix(b"}")
        if written == 0:
            fields += b',"cards":%d' % (total + lost)
        yield fields + CRC_FIELD + _crc(fields) + b"\n"
        written += 1
    if written != total:  # they come from the old file, which must then stay
        raise OSError(errno.EIO, "The deck could not be read a second time")


def _crc(fields: bytes) -> bytes:
    return b'"%08x"}' % zlib.crc32(fields)
