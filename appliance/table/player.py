"""A person whom the table knows, and their place at it."""

from msgspec import Struct

from appliance.decks.selection import Level


class PickedColour(Struct, frozen=True):
    """Players who hold equal ones are a team. The same colour, picked apart, is another one."""

    colour: str
    picked_at: int  # the table's version


class Player(Struct, omit_defaults=True):
    """One person, whatever they hold and whichever evening it is."""

    id: str  # never changes; their cards and their wins are marked with it
    name: str  # unlike every other player's
    is_named: bool = True  # if not, they go by a colour, and are forgotten with their place
    phone: str | None = None  # a digest of its cookie, so that a stolen backup seats nobody
    level: Level = Level()
    token: PickedColour | None = None  # None leaves it to the deal
    best_scores: dict[str, int] = {}  # by kind of feat
    has_cards: bool = False  # they have written some, so only the star gives them another phone
    last_game: int = 0  # the number of the latest that they were dealt into


class Place(Struct, omit_defaults=True):
    """A player's place at the table. It is kept while they are away."""

    is_on_box: bool = False  # they are here, and their own phone does not act for them
    was_on_box: bool = False  # until the last sitting ended
    is_taken_out: bool = False  # of a game, so the next leaves them out too
    lent_to: str | None = None  # the player whom their phone acts for
    team: str | None = None  # picked in the lobby; None leaves it to the deal
    side: int | None = None  # the one that they may act for in the present game
    arrived: str = ""  # the moment of the game at which a phone began to act for them
