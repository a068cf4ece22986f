"""Cards in another language are said by its voice, and the box's own lines in English."""

import pytest

from appliance.decks.card import HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.languages import LANGUAGES
from appliance.settings import Voice
from appliance.sound import espeak
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import USUAL_MODEL, choose_voice
from appliance.sound.clips import espeak_clip
from appliance.sound.natural import batch
from appliance.sound.pronounce import pronounce
from appliance.speech import cards
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import card_phrases, speech_of
from tests.support.needs import program

CARD = PeopleCard("PAGES", (Part("¿Quién nació en 1927?", "García Márquez"),), language="es")
SPANISH_MODEL = "es_ES-davefx-medium"


class PretendMixer:
    def decode(self, wav):
        return wav


@pytest.mark.parametrize(("name", "spanish"), [("en-us", "es"), ("es+f3", "es+f3"), ("de", "es")])
def test_espeak_is_given_the_card_as_written_and_the_lead_in_in_english(
    name, spanish, monkeypatch, tmp_path
):
    monkeypatch.setattr(espeak, "recall_or_synthesise", lambda text, voice, pace: (voice, text))
    cache = PhraseCache(tmp_path, choose_voice(Voice(name=name)))
    phrases = speech_of(cards.recap(CARD, with_answers=True)).phrases
    assert [espeak_clip(PretendMixer(), cache, phrase) for phrase in phrases] == [
        (spanish, "¿Quién nació en 1927?"),
        ("en-us", "The answer:"),
        (spanish, "García Márquez."),
    ]


def test_a_hollywood_prompt_has_its_language_too():
    card = HollywoodCard("single", 1, (Prompt("Un film de Tati"),), language="fr")
    assert card_phrases(card) == [Phrase("Un film de Tati", language="fr")]


def test_piper_says_another_language_only_if_its_voice_is_named(tmp_path):
    phrases = [Phrase("Gold"), Phrase("Oro", language="es-419"), Phrase("Or", language="fr")]
    usual = PhraseCache(tmp_path, choose_voice(Voice()))
    named = PhraseCache(tmp_path, choose_voice(Voice(name=SPANISH_MODEL)))
    assert list(map(named.model_for, phrases)) == [USUAL_MODEL, SPANISH_MODEL, ""]
    assert batch.missing(usual, phrases) == phrases[:1]
    assert batch.missing(named, phrases) == phrases[:2]


def test_a_card_in_another_language_cannot_pass_for_phonemes():
    assert pronounce("Hola [[ola]] ___", "es") == "Hola ola …"


def test_espeak_has_a_voice_for_every_language():
    program("espeak-ng")
    assert [code for code in LANGUAGES if not espeak.synthesise("3", code, 450)] == []
