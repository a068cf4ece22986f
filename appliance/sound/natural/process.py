"""The voice process. At the lowest priority, it renders what the box may soon say."""

import os
import shutil
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from appliance.errors import StarboxError
from appliance.paths import MEGABYTE
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import VoiceChoice
from appliance.sound.natural import models
from appliance.sound.parent import Parent
from appliance.speech.phrases import stock_phrases

if TYPE_CHECKING:
    from appliance.sound.natural.engine import Renderer

IDLE_SECONDS = 30.0
LEAST_FREE_DISK = 100 * MEGABYTE  # saving the game matters more
Pair = tuple[str, bool]


class Backlog:
    """What is still to be rendered: lines being said, then those asked for, then the stock."""

    def __init__(self) -> None:
        self.said: deque[Pair] = deque()
        self.prepared: deque[Pair] = deque()
        self.stock = deque((phrase.text, phrase.slow) for phrase in stock_phrases())

    def __bool__(self) -> bool:
        return any((self.said, self.prepared, self.stock))

    def take(self) -> Pair:
        return (self.said or self.prepared or self.stock).popleft()


class Worker:
    """Loads the model only when a phrase is missing, so a full cache costs little memory."""

    def __init__(self, folder: str, voice: list[Any], limit: int) -> None:
        self._cache = PhraseCache(Path(folder), VoiceChoice(*voice))
        self._limit = limit
        self._size = self._cache.size()
        self._renderer: Renderer | None = None

    def render(self, text: str, slow: bool) -> bool:
        """Returns whether there was anything to do."""
        if self._cache.path(text, slow).exists():
            return False
        self._cache.folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(self._cache.folder).free < LEAST_FREE_DISK:
            raise StarboxError("the disk is nearly full")
        if self._renderer is None:
            self._renderer = _load(self._cache.voice.model)
        self._size += self._renderer.store(self._cache, text, slow)
        if self._size > self._limit:
            self._size = self._cache.trim(self._limit)
        return True


def main() -> None:
    parent = Parent()
    _give_way()
    backlog, worker = Backlog(), None
    while True:
        for name, *arguments in parent.receive(0 if worker and backlog else IDLE_SECONDS):
            match name:
                case "voice":
                    worker, backlog.stock = Worker(*arguments), Backlog().stock
                case "said":
                    backlog.said.extend(arguments[0])
                case "hush":
                    backlog.said.clear()
                case "prepare":
                    backlog.prepared = deque(arguments[0])
        try:
            has_rendered = worker and backlog and worker.render(*backlog.take())
        except (StarboxError, OSError) as error:
            parent.send("cannot render", str(error))
            backlog.stock.clear()  # the next line that is said or asked for tries again
        else:
            parent.send("rendered" if has_rendered else "alive")


def _give_way() -> None:
    """To everything else for the processor, and first if the memory runs out."""
    os.nice(19)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _load(model: str) -> "Renderer":
    from appliance.sound.natural.engine import Renderer

    model_file = models.find(model)
    if model_file is None:
        raise StarboxError(f"the model {model} has gone")
    return Renderer(model_file)


if __name__ == "__main__":
    main()
