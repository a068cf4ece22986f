"""Wires the parts into one running box. No other module knows them all."""

import logging
import secrets
import signal
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from threading import Thread

from appliance import network, paths, systemd
from appliance.control.admin_socket.handler import RequestHandler
from appliance.control.admin_socket.server import AdminServer
from appliance.control.deck_reloader import DeckReloader
from appliance.control.wifi.hotspot import HOTSPOT_FILE, read_hotspot
from appliance.decks import index
from appliance.decks.loader import DeckLoader
from appliance.errors import StarboxError
from appliance.games.questions.answering import warm_up_judge
from appliance.hardware.buttons import ButtonInputs
from appliance.hardware.lamps import LampOutputs
from appliance.hardware.pins import mock_pins, real_pins
from appliance.hardware.simulator import Simulator
from appliance.host.lights import STARTING
from appliance.host.menu_commands import BoxServices
from appliance.host.outputs import Outputs
from appliance.host.panel import FrontPanel
from appliance.settings import Settings, fitted, parse_settings, settings_text
from appliance.sound.speaker import Speaker
from appliance.sound.voice import VoiceClient
from appliance.speech.line import line
from appliance.state_lock import locked
from appliance.store import good_settings, restore
from appliance.store.migrations.files import add_deck_checksums
from appliance.store.store import Store
from appliance.store.writer import Writer
from appliance.table.loop import Loop
from appliance.threads import reporting_deaths
from web.app import create_app
from web.guards import RateLimit
from web.own_decks import OwnDeckRoutes
from web.owner import OwnerRoutes
from web.server import listen, serve
from web.standings import standings_routes
from web.streams import Views

GOODBYE_SECONDS = 1.0
JUDGE_AFTER_SECONDS = 0.5  # the page comes first, and nobody can type an answer sooner
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Launch:
    """The flags of `starbox run`."""

    simulate: bool
    host: str | None = None
    port: int | None = None
    seed: int | None = None


class Service:
    """Open inside `with`, then `run` until it is stopped."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.state = paths.state_dir()
        self.config = paths.config_file()
        self.wants_restart = False
        self._closing = ExitStack()

    def __enter__(self) -> "Service":
        with ExitStack() as closing:
            closing.enter_context(locked(self.state))
            restore_fault = restore.finish(self.state, self.config)
            paths.remove_drafts_of(self.config)
            self._prepare_decks()
            closing.enter_context(self._open_on_settings_that_work())
            self.loop.report("restore", restore_fault)
            self._closing = closing.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def address(self) -> str:
        return network.page_address(self.host, self.port)

    def run(self, on_ready: Callable[[], None]) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: Thread(target=self.loop.stop).start())
        systemd.notify("READY=1")
        on_ready()
        Thread(target=_load_judge, name="judge", daemon=True).start()
        self.loop.run(self._views, systemd.Watchdog().feed)

    def _prepare_decks(self) -> None:
        folder = paths.decks_dir(self.state)
        paths.remove_drafts(folder)
        add_deck_checksums(folder)
        index.add_all(folder)

    def _open_on_settings_that_work(self) -> ExitStack:
        """A box on a shelf has nobody to read an error, so it falls back on what last worked."""
        settings = None
        try:
            text = settings_text(self.config)
            settings = parse_settings(text, self.config)
            opened = self._open_whole(settings, None)
        except Exception as error:  # a pin or an address can be refused in many ways
            last_good = None if self.launch.simulate else good_settings.recall(self.state)
            if last_good is None or last_good == settings:
                raise
            log.error("%s", error)
            return self._open_whole(last_good, f"{error} The last good settings are in use.")
        if not self.launch.simulate:
            good_settings.remember(self.state, text)
        return opened

    def _open_whole(self, settings: Settings, settings_fault: str | None) -> ExitStack:
        """Returns what closes the box. If a part fails, those before it are closed again."""
        with ExitStack() as closing:
            self._open(settings, settings_fault, closing)
            return closing.pop_all()

    def _open(self, settings: Settings, settings_fault: str | None, closing: ExitStack) -> None:
        self.host = self.launch.host or settings.web.host
        asked_port = settings.web.port if self.launch.port is None else self.launch.port
        listener = listen(self.host, asked_port)
        closing.callback(listener.close)
        self.port: int = listener.getsockname()[1]

        pins = mock_pins() if self.launch.simulate else real_pins(settings.box.gpiochip)
        closing.callback(pins.close)
        lamps = LampOutputs(fitted(settings.lamps), pins)
        closing.callback(lamps.close)
        lamps.show(STARTING, time.monotonic())

        store = Store(self.state)
        loop = self.loop = self._open_table(store, settings, closing)
        loop.report("settings", settings_fault)
        speaker = Speaker(settings.sound, partial(loop.report, "speaker"))
        closing.callback(speaker.close)
        report_voice = partial(loop.report, "voice")
        voice = VoiceClient(settings.voice, speaker, report_voice, paths.voice_dir(self.state))
        closing.callback(voice.close)
        outputs = Outputs(speaker, voice, lamps, loop.feed.latest, settings.box.dim_seconds)
        power_off = partial(self._power_off, outputs)
        services = BoxServices(
            loop.perform, loop.likely_cards, self.address, power_off, self._hotspot()
        )
        button_pins = fitted(settings.buttons)
        panel = FrontPanel(
            outputs, services, button_pins, lambda: loop.timing, partial(loop.report, "buttons")
        )
        buttons = ButtonInputs(
            button_pins, pins, lambda *edge: loop.post(partial(panel.edge, *edge))
        )
        closing.callback(buttons.close)
        panel.begin(buttons.held_down(), loop.clock())
        loop.front = panel

        views = self._views = Views(loop)
        simulator = Simulator(buttons, lamps, voice.said, lambda: loop.call().result())
        app = create_app(
            loop,
            views,
            self.address,
            own_names=[name.lower() for name in (*settings.web.names, socket.gethostname())],
            actions_a_second=settings.web.actions_a_second,
            simulator=simulator if self.launch.simulate else None,
        )
        app.register_blueprint(standings_routes(store.standings.latest))
        decks = DeckReloader(loop, self._decks)
        limit = RateLimit(settings.web.actions_a_second)
        own_decks = OwnDeckRoutes(loop, decks, limit)
        closing.callback(own_decks.close)
        app.register_blueprint(own_decks.blueprint())
        announce = partial(_announce, loop, outputs)
        app.register_blueprint(OwnerRoutes(loop, limit, announce, self.address).blueprint())
        handler = RequestHandler(
            loop,
            panel,
            voice,
            settings,
            decks=decks,
            config=self.config,
            simulated=self.launch.simulate,
            address=self.address,
            open_streams=lambda: views.open_streams,
            restart=self._restart,
        )
        closing.enter_context(AdminServer(paths.admin_socket(self.state), handler, loop.report))
        serve(app, listener)
        speaker.start()

    def _open_table(self, store: Store, settings: Settings, closing: ExitStack) -> Loop:
        saved = store.load()
        seed = secrets.randbits(64) if self.launch.seed is None else self.launch.seed
        decks = self._decks = DeckLoader(paths.decks_dir(self.state), seed)
        writer = Writer(store, lambda fault: loop.report("store", fault))
        loop = Loop(saved, decks.decks, settings.timer, seed, writer.save, time.monotonic)
        loop.report("database", store.recovery)
        loop.report("decks", decks.fault)
        closing.enter_context(reporting_deaths(loop.report))
        writer.start()
        closing.callback(writer.stop, timeout=1.0)
        return loop

    def _hotspot(self) -> tuple[str, str] | None:
        """A bad file costs the menu one entry, and must not stop the box."""
        try:
            hotspot = read_hotspot(self.config.with_name(HOTSPOT_FILE))
        except (StarboxError, OSError):
            log.warning("%s cannot be read, so the menu will not give the hotspot.", HOTSPOT_FILE)
            return None
        return (hotspot.ssid, hotspot.password) if hotspot else None

    def _restart(self) -> None:
        self.wants_restart = True
        self.loop.stop()

    def _power_off(self, outputs: Outputs) -> None:
        def after_goodbye() -> None:
            time.sleep(GOODBYE_SECONDS)
            if self.launch.simulate:
                self.loop.stop()
                return
            try:
                systemd.power_off()
            except StarboxError as error:
                log.error("%s", error)
                self.loop.report("power", str(error))
                self.loop.post(lambda now: outputs.say(line("power_off.failed")))

        outputs.say(line("goodbye"))
        Thread(target=after_goodbye, name="power", daemon=True).start()


def _announce(loop: Loop, outputs: Outputs, words: str) -> None:
    """From any thread, and even with the voice off."""
    loop.post(lambda now: outputs.say(words, even_if_off=True))


def _load_judge() -> None:
    time.sleep(JUDGE_AFTER_SECONDS)
    warm_up_judge()
