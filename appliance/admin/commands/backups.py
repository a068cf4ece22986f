"""Backing up and restoring."""

import sys
from datetime import date
from pathlib import Path
from typing import BinaryIO

import click

from appliance.admin.output import say, warn
from appliance.control.backups import read_backup, restore_backup, save_backup, take_backup


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), required=False)
def backup(file: str | None) -> None:
    """Save the game, history, own decks and settings in one zip file. Safe during play.

    \b
    ssh starbox.local starbox backup - > starbox.zip
    """
    taken = take_backup()
    warn(taken.warnings)
    if file == "-":
        sys.stdout.buffer.write(taken.content)
        return
    target = Path(file or f"starbox-{date.today()}.zip")
    save_backup(taken, target)
    say(f"Saved {target}, with the faults above." if taken.warnings else f"Saved {target}.")


@click.command()
@click.argument("file", type=click.File("rb"))
def restore(file: BinaryIO) -> None:
    """Put a backup in place. What it replaces is kept in the state folder.

    \b
    ssh starbox.local starbox restore - < starbox.zip
    """
    restored = restore_backup(read_backup(file))
    warn(restored.warnings)
    say(f"Restored. What was there before is in {restored.kept}.")
