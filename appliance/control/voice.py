"""What an owner can do with the voice: try it, fetch its model, and render it ahead."""

import os
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from appliance import paths
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.decks.card import Deck
from appliance.decks.library import load_decks
from appliance.errors import StarboxError
from appliance.paths import MEGABYTE
from appliance.settings import FASTEST_PACE, SLOWEST_PACE, Settings, SettingsError, load_settings
from appliance.sound import recording
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.natural import batch, models
from appliance.speech.phrases import built_in_phrases, speech_of_text

MEMORY_A_THREAD = 400 * MEGABYTE
FIRST_PHRASES = 5  # a cache that has a pace at all has one of these at it

Warn = Callable[[str], None]


class SpokenLine:
    """A text as the box would say it. Making one renders what the cache lacks."""

    def __init__(self, text: str, language: str, warn: Warn) -> None:
        self._text, self._language = text, language
        self._settings = load_settings(paths.config_file())
        folder = paths.voice_dir(paths.state_dir())
        cache = self._cache = PhraseCache(folder, choose_voice(self._settings.voice))
        self._phrases = speech_of_text(text, language).phrases
        if missing := batch.missing(cache, self._phrases):
            try:
                list(batch.render(cache, missing, threads=1))
            except (StarboxError, OSError) as error:
                warn(f"espeak-ng says this, as it is not in the cache. {error}")

    def as_wav(self) -> bytes:
        return recording.as_wav(self._cache, self._phrases)

    def play(self) -> None:
        """Through the running box, or else through this machine's speaker."""
        try:
            ask(requests.SayText(self._text, self._language))
        except BoxIsDown:
            recording.play(self._cache, self._phrases, self._settings.sound)


class Rendering:
    """All that the box can say with these decks and players. With no decks named, with all."""

    def __init__(
        self, decks: Sequence[str], players: Sequence[str], folder: Path | None, warn: Warn
    ) -> None:
        self._settings = load_settings(paths.config_file()).voice
        folder = folder or paths.voice_dir(paths.state_dir())
        self.cache = PhraseCache(folder, choose_voice(self._settings))
        self.phrases = batch.all_phrases(_decks(decks, warn), players)
        if not self.cache.voice.model:
            raise StarboxError(models.NOT_CHOSEN)
        batch.mark_wanted(self.cache, self.phrases)
        self.missing = batch.missing(self.cache, self.phrases)

    def fetch_models(self) -> list[str]:
        """Those that the missing phrases need. Returns their names."""
        needed = sorted(set(map(self.cache.model_for, self.missing)))
        for model in needed:
            models.fetch(model)
        return needed

    def render(self, threads: int | None) -> Generator[str, None, None]:
        """Yields the text of each missing phrase once it is in the cache."""
        os.nice(10)  # a game may be going on
        rendering = batch.render(self.cache, self.missing, threads or _most_threads())
        with closing(rendering) as rendered:
            for phrase, _size in zip(self.missing, rendered, strict=True):
                yield phrase.text

    def finish(self) -> int:
        """Trims the cache to its limit, and returns its size in bytes."""
        size = self.cache.trim(self._settings.cache_megabytes * MEGABYTE)
        if lost := batch.missing(self.cache, self.phrases):
            raise StarboxError(f"{len(lost)} phrases do not fit. Raise voice.cache_megabytes.")
        return size


def fetch_models() -> dict[str, Path]:
    """The folder of each model that the settings want, and that was not here yet."""
    settings = load_settings(paths.config_file()).voice
    if not settings.enabled:
        return {}
    lacking = [model for model in choose_voice(settings).models if not models.find(model)]
    try:
        return {model: models.fetch(model).parent for model in lacking}
    except StarboxError as error:
        raise StarboxError(f"No natural voice, so espeak-ng speaks if it can. {error}") from error


def delete_unused_speech(state: Path) -> None:
    """Leaves only the box's own lines and the cards in play, so no name and no former card."""
    caches = _caches_by_pace(paths.voice_dir(state))
    if caches[0].size():
        phrases = batch.all_phrases(_decks((), warn=lambda fault: None))
        caches[0].delete_all_but({cache.path(phrase) for cache in caches for phrase in phrases})


def _caches_by_pace(folder: Path) -> list[PhraseCache]:
    """The present pace first, then any other in the folder, which a Zero could not render again."""
    settings = Settings()
    with suppress(SettingsError):
        settings = load_settings(paths.config_file())
    voice = choose_voice(settings.voice)
    first_phrases = built_in_phrases()[:FIRST_PHRASES]
    paces = range(SLOWEST_PACE, FASTEST_PACE + 1)
    other_paces = (pace for pace in paces if pace != voice.words_a_minute)
    others = (PhraseCache(folder, voice._replace(words_a_minute=pace)) for pace in other_paces)
    in_folder = [cache for cache in others if any(map(cache.find, first_phrases))]
    return [PhraseCache(folder, voice), *in_folder]


def _decks(names: Sequence[str], warn: Warn) -> list[Deck]:
    decks, fault = load_decks(paths.decks_dir(paths.state_dir()))
    if fault:
        warn(fault)
    known = [deck.name for deck in decks]
    for name in names:
        if name not in known:
            raise StarboxError(f"There is no deck called {name}. There are: {', '.join(known)}.")
    return [deck for deck in decks if not names or deck.name in names]


def _most_threads() -> int:
    """Every core, as far as the memory allows."""
    return max(1, min(os.cpu_count() or 1, models.memory() // MEMORY_A_THREAD - 1))
