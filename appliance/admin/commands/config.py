"""Showing, checking and changing the settings."""

from pathlib import Path

import click
import tomlkit

from appliance import paths
from appliance.admin.output import json_option, say, say_json
from appliance.control.settings import all_settings, change_settings, reload_settings
from appliance.settings import load_settings


@click.group()
def config() -> None:
    """Show, check or change the settings."""


@config.command()
@json_option
def show(as_json: bool) -> None:
    """Print every setting, defaults included."""
    tables = all_settings(paths.config_file())
    if as_json:
        say_json(tables)
    else:
        say(f"# {paths.config_file()}\n{tomlkit.dumps(tables).rstrip()}")


@config.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False
)
def check(file: Path | None) -> None:
    """Check the settings file, or another, and change nothing."""
    path = file or paths.config_file()
    load_settings(path)
    say(f"{path} is good." if path.exists() else f"There is no {path}, so the defaults hold.")


@config.command("set", context_settings={"ignore_unknown_options": True})
@click.argument("name")
@click.argument("value")
def set_value(name: str, value: str) -> None:
    """Change one setting. A bad one is refused and the file is left as it was.

    \b
    starbox config set timer.first_seconds 20
    starbox config set lamps.gold false
    """
    change_settings(paths.config_file(), {name: value})
    say(f"{name} = {value}")
    if waiting := reload_settings():
        say(f"For {', '.join(waiting)} to take effect: starbox restart")
