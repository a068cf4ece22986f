"""Starting afresh."""

import click

from appliance import paths
from appliance.admin.output import say, warn
from appliance.control.decks import Decks
from appliance.control.reset import NOT_ERASED_YET, reset_box


@click.command()
@click.option("--everything", is_flag=True, help="Clear your own decks and flagged cards too.")
@click.option("--erase", is_flag=True, help="Keep no copy of what is cleared, old or new.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def reset(everything: bool, erase: bool, yes: bool) -> None:
    """Start afresh: clear the game, the players and the history. Settings and Wi-Fi stay.

    What it clears is kept in the state folder, as by a restore.
    """
    if not yes:
        _confirm("Erase" if erase else "Clear", everything=everything)
    cleared = reset_box(everything=everything, erases=erase)
    warn(cleared.warnings)
    if not erase:
        say(f"Cleared. What was there before is in {cleared.kept}.")
    elif NOT_ERASED_YET in cleared.warnings:
        say("Cleared.")
    else:
        say("Cleared and erased.")


def _confirm(verb: str, *, everything: bool) -> None:
    """It lists the decks that would go, with the cards that guests wrote."""
    if not everything:
        click.confirm(f"{verb} the game, the players and the history?", abort=True)
        return
    decks = Decks(paths.state_dir())
    for deck in decks.summaries():
        if not deck.shipped:
            say(f"{deck.name}: {decks.written_cards(deck.name) or 'no card written by a guest'}")
    click.confirm(f"{verb} the game, the players, the history and all your own decks?", abort=True)
