"""Who may use the owner's page: whoever can press the star."""

from dataclasses import dataclass
from typing import Literal

from appliance.games.action import Refused
from appliance.speech.line import line, text
from appliance.table import permits
from appliance.table.actions.owner import KEY_PREFIX, Step, owner_request, writers_at_stake
from appliance.table.commands import Act, UsePermit
from appliance.table.loop import Loop
from appliance.table.names import tidy_name
from appliance.table.situation import Situation
from appliance.table.state import Permit

# A copy needs a press of its own only if it would show what guests wrote.
COPIES: tuple[Step, ...] = ("backup", "sheet")


class StarNeeded(Exception):
    """The box is asking. Once the star has agreed, the same call will go through."""


@dataclass(frozen=True)
class Standing:
    """How far one phone has come."""

    stage: Literal["in_game", "closed", "open"]
    seconds_left: int
    question: str | None  # what the box is asking on this phone's behalf
    is_agreed: bool  # to a step that has yet to be taken


class OwnerAccess:
    """One phone's dealings with the star. It holds a permit for the page, and one for a step."""

    def __init__(self, loop: Loop, phone: str, seat_key: str) -> None:
        self.phone = phone
        self._loop = loop
        self._seat_key = seat_key
        self._page_key = f"{KEY_PREFIX}page {phone}"
        self._step_key = f"{KEY_PREFIX}step {phone}"

    def standing(self) -> Standing:
        table, page = self._situation.table, self._permit(self._page_key)
        keys = (self._page_key, self._step_key)
        question = next((each.text for each in table.requests if each.key in keys), None)
        if table.is_playing:
            return Standing("in_game", 0, None, is_agreed=False)
        if page is None:
            return Standing("closed", 0, question, is_agreed=False)
        seconds = round(page.ends_at - self._loop.clock())
        return Standing("open", seconds, question, self._permit(self._step_key) is not None)

    def is_known(self) -> bool:
        """Is the page open for this phone, or the box asking on its behalf?"""
        standing = self.standing()
        return standing.stage == "open" or standing.question is not None

    def player_name(self) -> str | None:
        """Whose phone this is, if the table knows it."""
        player = self._situation.table.owner_of(self._seat_key)
        return player.name if player else None

    def ask_to_open(self, typed_name: str) -> None:
        """A typed name proves nothing, so the box says that it was typed."""
        if self._situation.table.is_playing:
            raise Refused(line("refused.owner_in_game"))
        asker = self.player_name() or text("owner.on_new_phone", name=tidy_name(typed_name))
        self._loop.submit_and_wait(Act(self._page_key, permits.OWNER, ["open", asker, ""]))

    def require_open(self) -> None:
        """Raises `Refused` unless the page is open for this phone now."""
        stage = self.standing().stage
        if stage == "in_game":
            raise Refused(line("refused.owner_in_game"))
        if stage == "closed":
            raise Refused(line("refused.owner_closed"))

    def require_star(self, step: Step, subject: str = "") -> None:
        """Spends the press that agreed to just this. With none, it asks and raises StarNeeded."""
        self.require_open()
        situation, asker = self._situation, self.player_name() or text("owner.the_owner")
        if step in COPIES and not writers_at_stake(situation, step, subject):
            return
        permit = self._permit(self._step_key)
        if permit:
            self._spend(permit)
        wanted = (f"{step} {subject}", owner_request(situation, step, asker, subject))
        if permit is None or (permit.subject, permit.request) != wanted:
            self._loop.submit_and_wait(Act(self._step_key, permits.OWNER, [step, asker, subject]))
            raise StarNeeded

    def withdraw(self) -> None:
        """Take back what the box is asking, and any press that has not been used."""
        for request in self._situation.table.requests:
            if request.key in (self._page_key, self._step_key):
                self._loop.submit_and_wait(Act(request.key, "withdraw"))
        if permit := self._permit(self._step_key):
            self._spend(permit)

    def close(self) -> None:
        self.withdraw()
        if permit := self._permit(self._page_key):
            self._spend(permit)

    @property
    def _situation(self) -> Situation:
        return self._loop.feed.latest.situation

    def _permit(self, key: str) -> Permit | None:
        return permits.permit_of(self._situation.table, key, self._loop.clock())

    def _spend(self, permit: Permit) -> None:
        self._loop.submit_and_wait(UsePermit(permit.key, permit.action, permit.subject))
