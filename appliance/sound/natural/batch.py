"""Rendering many phrases ahead, for `starbox voice make`."""

import os
import signal
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from appliance.decks.card import Card, Deck
from appliance.sound.cache import PhraseCache
from appliance.sound.natural import models
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import built_in_phrases, card_phrases, name_phrases


def all_phrases(decks: Iterable[Deck], names: Iterable[str] = ()) -> list[Phrase]:
    """Every phrase of a game with these decks and players. Those said most often come first."""
    phrases = [*name_phrases(names), *built_in_phrases()]
    piles: list[Sequence[Card]] = []
    for deck in decks:
        phrases += name_phrases([deck.name])
        piles += [deck.hollywood, deck.people]
    for pile in sorted(piles, key=len):  # the smaller the pile, the sooner each card comes round
        for card in pile:
            phrases += card_phrases(card)
    return list(dict.fromkeys(phrases))


def missing(cache: PhraseCache, phrases: Iterable[Phrase]) -> list[Phrase]:
    """Those that a model could say and the cache lacks, each sound once, and model by model."""
    by_path = {cache.path(phrase): phrase for phrase in phrases if cache.model_for(phrase)}
    lacking = [phrase for path, phrase in by_path.items() if not path.exists()]
    in_order = list(dict.fromkeys(map(cache.model_for, lacking)))
    return sorted(lacking, key=lambda phrase: in_order.index(cache.model_for(phrase)))


def mark_wanted(cache: PhraseCache, phrases: Iterable[Phrase]) -> None:
    """Makes these the newest in the cache, so that a trim takes phrases of the past first."""
    for phrase in phrases:
        with suppress(OSError):
            os.utime(cache.path(phrase))


def render(
    cache: PhraseCache, phrases: Sequence[Phrase], threads: int
) -> Generator[int, None, None]:
    """Yields the size of each as it is stored. Closing it stops the work, and loses none."""
    for model, its_phrases in groupby(phrases, cache.model_for):
        yield from _render_with(models.fetch(model), cache, list(its_phrases), threads)


def _render_with(
    model_file: Path, cache: PhraseCache, phrases: Sequence[Phrase], threads: int
) -> Generator[int, None, None]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from appliance.sound.natural.engine import Renderer

    renderer = Renderer(model_file)
    pool = ThreadPoolExecutor(threads)
    # Ctrl+C is put off until between phrases. Raised inside the pool, it can leave a lock held.
    interrupts: list[int] = []
    usual_handler = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        for size in pool.map(lambda phrase: renderer.store(cache, phrase), phrases):
            if interrupts:
                raise KeyboardInterrupt
            yield size
    finally:
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, usual_handler)
