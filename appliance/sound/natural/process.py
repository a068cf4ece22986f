"""The voice process. At the lowest priority, it renders what the box may soon say."""

import os
import shutil
from collections import deque
from contextlib import suppress
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any

from appliance.errors import StarboxError
from appliance.paths import MEGABYTE
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import VoiceChoice
from appliance.sound.natural import models
from appliance.sound.parent import Parent
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import built_in_phrases

if TYPE_CHECKING:
    from appliance.sound.natural.engine import Renderer

IDLE_SECONDS = 30.0
LEAST_FREE_DISK = 100 * MEGABYTE  # saving the game matters more


class Backlog:
    """What is still to be rendered: lines being said, those asked for, then the built-in ones."""

    def __init__(self) -> None:
        self.said: deque[Phrase] = deque()
        self.prepared: deque[Phrase] = deque()
        self.built_in: deque[Phrase] = deque()

    def __bool__(self) -> bool:
        return any((self.said, self.prepared, self.built_in))

    def take(self) -> Phrase:
        return (self.said or self.prepared or self.built_in).popleft()


class Worker:
    """Loads a model only when a phrase is missing, so a full cache costs little memory."""

    def __init__(self, folder: str, voice: list[Any]) -> None:
        self._cache = PhraseCache(Path(folder), VoiceChoice(*voice))
        self._loaded: dict[str, Renderer] = {}  # one at most, as two would not fit a 1 GB Pi

    def render(self, phrase: Phrase) -> bool:
        """Returns whether there was anything to do."""
        model = self._cache.model_for(phrase)
        if not model or self._cache.find(phrase):
            return False
        self._cache.folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(self._cache.folder).free < LEAST_FREE_DISK:
            raise StarboxError("the disk is nearly full")
        if model not in self._loaded:
            self._loaded.clear()
            self._loaded[model] = _load(model)
        self._loaded[model].store(self._cache, phrase)
        return True


def main() -> None:
    parent = Parent()
    _take_lowest_priority()
    backlog, worker = Backlog(), None
    while True:
        for name, *arguments in parent.receive(0 if worker and backlog else IDLE_SECONDS):
            match name:
                case "voice":
                    worker = Worker(*arguments)
                    backlog.built_in = deque(built_in_phrases())
                case "said":
                    backlog.said.extend(starmap(Phrase, arguments[0]))
                case "hush":
                    backlog.said.clear()
                case "prepare":
                    backlog.prepared = deque(starmap(Phrase, arguments[0]))
        try:
            has_rendered = worker and backlog and worker.render(backlog.take())
        except (StarboxError, OSError) as error:
            parent.send("cannot render", str(error))
            backlog.built_in.clear()  # the next line that is said or asked for tries again
        else:
            parent.send("rendered" if has_rendered else "alive")


def _take_lowest_priority() -> None:
    """Last for the processor, and the first to be killed if the memory runs out."""
    os.nice(19)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _load(model: str) -> "Renderer":
    from appliance.sound.natural.engine import Renderer

    model_file = models.find(model)
    if model_file is None:
        raise StarboxError(f"the model {model} is not here; run: starbox voice fetch")
    return Renderer(model_file)


if __name__ == "__main__":
    main()
