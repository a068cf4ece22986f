"""Taking, renaming, reclaiming and losing a seat."""

from appliance.games.action import Refused
from appliance.speech.english import COLOURS
from appliance.speech.line import line, text
from appliance.table.names import distinct, tidy_name
from appliance.table.situation import Situation
from appliance.table.state import Seat, Table

MOST_SEATS = 40
FORMER_NAMES_KEPT = 20


def join(situation: Situation, key: str, typed: str) -> None:
    """A phone that has a seat renames it."""
    table = situation.table
    seat = table.seat(key)
    name = distinct(tidy_name(typed), (other.name for other in table.seats if other is not seat))
    if seat:
        _rename(table, seat, name)
        return
    if len(table.seats) >= MOST_SEATS:
        _make_room(situation)
    if not situation.present and (situation.is_stale or not table.is_playing):
        forget_box_players(table)  # they were another evening's
    if name in table.box_names:  # they have found a phone
        table.box_names.remove(name)
        table.players_on_box -= 1
    is_shared = table.game is not None and table.game.seating == "together"
    table.seats.append(Seat(key, name, side=0 if is_shared else None))


def forget_box_players(table: Table) -> None:
    """Names are still remembered, with their levels; a colour will be someone else next time."""
    table.players_on_box, table.box_names = 0, []
    table.levels = {name: level for name, level in table.levels.items() if name not in COLOURS}


def reclaim(table: Table, key: str, name: str) -> None:
    seat = table.seat_named(name)
    if seat is None:
        raise Refused(line("refused.no_such_seat", who=name))
    if seat.key != key:
        table.seats = [other for other in table.seats if other.key != key]
        seat.key, seat.arrived = key, table.moment
        table.tell(text("notice.is_back", name=seat.name))


def remove(table: Table, name: str) -> None:
    if table.seat_named(name) is None:
        raise Refused(line("refused.no_such_seat", who=name))
    table.seats = [seat for seat in table.seats if seat.name != name]


def note_phones(situation: Situation) -> None:
    """Tell the game which sides have a phone. The box plays for the rest."""
    table = situation.table
    if table.game is None:
        return
    seated = {seat.side for seat in (situation.present if table.box_stands_in else table.seats)}
    for index, side in enumerate(table.game.sides):
        side.has_phone = index in seated


def _rename(table: Table, seat: Seat, name: str) -> None:
    if name == seat.name:
        return
    if table.game and seat.side is not None:
        side = table.game.sides[seat.side]
        if side.name == seat.name:
            side.name = distinct(name, (each.name for each in table.game.sides if each is not side))
        table.tell(text("notice.renamed", old=seat.name, name=name))
    if seat.name in table.levels:
        table.levels.setdefault(name, table.levels[seat.name])
    if table.first == seat.name:
        table.first = name
    seat.former_names = [*seat.former_names, seat.name][-FORMER_NAMES_KEPT:]
    seat.name = name


def _make_room(situation: Situation) -> None:
    """By forgetting the oldest seat that is away and in no game."""
    table = situation.table
    for seat in table.seats:
        if seat.key in situation.away and (seat.side is None or not table.is_playing):
            table.seats.remove(seat)
            return
    raise Refused(line("refused.table_full", most=MOST_SEATS))
