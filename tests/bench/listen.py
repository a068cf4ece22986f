"""How much of the voice gets through a small speaker in a noisy room, as whisper-base hears it.

Its libraries are large, so give them an environment of their own:

    pip install jiwer rapidfuzz scipy soundfile torch transformers
    python -m tests.bench.listen .venv/bin/starbox SEED
"""

import argparse
import csv
import io
import re
import subprocess
import tempfile
import unicodedata
from random import Random

import jiwer
import numpy
import soundfile
from rapidfuzz import fuzz
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL, RATE = "openai/whisper-base", 16_000
QUESTIONS, ANSWERS = 20, 40
SPEAKER_HERTZ = (300, 6000)
SPEECH_TO_NOISE = 10  # in power, so 10 dB
LIKENESS_TO_CATCH = 85  # per cent


class Listener:
    """Has the box say a line, and writes down what a recogniser hears across the room."""

    def __init__(self, starbox):
        self._starbox = starbox
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
        self._random = numpy.random.default_rng(1)

    def hear(self, line):
        sound = self._across_the_room(self._record(line)).astype("float32")
        features = self._processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language="en", task="transcribe", max_new_tokens=50)
        return plain(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])

    def catches(self, answer):
        wanted = plain(answer).replace(" ", "")
        heard = self.hear(f"The answer: {answer}.").replace(" ", "")
        return fuzz.partial_ratio(wanted, heard) >= LIKENESS_TO_CATCH

    def _record(self, line):
        with tempfile.NamedTemporaryFile(suffix=".wav") as wav:
            subprocess.run([self._starbox, "voice", "say", line, "--wav", wav.name], check=True)
            sound, rate = soundfile.read(wav.name)
        return signal.resample_poly(sound, RATE, rate)

    def _across_the_room(self, sound):
        sound = signal.lfilter(*signal.butter(2, SPEAKER_HERTZ, "band", fs=RATE), sound)
        rumble = signal.lfilter([1], [1, -0.9], self._random.normal(size=len(sound)))
        gain = numpy.sqrt((sound**2).mean() / (rumble**2).mean() / SPEECH_TO_NOISE)
        return sound + gain * rumble


def plain(text):
    words = unicodedata.normalize("NFKD", text).lower().replace("-", " ")
    return re.sub(r"[^a-z0-9 ]", "", words).strip()


def draw_cards(starbox, seed):
    deck = subprocess.check_output([starbox, "deck", "export", "people", "--deck", "starbox"])
    rows = csv.DictReader(io.StringIO(deck.decode("utf-8-sig")))
    return Random(seed).sample(list(rows), ANSWERS)


def main():
    parser = argparse.ArgumentParser(description="Score the voice with a speech recogniser.")
    parser.add_argument("starbox", help="the path of the starbox command")
    parser.add_argument("seed", type=int, help="picks the cards")
    arguments = parser.parse_args()
    cards = draw_cards(arguments.starbox, arguments.seed)
    listener = Listener(arguments.starbox)
    questions = [card["question"] for card in cards[:QUESTIONS]]
    wrong = jiwer.wer(list(map(plain, questions)), list(map(listener.hear, questions)))
    caught = sum(listener.catches(card["answer"]) for card in cards)
    print(f"{wrong:.1%} wrong words; {caught} of {ANSWERS} answers caught")


if __name__ == "__main__":
    main()
