"""The `starbox` command. Each group of subcommands loads only when it is called."""

from importlib import import_module
from typing import Any

import click

from appliance import __version__
from appliance.admin.output import say
from appliance.control.admin_socket.client import BoxIsDown
from appliance.errors import StarboxError

# The module of appliance.admin.commands that holds each subcommand.
COMMANDS = {
    **dict.fromkeys(("run", "restart"), "running"),
    **dict.fromkeys(("status", "watch", "game", "seats", "volume"), "table"),
    **dict.fromkeys(("backup", "restore"), "backups"),
    **{name: name for name in ("config", "deck", "doctor", "history", "judge", "logs")},
    **{name: name for name in ("qr", "reset", "selftest", "voice", "wifi", "wiring")},
}
BOX_IS_DOWN = 3


class Starbox(click.Group):
    """Loads each subcommand when it is called, and shows errors as one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"appliance.admin.commands.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StarboxError as error:
            say(f"Error: {error}", err=True)
            ctx.exit(BOX_IS_DOWN if isinstance(error, BoxIsDown) else 1)
        except BrokenPipeError:
            raise
        except OSError as error:
            say(f"Error: {error.filename or 'a file'}: {error.strerror or error}.", err=True)
            ctx.exit(1)


@click.group(cls=Starbox, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="starbox")
def main() -> None:
    """Run and look after a Starbox, the game box for the dinner table.

    STARBOX_STATE_DIR names the state folder and STARBOX_CONFIG the settings file.

    Exit status: 0 done, 1 failed, 2 bad usage, 3 the box is not running.
    """
