"""State folders as a crash leaves them, and the ways in which a worn card damages a file."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from appliance.decks.card import Part, PeopleCard
from appliance.decks.library import add_cards, load_decks
from appliance.decks.shipped import shipped_deck
from appliance.store import database, good_settings
from appliance.store.copies import MAIN, SPARE
from appliance.store.history import best_copy, games_in
from appliance.store.store import Store
from appliance.table.commands import Act
from tests.support.bots import next_move
from tests.support.box import Box

UNSEALED = Path(__file__).parents[1] / "store" / "release-1.0.0" / "state"
OWN_CARDS = [PeopleCard("SONG", (Part(f"Who sang song {n}?", f"Aunt {n}"),)) for n in range(6)]


def own_decks_in(folder):
    decks, _ = load_decks(folder / "decks")
    return [deck for deck in decks if not deck.shipped]


class StoredBox(Box):
    """A box on a pretend clock that saves to a real folder."""

    def __init__(self, folder):
        self.store = Store(folder)
        saved = self.store.load()
        super().__init__(saved=saved, decks=[shipped_deck(), *own_decks_in(folder)])

    def _save(self, change, done):
        self.store.save(change)
        self.store.save_spare(change)
        super()._save(change, done)

    def play(self, moves):
        random = Random(1)
        while moves > 0:
            for name in ("Ada", "Ben"):
                if move := next_move(self.view(name), random):
                    self.submit(Act(name, *move), receipt=f"after {self.table.version}")
                    moves -= 1

    def close(self):
        super().close()
        self.store.close()


def played_folder(folder, *, killed=True):
    """A past game, a flag, an own deck and a game of People that has lasted over a restart."""
    running = folder.with_name(f"{folder.name}-running")
    add_cards(running / "decks", "family", "people", OWN_CARDS)
    good_settings.remember(running, "[timer]\nfirst_seconds = 20\n")
    with closing(StoredBox(running)) as box:
        box.join("Ada", "Ben")
        box.act("Ada", "start", "hollywood")
        box.act("box", "quit")
        box.act("Ada", "start", "people")
        box.play(8)
    with closing(StoredBox(running)) as box:
        box.play(12)
        while "flag" not in box.offers("Ben"):
            box.play(1)
        box.act("Ben", "flag")
        if not killed:
            box.store.close()
        shutil.copytree(running, folder)
    return folder


def unsealed_folder(folder, *, killed=True):
    """A folder of format 1 with no checksums. If it was killed, its last move is in the logs."""
    running = shutil.copytree(UNSEALED, folder.with_name(f"{folder.name}-running"))
    with ExitStack() as connections:
        for name in (MAIN, SPARE) if killed else ():
            connection = connections.enter_context(closing(sqlite3.connect(running / name)))
            with connection:
                connection.execute("UPDATE state SET json = json_set(json, '$.version', 9999)")
        return shutil.copytree(running, folder)


def folder_to_damage(folder, *, sealed, killed=True):
    make = played_folder if sealed else unsealed_folder
    return make(folder, killed=killed)


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(statement, values).rowcount


def everything_in(folder):
    """What a box would start from, the past games, and the fault that it would report."""
    with closing(Store(folder)) as store:
        saved = store.load()
    games = games_in(best_copy(folder)) if database.files_of(store.main) else []
    return saved, games, store.recovery


def files_in(folder):
    """The index of a log is SQLite's scratch space, which a mere reader may rewrite."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in files
        if not path.name.endswith("-shm")
    }


def damage(path, random):
    """Damage a file in one way, and return which."""
    content = bytearray(path.read_bytes())
    way = random.choice(["bit"] * 5 + ["digit", "byte", "zeros", "noise", "cut", "gap", "gone"])
    at = _place(content, random)
    length = min(random.choice([10, 512, 4096]), len(content) - at)
    match way:
        case "bit":
            content[at] ^= 1 << random.randrange(8)
        case "digit":
            digits = [place for place, byte in enumerate(content) if byte in b"0123456789"]
            at = random.choice(digits or [at])
            content[at] = random.choice(b"0123456789")
        case "byte":
            content[at] = 0xFF
        case "zeros":
            content[at : at + length] = bytes(length)
        case "noise":
            content[at : at + length] = random.randbytes(length)
        case "cut":
            del content[at:]
        case "gap":
            del content[at : at + length]
    if way == "gone":
        path.unlink()
    else:
        path.write_bytes(content)
    return f"{way} at {at}"


def _place(content, random):
    """Most of a database is empty, so aim at its header and at bytes that are in use."""
    if random.random() < 0.15:
        return random.randrange(min(len(content), 120))
    places = [random.randrange(len(content)) for _ in range(50)]
    return next((place for place in places if content[place]), places[0])
