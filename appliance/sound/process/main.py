"""Carries out the service's messages, and keeps the device open."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from appliance.sound.cache import PhraseCache
from appliance.sound.choice import VoiceChoice
from appliance.sound.parent import HEARTBEAT_SECONDS, Parent
from appliance.sound.process.mixer import Mixer
from appliance.sound.process.music import MusicPlayer
from appliance.sound.process.speech import SpeechPlayer
from appliance.sound.process.trimming import CacheTrimmer

SWITCH_SECONDS = 0.0002  # the longest that rendering a tune may keep a message waiting
# pygame loads these if it can. Sound needs none of them, and together they cost megabytes.
UNWANTED_PARTS = (
    "cursors draw font image imageext mask pixelarray pixelcopy pkgdata scrap sprite sysfont "
    "threads transform"
)
UNWANTED_MODULES = (
    "numpy",
    "pkg_resources",
    *(f"pygame.{part}" for part in UNWANTED_PARTS.split()),
)


def main() -> None:
    parent = Parent()
    sys.setswitchinterval(SWITCH_SECONDS)
    sys.modules.update(dict.fromkeys(UNWANTED_MODULES))  # type: ignore[arg-type]
    mixer = Mixer()
    music = MusicPlayer(mixer)
    speech = SpeechPlayer(mixer, music.play_jingle, parent.send)
    trimmer = CacheTrimmer()

    def check_device() -> None:
        """Its report is also the heartbeat."""
        parent.send("speaker", mixer.keep_open())
        music.resume()

    def use_device(device: str, buffer: int) -> None:
        mixer.choose(device, buffer)
        check_device()

    def use_voice(folder: str, voice: list[Any], limit: int, waits: bool) -> None:
        cache = PhraseCache(Path(folder), VoiceChoice(*voice))
        speech.use_voice(cache, waits)
        trimmer.keep_within(cache, limit)

    handlers: dict[str, Callable[..., None]] = {
        "device": use_device,  # always the first message
        "volume": mixer.set_volume,
        "windows": music.prepare,
        "tune": music.play_tune,
        "jingle": music.play_jingle,
        "voice": use_voice,
        "say": speech.say,
        "queue jingle": speech.queue_jingle,
        "drop": speech.drop,
        "hush": speech.hush,
    }
    while True:
        check_at = time.monotonic() + HEARTBEAT_SECONDS
        while (seconds := check_at - time.monotonic()) > 0:
            for name, *arguments in parent.receive(seconds):
                handlers[name](*arguments)
        check_device()
