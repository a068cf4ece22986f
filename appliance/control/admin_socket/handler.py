"""The box's side of the admin socket: carries out each request."""

import os
import time
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from appliance import __version__
from appliance.control.admin_socket import requests
from appliance.control.deck_reloader import DeckReloader
from appliance.decks.languages import language_code
from appliance.errors import StarboxError
from appliance.games.action import BOX
from appliance.games.cues import FANFARE_SECONDS
from appliance.host.panel import FrontPanel
from appliance.settings import Settings, as_tables, fitted, load_settings
from appliance.sound.voice import VoiceClient
from appliance.speech.line import line
from appliance.speech.phrases import speech_of_text
from appliance.table import permits
from appliance.table.commands import Act, Command, Correct, RemoveSeat, SetVolume
from appliance.table.inbox import Job
from appliance.table.loop import PATIENCE_SECONDS, Loop
from appliance.table.view import NOBODY

LIVE_SETTINGS = ("timer.", "voice.", "box.dim_seconds")
STATUS_FROM_VIEW = (
    "game",
    "phase",
    "paused",
    "turn",
    "winner",
    "sides",
    "winners",
    "ending",
    "seats",
)
LAMP_SECONDS = 0.7
TEST_TUNE_SECONDS = 3.0


@dataclass
class RequestHandler:
    """Runs on the callers' threads, and changes the box only through the game loop."""

    loop: Loop
    panel: FrontPanel
    voice: VoiceClient
    settings: Settings  # as the box started with
    _: KW_ONLY
    decks: DeckReloader
    config: Path
    simulated: bool
    address: Callable[[], str]
    open_streams: Callable[[], int]
    restart: Callable[[], None]

    def answers(self, request: requests.AnyRequest) -> Iterator[Any]:
        """One result for most requests, and a stream of them for the two that go on."""
        match request:
            case requests.Status():
                yield self._status()
            case requests.Watch():
                yield from self._watch()
            case requests.ControlGame(action):
                yield self._submit(Act(BOX, action))
            case requests.CorrectScore(side, score, value):
                yield self._submit(Correct(side, score, value))
            case requests.Unseat(name):
                yield self._submit(RemoveSeat(name))
            case requests.ChangeVolume(percent):
                yield self._submit(SetVolume(percent))
            case requests.Unflag(key):
                yield self.loop.unflag(key).result(PATIENCE_SECONDS)
            case requests.Reload("settings"):
                yield self._reload_settings()
            case requests.Reload():
                self.decks.reload()
                yield None
            case requests.Restart():
                yield None
                self.restart()
            case requests.LightLamp(lamp):
                self._light(lamp)
                yield None
            case requests.PlayTestSound():
                self._play_test_sound()
                yield None
            case requests.SayText(text, language):
                self._say(text, language)
                yield None
            case requests.ReportPresses():
                yield from self._report_presses()

    def _status(self) -> dict[str, Any]:
        self._on_loop()  # a box whose loop has hung must not report itself well
        snapshot, now = self.loop.feed.latest, self.loop.clock()
        view, faults = snapshot.view(NOBODY, now), snapshot.faults
        voice = "ok" if self.voice.settings.enabled and snapshot.table.voice else "off"
        if voice == "ok" and "speaker" in faults:
            voice = "silent until the speaker is back"
        return {
            "release": __version__,
            "pid": os.getpid(),
            "address": self.address(),
            **{key: view[key] for key in STATUS_FROM_VIEW},
            "volume": snapshot.table.volume,
            "idle_seconds": round(now - self.loop.last_move_at),
            "screens": self.open_streams(),
            "owner_page_open": permits.is_held(snapshot.table, permits.OWNER, now),
            "hardware": {
                "pins": "mock" if self.simulated else "ok",
                "buttons": faults.get("buttons", "ok"),
                "speaker": faults.get("speaker", "ok"),
                "voice": faults.get("voice", voice),
                "store": faults.get("store", "ok"),
            },
            "buttons": fitted(self.settings.buttons),
            "lamps": fitted(self.settings.lamps),
            "phrases_spoken": self.voice.spoken,
            "faults": faults,
        }

    def _watch(self) -> Iterator[Any]:
        """A view for each change, and None each second, by which a hang-up is noticed."""
        feed, seen = self.loop.feed, None
        while not feed.is_closed:
            snapshot = feed.latest if seen is None else feed.wait_beyond(seen, 1)
            yield None if snapshot is seen else snapshot.view(NOBODY, self.loop.clock())
            seen = snapshot

    def _submit(self, command: Command) -> dict[str, Any]:
        self.loop.submit_and_wait(command)
        return self._status()

    def _reload_settings(self) -> list[str]:
        """Returns the changed settings that wait for a restart. A bad file changes nothing."""
        settings = load_settings(self.config)

        def apply(now: float) -> None:
            self.loop.timing = settings.timer
            self.panel.outputs.lamps.dim_seconds = settings.box.dim_seconds
            self.panel.outputs.render_ahead(settings.timer)

        self.voice.use(settings.voice)
        self._on_loop(apply)
        old, new = as_tables(self.settings), as_tables(settings)
        changed = (f"{s}.{key}" for s in new for key in new[s] if new[s][key] != old[s][key])
        return [name for name in changed if not name.startswith(LIVE_SETTINGS)]

    def _light(self, lamp: str) -> None:
        self._refuse_under_tune()
        if lamp not in fitted(self.settings.lamps):
            raise StarboxError(f"This box has no lamp called {lamp}.")
        self._on_loop(lambda now: self.panel.outputs.lamps.override({lamp: 1.0}, now))
        time.sleep(LAMP_SECONDS)
        self._on_loop(lambda now: self.panel.outputs.lamps.override(None, now))

    def _play_test_sound(self) -> None:
        self._require_free_speaker()
        outputs = self.panel.outputs
        self._on_loop(
            lambda now: outputs.speaker.play_tune(TEST_TUNE_SECONDS, now + TEST_TUNE_SECONDS)
        )
        time.sleep(TEST_TUNE_SECONDS)
        self._on_loop(lambda now: outputs.speaker.play_jingle("fanfare"))
        time.sleep(FANFARE_SECONDS)
        self._on_loop(lambda now: outputs.say(line("selftest")))

    def _say(self, text: str, language: str) -> None:
        self._require_free_speaker()
        if not self.voice.settings.enabled:
            raise StarboxError("The voice is switched off by voice.enabled.")
        self.voice.hush()
        self.voice.say(speech_of_text(text, language_code(language)))

    def _report_presses(self) -> Iterator[str | None]:
        self._refuse_under_tune()
        presses: SimpleQueue[str] = SimpleQueue()
        self.panel.on_test_press = presses.put
        try:
            yield None
            while not self.loop.feed.latest.table.tune_is_playing:
                try:
                    yield presses.get(timeout=0.25)
                except Empty:
                    yield None
        finally:
            self.panel.on_test_press = None

    def _require_free_speaker(self) -> None:
        self._refuse_under_tune()
        if fault := self.loop.feed.latest.faults.get("speaker"):
            raise StarboxError(fault)

    def _refuse_under_tune(self) -> None:
        if self.loop.feed.latest.table.tune_is_playing:
            raise StarboxError("The tune is playing. Wait, or: starbox game pause")

    def _on_loop(self, job: Job = lambda now: None) -> None:
        self.loop.call(job).result(PATIENCE_SECONDS)
