"""Format 1 knew people by the spelling of their names. This gives each one record and an id."""

import json
from contextlib import suppress
from pathlib import Path

from appliance.store.migrations.stored import Json, Stored
from appliance.table.names import as_read, distinct

OLD_FIELDS = (
    "seats",
    "players_on_box",
    "box_names",
    "last_box_names",
    "known_names",
    "levels",
    "best_scores",
    "writer_ids",
)
COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "White")
TEAMS = ("Gold", "Silver", "The table", *(f"Team {colour}" for colour in COLOURS))
SIDES_WITHOUT_NAMES = (*COLOURS, *TEAMS)
GAMES_WITH_TOKENS = ("people", "quiz", "hollywood-solo")
UNKNOWN_WRITER = "Guest"


def upgrade(stored: Stored) -> None:
    """A writer's id becomes their player's id, so the decks need no change."""
    has_table = bool(stored.table)
    old = {name: stored.table.pop(name) for name in OLD_FIELDS if name in stored.table}
    people = _People(old, stored.table.get("game"))
    people.add_seats_and_writers(_writer_names(stored.decks_folder))
    people.add_box_players()
    people.add_sides_without_seats()
    people.add_levels()
    people.add_best_scores()
    for number, past_game in stored.history.items():
        people.credit(number, past_game)
    if not has_table:
        return
    if first := people.find(stored.table.get("first", "")):
        stored.table["first"] = first["id"]
    stored.table |= {
        "players": people.players,
        "places": people.places,
        "lineup": people.lineup,
        "side_best_scores": people.side_best_scores,
    }


class _People:
    """Builds the new fields of a table from the old."""

    def __init__(self, old: Json, game: Json | None) -> None:
        self.players: Json = {}
        self.places: Json = {}
        self.lineup: dict[str, int] = {}
        self.side_best_scores: Json = {}
        self._old = old
        self._seats = old.get("seats", [])
        self._tokens = game["sides"] if game and game["game"] in GAMES_WITH_TOKENS else []
        self._by_spelling: dict[str, Json] = {}
        self._by_reading: dict[str, Json] = {}

    def find(self, name: str) -> Json | None:
        """Two seats could have names that read alike, so the exact spelling goes first."""
        return self._by_spelling.get(name) or self._by_reading.get(as_read(name))

    def add_seats_and_writers(self, writer_names: dict[str, str]) -> None:
        writer_ids = self._old.get("writer_ids", {})
        phones = {writer: writer for writer in writer_names}  # an id began as its phone's key
        phones |= {writer: key for key, writer in writer_ids.items()}
        seated = {seat["key"] for seat in self._seats}
        seatless = {writer: key for writer, key in phones.items() if key not in seated}
        for seat in self._seats:
            # One who came back on another phone was known as a writer by name alone.
            name = as_read(seat["name"])
            namesakes = (each for each in seatless if as_read(writer_names.get(each, "")) == name)
            player_id = writer_ids.get(seat["key"]) or next(namesakes, seat["key"])
            seatless.pop(player_id, None)
            self._add_seat(seat, player_id)["has_cards"] = player_id in phones
        for writer, key in seatless.items():
            player = self._add(writer_names.get(writer, UNKNOWN_WRITER), writer)
            player.update(phone=key, has_cards=True)

    def add_box_players(self) -> None:
        for name in self._old.get("known_names", []):
            self._known(name)
        count = self._old.get("players_on_box", 0)
        names = (self._old.get("box_names", []) + [""] * count)[:count]
        spare_colours = [colour for colour in self._colours_for_box(names) if colour not in names]
        for name in names:
            colour = name if name in COLOURS else spare_colours.pop(0)
            player = self._known_or_colour(name or colour)
            self.places.setdefault(player["id"], {"is_on_box": True})
        if all(name in ("", *COLOURS) for name in names):
            for name in self._old.get("last_box_names", []):
                self.places.setdefault(self._known(name)["id"], {"was_on_box": True})

    def add_sides_without_seats(self) -> None:
        for index, side in self._sides_without_seats():
            player = self.find(side["name"]) or self._person_behind(side["name"])
            if player is None or player["id"] in self.lineup:
                continue
            self.lineup[player["id"]] = index
            place = self.places.get(player["id"], {})
            if place.get("is_on_box") and side.get("playing", True):
                place["side"] = index

    def add_levels(self) -> None:
        """A rename left a copy under the former name, which is nobody's."""
        former_names = {name for seat in self._seats for name in seat.get("former_names", [])}
        for name, level in self._old.get("levels", {}).items():
            player = self.find(name)
            if player is None and name not in former_names:
                player = self._person_behind(name)
            if player and (name == player["name"] or "level" not in player):
                player["level"] = level

    def add_best_scores(self) -> None:
        for kind, by_name in self._old.get("best_scores", {}).items():
            for name, score in by_name.items():
                if player := self._person_behind(name):
                    scores = player.setdefault("best_scores", {})
                else:
                    scores = self.side_best_scores.setdefault(name, {})
                scores[kind] = max(score, scores.get(kind, 0))

    def credit(self, number: int, past_game: Json) -> None:
        """A side with no seats was a player on the box, unless it is a colour or a team."""
        past_game["players"] = {}
        for side, names in past_game["members"].items():
            members = [self._known(name) for name in names]
            if not names and side not in SIDES_WITHOUT_NAMES:
                members = [self._known(side)]
            past_game["players"][side] = {each["id"]: each["name"] for each in members}
            for member in members:
                member["last_game"] = number

    def _add(self, name: str, wanted_id: str = "") -> Json:
        player_id = distinct(wanted_id or f"known-{len(self.players)}", self.players, joint="-")
        taken = (player["name"] for player in self.players.values())
        player = self.players[player_id] = {"id": player_id, "name": distinct(name, taken)}
        self._by_spelling.setdefault(name, player)
        self._by_reading.setdefault(as_read(player["name"]), player)
        return player

    def _add_seat(self, seat: Json, player_id: str) -> Json:
        player = self._add(seat["name"], player_id)
        player["phone"] = seat["key"]
        if seat.get("colour"):
            player["token"] = {"colour": seat["colour"], "picked_at": 0}
        kept = ("team", "side", "arrived")
        self.places[player["id"]] = {name: seat[name] for name in kept if name in seat}
        for side in (seat.get("former_side"), seat.get("side")):
            if side is not None:
                self.lineup[player["id"]] = side
        return player

    def _known(self, name: str) -> Json:
        return self.find(name) or self._add(name)

    def _known_or_colour(self, name: str) -> Json:
        if name in COLOURS and not self.find(name):
            self._add(name).update(is_named=False, token={"colour": name, "picked_at": 1})
        return self._known(name)

    def _person_behind(self, side_name: str) -> Json | None:
        """None for a team, and for a colour that is not someone's own name."""
        if side_name not in SIDES_WITHOUT_NAMES:
            return self._known(side_name)
        player = self.find(side_name)
        return player if player and player.get("is_named", True) else None

    def _sides_without_seats(self) -> list[tuple[int, Json]]:
        return [each for each in enumerate(self._tokens) if each[0] not in self.lineup.values()]

    def _colours_for_box(self, names: list[str]) -> list[str]:
        """Those that it plays in the game, then those that no seat is dealt, then the rest."""
        picks = [seat.get("colour") for seat in self._seats]
        free = [colour for colour in COLOURS if colour not in picks][picks.count(None) :]
        sides = [side for _, side in self._sides_without_seats()]
        played = [side["colour"] for side in sides if side["name"] in (*names, *COLOURS)]
        return list(dict.fromkeys([*played, *free, *COLOURS]))


def _writer_names(decks_folder: Path) -> dict[str, str]:
    """The name on each writer's latest card, by id. A line that cannot be read gives none."""
    names = {}
    for path in sorted(decks_folder.glob("party.*.jsonl")):
        with suppress(OSError):
            for stored_line in path.read_bytes().splitlines():
                with suppress(ValueError, KeyError, TypeError, AttributeError):
                    card = json.loads(stored_line)
                    names[card["origin"].partition(" ")[0]] = card["writer"]
    return names
