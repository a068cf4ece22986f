"""The sound card's own volume, which lies beneath the box's and can silence it."""

import re
import subprocess

VOLUME_CONTROLS = ("Master", "PCM", "Speaker", "Headphone", "Headset")  # as a deploy sets them
SILENT_CHANNEL = re.compile(r"Playback (-?\d+ \[0%\]|[^C\n]*\[off\])")


def silent_control(card: str) -> str | None:
    """The name of a control that is muted or at its bottom. None if amixer cannot tell."""
    command = ["amixer", "--card", card, "scontents"]
    try:
        listing = subprocess.run(command, capture_output=True, text=True, timeout=10, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return None
    for control in listing.stdout.split("Simple mixer control '")[1:]:
        name, _, channels = control.partition("',")
        if name in VOLUME_CONTROLS and SILENT_CHANNEL.search(channels):
            return name
    return None
