"""Rendering many phrases ahead, for `starbox voice make`."""

import os
import signal
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from appliance.decks.card import Card, Deck
from appliance.sound.cache import PhraseCache
from appliance.sound.natural import models
from appliance.speech.phrases import Phrase, card_phrases, name_phrases, stock_phrases


def all_phrases(decks: Iterable[Deck], names: Iterable[str] = ()) -> list[Phrase]:
    """Every phrase of a game with these decks and players. Those said most often come first."""
    phrases = [*name_phrases(names), *stock_phrases()]
    for deck in decks:
        phrases += name_phrases([deck.name])
        cards: list[Card] = [*deck.hollywood, *deck.people]
        for card in cards:
            phrases += card_phrases(card)
    return list(dict.fromkeys(phrases))


def missing(cache: PhraseCache, phrases: Iterable[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Those not in the cache, leaving out any that sounds the same as another."""
    by_path = {cache.path(*phrase): phrase for phrase in phrases}
    return [phrase for path, phrase in by_path.items() if not path.exists()]


def mark_wanted(cache: PhraseCache, phrases: Iterable[tuple[str, bool]]) -> None:
    """Makes these the newest in the cache, so that a trim takes phrases of the past first."""
    for phrase in phrases:
        with suppress(OSError):
            os.utime(cache.path(*phrase))


def render(
    cache: PhraseCache, phrases: Sequence[tuple[str, bool]], threads: int
) -> Generator[int, None, None]:
    """Yields the size of each as it is stored. Closing it stops the work, and loses none."""
    model_file = models.fetch(cache.voice.model)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from appliance.sound.natural.engine import Renderer

    renderer = Renderer(model_file)
    pool = ThreadPoolExecutor(threads)
    # Ctrl+C is put off until between phrases. Raised inside the pool, it can leave a lock held.
    interrupts: list[int] = []
    usual_handler = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        for size in pool.map(lambda phrase: renderer.store(cache, *phrase), phrases):
            if interrupts:
                raise KeyboardInterrupt
            yield size
    finally:
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, usual_handler)
