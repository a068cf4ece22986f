"""What an owner can do with the settings."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from appliance import paths
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.settings import (
    Settings,
    SettingsError,
    as_tables,
    load_settings,
    open_settings,
    parse_settings,
    parse_toml,
    settings_text,
)

KEEP_ODD_BYTES = "surrogateescape"  # as of a comment in an old Windows encoding


def all_settings(path: Path) -> dict[str, dict[str, Any]]:
    """Every setting by section, defaults included."""
    return as_tables(load_settings(path))


def change_settings(path: Path, values: Mapping[str, str]) -> None:
    """Set each `section.key` in the file, keeping its comments. One bad value changes nothing."""
    for name, value in values.items():
        _check_wording(name, value)
    parse_toml(settings_text(path), path)
    file = open_settings(path)
    file.reconfigure(errors=KEEP_ODD_BYTES)
    try:
        document = tomlkit.parse(file.read())
        for name, value in values.items():
            section, _, key = name.partition(".")
            document.setdefault(section, tomlkit.table())[key] = _typed(section, key, value)
        content = tomlkit.dumps(document).encode(file.encoding, KEEP_ODD_BYTES)
    except (TOMLKitError, TypeError, ValueError) as error:
        names = ", ".join(values)
        raise SettingsError(f"{path}: {names} cannot be set. See: starbox config check") from error
    parse_settings(content.decode(file.encoding, "replace"), path)
    paths.remove_drafts_of(path)
    paths.write_whole(path, content)


def reload_settings() -> list[str]:
    """Have a running box read the file again. Returns the settings that wait for a restart."""
    with suppress(BoxIsDown):
        return list(ask(requests.Reload("settings")))
    return []


def _check_wording(name: str, value: str) -> None:
    if "." not in name:
        raise SettingsError("Name a setting as section.key, such as timer.first_seconds.")
    try:
        (name + value).encode()
    except UnicodeEncodeError as error:
        raise SettingsError(f"{name}: that is not UTF-8 text.") from error


def _typed(section: str, key: str, value: str) -> Any:
    """A value as TOML reads it, but text needs no quotes."""
    default = as_tables(Settings()).get(section, {}).get(key)
    if isinstance(default, str) and default != "auto" and not value.startswith('"'):
        return value
    try:
        return tomlkit.value(value)
    except TOMLKitError:
        return value
