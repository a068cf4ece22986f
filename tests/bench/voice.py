"""How soon a cached line starts."""

import os
import time
from unittest.mock import patch

from appliance import paths
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import ask
from appliance.decks.shipped import shipped_deck
from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import USUAL_MODEL, choose_voice
from appliance.sound.natural import batch, models
from appliance.speech.phrases import speech_of_text
from tests.bench.measure import spread_ms
from tests.bench.probed_sound import delays_to_play
from tests.bench.service import probed
from tests.support.live import until

QUESTIONS, ROUNDS = 20, 5


def cached_line(folder):
    """Whole questions, each cutting off the last, from the admin socket to the mixer's play()."""
    if reason := models.why_not_live(USUAL_MODEL):
        return {"not measured": reason}
    questions = [card.parts[0].question for card in shipped_deck().people[::150][:QUESTIONS]]
    cache = PhraseCache(paths.voice_dir(folder / "state"), choose_voice(Voice()))
    phrases = [phrase for text in questions for phrase in speech_of_text(text).phrases]
    list(batch.render(cache, phrases, threads=os.cpu_count()))
    with probed(folder, windows=0) as (live, _), patch.dict(os.environ, live.environment):
        say_and_wait(questions[-1])  # by when the sound process has started
        asked_at = [say_and_wait(text) for text in questions * ROUNDS]
        return {"a cached question, asked to play()": spread_ms(delays_to_play(asked_at, "voice"))}


def say_and_wait(text):
    """Returns when it was asked for, once the natural voice has begun it."""

    def spoken():
        return ask(requests.Status())["phrases_spoken"]["natural"]

    before, asked_at = spoken(), time.monotonic()
    ask(requests.SayText(text))
    time.sleep(0.2)
    until(lambda: spoken() > before)
    time.sleep(0.1)
    return asked_at
