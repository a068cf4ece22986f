from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.settings import (
    Settings,
    SettingsError,
    as_tables,
    fitted,
    load_settings,
    parse_settings,
)

PATH = Path("config.toml")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[timer]\nfirst_second = 3", r"timer\.first_second.*did you mean timer\.first_seconds"),
        ("[timmer]", "timmer"),
        ("volume = 3", "volume"),
        ("timer = 3", "timer"),
        ("[timer]\nfirst_seconds = 0.1", r"timer\.first_seconds.*0\.2"),
        ("[timer]\nmin_seconds = nan", r"timer\.min_seconds"),
        ("[timer]\nshrink = 1.5", r"timer\.shrink"),
        ('[timer]\nshrink = "fast"', r"timer\.shrink"),
        ("[buttons]\nleft = 17", r"buttons\.star and buttons\.left are both on GPIO 17"),
        ("[lamps]\ngold = 17", r"buttons\.star and lamps\.gold"),
        ("[lamps]\ngold = 18", r"lamps\.gold is on GPIO 18, which the I2S amplifier needs"),
        ("[lamps]\ngold = 40", r"lamps\.gold must be"),
        ("[lamps]\ngold = true", r"lamps\.gold must be"),
        ("[buttons]\nstar = false", "cannot be left out"),
        ('[voice]\nname = "--help"', r"voice\.name"),
        ("[timer", r"line 1 cannot be read:\n +\[timer\n"),
        ('[timer]\nfirst_seconds = "12"', r"first_seconds must be a number .*without quotes"),
        ("[voice]\nwords_a_minute = 99.5", "must be a whole number from 80 up to 450"),
        ('[voice]\nnatural = "no"', "must be true or false, without quotes"),
        ('[lamps]\ngold = "5"', "must be a GPIO number from 2 to 27, or false, without quotes"),
        ("[sound]\nbuffer = 100", "must be 128 or 256 or"),
        ('[box]\ngpiochip = "0"', 'must be a whole number from 0, without quotes, or "auto"'),
        ('[web]\nnames = "box"', "must be a list of names"),
        ("[timer]\nshrink =\xa01", r"(?s)line 2 .*shrink = 1\nColumn 9 .*no-break space"),
        ("[voice]\nname = “es”", "left double quotation mark"),
        ("[timer]\nshrink = 0,9\n", r"(?s)line 2 .*shrink = 0,9.*like 12, 0\.5"),
        ("[timer]\nshrink = 1\nshrink = 1\n", r"(?s)line 3 .*Keep only one"),
    ],
)
def test_a_bad_setting_is_refused_by_name(text, complaint):
    with pytest.raises(SettingsError, match=complaint):
        parse_settings(text, PATH)


def test_any_part_but_the_star_may_be_left_out():
    settings = parse_settings("[buttons]\nleft = false\nright = false\nback = false", PATH)
    assert fitted(settings.buttons) == {"star": 17}


def test_without_an_amplifier_its_pins_are_free():
    assert parse_settings("[sound]\namplifier = false\n[lamps]\ngold = 18", PATH).lamps.gold == 18


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_any_editor_saves_it(tmp_path, encoding):
    path = tmp_path / "config.toml"
    assert load_settings(path) == Settings()
    path.write_bytes("# é\r\n[timer]\r\nshrink = 1\r\n".encode(encoding))
    assert load_settings(path).timer.shrink == 1


def test_big_endian_utf_16_is_read_too(tmp_path):
    (tmp_path / PATH).write_bytes("\ufeff[timer]\nshrink = 1\n".encode("utf-16-be"))
    assert load_settings(tmp_path / PATH).timer.shrink == 1


NAMES = [f"{section}.{key}" for section, keys in as_tables(Settings()).items() for key in keys]
VALUES = st.sampled_from(["inf", "-1", "1e999", "[]", "{}", "true", '""', "1979-05-27", "9" * 5000])


@given(st.text() | st.builds("{} = {}".format, st.sampled_from(NAMES), VALUES | st.text()))
def test_any_text_is_either_settings_or_a_clear_error(text):
    try:
        assert isinstance(parse_settings(text, PATH), Settings)
    except SettingsError as error:
        assert str(error).startswith("config.toml: ")
