"""The box's lines of the system journal."""

import signal
import subprocess

from appliance.errors import StarboxError

UNITS = ("starbox", "starbox-hotspot", "starbox-recover", "starbox-erase", "starbox-wifi@*")


def show_logs(lines: int, *, follow: bool, as_json: bool) -> None:
    """Writes the latest lines to standard output."""
    # Without --system, someone who may not read the journal is shown an empty one.
    command = ["journalctl", "--system", "--no-pager", "--no-hostname", f"--lines={lines}"]
    command += [f"--unit={unit}.service" for unit in UNITS]
    if follow:
        command.append("--follow")
    if as_json:
        command.append("--output=json")
    try:
        result = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
    except FileNotFoundError:
        raise StarboxError(
            "This machine has no journal. The simulator logs to its own terminal."
        ) from None
    if result.returncode in (0, -signal.SIGPIPE):
        return
    if "permission" in result.stderr.lower():
        raise StarboxError(
            "You may not read the journal. Join its group, then log in again: "
            "sudo adduser $USER systemd-journal"
        )
    raise StarboxError(f"journalctl failed: {result.stderr.strip()}")
