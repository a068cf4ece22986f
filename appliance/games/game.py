"""What every game is: its state, and the questions that the table may ask of it."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct

from appliance.decks.card import Card, PeopleCard
from appliance.games.about import PACE, About, Setting
from appliance.games.action import BOX, Action, Actor, Button, Move
from appliance.games.cues import FANFARE_SECONDS, Cue, Jingle, Lights, PlayJingle, Say
from appliance.games.dealing import Cards, Players
from appliance.speech.line import line
from appliance.timing import Timing

T = TypeVar("T")
View = dict[str, Any]
# Two teams; a token for each seat or team; a side for each seat; or the whole table as one side.
Seating = Literal["teams", "tokens", "alone", "together"]


class Variants(Struct):
    """The value of each `Setting` that the table has chosen."""

    chosen: dict[str, str] = {}

    def value_of(self, setting: Setting, *, has_phones: bool = True) -> str:
        if setting.on_box and not has_phones:
            return self.chosen.get(setting.name, setting.on_box)
        return self.chosen.get(setting.name, setting.usual)

    def choose(self, setting: Setting, value: str) -> None:
        self.chosen = self.chosen | {setting.name: value}

    def settled(self, settings: Iterable[Setting], *, has_phones: bool) -> "Variants":
        """For a game that is starting, so that a phone which joins later changes nothing."""
        values = {each.name: self.value_of(each, has_phones=has_phones) for each in settings}
        return Variants(self.chosen | values)


@dataclass
class Play:
    """All that one command may know of the world, and the cues that it gives back."""

    now: float  # on the table's clock, which stands still while the game is paused
    timing: Timing
    cards: Cards
    players: Players
    random: Callable[[], float]  # from 0 to 1
    cues: list[Cue] = field(default_factory=list)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def say(self, line: str, *, over_tune: bool = False) -> None:
        self.cues.append(Say(line, over_tune))

    def explain(self, line: str) -> None:
        """Say this the first time in a game, and never again."""
        self.cues.append(Say(line, once=True))

    def sound(self, jingle: Jingle) -> None:
        self.cues.append(PlayJingle(jingle))

    def cards_for(self, side: int, *others: int) -> Cards:
        return self.players.cards_for(side, *others)

    def writers_of(self, card: Card) -> list[int]:
        return self.players.writers_of(card)


class Window(Struct, frozen=True):
    """One run of the timer. The box plays the tune for as long as a game has one."""

    seconds: float
    ends_at: float


class Side(Struct):
    """A team or a token. A game subclasses it to keep a score."""

    name: str
    colour: str
    has_phone: bool = False
    playing: bool = True  # a side that leaves keeps its place, so that indexes hold


class Feat(Struct, frozen=True):
    """Something from one game that may be a record. Higher is better."""

    kind: str
    value: int
    side: int | None = None  # None if the whole table did it
    detail: str = ""


S = TypeVar("S", bound=Side)


class Game(Struct, Generic[S], tag_field="game", kw_only=True):
    """A game's fields are its state, and are saved after each move.

    It must have `name`, `title`, `seating` and the five abstract methods. The other methods have
    defaults, and `abilities.py` lists those that a game may add. The table works on a copy, and
    checks each move against `actions` before it calls `apply`.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    seating: ClassVar[Seating]
    about: ClassVar[About] = About()
    calls_time: ClassVar[bool] = False  # its window is the countdown once time is called

    sides: list[S]
    variants: Variants
    window: Window | None = None
    fanfare_ends_at: float | None = None
    winner: int | None = None

    # Required.

    @classmethod
    @abstractmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        """A new game, in which the side `first` begins."""

    @abstractmethod
    def actions(self, actor: Actor) -> list[Action]:
        """What this side, or the box, may do now. The first is the usual thing."""

    @abstractmethod
    def apply(self, move: Move, play: Play) -> None:
        """Make a move that `actions` offered."""

    @abstractmethod
    def moment(self) -> Hashable:
        """Changes when the table moves on, so that a tap meant for the last moment is refused."""

    @abstractmethod
    def view(self) -> Mapping[str, Any]:
        """What everyone may see. It adds to the table's view: `phase`, `hint`, `card`, `sides`."""

    # What is seen and heard.

    def own_view(self, side: int | None, *, newcomer: bool) -> Mapping[str, Any]:
        """What depends on who is looking. A newcomer sees nothing that was typed earlier."""
        return {}

    def lights(self) -> Lights:
        return Lights(time_is_up=self.fanfare_ends_at is not None)

    def recap(self) -> str:
        """The present card, as far as the whole table may hear it."""
        return ""

    def scores(self) -> str:
        """The scores, to be said."""
        return ""

    def shown_card(self) -> Card | None:
        """The card that has been played and is still on show."""
        return None

    def played_card(self) -> Card | None:
        """The card that everyone has just seen played, which they may flag or have spelt."""
        return self.shown_card()

    def played_question(self) -> str:
        """What names that card to those who played it."""
        card = self.played_card()
        return card.parts[0].question if isinstance(card, PeopleCard) else ""

    def upcoming_cards(self) -> list[Card]:
        """Cards that are dealt but not yet read, so that the voice can get ready."""
        return []

    def feats(self) -> list[Feat]:
        return []

    def wants_prompts(self) -> bool:
        """Should the box say what the star will do, at every step?"""
        return self.is_contest() and not self.all_have_phones

    def move_under_tune(self, button: Button) -> Move | None:
        """What a button does while no menu can be heard. A move not on offer is ignored."""
        return Move(BOX, "star") if button == "star" else None

    # Fair play.

    @classmethod
    def is_contest(cls) -> bool:
        """Is there a win or a record at stake? If not, there is no consent and no history."""
        return cls.seating != "together"

    def favours(self, move: Move) -> bool:
        """Is this move in its own side's favour, so that it needs consent?"""
        return False

    def describe(self, move: Move) -> str:
        """A sentence that asks the table for this move. Without one, its label is used."""
        return ""

    def awaited(self) -> list[int]:
        """The sides that the table is waiting for."""
        return []

    def void(self, play: Play) -> None:
        """Give up the present turn and discard its card."""
        self.window = None

    def has_answers(self) -> bool:
        """Would `void` discard what someone has answered? If so, it needs consent."""
        return False

    def undo_label(self) -> str | None:
        """What undo would do now, if anything."""
        return None

    def undo_target(self) -> Hashable:
        """What undo would act on. A request to undo lapses when this changes."""
        return self.moment()

    def is_between_cards(self) -> bool:
        """May the pace change now, with no side the better for it?"""
        return self.window is None

    def has_room(self) -> bool:
        """May one more side join?"""
        return False

    # The clock.

    def time_up(self, play: Play) -> None:
        """The window has ended and the fanfare has begun."""

    def wake_at(self) -> float | None:
        """When the state will next change with nobody acting."""
        return self.window.ends_at if self.window else self.fanfare_ends_at

    def wake(self, play: Play) -> None:
        if self.window:
            self.window = None
            self.fanfare_ends_at = play.now + FANFARE_SECONDS
            play.sound("fanfare")
            self.time_up(play)
        else:
            self.fanfare_ends_at = None

    def open_window(self, seconds: float, play: Play) -> None:
        self.window = Window(seconds, play.now + seconds)
        self.fanfare_ends_at = None

    def restart_window(self, play: Play) -> None:
        pace = self.variants.value_of(PACE)
        if pace == "relaxed":
            self.open_window(play.timing.relaxed_seconds, play)
        elif self.window is None or pace == "steady":
            self.open_window(play.timing.first_seconds, play)
        else:
            self.open_window(play.timing.after(self.window.seconds), play)

    # The sides.

    @property
    def all_have_phones(self) -> bool:
        return all(side.has_phone for side in self.sides if side.playing)

    def narrate(self, line: str, play: Play) -> None:
        """Say what phones show, if anyone is without one."""
        if line and not self.all_have_phones:
            play.say(line)

    def around(self, first: int = 0) -> list[int]:
        """The sides still playing, going left round the table from this one."""
        playing = [index for index, side in enumerate(self.sides) if side.playing]
        split = bisect_left(playing, first)
        return playing[split:] + playing[:split]

    def playing_sides(self) -> list[S]:
        return [side for side in self.sides if side.playing]

    def named(self, name: str) -> int:
        return next(side for side in self.around() if self.sides[side].name == name)

    def name_of(self, side: int | None) -> str | None:
        return None if side is None else self.sides[side].name

    def names_of(self, sides: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.sides[side].name for side in sides)

    def winning_sides(self) -> list[int]:
        """Empty until the game is won. A game that can be tied overrides it."""
        return [] if self.winner is None else [self.winner]

    def is_over(self) -> bool:
        """A game that can end with no winner overrides it, and gives its view an `ending`."""
        return bool(self.winning_sides())

    def declare_winner(self, side: int, play: Play) -> None:
        self.winner = side
        self.window = None
        play.sound("win")
        play.say(line("wins", name=self.sides[side].name))
