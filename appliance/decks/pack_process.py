"""Packs a large deck for the service, in a process of its own so that the game never waits for it.

The arguments are those of `pack_deck`, and its result is pickled to standard output.
"""

import pickle
import sys
from pathlib import Path

from appliance.decks.packed import pack_deck

if __name__ == "__main__":
    folder, name, seed = sys.argv[1:]
    pickle.dump(pack_deck(Path(folder), name, int(seed)), sys.stdout.buffer, protocol=5)
