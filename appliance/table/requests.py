"""The requests that wait for consent, and who may answer each."""

from typing import Any

from appliance.games.action import Refused, same
from appliance.speech.line import line
from appliance.table.situation import Caller
from appliance.table.state import Request, Table

CLAIM = "claim"  # the action of a request for a seat
MOST_REQUESTS = 12


def add(table: Table, caller: Caller, request: Request) -> None:
    """It takes the place of the caller's side's last one."""
    if request.needs_box:
        table.requests = [each for each in table.requests if each.key != caller.key]
    else:
        withdraw(table, caller)
    if len(table.requests) >= MOST_REQUESTS:
        raise Refused(line("refused.many_requests"))
    table.requests.append(request)


def withdraw(table: Table, caller: Caller) -> None:
    table.requests = [request for request in table.requests if not is_own(request, caller)]


def take(table: Table, request_id: int) -> Request:
    request = next(request for request in table.requests if request.id == request_id)
    table.requests.remove(request)
    return request


def seconded(table: Table, caller: Caller, action: str, value: Any) -> Request | None:
    """Asking for what another side has asked for is agreeing to it."""
    for request in table.requests:
        if request.action == action and same(request.value, value) and may_agree(request, caller):
            return request
    return None


def is_own(request: Request, caller: Caller) -> bool:
    """A request that only the box can grant is one person's. Any other is their side's."""
    if request.key == caller.key:
        return True
    return not request.needs_box and caller.side is not None and caller.side == request.side


def may_agree(request: Request, caller: Caller) -> bool:
    return not request.needs_box and caller.side is not None and caller.side != request.side


def may_decline(request: Request, caller: Caller) -> bool:
    if is_own(request, caller) or caller.player is None:
        return False
    return caller.side is not None or (request.action, request.value) == (CLAIM, caller.name)
