"""Everything that the box remembers about the table. The store saves it after each move."""

from typing import Any, Literal

from msgspec import Struct, field

from appliance.decks.selection import Level, Selection
from appliance.decks.summary import CardSummary
from appliance.games.catalogue import AnyGame
from appliance.games.game import Variants

TableStage = Literal["lobby", "playing", "paused", "over"]


class Seat(Struct):
    """A person with a phone."""

    key: str  # a digest of the phone's cookie, so that a stolen backup seats nobody
    name: str
    team: str | None = None  # picked in the lobby; None leaves it to the deal
    colour: str | None = None
    side: int | None = None  # in the present game
    arrived: str = ""  # the moment of the game at which this phone took its side
    former_names: list[str] = []  # so that a new name does not hide who wrote a card
    former_side: int | None = None  # the side that it played for until that was taken out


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
    """The star's consent for one phone to do one thing to one deck."""

    key: str
    action: str
    deck: str
    ends_at: float  # monotonic, so a restart clears the permits
    request: str = ""  # the sentence that the star answered


class Pause(Struct, frozen=True):
    """The table's clock is standing still."""

    by_side: int | None  # None for the box


class Table(Struct):
    """The seats, the options and the game."""

    version: int = 0
    step: int = 0
    seats: list[Seat] = []
    game: AnyGame | None = None
    games_started: int = 0
    requests: list[Request] = []
    notice: Notice | None = None
    last_card: CardSummary | None = None  # the latest one played, which may be flagged
    box_stands_in: bool = False  # it plays for the sides whose phones are away

    time: float = 0.0  # the table's clock at the last change
    clock_offset: float = 0.0  # monotonic time less table time
    pause: Pause | None = None

    starting: str | None = None  # picked on the box, which now asks who plays
    players_on_box: int = 0
    box_names: list[str] = []  # of those players; one without a name goes by a colour
    last_box_names: list[str] = []  # who played on the box the last time that they had names
    known_names: list[str] = []  # of everyone who has played on the box, the latest last
    levels: dict[str, Level] = {}  # by a player's name
    best_scores: dict[str, dict[str, int]] = {}  # by kind of feat, then by a side's name
    first: str = ""  # who begins; empty lets the box pick
    variants: Variants = field(default_factory=Variants)
    selection: Selection = Selection()
    volume: int = 70
    voice: bool = True

    card_box_open: bool = False
    writer_ids: dict[str, str] = {}  # what marks a writer's cards, by the key of their phone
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
        """Is a game being played that someone could win?"""
        return self.game is not None and self.is_playing and self.game.is_contest()

    @property
    def tune_is_playing(self) -> bool:
        return self.game is not None and self.game.window is not None and not self.pause

    def seat(self, key: str | None) -> Seat | None:
        for seat in self.seats:  # asked several times a view, so not a generator
            if seat.key == key:
                return seat
        return None

    def knows(self, key: str) -> bool:
        """Has this phone a seat, or has it asked for one, or written cards from one?"""
        if key in self.writer_ids:
            return True
        return self.seat(key) is not None or any(each.key == key for each in self.requests)

    def seat_named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def level_of(self, name: str) -> Level:
        return self.levels.get(name, Level())

    @property
    def moment(self) -> str:
        return f"{self.games_started} {self.game.moment()}" if self.game else ""

    def clear_game(self) -> None:
        """Back to the lobby, with nothing left that refers to the game."""
        self.game, self.last_card, self.pause, self.box_stands_in = None, None, None, False
        self.requests = [request for request in self.requests if request.side is None]
        for seat in self.seats:
            seat.side = seat.former_side = None

    def tell(self, text: str) -> None:
        """Adds to what this same command has already told."""
        if self.notice and self.notice.id == self.version:
            text = f"{self.notice.text} {text}"
        self.notice = Notice(self.version, text)
