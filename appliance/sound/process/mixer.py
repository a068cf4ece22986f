"""pygame's mixer: one device, kept open, with a channel for each kind of sound."""

import io
import os
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Literal, get_args

from appliance.sound.synth import RATE

if TYPE_CHECKING:
    from pygame.mixer import Channel, Sound

# The tune has two channels, so that one run can fade while the next begins.
ChannelName = Literal["tune", "tune again", "jingle", "ignored", "voice"]
CHANNELS: tuple[ChannelName, ...] = get_args(ChannelName)
FADE_MS = 40
DUCKED = 0.45  # the voice's level under music, so that the two together cannot clip
BY_CONTENT = ""  # as a hint of a file's format; with none, pygame takes every .ogg for Vorbis


class Mixer:
    """Safe from any thread. While no device is open, nothing plays and nothing raises."""

    def __init__(self) -> None:
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL swallows SIGTERM
        os.environ["SDL_VIDEODRIVER"] = "dummy"  # device events need a video driver
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        import pygame
        import pygame.mixer  # by name, so that a missing library is an error that names it

        self._pygame = pygame
        self._stream = pygame.mixer.music  # pygame's only stream; it counts as the voice's channel
        self._buffer = 512
        self._gain = 1.0
        self._channels: dict[ChannelName, Channel] = {}
        self._lock = Lock()
        self.openings = 0  # what was playing is gone whenever this goes up

    @property
    def is_open(self) -> bool:
        return bool(self._channels)

    def choose(self, device: str, buffer: int) -> None:
        if device:
            os.environ["AUDIODEV"] = device
        self._buffer = buffer

    def keep_open(self) -> str | None:
        """Opens the device unless it is open, as an amplifier pops each time. Returns any fault."""
        if self.is_open and not self._is_lost():
            return None
        pygame = self._pygame
        with self._lock:
            self._channels = {}
            pygame.mixer.quit()
            try:
                pygame.display.init()
                pygame.mixer.init(RATE, -16, 1, self._buffer, allowedchanges=0)
            except pygame.error as error:
                return str(error)
            pygame.event.clear()
            self._channels = {name: pygame.mixer.Channel(n) for n, name in enumerate(CHANNELS)}
            self.openings += 1
        return None

    def decode(self, content: bytes) -> "Sound | None":
        """A WAV or Ogg file as a sound, or None if it is damaged or no device is open.

        SDL stops all sound while it decodes an Ogg file, so a running box uses `stream_voice`.
        """
        try:
            return self._pygame.mixer.Sound(file=io.BytesIO(content))
        except self._pygame.error:
            return None

    def play_music(
        self, channel: ChannelName, samples: bytes | memoryview, fade_ms: int = 0, loops: int = 0
    ) -> None:
        with self._lock:
            if self.is_open:
                sound = self._pygame.mixer.Sound(buffer=samples)
                sound.set_volume(self._gain)
                if channel != "ignored":  # which is soft, and comes in the middle of a line
                    self._set_voice_level(DUCKED)
                self._channels[channel].play(sound, loops, fade_ms=fade_ms)

    def play_voice(self, sound: "Sound") -> None:
        level = self._voice_level()
        with self._lock:
            if self.is_open:
                self._stop_voice()
                sound.set_volume(self._gain)
                self._channels["voice"].play(sound)
                self._set_voice_level(level)

    def stream_voice(self, file: Path) -> bool:
        """Decodes it as it plays. Returns False if the file is damaged."""
        level = self._voice_level()
        with self._lock:
            if self.is_open:
                self._stop_voice()  # or loading would wait for a fade to end
                try:
                    self._stream.load(file, BY_CONTENT)
                    self._set_voice_level(level)
                    self._stream.play()
                except self._pygame.error:
                    return False
        return True

    def fade_out(self, channel: ChannelName) -> None:
        with self._lock:
            if self.is_open:
                self._channels[channel].fadeout(FADE_MS)
                if channel == "voice":
                    self._stream.fadeout(FADE_MS)

    def is_busy(self, *channels: ChannelName) -> bool:
        with self._lock:
            if not self.is_open:
                return False
            is_streaming = "voice" in channels and self._stream.get_busy()
            return is_streaming or any(self._channels[name].get_busy() for name in channels)

    def set_volume(self, percent: int) -> None:
        with self._lock:
            self._gain = (percent / 100) ** 1.5  # nearer to how loudness is heard
            for name, channel in self._channels.items():
                if name != "voice" and (sound := channel.get_sound()):
                    sound.set_volume(self._gain)

    def _voice_level(self) -> float:
        return DUCKED if self.is_busy("tune", "tune again", "jingle") else 1.0

    def _set_voice_level(self, level: float) -> None:
        self._channels["voice"].set_volume(level)
        self._stream.set_volume(level * self._gain)

    def _stop_voice(self) -> None:
        self._channels["voice"].stop()
        self._stream.stop()

    def _is_lost(self) -> bool:
        """An unplugged device raises nothing; this event is the only sign."""
        removed = self._pygame.AUDIODEVICEREMOVED
        return any(e.type == removed and not e.iscapture for e in self._pygame.event.get())
