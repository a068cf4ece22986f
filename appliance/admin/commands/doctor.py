"""Finding what is wrong with the box."""

from dataclasses import asdict

import click

from appliance.admin.output import json_option, say_columns, say_json
from appliance.control.doctor import checks


@click.command()
@json_option
@click.pass_context
def doctor(context: click.Context, as_json: bool) -> None:
    """Check the box, running or not, and give each fault its cure.

    It looks at the service, settings, pins, sound, voice, network, disk, database, decks and
    power supply, and changes nothing. It exits with 1 for a fault, and with 0 for a warning.
    """
    findings = checks.run_checks(checks.gather_facts())
    is_well = all(finding.level != "fault" for finding in findings.values())
    if as_json:
        say_json({"ok": is_well, "checks": {name: asdict(f) for name, f in findings.items()}})
    else:
        say_columns(row for name, finding in findings.items() for row in _rows(name, finding))
    context.exit(0 if is_well else 1)


def _rows(name: str, finding: checks.Finding) -> list[tuple[str, str, str]]:
    level = "FAULT" if finding.level == "fault" else finding.level
    cure = [("", "", f"Cure: {finding.cure}")] if finding.cure else []
    return [(name, level, finding.detail), *cure]
