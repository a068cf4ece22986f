from collections import Counter

import pytest

from appliance.sound import espeak, phonemes
from appliance.sound.lexicon import Lexicon, read_entries
from appliance.sound.natural import accent
from appliance.sound.pronounce import pronounce
from tests.support.needs import program

LEXICON = Lexicon(
    [("Zoe", "/ˈzoʊi/"), ("Zoe Ball", "Zo-ee Bawl"), ("Ross", "/rɔs/"), ("R&B", "arr an bee")]
)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Zoe, Zoë and Zoey", "[[zˈoʊi]], [[zˈoʊi]] and Zoey"),
        ("Zoe Ball's and Zoe Ballard", "Zo-ee Bawl's and [[zˈoʊi]] Ballard"),
        ("Zoe's and Ross's", "[[zˈoʊiz]] and [[ɹɔːsɪz]]"),
        ("ross and R and B", "ross and arr an bee"),
    ],
)
def test_whole_names_are_replaced_and_the_longest_wins(written, spoken):
    assert LEXICON.apply(written) == spoken


def test_an_accent_tells_two_names_apart():
    lexicon = Lexicon([("Rosé", "Ro-zay"), ("Rose", "Roze")])
    assert lexicon.apply("Rose met Rosé's band") == "Roze met Ro-zay's band"


@pytest.mark.parametrize(
    ("british", "american", "mended"),
    [
        ("hˈɑːt ɒv ɡlˈɑːs.", "hˈɑːɹt ʌv ɡlˈæs.", "hˈɑːɹt ɒv ɡlˈas."),
        ("ʃɑːdˈeɪ", "ʃɑːdˈeɪ", "ʃɒːdˈeɪ"),
        ("lˈɔːn sˈɔː", "lˈoːɹn sˈɔː", "lˈɔːɹn sˈɔː"),
        ("ɑːmˈɑːni wˈɔːsɔː", "ɑːɹmˈɑːni wˈɔːɹsɔː", "ɑːɹmˈɒːni wˈɔːɹsɔː"),
        ("ˌɑːɹiˈɑːnə", "ˌɑːɹiˈɑːnə", "ˌɑːɹiˈɒːnˌɐ"),
        ("dˈɒkjɑːd pˈɑːspɔːt", "dˈɑːkjɑːɹd pˈæspoːɹt", "dˈɒkjɑːɹd pˈaspɔːɹt"),
        ("nɛfˈɑːɹɪˌəʊ", "nɛfˈæɹɪˌoʊ", "nɛfˈaɹɪˌəʊ"),
        ("fˈɑːɹ ɐwˈeɪ", "fˈɑːɹ ɐwˈeɪ", "fˈɑːɹ ɐwˈeɪ"),
        ("ɒvðə bˈɪɡ hˈɑːt", "ʌv ðə bˈɪɡ hˈɑːɹt", "ɒvðə bˈɪɡ hˈɑːɹt"),
        ("tˈaɪlə ɔː tˈaɪlə.", "tˈaɪlɚ ɔːɹ tˈaɪlə.", "tˈaɪlə ɔːɹ tˈaɪlˌɐ."),
        ("ðə dʒˈɛnəɹ ɐwˈeɪ", "ðə dʒˈɛnə ɐwˈeɪ", "ðə dʒˈɛnˌɐ ɐwˈeɪ"),
        ("ˈanəz, bˈanəz", "ˈænəz, bˈænɚz", "ˈanˌɐz, bˈanəz"),
    ],
)
def test_an_american_speaker_is_told_where_each_r_is(british, american, mended):
    assert accent.americanised(british, american) == mended


def test_a_sound_that_the_voice_lacks_is_named():
    with pytest.raises(ValueError, match="'ø'"):
        phonemes.normalise("bjørk")


@pytest.mark.parametrize(
    ("written", "espeak_names", "british"),
    [
        ("bɑrˈdoʊ", "b|A@|d|'|oU", "bɑːdˈəʊ"),
        ("ˈmɛri", "m|'|E|r|i", "mˈɛɹi"),
        ("ˈmɜːrri", "m|'|3:|r|i", "mˈɜːɹi"),
        ("ʃɛr", "S|e@", "ʃeə"),
    ],
)
def test_each_engine_gets_an_r_in_its_own_way(written, espeak_names, british):
    ipa = phonemes.normalise(written)
    assert (phonemes.for_espeak(ipa), phonemes.as_british(ipa)) == (espeak_names, british)


def test_every_shipped_entry_is_well_formed_and_used_once():
    entries = read_entries()
    assert [name for name, count in Counter(name for name, _ in entries).items() if count > 1] == []
    for name, sound in entries:
        if sound.startswith("/"):
            assert "ˈ" in phonemes.normalise(sound.strip("/")), name
            assert pronounce(name).rstrip(".") == f"[[{phonemes.normalise(sound.strip('/'))}]]"
        else:
            assert pronounce(name) == sound


def test_espeak_says_the_lexicons_phonemes_and_no_punctuation():
    program("espeak-ng")
    heard = espeak.transcribe(pronounce("Moana. Was it Beyoncé's?"))
    assert heard.startswith("moʊˈɑːnə w")
    assert heard.endswith("biˈɑːnseɪz")


@pytest.mark.parametrize("typed", ["[[h@l'oU]]", "\x01450S hello", "[\x00[h@l'oU]]", "<audio/>"])
def test_what_a_player_types_reaches_espeak_as_words_and_never_as_commands(typed):
    program("espeak-ng")
    spoken = pronounce(typed)
    assert spoken.isprintable()
    assert not set("[]<>") & set(spoken)
    assert espeak.transcribe(spoken) not in ("", espeak.transcribe("hello"))
