"""The box's own Wi-Fi, as the deploy wrote it down."""

import tomllib
from pathlib import Path

import msgspec

from appliance.errors import StarboxError

HOTSPOT_FILE = "hotspot.toml"  # beside the settings


class Hotspot(msgspec.Struct, frozen=True):
    """What a phone needs to join it."""

    ssid: str
    password: str


def read_hotspot(path: Path) -> Hotspot | None:
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Hotspot)
    except FileNotFoundError:
        return None
    except (ValueError, msgspec.ValidationError) as error:
        raise StarboxError(f"{path} needs an ssid and a password: {error}.") from error
