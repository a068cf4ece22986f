"""What the warm process of `forked.py` loads once, for all of its forks."""

import gc
from importlib import import_module

from appliance.admin.cli import COMMANDS
from appliance.decks.shipped import shipped_decks
from appliance.games.people.judge import judge

for module in {*COMMANDS.values()}:
    import_module(f"appliance.admin.commands.{module}")
import_module("appliance.service")
import_module("appliance.decks.reader")
shipped_decks()
judge("Who?", ["Ada Lovelace"], "luvlace")  # reads its word lists
gc.freeze()
