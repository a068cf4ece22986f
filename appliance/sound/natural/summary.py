"""What `starbox doctor` says of the natural voice."""

from collections.abc import Iterable

from appliance.decks.card import Deck
from appliance.paths import MEGABYTE
from appliance.sound.cache import PhraseCache
from appliance.sound.natural import batch, models

SAMPLE_EVERY = 10  # looking for every phrase would take a Zero a quarter of a minute


def summarise(cache: PhraseCache, decks: Iterable[Deck]) -> str:
    """Which voice speaks, and how much of what the box can say is cached."""
    voice = cache.voice
    espeak_alone = f"espeak-ng speaks as {voice.espeak}."
    if not voice.model:
        return espeak_alone
    obstacle, size = models.why_not_live(voice.model), cache.size()
    if obstacle and not size:
        return f"{espeak_alone} No natural voice is cached. {obstacle}"
    sample = list(filter(cache.model_for, batch.all_phrases(decks)))[::SAMPLE_EVERY]
    found = [phrase for phrase in sample if cache.find(phrase)]
    cached = f"about {len(found) / len(sample):.0%} of all phrases, in {size / MEGABYTE:.0f} MB"
    if obstacle:
        return f"{voice.model} says what is cached: {cached}. espeak-ng says the rest."
    return f"{voice.model} speaks, and renders ahead. Cached: {cached}."
