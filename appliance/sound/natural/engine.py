"""Piper, set for clear speech: a phrase in, an Opus file in the cache out."""

import io
import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy
import onnxruntime
import soundfile
from piper import PiperConfig, PiperVoice, SynthesisConfig

from appliance import paths
from appliance.errors import StarboxError
from appliance.sound import phonemes
from appliance.sound.cache import PhraseCache
from appliance.sound.natural import accent, levelling
from appliance.sound.pronounce import pronounce
from appliance.speech.phrase import Phrase

USUAL_WORDS_A_MINUTE = 165
STRETCH = 1.05  # of the model's own pace, at the usual words a minute
SLOW_STRETCH = 1.15  # any slower and the vowels warp, so that fewer answers are caught
NOISE = 0.33  # less than the model's own: the voice varies less, and slurs less
TIMING_NOISE = 0.0  # so that no syllable is cut short by chance
OPUS_COMPRESSION = 0.92  # about 26 kbit/s
SLOW_OPUS_COMPRESSION = 0.83  # about 48: an answer is short, and has no sentence to explain it
HIGHEST_PEAK = 0.92  # once decoded; the mixer's resampling may add a little
# Nonsense words that hold a name's place, so that its neighbours are said as they are beside it.
STAND_INS = {"vowel": "Ozzlefoop", "consonant": "Zozzlefoop"}
AMERICAN = "en-us"
# A model garbles the words round a symbol that it has seldom or never met. espeak-ng began to
# write "ʲ" after the English models were trained, and the books they learnt from have few ? or !.
# The price is that a question does not rise at its end.
UNFAMILIAR_IN_ENGLISH = str.maketrans({"ʲ": "", "?": ".", "!": "."})
# espeak-ng would keep the second of these, and begin the next text with "dot".
TWO_DOTS = re.compile(r"(?<!\.)\.\.(?!\.)")
SHARED_FOLDER = 0o2775  # the service and every admin write to the cache


class Transcriber:
    """Turns words into the phonemes of one accent, with those of the lexicon in their places."""

    def __init__(self, piper: PiperVoice) -> None:
        self._piper = piper
        stand_ins = (self._by_rule(word)[0] for word in STAND_INS.values())
        self._stand_in = re.compile("|".join(re.sub("[ˈˌ]", "[ˈˌ]?", s) for s in stand_ins))

    def sentences(self, spoken: str) -> list[str]:
        """`spoken` is as `pronounce` gives it."""
        names = phonemes.BLOCK.findall(spoken)
        if self._piper.config.espeak_voice != AMERICAN:
            names = [phonemes.as_british(name) for name in names]
        waiting = iter(names)
        return [
            self._stand_in.sub(lambda found: next(waiting, found[0]), sentence)
            for sentence in self._by_rule(phonemes.BLOCK.sub(_stand_in, spoken))
        ]

    def _by_rule(self, text: str) -> list[str]:
        sentences = ["".join(each) for each in self._piper.phonemize(TWO_DOTS.sub(".", text))]
        if self._piper.config.espeak_voice.startswith("en"):
            return [sentence.translate(UNFAMILIAR_IN_ENGLISH) for sentence in sentences]
        return sentences


class Renderer:
    """Each call uses one core, and several threads may call at once."""

    def __init__(self, model_file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # or the longest phrase's memory is kept for good
        try:
            config = json.loads(model_file.with_suffix(".onnx.json").read_bytes())
            session = onnxruntime.InferenceSession(model_file, options, ["CPUExecutionProvider"])
            self._piper = PiperVoice(session, PiperConfig.from_dict(config))
        except Exception as error:  # onnxruntime's errors have no narrower base
            cure = "Delete it and its .json, then: starbox voice fetch"
            raise StarboxError(f"{model_file} is not a usable model. {cure}") from error
        self._own = Transcriber(self._piper)
        self._american: Transcriber | None = None
        if model_file.name.startswith("en_US") and self._piper.config.espeak_voice != AMERICAN:
            american = replace(self._piper.config, espeak_voice=AMERICAN)
            self._american = Transcriber(PiperVoice(session, american))

    def store(self, cache: PhraseCache, phrase: Phrase) -> int:
        """Renders a phrase into the cache. Returns its size in bytes."""
        stretch = SLOW_STRETCH if phrase.slow else STRETCH
        stretch *= USUAL_WORDS_A_MINUTE / cache.voice.words_a_minute
        samples = self.samples(phrase, stretch)
        compression = SLOW_OPUS_COMPRESSION if phrase.slow else OPUS_COMPRESSION
        content = _as_opus(samples, compression)
        peak = abs(soundfile.read(io.BytesIO(content))[0]).max()
        if peak > HIGHEST_PEAK:
            content = _as_opus(samples * levelling.CEILING / peak, compression)
        path = cache.path(phrase)
        path.parent.mkdir(parents=True, exist_ok=True)
        for folder in (cache.folder, path.parent):
            with suppress(PermissionError):  # it is another's, who has shared it
                folder.chmod(SHARED_FOLDER)
        paths.write_whole(path, content)
        return len(content)

    def samples(self, phrase: Phrase, stretch: float) -> levelling.Samples:
        """Levelled, at `levelling.RATE`. A text with nothing to say gives a moment of silence."""
        config = SynthesisConfig(
            length_scale=stretch, noise_scale=NOISE, noise_w_scale=TIMING_NOISE
        )
        sentences = [
            numpy.asarray(self._piper.phoneme_ids_to_audio(ids, config))
            for ids in self._phoneme_ids(phrase)
        ]
        if not sentences:
            return numpy.zeros(levelling.RATE // 50)
        return levelling.level(numpy.concatenate(sentences), self._piper.config.sample_rate)

    def phonemes(self, text: str, language: str = "") -> list[str]:
        """Of each sentence, as this model needs them."""
        spoken = pronounce(text, language)
        sentences = self._own.sentences(spoken)
        if self._american is None:
            return sentences
        american = self._american.sentences(spoken)
        if len(american) != len(sentences):
            return sentences
        return list(map(accent.americanised, sentences, american))

    def _phoneme_ids(self, phrase: Phrase) -> list[list[int]]:
        sentences = self.phonemes(phrase.text, phrase.language)
        spoken = (each for each in sentences if any(map(str.isalpha, each)))
        return [self._piper.phonemes_to_ids(list(sentence)) for sentence in spoken]


def _as_opus(samples: levelling.Samples, compression: float) -> bytes:
    file = io.BytesIO()
    soundfile.write(
        file, samples, levelling.RATE, "OPUS", format="OGG", compression_level=compression
    )
    return file.getvalue()


def _stand_in(block: re.Match[str]) -> str:
    starts_with_vowel = block[1].lstrip("ˈˌ").startswith(tuple(phonemes.VOWELS))
    return STAND_INS["vowel" if starts_with_vowel else "consonant"]
