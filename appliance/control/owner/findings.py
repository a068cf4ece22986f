"""The doctor's findings, for an owner who has no terminal."""

from dataclasses import dataclass

from appliance.control.doctor.checks import gather_facts, run_checks

RESTART = "Hold the star to power off, then unplug the box and plug it in again."
# For each of the doctor's checks: what the owner calls it, and what they can do about trouble.
IN_PLAIN_WORDS = {
    "service": ("The box", f"A part of it has stopped. {RESTART}"),
    "settings": ("Settings", f"The box is using older settings. {RESTART}"),
    "pins": ("Buttons", "A button seems stuck. Press each one, and see that it comes back up."),
    "sound": ("Sound", "The box may be silent. Check the volume in its menu, and the speaker."),
    "voice": ("Voice", f"The box has trouble speaking. {RESTART}"),
    "network": ("Wi-Fi", "The box's Wi-Fi is off or has no network, so phones may not find it."),
    "disk": ("Memory card", "It is full or wearing out. Download a backup now, and keep it."),
    "database": ("Saved games", "Some saved games were damaged. Download a backup, and keep it."),
    "decks": ("Your decks", "Some of your cards are lost. Restore a backup to get them back."),
    "power": ("Power", "The box is short of power. Use its own supply, and a short, thick cable."),
}


@dataclass(frozen=True)
class OwnerFinding:
    """One part of the box. `detail` is the doctor's own, to pass on to whoever built it."""

    part: str
    level: str
    advice: str
    detail: str


def findings_for_owner() -> list[OwnerFinding]:
    """Trouble comes first. A check that does not apply is left out."""
    found = []
    for name, finding in run_checks(gather_facts()).items():
        part, advice = IN_PLAIN_WORDS[name]
        if finding.level == "ok":
            found.append(OwnerFinding(part, "ok", "", ""))
        elif finding.level != "skipped":
            detail = f"{finding.detail} {finding.cure or ''}".strip()
            found.append(OwnerFinding(part, finding.level, advice, detail))
    return sorted(found, key=lambda each: each.level == "ok")
