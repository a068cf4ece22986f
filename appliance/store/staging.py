"""The command's half of a restore: unpacks and checks a backup, for `restore.finish` to take."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import tomlkit

from appliance import paths
from appliance.decks.library import own_files
from appliance.decks.stored import DeckFile
from appliance.errors import StarboxError
from appliance.settings import SettingsError, load_settings, settings_text
from appliance.store import database
from appliance.store.copies import MAIN
from appliance.store.restore import CONFIG, READY, WAITING, make_shared_folder

PORTABLE_SETTINGS = ("timer", "voice")  # the other sections say how one box is built


@dataclass
class Staged:
    """A restore that is ready. Once its `with` has ended, `kept` tells whether it happened."""

    warnings: list[str]
    kept: Path | None = None  # the folder that holds what was replaced


def check(members: dict[str, bytes], state: Path) -> list[str]:
    """Raises what `staged` would, or returns its warnings. It offers nothing to the box."""
    with _draft_in(state) as draft:
        return _unpack(members, draft / WAITING, state)


@contextmanager
def staged(members: dict[str, bytes], state: Path, *, keeps_wiring: bool) -> Iterator[Staged]:
    """Unpack and check a backup, and offer it to `restore.finish` while the block lasts."""
    with _draft_in(state) as draft:
        identity = draft.stat()
        restore = Staged(_unpack(members, draft / WAITING, state))
        if keeps_wiring and (draft / WAITING / CONFIG).exists():
            _keep_wiring(draft / WAITING / CONFIG, paths.config_file())
        if (state / READY).exists():
            raise StarboxError("Another restore is under way.")
        draft.rename(state / READY)
        try:
            yield restore
        finally:
            with suppress(OSError):  # gone, if it was taken
                (state / READY).rename(draft)  # in one step, so that no box takes half of it
            for folder in state.glob("before-restore-*"):
                if os.path.samestat(folder.stat(), identity):
                    restore.kept = folder


@contextmanager
def _draft_in(state: Path) -> Iterator[Path]:
    state.mkdir(parents=True, exist_ok=True)
    paths.remove_drafts(state)
    draft = paths.draft_of(state / "restore")
    try:
        make_shared_folder(draft)
        with paths.held(draft):
            yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _unpack(members: dict[str, bytes], folder: Path, state: Path) -> list[str]:
    """Write out all that is good. Returns a warning for each part that is not."""

    def in_backup(fault: object) -> str:
        return str(fault).replace(f"{folder}/", "the backup's ")

    make_shared_folder(folder)
    make_shared_folder(paths.decks_dir(folder))
    for name, member in members.items():
        paths.write_whole(folder / name, member)
    warnings = []
    if MAIN in members:
        try:
            if loss := database.inspect(folder / MAIN).loss:
                warnings.append(loss)
        except StarboxError as error:
            raise StarboxError(in_backup(error)) from error
    try:
        load_settings(folder / CONFIG)
    except SettingsError as error:
        (folder / CONFIG).unlink()
        warnings.append(f"{error} The box keeps the settings that it has.")
    for deck in own_files(paths.decks_dir(folder)):
        if warning := _check_deck(deck, DeckFile(paths.decks_dir(state), deck.name, deck.game)):
            warnings.append(warning)
    return [in_backup(warning) for warning in warnings]


def _keep_wiring(arriving: Path, own: Path) -> None:
    """Turn the backup's settings into the box's own, with the backup's portable sections."""
    with suppress(SettingsError):  # bad ones are better replaced whole
        load_settings(own)
        merged = tomlkit.parse(settings_text(own))
        backed_up = tomlkit.parse(settings_text(arriving)).unwrap()
        for section in PORTABLE_SETTINGS:
            wanted = backed_up.get(section, {})
            if merged.unwrap().get(section, {}) != wanted:
                merged.pop(section, None)
                merged[section] = wanted
        paths.write_whole(arriving, tomlkit.dumps(merged).encode())


def _check_deck(deck: DeckFile, own: DeckFile) -> str | None:
    """A damaged deck still has good cards, but must not take the place of a whole one."""
    fault = deck.check()
    if fault is None or not own.path.exists() or own.check():
        return fault
    paths.write_whole(deck.path, own.path.read_bytes())
    return f"{deck.path} is damaged. The box keeps its own copy, which is whole."
