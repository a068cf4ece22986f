"""The card box: each phone lists, saves and deletes its own cards."""

from dataclasses import dataclass, field

from appliance.control.deck_reloader import DeckReloader
from appliance.decks.columns import GameName
from appliance.decks.stored import WRITTEN_DECK
from appliance.decks.written import CardWriter, Wording, WrittenCard
from appliance.errors import StarboxError
from appliance.games.action import Refused
from appliance.table import permits
from appliance.table.commands import NotePresence, UseCardBox
from appliance.table.loop import Loop

CARDS_REMEMBERED = 5000
OUT_OF_DATE = "That card has changed since this was first sent, so it stays as it is now."


@dataclass
class Requests:
    """Those that were carried out on one card, by which a late one is known."""

    highest_sequence: int = 0
    hashes: set[int] = field(default_factory=set)

    def is_late(self, wording: Wording, sequence: int) -> bool:
        if sequence:
            return sequence <= self.highest_sequence
        return hash(wording) in self.hashes

    def note(self, wording: Wording | None, sequence: int) -> None:
        self.highest_sequence = max(self.highest_sequence, sequence)
        if not sequence:
            self.hashes.add(hash(wording))


class CardBox:
    """Each method returns the phone's cards, once any change is on the disk and in play.

    A `sequence` rises with each request that a phone makes, or is 0 if the phone sends none.
    """

    def __init__(self, loop: Loop, decks: DeckReloader) -> None:
        self._loop, self._decks = loop, decks
        self._requests: dict[tuple[str, GameName, str], Requests] = {}  # the latest used last

    def cards(self, key: str) -> list[WrittenCard]:
        return self._writer(key).cards()

    def save(
        self, key: str, game: GameName, card_id: str, wording: Wording, sequence: int
    ) -> list[WrittenCard]:
        writer = self._admit(key)
        with self._decks.changing:
            requests = self._requests_on(key, game, card_id)
            if not requests.is_late(wording, sequence):
                writer.save(game, card_id, wording)
                requests.note(wording, sequence)
            elif not writer.has(game, card_id, wording):
                raise StarboxError(OUT_OF_DATE)
        self._decks.reload()
        return writer.cards()

    def delete(self, key: str, game: GameName, card_id: str, sequence: int) -> list[WrittenCard]:
        writer = self._admit(key)
        with self._decks.changing:
            requests = self._requests_on(key, game, card_id)
            if 0 < sequence < requests.highest_sequence:
                raise StarboxError(OUT_OF_DATE)
            writer.delete(game, card_id)
            requests.note(None, sequence)
        self._decks.reload()
        return writer.cards()

    def _requests_on(self, key: str, game: GameName, card_id: str) -> Requests:
        card = (key, game, card_id)
        self._requests[card] = self._requests.pop(card, Requests())
        if len(self._requests) > CARDS_REMEMBERED:
            del self._requests[next(iter(self._requests))]
        return self._requests[card]

    def _admit(self, key: str) -> CardWriter:
        try:
            self._loop.submit_and_wait(UseCardBox(key))
        except Refused:
            # So that the views show a box that time has closed.
            self._loop.submit_and_wait(NotePresence())
            raise
        return self._writer(key)

    def _writer(self, key: str) -> CardWriter:
        situation = self._loop.feed.latest.situation
        permits.check_writer(situation, key)
        player = situation.table.player_on(key)
        assert player is not None  # it has a seat
        other_decks = self._decks.loader.sizes_apart_from(WRITTEN_DECK)
        return CardWriter(self._decks.folder, player.id, player.name, other_decks)
