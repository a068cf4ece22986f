"""Listing, adding and forgetting Wi-Fi networks."""

import sys

import click
import msgspec

from appliance.admin.output import json_option, say, say_columns, say_json
from appliance.control.wifi import networks
from appliance.errors import StarboxError


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def wifi(context: click.Context, as_json: bool) -> None:
    """List, add or forget Wi-Fi networks. Alone, it lists them."""
    if context.invoked_subcommand is None:
        context.invoke(list_networks, as_json=as_json)


@wifi.command("list")
@json_option
def list_networks(as_json: bool) -> None:
    """Show the networks that are saved or near, and how the last `add` went."""
    overview = networks.overview()
    if as_json:
        say_json(msgspec.to_builtins(overview))
        return
    if overview.hotspot:
        say(f"The box is on its hotspot, {overview.hotspot}. Signals are from before it started.")
    if overview.networks:
        say_columns([("Network", "Signal", ""), *map(_row, overview.networks)])
    else:
        say("No network is saved or near.")
    if overview.last_attempt:
        say(f"Last try: {overview.last_attempt.detail}")


@wifi.command()
@click.argument("name")
@click.option("--later", is_flag=True, help="Save it untried, for a network that is elsewhere.")
@click.option("--hidden", "is_hidden", is_flag=True, help="The network does not show its name.")
@click.option("--open", "is_open", is_flag=True, help="The network has no password.")
def add(name: str, later: bool, is_hidden: bool, is_open: bool) -> None:
    """Join a network, and save it if that works.

    It asks for the password, or reads it from standard input. If the join fails, the box goes
    back to the network or the hotspot that it was on.

    \b
    ssh -t you@10.42.0.1 starbox wifi add "'Our House'"
    """
    password = None if is_open else _read_password(name)
    if password == "":
        raise StarboxError("The password is empty. For a network with none, use --open.")
    networks.check_can_add(name, password)
    if later:
        networks.save_for_later(name, password, is_hidden=is_hidden)
        say(f"Saved {name}. The box will join it when it is near.")
        return
    say(f"Trying {name}. This connection may drop, and the box will carry on alone.")
    say(f"In two minutes, look for the box on {name}. If that failed, it will be where it is now,")
    say("and `starbox wifi` will say why.")
    try:
        say(networks.join(name, password, is_hidden=is_hidden))
    except StarboxError:
        say("Use --hidden for a hidden network, or --later for one that is elsewhere.", err=True)
        raise


@wifi.command()
@click.argument("name")
def forget(name: str) -> None:
    """Remove a saved network. If the box is on it, it leaves at once."""
    networks.forget(name)
    say(f"Forgot {name}.")


def _read_password(name: str) -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True))
    # Without `ssh -t` there is no terminal, and the wait would look like a hang.
    say(f"Reading the password of {name} from standard input.", err=True)
    return sys.stdin.buffer.readline().decode("utf-8-sig", "surrogateescape").rstrip("\r\n")


def _row(network: networks.Network) -> tuple[str, str, str]:
    marks = {"in use": network.in_use, "saved": network.saved, "open": network.open}
    signal = "-" if network.signal is None else f"{network.signal}%"
    return network.ssid, signal, ", ".join(mark for mark, applies in marks.items() if applies)
