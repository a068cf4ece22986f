"""How each phrase gets its sound, and the pause after it. The box and `voice say` share this."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from appliance.sound import espeak
from appliance.sound.cache import PhraseCache
from appliance.sound.process.mixer import Mixer
from appliance.sound.pronounce import pronounce

if TYPE_CHECKING:
    from pygame.mixer import Sound

BEFORE_ANSWER_SECONDS = 0.35
AFTER_SENTENCE_SECONDS = 0.3
WITHIN_SENTENCE_SECONDS = 0.03
SLOW_PACE = 0.8  # of espeak-ng's usual


def with_pauses(phrases: Sequence[tuple[str, bool]]) -> Iterator[tuple[str, bool, float]]:
    """Each phrase's text, whether it is slow, and the seconds of silence to follow it."""
    for index, (text, slow) in enumerate(phrases):
        is_last = index == len(phrases) - 1
        if not is_last and phrases[index + 1][1]:
            yield text, slow, BEFORE_ANSWER_SECONDS
        elif is_last or text.rstrip("\"'”)").endswith((".", "?", "!", ":")):
            yield text, slow, AFTER_SENTENCE_SECONDS
        else:
            yield text, slow, WITHIN_SENTENCE_SECONDS


def natural_clip(mixer: Mixer, cache: PhraseCache, text: str, slow: bool) -> "Sound | None":
    """Decoded whole, for a recording. None unless it is cached. A damaged file is deleted."""
    path = cache.find(text, slow) if cache.voice.model else None
    if path is None:
        return None
    with suppress(OSError):
        sound = mixer.decode(path.read_bytes())
        if sound is None and mixer.is_open:
            path.unlink()
        return sound
    return None


def espeak_clip(mixer: Mixer, cache: PhraseCache, text: str, slow: bool) -> "Sound | None":
    """None if there is nothing in it to say. Raises StarboxError if espeak-ng fails."""
    pace = cache.voice.words_a_minute
    if slow:
        pace = round(pace * SLOW_PACE)
    return mixer.decode(espeak.synthesise(pronounce(text), cache.voice.espeak, pace))
