"""The last settings that the box started on, for when it cannot start on the present ones."""

from contextlib import suppress
from pathlib import Path

from appliance import paths
from appliance.settings import Settings, SettingsError, load_settings

FILE = "settings.good.toml"


def recall(state: Path) -> Settings | None:
    """None if there are none, or if their file is damaged."""
    with suppress(SettingsError):
        if (state / FILE).exists():
            return load_settings(state / FILE)
    return None


def remember(state: Path, text: str) -> None:
    """Call once the box has started on this text. A bad disk is no reason to stop it."""
    path, content = state / FILE, text.encode()
    with suppress(OSError):
        if not path.exists() or path.read_bytes() != content:
            paths.write_whole(path, content)
