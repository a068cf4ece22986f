"""A sheet or a backup that arrives from a phone in pieces."""

import os
from collections.abc import Set
from pathlib import Path
from tempfile import TemporaryFile

from appliance.errors import StarboxError


class ReceivedFile:
    """It has no name on the disk, so a crash leaves nothing behind.

    `former_pieces` are those of the phone's last file. One of them may come late with nothing to
    say which file it is of, so it gives way to any other piece that comes for its place.
    """

    def __init__(self, folder: Path, size: int, former_pieces: Set[int] = frozenset()) -> None:
        self.content = TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
        self.size = size
        self.received = 0
        self.pieces: set[int] = set()  # a hash of each, with its offset
        self._former_pieces = former_pieces
        self._doubtful_offsets: set[int] = set()

    def take(self, offset: int, piece: bytes) -> bool:
        """Returns whether the piece was news. One that comes again changes nothing."""
        piece_hash = hash((offset, piece))
        may_be_late = piece_hash in self._former_pieces
        takes_a_place = offset in self._doubtful_offsets and not may_be_late
        if not piece or (offset < self.received and not takes_a_place):
            return False
        if offset > self.received or offset + len(piece) > self.size:
            raise StarboxError("That piece does not follow on from what the box has.")
        self.received = offset + os.pwrite(self.content.fileno(), piece, offset)
        self.pieces.add(piece_hash)
        self._doubtful_offsets.discard(offset)
        if may_be_late:
            self._doubtful_offsets.add(offset)
        return True
