"""Asks the table what a phone may do."""

from appliance.games.action import Refused
from appliance.speech.line import line
from appliance.table import permits
from appliance.table.commands import UsePermit
from appliance.table.loop import Loop
from appliance.table.state import Permit


def permit_for(loop: Loop, key: str, action: str) -> Permit | None:
    """The star's consent for this phone to take this action, if it has it."""
    permit = permits.permit_of(loop.feed.latest.table, key, loop.clock())
    if permit and permit.action == action:
        return permit
    return None


def use_permit(loop: Loop, key: str, action: str, deck: str | None = None) -> Permit:
    """Spends the phone's permit, which must be for `deck` if that is given."""
    permit = permit_for(loop, key, action)
    if permit is None or deck not in (None, permit.subject):
        raise Refused(line("refused.no_permit"))
    loop.submit_and_wait(UsePermit(key, action, permit.subject))
    return permit
