"""The settings file: what it may hold, and how it is checked."""

import difflib
import json
import re
import tomllib
import unicodedata
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, inspect

from appliance.errors import StarboxError
from appliance.text import one_line
from appliance.timing import Timing

Pin = int | bool  # a BCM number, or false for a part that is left out
HEADER_PINS = range(2, 28)  # GPIO 0 and 1 belong to the HAT's ID memory
PIN_IN_WORDS = "a GPIO number from 2 to 27, or false"
AMPLIFIER_PINS = (4, 18, 19, 20, 21)  # I2S, and the line that the overlay uses to mute it
SLOWEST_PACE, FASTEST_PACE = 80, 450  # in words a minute
LARGEST_FILE = 64 * 1024


class SettingsError(StarboxError):
    """The settings cannot be used. The message names the file and the cause."""


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the file, which refuses a key that it does not know."""


class Buttons(Section, frozen=True):
    """The pin of each button."""

    star: Pin = 17
    left: Pin = 27
    right: Pin = 22
    back: Pin = 23


class Lamps(Section, frozen=True):
    """The pin of each lamp."""

    star: Pin = 12
    gold: Pin = 24
    silver: Pin = 25
    gold1: Pin = 5
    gold2: Pin = 6
    gold3: Pin = 13
    gold4: Pin = 26
    silver1: Pin = 9
    silver2: Pin = 10
    silver3: Pin = 11
    silver4: Pin = 16


class Box(Section, frozen=True):
    """The pin header, and when the lamps dim."""

    gpiochip: Annotated[int, Meta(ge=0)] | Literal["auto"] = "auto"
    dim_seconds: Annotated[float, Meta(ge=1, le=86400)] = 600.0


class Sound(Section, frozen=True):
    """The sound card."""

    amplifier: bool = True  # an I2S amplifier is fitted, or may be, so its pins stay free
    device: Annotated[str, Meta(pattern=r"^[ -~]*\Z")] = ""  # an ALSA name; empty is the default
    buffer: Literal[128, 256, 512, 1024, 2048, 4096] = 512


class Voice(Section, frozen=True):
    """How the box speaks."""

    enabled: bool = True
    name: Annotated[str, Meta(pattern=r"^\w[\w+/-]*\Z")] = "en-us"
    words_a_minute: Annotated[int, Meta(ge=SLOWEST_PACE, le=FASTEST_PACE)] = 165
    natural: bool = True  # Piper's voice wherever it can be had, and not only espeak-ng's
    cache_megabytes: Annotated[int, Meta(ge=10, le=100_000)] = 400


class Web(Section, frozen=True):
    """Where the page is served, and its guards."""

    host: Annotated[str, Meta(pattern=r"^[\w.:-]{1,253}\Z")] = "0.0.0.0"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8080
    names: tuple[str, ...] = ()  # host names to answer to, beyond the usual local ones
    actions_a_second: Annotated[int, Meta(ge=1, le=1_000_000)] = 100


class Settings(Section, frozen=True):
    """The whole file. Every key has a default."""

    timer: Timing = Timing()
    buttons: Buttons = Buttons()
    lamps: Lamps = Lamps()
    box: Box = Box()
    sound: Sound = Sound()
    voice: Voice = Voice()
    web: Web = Web()


def fitted(parts: Buttons | Lamps) -> dict[str, int]:
    """The parts that the box has, and their pins."""
    return {name: pin for name, pin in msgspec.structs.asdict(parts).items() if pin is not False}


def as_tables(settings: Settings) -> dict[str, dict[str, Any]]:
    tables: dict[str, dict[str, Any]] = msgspec.to_builtins(settings)
    return tables


def load_settings(path: Path) -> Settings:
    return parse_settings(settings_text(path), path)


def settings_text(path: Path) -> str:
    return open_settings(path).read()


def open_settings(path: Path) -> TextIOWrapper:
    """A file that is not there holds the defaults."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        content = b""
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > LARGEST_FILE:
        raise SettingsError(f"{path} is too large to be a settings file.")
    # TOML is Unicode, as JSON is, and no value needs more than ASCII. So there is nothing to guess,
    # and the service is spared the 30 MB of the detector that sheets need.
    return TextIOWrapper(BytesIO(content), json.detect_encoding(content), errors="replace")


def parse_settings(text: str, path: Path) -> Settings:
    """Raises SettingsError, naming `path` and the setting or the line at fault."""
    tables = parse_toml(text, path)
    try:
        _check_names(tables)
        _check_values(tables)
        settings = msgspec.convert(tables, Settings)
        _check_pins(settings)
    except ValueError as error:
        raise SettingsError(f"{path}: {error}.") from error
    return settings


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    """Raises SettingsError, which shows the line that is not TOML and says how to mend it."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{path}: {_syntax_fault(text, str(error))}") from error
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"{path}: a value is far too long.") from error


def _syntax_fault(text: str, complaint: str) -> str:
    """Before Python 3.14, the parser gives the place only as a part of its complaint."""
    lines = text.rstrip(" \n").split("\n")
    number = len(lines)
    if place := re.search(r"\(at line (\d+)", complaint):
        number = min(int(place[1]), number)
    line = lines[number - 1]
    if odd := re.search(r"[^\t -~]", line.partition("#")[0]):
        name = unicodedata.name(odd[0], "control character").lower()
        advice = (
            f"Column {odd.start() + 1} holds an odd character, U+{ord(odd[0]):04X} ({name}). "
            "Type the line again, with plain spaces and straight quotes."
        )
    elif "twice" in complaint or "overwrite" in complaint:
        advice = "The file has this already. Keep only one."
    else:
        advice = (
            'Write a [section], or name = value. A value looks like 12, 0.5, true or "text", '
            "and a comment starts with #."
        )
    return f"line {number} cannot be read:\n    {one_line(line):.100}\n{advice}"


def _check_names(tables: dict[str, Any]) -> None:
    known = as_tables(Settings())
    names = [*known, *(f"{section}.{key}" for section in known for key in known[section])]
    for section, table in tables.items():
        keys = table if isinstance(table, dict) else ()
        for name in (*(f"{section}.{key}" for key in keys), section):
            if name not in names:
                close = difflib.get_close_matches(name.lower(), names, n=1)
                hint = f" (did you mean {close[0]}?)" if close else ""
                raise ValueError(f"{name!r} is not a setting{hint}")


def _check_values(tables: dict[str, Any]) -> None:
    sections = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    for section, table in tables.items():
        if not isinstance(table, dict):
            raise ValueError(f"{section} is a section: write [{section}] on a line of its own")
        for field in msgspec.structs.fields(sections[section]):
            try:
                msgspec.convert(table.get(field.name, field.default), field.type)
            except msgspec.ValidationError as error:
                wanted = _in_words(inspect.type_info(field.type))
                raise ValueError(f"{section}.{field.name} must be {wanted}") from error


def _in_words(kind: inspect.Type) -> str:
    """What to write for a setting of this type."""
    match kind:
        case _ if kind == inspect.type_info(Pin):
            return f"{PIN_IN_WORDS}, without quotes"
        case inspect.UnionType():
            return ", or ".join(map(_in_words, kind.types))
        case inspect.LiteralType():
            return " or ".join(json.dumps(value) for value in kind.values)
        case inspect.BoolType():
            return "true or false, without quotes"
        case inspect.IntType():
            return f"a whole number {_range_in_words(kind)}, without quotes"
        case inspect.FloatType():
            return f"a number {_range_in_words(kind)}, without quotes"
        case inspect.StrType():
            return "a name in quotes, with no odd characters"
        case _:
            return 'a list of names, such as ["one", "two"]'


def _range_in_words(kind: inspect.IntType | inspect.FloatType) -> str:
    limits = {"above": kind.gt, "from": kind.ge, "up to": kind.le}
    return " ".join(f"{words} {limit}" for words, limit in limits.items() if limit is not None)


def _check_pins(settings: Settings) -> None:
    if settings.buttons.star is False:
        raise ValueError("buttons.star cannot be left out: the box needs its star")
    users: dict[int, str] = {}
    for section, parts in (("buttons", settings.buttons), ("lamps", settings.lamps)):
        for part, pin in fitted(parts).items():
            name = f"{section}.{part}"
            if pin is True or pin not in HEADER_PINS:
                raise ValueError(f"{name} must be {PIN_IN_WORDS}")
            if pin in users:
                raise ValueError(f"{users[pin]} and {name} are both on GPIO {pin}")
            if pin in AMPLIFIER_PINS and settings.sound.amplifier:
                raise ValueError(
                    f"{name} is on GPIO {pin}, which the I2S amplifier needs "
                    "(with USB or jack sound, set sound.amplifier = false)"
                )
            users[pin] = name
