"""How each phrase gets its sound, and the pause after it. The box and `voice say` share this."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from appliance.sound import espeak
from appliance.sound.cache import PhraseCache
from appliance.sound.process.mixer import Mixer
from appliance.sound.pronounce import pronounce
from appliance.speech.phrase import Phrase

if TYPE_CHECKING:
    from pygame.mixer import Sound

BEFORE_ANSWER_SECONDS = 0.35
LEAD_IN_SECONDS = 0.1  # before an answer in mid-sentence, as after "or"
AFTER_SENTENCE_SECONDS = 0.3
WITHIN_SENTENCE_SECONDS = 0.03
SLOW_PACE = 0.8  # of espeak-ng's usual


def with_pauses(phrases: Sequence[Phrase]) -> Iterator[tuple[Phrase, float]]:
    """Each phrase, and the seconds of silence to follow it."""
    for index, phrase in enumerate(phrases):
        is_last = index == len(phrases) - 1
        ends_sentence = phrase.text.rstrip("\"'”)").endswith((".", "?", "!", ":"))
        if not is_last and phrases[index + 1].slow:
            yield phrase, BEFORE_ANSWER_SECONDS if ends_sentence else LEAD_IN_SECONDS
        elif is_last or ends_sentence:
            yield phrase, AFTER_SENTENCE_SECONDS
        else:
            yield phrase, WITHIN_SENTENCE_SECONDS


def natural_clip(mixer: Mixer, cache: PhraseCache, phrase: Phrase) -> "Sound | None":
    """Decoded whole, for a recording. None unless it is cached. A damaged file is deleted."""
    path = cache.find(phrase)
    if path is None:
        return None
    with suppress(OSError):
        sound = mixer.decode(path.read_bytes())
        if sound is None and mixer.is_open:
            path.unlink()
        return sound
    return None


def espeak_clip(mixer: Mixer, cache: PhraseCache, phrase: Phrase) -> "Sound | None":
    """None if there is nothing in it to say. Raises StarboxError if espeak-ng fails."""
    voice = cache.voice.speaking(phrase.language)
    pace = voice.words_a_minute
    if phrase.slow:
        pace = round(pace * SLOW_PACE)
    spoken = pronounce(phrase.text, phrase.language)
    return mixer.decode(espeak.recall_or_synthesise(spoken, voice.espeak, pace))
