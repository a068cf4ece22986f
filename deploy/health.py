"""Prints the box's address if it answers, and otherwise exits with the reason.

Usage: health.py [PID]. With PID it judges a release on trial: that process must be the one
answering, and standard input holds what `starbox doctor --json` found before the switch.
"""

import json
import subprocess
import sys
from typing import Any
from urllib.request import ProxyHandler, build_opener

PATIENCE_SECONDS = 60


def why_unhealthy(box: dict[str, Any], pid: int, findings: str) -> str | None:
    """A missing speaker is no fault of the release. Data that it cannot read or save is."""
    faults: dict[str, str] = box["faults"]
    if pid != box["pid"]:
        return "The service started, then died."
    if "database" in faults and not was_damaged(findings):
        return faults["database"]
    return faults.get("store")


def was_damaged(findings: str) -> bool:
    """Whether the doctor found fault with the stored data. A broken release gives no findings."""
    try:
        return json.loads(findings)["checks"]["database"]["level"] in ("warning", "fault")
    except (ValueError, KeyError):
        return False


def main() -> None:
    command = ["/usr/local/bin/starbox", "status", "--json"]
    status = subprocess.check_output(command, stdin=subprocess.DEVNULL, timeout=PATIENCE_SECONDS)
    box = json.loads(status)
    if sys.argv[1:]:
        if reason := why_unhealthy(box, int(sys.argv[1]), sys.stdin.read()):
            sys.exit(reason)
        if damage := box["faults"].get("database"):
            print(f"    The data had a fault before this switch: {damage}", file=sys.stderr)
    without_proxy = build_opener(ProxyHandler({}))
    for page in ("", "api/view"):
        without_proxy.open(box["address"] + page, timeout=PATIENCE_SECONDS).close()
    print(box["address"])


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        sys.exit(f"The box does not answer: {error}")
