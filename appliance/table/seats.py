"""Which phone acts for which player: joining, claiming, lending and leaving."""

from appliance.decks.selection import Level
from appliance.games.action import Refused
from appliance.speech.line import line, text
from appliance.table import players
from appliance.table.change import Change
from appliance.table.player import Place, Player
from appliance.table.situation import Situation
from appliance.table.state import Table

MOST_SEATS = 40


class KnownPlayer(Refused):
    """The table may know this person already, and they asked to be asked."""

    def __init__(self, name: str) -> None:
        super().__init__(line("refused.is_that_you", who=name))
        self.name = name


def likely_player(table: Table, key: str, name: str) -> Player | None:
    """Whom a phone that gives this name may mean: whoever has it, or else the phone's owner."""
    return table.player_named(name) or table.player_on(key) or table.owner_of(key)


def join(change: Change, key: str, name: str, *, is_new: bool) -> None:
    """Seat this phone, as a known player if that needs no consent. With a seat, it renames it."""
    table = change.table
    if seated := table.player_on(key):
        players.rename(table, seated, name)
        return
    candidates = [] if is_new else [table.player_named(name), table.owner_of(key)]
    free = (each for each in candidates if each and _may_join_as(change.situation, key, each))
    player = next(free, None) or players.add(table, key, name)
    players.rename(table, player, name)
    _leave_out_counted_colours(change, player)
    place = _give_phone(change, player, key)
    if table.is_in_contest and not table.is_one_side:
        place.side = None  # playing for a side needs the star


def may_claim_at_once(situation: Situation, key: str, player: Player) -> bool:
    """Could nobody lose a seat, a secret or a game by it?"""
    table = situation.table
    if table.player_on(key) is player:
        return True
    return not table.is_in_contest and (player.phone == key or _is_unguarded(situation, player))


def claim(change: Change, key: str, player: Player) -> None:
    """This phone acts for the player from now on. If it is someone else's, it is lent."""
    table = change.table
    if table.player_on(key) is player:
        return
    owner = table.owner_of(key)
    if owner is None or owner.id not in table.places:
        place = _give_phone(change, player, key)
        table.tell(text("notice.is_back", name=player.name))
    elif owner is player:
        place = table.places[player.id]
        place.lent_to = None
        table.tell(text("notice.has_phone_back", name=player.name))
    else:
        place = _lend_phone(change, owner, player)
        table.tell(text("notice.borrows", name=player.name, other=owner.name))
    place.arrived = table.moment
    if place.side is None:
        place.side = table.side_dealt_to(player)


def remove(change: Change, name: str) -> None:
    """Take away the seat of this name. The table still knows its player."""
    table = change.table
    player = table.player_named(name)
    if player is None or not table.is_seated(player):
        raise Refused(line("refused.no_such_seat", who=name))
    give_up_place(change, player)


def give_up_place(change: Change, player: Player) -> None:
    """A phone that they borrowed goes back, and one that they lent stays with its borrower."""
    table = change.table
    _end_loans(change, player)
    del table.places[player.id]
    if player.phone:
        change.outcome.presence[player.phone] = False
    if not player.is_named:
        players.forget(table, player)


def follow_phones(situation: Situation) -> None:
    """A player's own phone takes over when it is back. The box plays for sides without one."""
    table = situation.table
    for player in table.at_table:
        place = table.places[player.id]
        is_off_phone = place.is_on_box or place.was_on_box
        if is_off_phone and place.lent_to is None and situation.has_own_phone_here(player):
            place.is_on_box = place.was_on_box = False
            table.end_loan_to(player)
    if table.game is None:
        return
    with_phones = set()
    absent = situation.away if table.box_stands_in else ()
    for player in table.at_table:
        if (key := table.phone_for(player)) and key not in absent:
            with_phones.add(table.places[player.id].side)
    for index, side in enumerate(table.game.sides):
        side.has_phone = index in with_phones


def _may_join_as(situation: Situation, key: str, player: Player) -> bool:
    table = situation.table
    if player.phone == key:
        return True
    if table.is_in_contest and table.is_seated(player):
        return False
    return _is_unguarded(situation, player)


def _leave_out_counted_colours(change: Change, newcomer: Player) -> None:
    """After a game on the box alone, the first phone is most likely one of its colours.

    The lobby lists them as not here. One who was given a level is someone in particular, and stays.
    """
    table, situation = change.table, change.situation
    if table.is_playing or situation.with_phones or newcomer.last_game == table.games_started:
        return
    played = [each for each in situation.on_box if each.last_game == table.games_started]
    colours = [each for each in played if not each.is_named and each.level == Level()]
    for player in colours:
        table.places[player.id].is_on_box, table.places[player.id].was_on_box = False, True
    if colours:
        table.tell(text("notice.without", names=tuple(player.name for player in colours)))


def _is_unguarded(situation: Situation, player: Player) -> bool:
    """Have they no cards, and no phone here?"""
    return not player.has_cards and not situation.has_phone_here(player)


def _give_phone(change: Change, player: Player, key: str) -> Place:
    """It becomes their own, in place of any that they had."""
    table = change.table
    if not table.is_seated(player):
        _make_room(change)
    _end_loans(change, player)
    if former_owner := table.owner_of(key):
        former_owner.phone = None
    player.phone, player.is_named = key, True
    change.outcome.presence[key] = True
    place = table.place_of(player)
    place.is_on_box = place.was_on_box = place.is_taken_out = False
    return place


def _lend_phone(change: Change, lender: Player, borrower: Player) -> Place:
    """The box plays for the lender meanwhile, and for the borrower afterwards."""
    table = change.table
    _end_loans(change, borrower)
    lenders_place, place = table.places[lender.id], table.place_of(borrower)
    lenders_place.lent_to = borrower.id
    lenders_place.is_on_box = place.is_on_box = True
    if borrower.phone:
        change.outcome.presence[borrower.phone] = False
    return place


def _end_loans(change: Change, player: Player) -> None:
    """For a player who is about to lose their place or their phone."""
    table = change.table
    table.end_loan_to(player)
    place = table.places.get(player.id)
    if place and place.lent_to:
        borrower = table.players[place.lent_to]
        borrower.phone, player.phone, place.lent_to = player.phone, None, None
        borrower.is_named = True


def _make_room(change: Change) -> None:
    """By taking away the oldest seat that is away and in no game."""
    table, situation = change.table, change.situation
    if len(table.seated) < MOST_SEATS:
        return
    for player in table.seated:
        is_playing = table.is_playing and table.places[player.id].side is not None
        if not situation.has_phone_here(player) and not is_playing:
            give_up_place(change, player)
            return
    raise Refused(line("refused.table_full", most=MOST_SEATS))
