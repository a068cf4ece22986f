"""Everything that the box remembers about the table. The store saves it after each move."""

from typing import Any, Literal

from msgspec import Struct, field

from appliance.decks.selection import Selection
from appliance.decks.summary import CardSummary
from appliance.games.catalogue import AnyGame
from appliance.games.game import Variants
from appliance.table.names import as_read
from appliance.table.player import Place, Player

TableStage = Literal["lobby", "playing", "paused", "over"]


class Request(Struct):
    """An action that waits for another side's tap or a press on the box."""

    id: int
    key: str
    name: str
    side: int | None
    action: str
    value: Any
    text: str
    about: str = ""  # as in `Action`; without it the request lapses when the table moves on
    needs_box: bool = False


class Notice(Struct, frozen=True):
    """Tells the table who did something that is not part of play."""

    id: int
    text: str


class Permit(Struct, frozen=True):
    """The star's consent for one phone to do one thing."""

    key: str
    action: str
    subject: str  # a deck, or a step of the owner's page
    ends_at: float  # monotonic, so a restart clears the permits
    request: str = ""  # the sentence that the star answered


class Pause(Struct, frozen=True):
    """The table's clock is standing still."""

    by_side: int | None  # None for the box


class Table(Struct):
    """The players, the options and the game."""

    version: int = 0
    step: int = 0
    players: dict[str, Player] = {}  # everyone who is known, by id
    places: dict[str, Place] = {}  # by a player's id, in the order of arrival
    lineup: dict[str, int] = {}  # by a player's id, their side in the present game, even once left
    game: AnyGame | None = None
    games_started: int = 0
    requests: list[Request] = []
    notice: Notice | None = None
    last_card: CardSummary | None = None  # the latest one played, which may be flagged
    last_question: str = ""  # what was asked from it
    flagged_key: str = ""  # of the card that was flagged last, so that it can be put back
    box_stands_in: bool = False  # it plays for the sides whose phones are away

    time: float = 0.0  # the table's clock at the last change
    clock_offset: float = 0.0  # monotonic time less table time
    pause: Pause | None = None

    starting: str | None = None  # picked on the box, which now asks who plays
    new_colours: list[str] = []  # the players whom that added, until it knows if any is a child
    shared_best_scores: dict[str, int] = {}  # of what the whole table did, by kind of feat
    side_best_scores: dict[str, dict[str, int]] = {}  # of teams and colours, by name, then by feat
    first: str = ""  # who begins: a player's id or a team; empty lets the box pick
    variants: Variants = field(default_factory=Variants)
    selection: Selection = Selection()
    volume: int = 70
    voice: bool = True

    card_box_open: bool = False
    game_agreed: int = 0  # the number of the game in which the star lets any guest's card be dealt
    permits: list[Permit] = []

    def time_at(self, now: float) -> float:
        return self.time if self.pause else now - self.clock_offset

    def seconds_left(self, now: float) -> float | None:
        if self.game is None or self.game.window is None:
            return None
        window = self.game.window
        return min(window.seconds, max(0.0, window.ends_at - self.time_at(now)))

    def wake_at(self) -> float | None:
        """When, on the monotonic clock, the game next changes with nobody acting."""
        if self.game is None or self.pause:
            return None
        due = self.game.wake_at()
        return None if due is None else due + self.clock_offset

    @property
    def stage(self) -> TableStage:
        if self.game is None:
            return "lobby"
        if self.game.is_over():
            return "over"
        return "paused" if self.pause else "playing"

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.game.is_over()

    @property
    def is_in_contest(self) -> bool:
        """Is a game being played that counts for a win or a record?"""
        return self.game is not None and self.is_playing and self.game.is_contest()

    @property
    def is_one_side(self) -> bool:
        """Does the whole table play as one side, which anyone may join?"""
        return self.game is not None and self.game.seating == "together"

    @property
    def tune_is_playing(self) -> bool:
        return self.game is not None and self.game.window is not None and not self.pause

    @property
    def at_table(self) -> list[Player]:
        """Those who have a place, whether they are here or away."""
        return [self.players[player_id] for player_id in self.places]

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.at_table if self.is_seated(player)]

    def is_seated(self, player: Player) -> bool:
        """Have they a place with a phone, be it away, lent or borrowed?"""
        place = self.places.get(player.id)
        return place is not None and bool(place.lent_to or self.phone_for(player))

    def phone_for(self, player: Player) -> str | None:
        """The key of the phone that acts for a player who has a place."""
        if not self.places[player.id].is_on_box:
            return player.phone
        lenders = (each for each, place in self.places.items() if place.lent_to == player.id)
        return next((self.players[lender].phone for lender in lenders), None)

    def player_on(self, key: str) -> Player | None:
        """Whom this phone acts for."""
        for player_id, place in self.places.items():
            if self.players[player_id].phone == key:
                return self.players[place.lent_to or player_id]
        return None

    def seat(self, key: str) -> Place | None:
        """The place of the player whom this phone acts for."""
        player = self.player_on(key)
        return self.places[player.id] if player else None

    def owner_of(self, key: str) -> Player | None:
        """Whose phone this is, even if they have left or lent it."""
        return next((player for player in self.players.values() if player.phone == key), None)

    def knows(self, key: str) -> bool:
        """Is this a player's phone, or one that has asked for a seat?"""
        return self.owner_of(key) is not None or any(each.key == key for each in self.requests)

    def player_named(self, name: str) -> Player | None:
        reading = as_read(name)
        return next((each for each in self.players.values() if as_read(each.name) == reading), None)

    def name_of(self, player_id: str) -> str | None:
        """What this player is called now, if the table still knows them."""
        return self.players[player_id].name if player_id in self.players else None

    def place_of(self, player: Player) -> Place:
        """They are given one if they have none, and dealt into a game that the table shares."""
        place = self.places.setdefault(player.id, Place())
        if self.is_one_side:
            place.side = self.lineup[player.id] = 0
        return place

    def end_loan_to(self, player: Player) -> None:
        """Any phone that they have borrowed goes back to its owner."""
        for place in self.places.values():
            if place.lent_to == player.id:
                place.lent_to = None

    def side_dealt_to(self, player: Player) -> int | None:
        """Their side in the present game, unless it has been taken out."""
        side = 0 if self.is_one_side else self.lineup.get(player.id)
        if side is None or self.game is None or not self.game.sides[side].playing:
            return None
        return side

    def members(self, side: int) -> list[Player]:
        """Who plays for this side. If all have left, the box plays it for them."""
        dealt = [self.players[each] for each, its_side in self.lineup.items() if its_side == side]
        return [player for player in dealt if player.id in self.places] or dealt

    def best_scores_of(self, side: int, name: str) -> dict[str, int]:
        """A lone player's own, or else those kept under the side's name."""
        members = self.members(side)
        if len(members) == 1 and members[0].is_named:
            return members[0].best_scores
        return self.side_best_scores.setdefault(name, {})

    @property
    def moment(self) -> str:
        return f"{self.games_started} {self.game.moment()}" if self.game else ""

    def clear_game(self) -> None:
        """Back to the lobby, with nothing left that refers to the game."""
        self.game, self.last_card, self.pause, self.box_stands_in = None, None, None, False
        self.requests = [request for request in self.requests if request.side is None]
        self.lineup = {}
        for place in self.places.values():
            place.side = None

    def tell(self, text: str) -> None:
        """Adds to what this same command has already told."""
        if self.notice and self.notice.id == self.version:
            text = f"{self.notice.text} {text}"
        self.notice = Notice(self.version, text)
