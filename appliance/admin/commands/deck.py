"""The decks: checking, importing, exporting and removing them, and the flagged cards."""

import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, get_args

import click

from appliance import paths
from appliance.admin.output import json_option, say, say_columns, say_json
from appliance.control.decks import Decks
from appliance.decks.columns import GameName, as_row
from appliance.decks.export import csv_lines
from appliance.decks.hints import Correct, Hints
from appliance.decks.library import deck_name
from appliance.decks.merging import Added
from appliance.decks.reader import Problem, Reading, UnclearColumns, Unreadable, read_file
from appliance.decks.shipped import SHIPPED
from appliance.decks.summary import as_played
from appliance.decks.templates import TEMPLATES
from appliance.errors import StarboxError
from appliance.speech.line import counted

GAMES = click.Choice(get_args(GameName))
COLUMN_ROLES = ("question", "answer", "category")
PIPED_DECK = "family"


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.argument("file", type=click.File("rb")),
        click.option("--game", type=GAMES, help="Which game the cards are for."),
        *(
            click.option(f"--{role}", metavar="COLUMN", help=f"The {role}'s heading or letter.")
            for role in COLUMN_ROLES
        ),
        click.option("--choices", metavar="COLUMNS", help="Where the choices are, as in B,C,D,E."),
        click.option("--no-header", is_flag=True, help="The first row is already a card."),
        click.option(
            "--correct",
            type=click.Choice(get_args(Correct)),
            help="How the right choice is given: as its text, or as its number.",
        ),
        click.option("--sheet", help="Read only this sheet of a workbook."),
        click.option("--encoding", help="Such as mac-roman or cp1250."),
        click.option(
            "--language", metavar="CODE", help="Such as es or de.  [default: the deck's, or en]"
        ),
        click.option("--strict", is_flag=True, help="Fail if any row is bad."),
        json_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.group()
def deck() -> None:
    """Look after the cards. Files may be CSV, TSV, XLSX, ODS or JSON; - is standard input."""


@deck.command()
@reading_options
def check(file: BinaryIO, strict: bool, as_json: bool, **options: Any) -> None:
    """Read a deck and report on it, changing nothing."""
    _report(_read(file, strict, as_json, options), as_json, {})


@deck.command("import")
@reading_options
@click.option("--name", help=f"The deck's name.  [default: the file's, or {PIPED_DECK}]")
@click.option(
    "--replace/--keep-both",
    default=None,
    help="What becomes of a card of the deck that has another answer.",
)
def import_deck(
    file: BinaryIO,
    name: str | None,
    replace: bool | None,
    strict: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Add a deck's good rows, live. Importing it again adds what is new, and mends the rest.

    \b
    ssh starbox.local starbox deck import - --name grandma < grandma.xlsx
    """
    source = str(getattr(file, "name", "<stdin>"))
    is_piped = source in ("<stdin>", "/dev/stdin")
    is_named = bool(name) or not is_piped
    name = deck_name(name or (PIPED_DECK if is_piped else Path(source).stem))
    reading = _read(file, strict, as_json, options, _decks().language(name))
    replaces = replace is not False

    def ask_if_unsure(added: Added) -> None:
        if replace is None and added.clashes and not _is_correction(added, is_named):
            raise StarboxError(
                f"This may be a different sheet, and {name} has another answer on "
                f"{counted(added.clashes, 'card')}, such as: {as_played(added.first_clashes[0])}\n"
                "Nothing was added. Say --keep-both or --replace, or give another deck with --name."
            )

    added = _decks().add(name, reading.game, reading.cards, replaces=replaces, check=ask_if_unsure)
    if replaces:
        _note_replaced(reading, added)
    if added.damaged_copy:
        reading.notice(f"The deck was damaged. Its old file is kept as {added.damaged_copy}.")
    _report(reading, as_json, {"deck": name, **added.counts()})
    if not as_json:
        say(f"{name}: {added.new} added, {added.changed} changed, {added.known} already there.")


@deck.command("list")
@json_option
@click.option("--all", "with_all", is_flag=True, help="With --json, list every shipped deck.")
def list_decks(as_json: bool, with_all: bool) -> None:
    """List the decks, and how many cards each has for each game."""
    summaries = _decks().summaries()
    if as_json and not with_all:  # programs take every deck after the first for an own deck
        summaries = [each for each in summaries if each.name == SHIPPED or not each.shipped]
    columns = ("name", "people", "hollywood")
    rows = [(each.name, each.people, each.hollywood) for each in summaries]
    if as_json:
        say_json([dict(zip(columns, row, strict=True)) for row in rows])
    else:
        say_columns([columns, *rows])


@deck.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Erase cards that guests wrote, without asking.")
def remove(name: str, yes: bool) -> None:
    """Remove an own deck. A card that is in play is played out."""
    written = _decks().written_cards(name)
    if written and not yes:
        if not sys.stdin.isatty():
            raise StarboxError(f"Nothing was removed: it has {written}. To erase them, add --yes.")
        say(f"It has {written}.")
        click.confirm("Erase them for good?", abort=True)
    _decks().remove(name)
    say(f"Removed {name}, with {written}." if written else f"Removed {name}.")


@deck.command("accept-loss")
@click.argument("name")
def accept_loss(name: str) -> None:
    """Go on with what is left of a damaged deck, and stop reporting it."""
    _decks().accept_loss(name)
    say(f"{name} is now the cards that were kept.")


@deck.command()
@click.argument("game", type=GAMES)
@click.option("--deck", "name", help="Only this deck: an own one or a shipped one.")
def export(game: GameName, name: str | None) -> None:
    """Print the cards of starbox and your own decks as CSV, less the flagged cards."""
    _write(_decks().export(game, name))


@deck.command()
@click.argument("game", type=GAMES, default="people")
def template(game: GameName) -> None:
    """Print a small CSV file to fill in."""
    _write(csv_lines(game, TEMPLATES[game]))


@deck.command()
@json_option
def flagged(as_json: bool) -> None:
    """List the cards that players have flagged as bad, and so taken out of play."""
    flags = _decks().flagged()
    if as_json:
        say_json(flags)
    elif flags:
        say_columns((flag["number"], flag["game"], flag["by"], flag["card"]) for flag in flags)
    else:
        say("No card is flagged.")


@deck.command()
@click.argument("number", type=click.IntRange(1))
def unflag(number: int) -> None:
    """Put a flagged card back in play, by its number in `deck flagged`."""
    _decks().unflag(number)
    say("The card is back in play.")


def _decks() -> Decks:
    return Decks(paths.state_dir(), warn=partial(say, err=True))


def _read(
    file: BinaryIO, strict: bool, as_json: bool, options: dict[str, Any], deck_language: str = ""
) -> Reading:
    """A reading that may be imported. Any other is reported here, and ends the command."""
    columns = {role: named for role in (*COLUMN_ROLES, "choices") if (named := options.pop(role))}
    hints = Hints(columns=columns, has_header=not options.pop("no_header"), **options)
    try:
        reading = read_file(file, hints, deck_language)
    except Unreadable as error:
        more = {}
        if isinstance(error, UnclearColumns):
            more["unclear"] = {"role": error.role, "columns": list(map(asdict, error.columns))}
        if as_json:
            _report(Reading(problems=[Problem(0, str(error))]), as_json, more)
        raise
    if cause := reading.refusal(strict=strict):
        _report(reading, as_json, {})
        raise StarboxError(cause)
    return reading


def _is_correction(added: Added, is_named: bool) -> bool:
    """Whether a sheet that clashes with a deck is plainly meant to mend it."""
    if added.clashes > added.rivals:
        return False  # one row would replace several cards
    if added.shared:
        return True
    # Anyone's sheet may be in the deck that is used when none is named.
    each_has_its_own_questions = added.new and added.unasked
    return is_named and not each_has_its_own_questions


def _note_replaced(reading: Reading, added: Added) -> None:
    for card in added.first_clashes:
        reading.notice(f"Replaced by a card that asks the same: {as_played(card)}")
    if more := added.clashes - len(added.first_clashes):
        reading.notice(f"So were {more:,} more.")


def _report(reading: Reading, as_json: bool, more: dict[str, Any]) -> None:
    if as_json:
        _report_as_json(reading, more)
        return
    for notice in reading.notices:
        say(notice)
    for problem in reading.bad_rows():
        say(f"Row {problem.row}: {problem.message}.")
        say(f"  {problem.text}")
    if reading.cards:
        say("The first cards, as they will be played:")
    for line in reading.preview():
        say(f"  {line}")
    cards_read = counted(len(reading.cards), f"{reading.game.capitalize()} card")
    say(f"{cards_read} read, {counted(reading.rows_left_out, 'row')} left out.")


def _report_as_json(reading: Reading, more: dict[str, Any]) -> None:
    """Written piece by piece, because a large deck as one text would not fit beside the box."""
    report = {
        "game": reading.game,
        "cards": reading.cards,
        "problems": reading.problems,
        "notices": list(reading.notices),
    }
    encoder = json.JSONEncoder(default=_as_fields)
    _write(encoder.iterencode(report | more))
    _write("\n")


def _as_fields(value: Any) -> dict[str, Any]:
    return asdict(value) if isinstance(value, Problem) else as_row(value)


def _write(pieces: Iterable[str]) -> None:
    sys.stdout.buffer.writelines(piece.encode() for piece in pieces)
