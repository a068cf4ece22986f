"""A line as the box would say it, made and played by the `starbox` command itself."""

import io
import os
import time
import wave
from collections.abc import Sequence

from appliance.errors import StarboxError
from appliance.settings import Sound
from appliance.sound.cache import PhraseCache
from appliance.sound.clips import espeak_clip, natural_clip, with_pauses
from appliance.sound.process.mixer import Mixer
from appliance.sound.synth import RATE
from appliance.speech.phrase import Phrase


def as_wav(cache: PhraseCache, phrases: Sequence[Phrase]) -> bytes:
    """It needs no speaker, and leaves the one that a running box holds alone."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    content = io.BytesIO()
    with wave.open(content, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(_samples(_open_mixer(Sound()), cache, phrases))
    return content.getvalue()


def play(cache: PhraseCache, phrases: Sequence[Phrase], settings: Sound) -> None:
    """Returns when it has been said."""
    mixer = _open_mixer(settings)
    samples = _samples(mixer, cache, phrases)
    mixer.play_music("jingle", samples)
    time.sleep(len(samples) / 2 / RATE)


def _open_mixer(settings: Sound) -> Mixer:
    try:
        mixer = Mixer()
    except ImportError as error:
        raise StarboxError(f"pygame cannot be loaded: {error}") from error
    mixer.choose(settings.device, settings.buffer)
    if fault := mixer.keep_open():
        raise StarboxError(f"No speaker ({fault}). Plug one in, or write a file with --wav.")
    return mixer


def _samples(mixer: Mixer, cache: PhraseCache, phrases: Sequence[Phrase]) -> bytes:
    samples = b""
    for phrase, pause_seconds in with_pauses(phrases):
        sound = natural_clip(mixer, cache, phrase) or espeak_clip(mixer, cache, phrase)
        if sound:
            samples += sound.get_raw()
        samples += bytes(2 * round(pause_seconds * RATE))
    return samples
