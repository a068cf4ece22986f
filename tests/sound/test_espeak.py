import pytest

from appliance.sound import espeak
from tests.support.needs import program


def test_a_short_phrase_is_said_again_without_the_program(monkeypatch):
    program("espeak-ng")
    name, question = "Ada is on", "Who was the first to fly alone across the Atlantic?"
    first = espeak.recall_or_synthesise(name, "en-us", 165)
    assert len(espeak.recall_or_synthesise(name, "en-us", 100)) > len(first)
    espeak.recall_or_synthesise(question, "en-us", 165)

    monkeypatch.setenv("PATH", "/nowhere")
    assert espeak.recall_or_synthesise(name, "en-us", 165) == first
    with pytest.raises(espeak.EspeakMissing):
        espeak.recall_or_synthesise(question, "en-us", 165)
