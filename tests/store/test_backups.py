"""Backups, and restores that happen whole or not at all."""

import errno
import json
import os
import shutil
import zipfile
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from appliance import paths
from appliance.admin.cli import main
from appliance.control import backups
from appliance.errors import StarboxError
from appliance.store import restore
from appliance.store.backup import members_of
from appliance.store.copies import MAIN
from tests.support.damage import everything_in, files_in, played_folder
from tests.support.format_1 import includes
from tests.support.live import Phone

RELEASE_1 = Path(__file__).parent / "release-1.0.0"  # written by that release, and never again
BACKUP = (RELEASE_1 / "backup.zip").read_bytes()
DECK = "decks/family.people.jsonl"


@pytest.fixture
def state(tmp_path):
    paths.config_file().write_text("[timer]\nfirst_seconds = 9\n")
    return played_folder(tmp_path / "state")


def starbox(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)


def on_disk(state):
    return files_in(state), paths.config_file().read_bytes()


def is_restored(state):
    files, config = on_disk(state)
    found = {name: files[name] for name in files if not name.startswith("before-restore")}
    del found["settings.good.toml"]
    return found | {"config.toml": config} == members_of(BACKUP)


def backup_with(changes):
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as backup:
        for name, member in ({"starbox-backup": "1\n"} | members_of(BACKUP) | changes).items():
            backup.writestr(name, member)
    return content.getvalue()


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_what_release_1_stored_opens_whole_and_plays_on(make_live, source):
    live, shown = make_live(""), json.loads((RELEASE_1 / "shown.json").read_text())
    if source == "folder":
        shutil.copytree(RELEASE_1 / "state", live.state)
        shutil.copy(RELEASE_1 / "config.toml", live.config)
    live.start()
    if source == "backup":
        done = live.starbox("restore", RELEASE_1 / "backup.zip")
        assert (done.returncode, done.err) == (0, "")
    ada = Phone(live)
    ada.cookie = shown["cookie"]
    view = ada.view()
    assert includes(view, shown["view"])
    assert includes(json.loads(starbox("history", "--json").stdout), shown["history"])
    assert includes(json.loads(starbox("deck", "flagged", "--json").stdout), shown["flagged"])
    assert "crème brûlée" in starbox("deck", "export", "people", "--deck", "family").stdout
    assert (starbox("volume").stdout, "Slower for Gran" in live.config.read_text()) == (
        "40\n",
        True,
    )
    faults = ada.act("answer", ["Nobody"] * view["card"]["parts"])["faults"]
    assert not {"database", "decks", "settings", "restore", "store"} & set(faults)


class Killed(BaseException):
    pass


def fail_at_step(patch, step, *, is_fatal):
    """Fail one step that changes the disk. Once a process is dead, no later step runs either."""
    steps = count()

    def guarded(real):
        def call(*arguments, **options):
            this_step = next(steps)
            if is_fatal and this_step >= step:
                raise Killed
            if this_step == step:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return real(*arguments, **options)

        return call

    for name in ("rename", "replace", "mkdir", "fsync", *(["unlink", "rmdir"] if is_fatal else [])):
        patch.setattr(os, name, guarded(getattr(os, name)))
    return steps


@pytest.mark.parametrize("is_fatal", [False, True], ids=["out of room", "killed"])
def test_a_restore_that_is_stopped_at_any_step_happens_whole_or_not_at_all(
    state, tmp_path, monkeypatch, is_fatal
):
    before, pristine = on_disk(state), shutil.copytree(state, tmp_path / "pristine")
    monkeypatch.setattr(os, "fsync", lambda _: None)  # only for speed
    outcomes = set()
    for step in count():
        is_reported_done = False
        with monkeypatch.context() as patch, suppress(StarboxError, Killed):
            steps = fail_at_step(patch, step, is_fatal=is_fatal)
            is_reported_done = bool(backups.restore_backup(BACKUP))
        if not is_fatal:
            assert is_restored(state) if is_reported_done else on_disk(state) == before, step
        assert restore.finish(state, paths.config_file()) is None  # the next start
        assert is_restored(state) or (on_disk(state) == before and not is_reported_done), step
        outcomes.add(is_restored(state))
        if next(steps) <= step:
            break
        shutil.rmtree(state)
        shutil.copytree(pristine, state)
        paths.config_file().write_bytes(before[1])
    assert outcomes == {True, False}


def test_what_a_restore_replaces_is_kept_whole(state, tmp_path):
    before = everything_in(shutil.copytree(state, tmp_path / "copy"))
    kept = backups.restore_backup(BACKUP).kept
    assert everything_in(kept) == before
    assert "= 9" in (kept / "config.toml").read_text()
    assert "Aunt" in (kept / "family.people.jsonl").read_text()


def test_a_restore_that_reports_failure_is_not_done_at_the_next_start(state, monkeypatch):
    def hang():
        raise StarboxError("The box is running but does not answer.")

    monkeypatch.setattr(backups, "restart_box", hang)
    before = on_disk(state)
    assert starbox("restore", "-", stdin=BACKUP).exit_code == 1
    restore.finish(state, paths.config_file())
    assert on_disk(state) == before


def test_a_restore_that_release_1_left_armed_is_kept_but_not_done(state):
    before = (state / MAIN).read_bytes()
    (state / "restore.zip").write_bytes(BACKUP)
    assert "unfinished-restore.zip" in restore.finish(state, paths.config_file())
    assert (state / "unfinished-restore.zip").read_bytes() == BACKUP
    assert (state / MAIN).read_bytes() == before


def test_a_backup_warns_of_a_bad_deck_and_bad_settings_and_the_rest_restores(state, tmp_path):
    game = everything_in(shutil.copytree(state, tmp_path / "copy"))
    (state / "decks/torn.people.jsonl").write_text('{"category": "SO')
    paths.config_file().write_text("[timer")
    saved = starbox("backup", tmp_path / "box.zip")
    assert (saved.exit_code, saved.stderr.count("Warning: ")) == (0, 2)
    shutil.rmtree(state)
    paths.config_file().write_text("# mended\n")
    restored = starbox("restore", tmp_path / "box.zip")
    assert restored.exit_code == 0
    assert "backup's decks/torn" in restored.stderr and "backup's config.toml" in restored.stderr
    assert (everything_in(state), paths.config_file().read_text()) == (game, "# mended\n")
    assert "Aunt" in (state / DECK).read_text()


def test_a_damaged_deck_in_a_backup_does_not_replace_a_whole_one(state):
    whole = (state / DECK).read_bytes()
    (warning,) = backups.restore_backup(backup_with({DECK: b"rubbish"})).warnings
    assert ((state / DECK).read_bytes(), "keeps its own copy" in warning) == (whole, True)


def test_a_backup_takes_the_newest_whole_copy(state, tmp_path):
    saved, games, _ = everything_in(shutil.copytree(state, tmp_path / "copy"))
    (state / f"{MAIN}-wal").unlink()
    backup = backups.take_backup()
    backups.restore_backup(backup.content)
    assert (everything_in(state), len(backup.warnings)) == ((saved, games, None), 1)


def test_any_flipped_bit_in_a_zips_index_is_harmless_or_refused_plainly():
    whole, refused = members_of(BACKUP), 0
    for at in range(BACKUP.index(b"PK\x01\x02"), len(BACKUP)):
        for bit in range(8):
            flipped = bytearray(BACKUP)
            flipped[at] ^= 1 << bit
            try:
                assert members_of(bytes(flipped)) == whole, (at, bit)
            except StarboxError:
                refused += 1
    assert refused


def test_what_killed_commands_leave_is_cleared_but_not_what_a_live_one_is_writing(state, tmp_path):
    stale = [tmp_path / ".config.toml.1.part", tmp_path / ".starbox-2020-01-01.zip.1.part"]
    busy, foreign = tmp_path / ".config.toml.2.part", tmp_path / ".film.3.part"
    for draft in (*stale, busy, foreign):
        draft.write_text("half")
    with paths.held(busy):
        starbox("config", "set", "timer.shrink", 1)
        starbox("backup", tmp_path / "box.zip")
    assert set(tmp_path.glob("*.part")) == {busy, foreign}
