"""What the star has let phones do. The files are changed outside the game loop."""

from appliance.games.action import Refused
from appliance.speech.line import line
from appliance.table.change import Change
from appliance.table.situation import Situation
from appliance.table.state import Permit, Table

BRING_SHEET = "bring_sheet"
REMOVE_DECK = "remove_deck"
OWNER = "owner"
PERMIT_SECONDS = 10 * 60


def card_box_is_open(situation: Situation) -> bool:
    """It stays open for the evening, which an hour with no play and no writing ends."""
    return situation.table.card_box_open and not situation.is_stale


def check_writer(situation: Situation, key: str) -> None:
    """Raises `Refused` unless this phone may use the card box now."""
    if situation.table.seat(key) is None:
        raise Refused(line("refused.join_first"))
    if not card_box_is_open(situation):
        raise Refused(line("refused.card_box_closed"))


def note_writer(change: Change, key: str) -> None:
    """Raises `Refused` unless this phone may use the card box now."""
    check_writer(change.situation, key)
    writer = change.table.player_on(key)
    assert writer is not None
    writer.has_cards = True
    change.outcome.is_play = True


def grant(change: Change, key: str, action: str, subject: str) -> None:
    """It takes the place of any that this phone has not used."""
    table, now = change.table, change.world.now
    asked = change.agreed.text if change.agreed else ""
    kept = [each for each in table.permits if each.key != key and each.ends_at > now]
    table.permits = [*kept, Permit(key, action, subject, now + PERMIT_SECONDS, asked)]


def permit_of(table: Table, key: str, now: float) -> Permit | None:
    """The permit that this phone holds. `now` is monotonic, so a pause does not prolong it."""
    held = (each for each in table.permits if each.key == key and each.ends_at > now)
    return next(held, None)


def is_held(table: Table, action: str, now: float) -> bool:
    """Has any phone a permit for this action?"""
    return any(each.action == action and each.ends_at > now for each in table.permits)


def use(change: Change, key: str, action: str, subject: str) -> None:
    """Raises `Refused` unless the star agreed to just this. A permit serves once."""
    permit = permit_of(change.table, key, change.world.now)
    if permit is None or (permit.action, permit.subject) != (action, subject):
        raise Refused(line("refused.no_permit"))
    change.table.permits.remove(permit)


def removal_request(situation: Situation, asker: str, deck: str) -> str:
    """What the box says before a deck is removed: how many cards guests wrote, and who."""
    writers = next((each.writers for each in situation.decks if each.name == deck), {})
    if not writers:
        return line("request.remove_deck", name=asker, other=deck)
    count, names = sum(writers.values()), tuple(writers)
    return line("request.remove_written_deck", name=asker, other=deck, count=count, names=names)
