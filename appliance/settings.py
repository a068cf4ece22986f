"""The settings file: what it may hold, and how it is checked."""

import difflib
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import webencodings
from msgspec import Meta, Struct

from appliance.errors import StarboxError
from appliance.timing import Timing

Pin = int | bool  # a BCM number, or false for a part that is left out
HEADER_PINS = range(2, 28)  # GPIO 0 and 1 belong to the HAT's ID memory
AMPLIFIER_PINS = (4, 18, 19, 20, 21)  # I2S, and the line that the overlay uses to mute it
LARGEST_FILE = 64 * 1024
KEEP_ODD_BYTES = "surrogateescape"  # a comment in an old Windows encoding is read, and kept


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
    words_a_minute: Annotated[int, Meta(ge=80, le=450)] = 165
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
    """A file that is not there holds the defaults."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > LARGEST_FILE:
        raise SettingsError(f"{path} is too large to be a settings file.")
    try:
        text, _ = webencodings.decode(content, "utf-8", errors=KEEP_ODD_BYTES)
    except UnicodeDecodeError as error:
        raise SettingsError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    return text


def settings_bytes(text: str) -> bytes:
    """The way back from `settings_text`."""
    return text.encode(errors=KEEP_ODD_BYTES)


def parse_settings(text: str, path: Path) -> Settings:
    """Raises SettingsError, naming `path` and the setting at fault."""
    try:
        tables = tomllib.loads(text)
        _check_names(tables)
        settings = msgspec.convert(tables, Settings)
        _check_pins(settings)
    except msgspec.ValidationError as error:
        problem, _, where = str(error).partition(" - at `$.")
        if "regex" in problem:
            problem = "This is not a name that it can take"
        raise SettingsError(f"{path}: {where.rstrip('`')}: {problem.replace('`', '')}.") from error
    except UnicodeEncodeError as error:
        raise SettingsError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"{path}: {error}.") from error
    return settings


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


def _check_pins(settings: Settings) -> None:
    if settings.buttons.star is False:
        raise ValueError("buttons.star cannot be left out: the box needs its star")
    users: dict[int, str] = {}
    for section, parts in (("buttons", settings.buttons), ("lamps", settings.lamps)):
        for part, pin in fitted(parts).items():
            name = f"{section}.{part}"
            if pin is True or pin not in HEADER_PINS:
                raise ValueError(f"{name} must be a GPIO number from 2 to 27, or false")
            if pin in users:
                raise ValueError(f"{users[pin]} and {name} are both on GPIO {pin}")
            if pin in AMPLIFIER_PINS and settings.sound.amplifier:
                raise ValueError(
                    f"{name} is on GPIO {pin}, which the I2S amplifier needs "
                    "(with USB or jack sound, set sound.amplifier = false)"
                )
            users[pin] = name
