"""Backing up, restoring and starting afresh."""

import sys
from datetime import date
from pathlib import Path
from typing import BinaryIO

import click

from appliance import paths
from appliance.admin.output import say
from appliance.control.backups import restore_backup, save_backup, take_backup
from appliance.control.reset import reset_box
from appliance.store.backup import LARGEST_BACKUP


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), required=False)
def backup(file: str | None) -> None:
    """Save the game, history, own decks and settings in one zip file. Safe during play.

    \b
    ssh starbox.local starbox backup - > starbox.zip
    """
    taken = take_backup()
    _warn(taken.warnings)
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
    restored = restore_backup(_read_backup(file))
    _warn(restored.warnings)
    say(f"Restored. What was there before is in {restored.kept}.")


@click.command()
@click.option("--everything", is_flag=True, help="Clear your own decks and flagged cards too.")
@click.option("--erase", is_flag=True, help="Keep no copy of what is cleared, old or new.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def reset(everything: bool, erase: bool, yes: bool) -> None:
    """Start afresh: clear the game, the players and the history. Settings and Wi-Fi stay.

    What it clears is kept in the state folder, as by a restore.
    """
    if not yes:
        click.confirm(_reset_question(everything=everything, erases=erase), abort=True)
    cleared = reset_box(everything=everything, erases=erase)
    _warn(cleared.warnings)
    say("Cleared and erased." if erase else f"Cleared. What was there before is in {cleared.kept}.")


def _reset_question(*, everything: bool, erases: bool) -> str:
    """It lists the decks that would go, with the cards that guests wrote."""
    from appliance.control.decks import Decks  # it brings the reader, which a backup does not need

    question = "Erase" if erases else "Clear"
    if not everything:
        return f"{question} the game, the players and the history?"
    decks = Decks(paths.state_dir())
    for deck in decks.summaries():
        if not deck.shipped:
            say(f"{deck.name}: {decks.written_cards(deck.name) or 'no card written by a guest'}")
    return f"{question} the game, the players, the history and all your own decks?"


def _read_backup(file: BinaryIO) -> bytes:
    """In pieces: one read up to the limit would ask for more memory than a small Pi has."""
    content = bytearray()
    while len(content) < LARGEST_BACKUP and (piece := file.read(1024 * 1024)):
        content += piece
    return bytes(content)


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        say(f"Warning: {warning}", err=True)
