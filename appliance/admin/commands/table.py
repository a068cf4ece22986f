"""Looking at the table, and controlling it."""

from contextlib import suppress
from typing import Any

import click

from appliance.admin.output import json_option, say, say_columns, say_json
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import ask, follow
from appliance.games.catalogue import GAMES

SCORES = dict.fromkeys(score for game in GAMES.values() for score in game.about.scores)


@click.command()
@json_option
def status(as_json: bool) -> None:
    """Show the running box: game, seats, address and hardware health."""
    box = ask(requests.Status())
    if as_json:
        say_json(box)
        return
    say_columns(
        [
            ("release", box["release"]),
            ("address", box["address"]),
            ("game", _headline(box)),
            ("seats", ", ".join(seat["name"] for seat in box["seats"]) or "none"),
            ("volume", box["volume"]),
            *(box["hardware"] | box["faults"]).items(),
        ]
    )


@click.command()
@json_option
def watch(as_json: bool) -> None:
    """Follow the table live, as an onlooker sees it. Ctrl+C ends it."""
    shown = None
    with suppress(KeyboardInterrupt):
        for view in filter(None, follow(requests.Watch())):
            if as_json:
                say_json(view)
            elif (text := _as_text(view)) != shown:
                shown = text
                click.clear()
                say(f"{text}\n")


@click.group()
def game() -> None:
    """Pause, resume, undo or quit the game, or correct a score."""


def _add_control(action: requests.GameControl, summary: str) -> None:
    @game.command(action, help=summary)
    def control() -> None:
        say(_headline(ask(requests.ControlGame(action))))


_add_control("pause", "Stop the clock.")
_add_control("resume", "Play on.")
_add_control("undo", "Reopen the last verdict, or void the turn.")
_add_control("quit", "End the game and go back to the lobby.")


@game.command()
@click.argument("side")
@click.argument("score", type=click.Choice(list(SCORES)))
@click.argument("value", type=click.IntRange(0, 9999), nargs=-1)
def correct(side: str, score: str, value: tuple[int, ...]) -> None:
    """Set a side's score. Cards are given by their backs.

    \b
    starbox game correct Ada chips 12
    starbox game correct Gold cards 1 1 3
    """
    box = ask(requests.CorrectScore(side, score, list(value)))
    say("\n".join(_side_line(each) for each in box["sides"]))


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def seats(context: click.Context, as_json: bool) -> None:
    """List the seats, or remove one."""
    if context.invoked_subcommand is None:
        context.invoke(list_seats, as_json=as_json)


@seats.command("list")
@json_option
def list_seats(as_json: bool) -> None:
    """List each seat and its side."""
    everyone = ask(requests.Status())["seats"]
    if as_json:
        say_json(everyone)
    elif everyone:
        say_columns((seat["name"], seat["side"] or "") for seat in everyone)
    else:
        say("Nobody is seated.")


@seats.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a seat. The box plays for a side that is left without a phone."""
    ask(requests.Unseat(name))
    say(f"Removed {name}.")


@click.command()
@click.argument("percent", type=click.IntRange(0, 100), required=False)
def volume(percent: int | None) -> None:
    """Show the volume, or set it from 0 to 100."""
    request = requests.Status() if percent is None else requests.ChangeVolume(percent)
    say(str(ask(request)["volume"]))


def _headline(view: dict[str, Any]) -> str:
    if view["game"] is None:
        return "lobby"
    if view["ending"]:
        return f"{view['game']}, over: {view['ending']}"
    if view["winners"]:
        return f"{view['game']}, won by {' and '.join(view['winners'])}"
    turn = f", turn: {view['turn']}" if view["turn"] else ""
    return f"{view['game']}, {'paused' if view['paused'] else view['phase']}{turn}"


def _side_line(side: dict[str, Any]) -> str:
    scores = (
        f"{name} {value}" for name, value in side.items() if name not in ("name", "colour", "bet")
    )
    return f"  {side['name']}: {', '.join(scores)}"


def _as_text(view: dict[str, Any]) -> str:
    lines = [_headline(view), *(_side_line(side) for side in view["sides"])]
    if view["game"] is None:
        lines += [f"  {seat['name']}" for seat in view["seats"]]
    card = view["card"] or {}
    lines += [card[key] for key in ("question", "question2") if key in card]
    lines += [view.get("hint", ""), *(request["text"] for request in view["requests"])]
    if view["timer"]:
        lines.append(f"The tune has {view['timer']['remaining_ms'] / 1000:.0f} s to run.")
    return "\n".join(filter(None, lines))
