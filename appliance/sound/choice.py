"""Which voices the settings ask for, and which of them says each language."""

import re
from typing import TYPE_CHECKING, NamedTuple

from appliance.decks.languages import find_language

if TYPE_CHECKING:  # the sound process does without the settings' libraries
    from appliance.settings import Voice

USUAL_NAME = "en-us"
USUAL_MODEL = "en_US-ljspeech-medium"
MODEL_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")


class VoiceChoice(NamedTuple):
    """A Piper model, or "" for none, and the espeak-ng voice that says whatever it does not.

    The first two speak English. The other two are set if `voice.name` is of another language.
    """

    model: str
    espeak: str
    words_a_minute: int
    other_model: str = ""
    other_espeak: str = ""

    @property
    def models(self) -> list[str]:
        return [model for model in (self.model, self.other_model) if model]

    def speaking(self, language: str) -> "VoiceChoice":
        """The voice for cards in this language."""
        if not language:
            return self
        if _language_of(self.other_espeak) == language.partition("-")[0]:
            return VoiceChoice(self.other_model, self.other_espeak, self.words_a_minute)
        return VoiceChoice("", language, self.words_a_minute)


def choose_voice(settings: "Voice") -> VoiceChoice:
    """A voice of another language says only the cards of that language."""
    model, espeak = _engines(settings.name, settings.natural)
    if not _language_of(espeak):
        return VoiceChoice(model, espeak, settings.words_a_minute)
    english = _engines(USUAL_NAME, settings.natural)
    return VoiceChoice(*english, settings.words_a_minute, model, espeak)


def _engines(name: str, is_natural: bool) -> tuple[str, str]:
    """Whoever names an espeak-ng voice other than the usual one hears it alone."""
    model, espeak = "", name
    if name == USUAL_NAME:
        model = USUAL_MODEL
    elif named := MODEL_NAME.fullmatch(name):
        model = name
        espeak = USUAL_NAME if named[1] == "en_US" else named[2]
    return model if is_natural else "", espeak


def _language_of(espeak: str) -> str:
    """Gives "es" for the voices es-419+f3 and roa/es, and nothing for an English one."""
    name = espeak.partition("+")[0].rpartition("/")[2]
    return (find_language(name) or "").partition("-")[0]
