"""Each thing on the owner's page: the star's consent, then what `starbox` itself would call."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from threading import Lock
from typing import Any

from appliance import network, paths
from appliance.control import settings
from appliance.control.backups import take_backup
from appliance.control.decks import Decks
from appliance.control.owner.access import OwnerAccess
from appliance.control.owner.backup_upload import BackupUpload
from appliance.control.owner.tasks import Start, Tasks, ask_task_process
from appliance.control.wifi import helper, networks
from appliance.decks.columns import GameName
from appliance.decks.library import plain_name
from appliance.decks.selection import DeckSize
from appliance.errors import StarboxError
from appliance.settings import FASTEST_PACE, SLOWEST_PACE, SettingsError
from appliance.sound.choice import USUAL_MODEL
from appliance.sound.natural import models
from appliance.speech.addresses import spoken_address
from appliance.speech.line import joined, line
from appliance.store.backup import Backup
from appliance.table.actions.owner import ERASE

ADDRESS_SECONDS = 10
# What the page may set, and the range that makes sense at a table.
OWNERS_SETTINGS = {
    "voice.words_a_minute": (SLOWEST_PACE, FASTEST_PACE),
    "timer.first_seconds": (1, 600),
    "timer.min_seconds": (1, 600),
    "timer.call_seconds": (1, 600),
}


class OwnerServices:
    """The page must be open. A method that takes an `OwnerAccess` may raise StarNeeded."""

    def __init__(
        self, tasks: Tasks, announce: Callable[[str], None], address: Callable[[], str]
    ) -> None:
        self._state, self._config = paths.state_dir(), paths.config_file()
        self._tasks = tasks
        self._decks = Decks(self._state)
        self._announce, self._address = announce, address
        self._upload: BackupUpload | None = None
        self._uploading = Lock()
        self._making_sheet = Lock()

    def contents(self, in_play: Sequence[DeckSize]) -> dict[str, Any]:
        """The own decks, the flagged cards and the settings."""
        return {
            "decks": [{"name": deck.name, **deck.cards} for deck in in_play if deck.is_own],
            "flagged": self._decks.flagged(),
            "settings": self._settings(),
            "voice_is_recorded": self._voice_is_recorded(),
        }

    def change_settings(self, values: Mapping[str, float]) -> None:
        for name, value in values.items():
            if name not in OWNERS_SETTINGS:
                raise StarboxError(f"{name} cannot be set from this page.")
            least, most = OWNERS_SETTINGS[name]
            if not least <= value <= most:
                raise StarboxError(f"That must be from {least} to {most}.")
        typed = {name: f"{value:g}" for name, value in values.items()}
        settings.change_settings(self._config, typed)
        settings.reload_settings()

    def put_card_back(self, card: str) -> None:
        """By its text, since a second tap on a number would put back the next card too."""
        for flag in self._decks.flagged():
            if flag["card"] == card:
                self._decks.unflag(flag["number"])
                return

    def backup(self, access: OwnerAccess) -> Backup:
        access.require_star("backup")
        return take_backup()

    def sheet(self, access: OwnerAccess, deck: str, game: GameName) -> bytes:
        """A child reads the cards, since the service would keep the memory that they took."""
        deck = plain_name(deck)  # as the table knows it
        with self._making_sheet:  # a Zero has room for one
            access.require_star("sheet", deck)
            failure = "The box could not make that sheet. Try again."
            return ask_task_process("sheet", game, deck, if_it_dies=failure)

    def begin_upload(self, access: OwnerAccess, size: int) -> None:
        with self._uploading:
            self._drop_upload()
            self._upload = BackupUpload(access.phone, size, self._state)

    def receive_piece(self, access: OwnerAccess, offset: int, piece: bytes) -> None:
        with self._uploading:
            self._upload_of(access).file.take(offset, piece)

    def check_upload(self, access: OwnerAccess) -> str:
        """Returns any warnings about the backup that has been sent."""
        with self._uploading:
            return self._upload_of(access).check()

    def restore(self, access: OwnerAccess) -> Start:
        self._tasks.require_idle()
        with self._uploading:
            upload = self._upload_of(access)
            if not upload.is_checked:
                upload.check()
            access.require_star("restore", upload.id)
            start = self._tasks.prepare_process(access.phone, "restore", given=upload.file.content)
            self._upload = None
            return start

    def reset(self, access: OwnerAccess, *, everything: bool, erases: bool) -> Start:
        self._tasks.require_idle()
        subject = ERASE if erases else ""
        if everything:
            access.require_star("clear_everything", subject)
            return self._tasks.prepare_process(access.phone, "reset", "everything", subject)
        access.require_star("clear_players", subject)
        return self._tasks.prepare_process(access.phone, "reset", subject)

    def wifi(self) -> Any:
        """As `starbox wifi --json` gives it."""
        return helper.ask(helper.ListNetworks())

    def join_wifi(self, access: OwnerAccess, wanted: helper.JoinNetwork) -> None:
        networks.check_can_add(wanted.ssid, wanted.password)
        self._tasks.require_idle()
        access.require_star("join_wifi", wanted.ssid)
        self._announce(line("owner.trying_wifi", other=wanted.ssid))
        self._tasks.start_thread(access.phone, partial(self._change_network, wanted))

    def forget_wifi(self, access: OwnerAccess, wanted: helper.ForgetNetwork) -> None:
        networks.check_can_add(wanted.ssid, None)
        self._tasks.require_idle()
        access.require_star("forget_wifi", wanted.ssid)
        self._tasks.start_thread(access.phone, partial(self._change_network, wanted))

    def _change_network(self, wanted: helper.JoinNetwork | helper.ForgetNetwork) -> str:
        """The phone may have lost the box, so the box says how it went and where it is."""
        try:
            outcome = str(helper.ask(wanted))
        except StarboxError as error:
            self._announce_with_address(str(error))
            raise
        self._announce_with_address(outcome)
        return f"{outcome} Its address is {self._address()}"

    def _announce_with_address(self, outcome: str) -> None:
        """A network counts as joined once it gives an IPv6 address, which may come first."""
        for _ in range(ADDRESS_SECONDS):
            if network.own_addresses():
                self._announce(joined(outcome, spoken_address(self._address())))
                return
            time.sleep(1)
        self._announce(outcome)

    def _settings(self) -> dict[str, dict[str, float]]:
        """There are none to change while the file is bad, which the doctor reports."""
        try:
            tables = settings.all_settings(self._config)
        except SettingsError:
            return {}
        shown = {}
        for name, (least, most) in OWNERS_SETTINGS.items():
            section, key = name.split(".")
            shown[name] = {"value": tables[section][key], "least": least, "most": most}
        return shown

    def _voice_is_recorded(self) -> bool:
        """Was speech rendered elsewhere, so that this box could not render it at another pace?"""
        has_speech = any(paths.voice_dir(self._state).glob("*/*"))
        return has_speech and models.why_not_live(USUAL_MODEL) is not None

    def _upload_of(self, access: OwnerAccess) -> BackupUpload:
        if self._upload is None or self._upload.phone != access.phone:
            raise StarboxError("The box has no backup from this phone. Choose the file again.")
        return self._upload

    def _drop_upload(self) -> None:
        if self._upload:
            self._upload.file.content.close()
            self._upload = None
