"""Phrases in the natural voice, each an Opus file named for all that decides its sound.

So an upgrade or a change of lexicon spoils only the phrases that it changes, and caches from
different machines can be merged by copying.
"""

import os
from collections.abc import Iterator, Set
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from appliance.sound.choice import VoiceChoice
from appliance.sound.pronounce import pronounce
from appliance.speech.phrase import Phrase

RENDERING = 3  # raise it when the same words would come out better, and all is rendered again
TRIMMED_SHARE = 0.9  # of the limit, so that not every new phrase needs a trim


class PhraseCache:
    """The files under one folder. Those of other voices stay until their room is needed."""

    def __init__(self, folder: Path, voice: VoiceChoice) -> None:
        self.folder = folder
        self.voice = voice

    def model_for(self, phrase: Phrase) -> str:
        """The Piper model that says it, or "" if only espeak-ng does."""
        return self.voice.speaking(phrase.language).model

    def path(self, phrase: Phrase) -> Path:
        """Where this phrase is, if it has been rendered."""
        recipe = f"{RENDERING}|{self.model_for(phrase)}|{self.voice.words_a_minute}|{phrase.slow}|"
        spoken = pronounce(phrase.text, phrase.language)
        name = blake2b((recipe + spoken).encode(), digest_size=12).hexdigest()
        return self.folder / name[:2] / f"{name}.ogg"

    def find(self, phrase: Phrase) -> Path | None:
        """Its file, if it is here."""
        if self.model_for(phrase) and os.access(path := self.path(phrase), os.R_OK):
            return path
        return None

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

    def delete_all_but(self, wanted: Set[Path]) -> None:
        """Whichever voice they are in. Raises OSError for a file that cannot be deleted."""
        for _, _, path in list(self._files()):
            if path not in wanted:
                path.unlink(missing_ok=True)

    def _files(self) -> Iterator[tuple[float, int, Path]]:
        """The age and size of each. Whatever else is in the folder is not ours to count."""
        for path in self.folder.glob(f"??/{'[0-9a-f]' * 24}.ogg"):
            with suppress(OSError):
                status = path.stat()
                yield status.st_mtime, status.st_size, path
