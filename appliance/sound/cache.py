"""Phrases in the natural voice, each an Opus file named for all that decides its sound.

So an upgrade or a change of lexicon spoils only the phrases that it changes, and caches from
different machines can be merged by copying.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from appliance.sound.choice import VoiceChoice
from appliance.sound.pronounce import pronounce

# Newest first. Add one when the same words would come out better: all is then rendered again,
# and the earlier files are heard meanwhile.
RENDERINGS = (3, 2)
TRIMMED_SHARE = 0.9  # of the limit, so that not every new phrase needs a trim


class PhraseCache:
    """The files under one folder. Those of other voices stay until their room is needed."""

    def __init__(self, folder: Path, voice: VoiceChoice) -> None:
        self.folder = folder
        self.voice = voice

    def path(self, text: str, slow: bool, rendering: int = RENDERINGS[0]) -> Path:
        """Where this phrase is, if it has been rendered."""
        recipe = f"{rendering}|{self.voice.model}|{self.voice.words_a_minute}|{slow}|"
        name = blake2b((recipe + pronounce(text)).encode(), digest_size=12).hexdigest()
        return self.folder / name[:2] / f"{name}.ogg"

    def find(self, text: str, slow: bool) -> Path | None:
        """The newest rendering of this phrase that is here."""
        paths = (self.path(text, slow, rendering) for rendering in RENDERINGS)
        return next(filter(os.path.exists, paths), None)

    def size(self) -> int:
        return sum(size for _, size, _ in self._files())

    def trim(self, limit: int) -> int:
        """Deletes the oldest files if there are more bytes than this. Returns the bytes left."""
        size = self.size()
        if size <= limit:
            return size
        for _, file_size, path in sorted(self._files()):
            if size <= limit * TRIMMED_SHARE:
                break
            with suppress(OSError):
                path.unlink()
                size -= file_size
        return size

    def _files(self) -> Iterator[tuple[float, int, Path]]:
        """The age and size of each. Whatever else is in the folder is not ours to count."""
        for path in self.folder.glob(f"??/{'[0-9a-f]' * 24}.ogg"):
            with suppress(OSError):
                status = path.stat()
                yield status.st_mtime, status.st_size, path
