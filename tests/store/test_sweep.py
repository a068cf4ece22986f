"""Each file of a state folder is damaged in many ways. DAMAGES=500 makes it the long run."""

import os
import shutil
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from appliance.decks.library import load_decks
from appliance.store import database, good_settings, restore, save_count
from appliance.store.copies import MAIN, SPARE
from appliance.store.history import games_in
from tests.support.damage import OWN_CARDS, StoredBox, damage, everything_in, folder_to_damage

DAMAGES = int(os.environ.get("DAMAGES", "4"))
LOGS = [name + suffix for name in (MAIN, SPARE) for suffix in ("-wal", "-shm")]
COUNT = save_count.FILE
DECK = "decks/family.people.jsonl"
CASES = [
    *(("killed", "sealed", name) for name in (MAIN, SPARE, *LOGS, DECK, good_settings.FILE, COUNT)),
    *(("killed", "unsealed", name) for name in (MAIN, SPARE, *LOGS)),
    *(("stopped", seal, name) for seal in ("sealed", "unsealed") for name in (MAIN, SPARE)),
]


@pytest.mark.parametrize(("end", "seal", "name"), CASES)
@pytest.mark.slow
def test_a_box_always_starts_with_every_move_or_a_fault(tmp_path, end, seal, name):
    whole = folder_to_damage(tmp_path / "whole", killed=end == "killed", sealed=seal == "sealed")
    saved, games, _ = everything_in(shutil.copytree(whole, tmp_path / "unharmed"))
    assert all([saved.table, saved.drawn, saved.flagged, saved.receipts, games])
    outcomes = Counter()
    for seed in range(DAMAGES):
        folder = shutil.copytree(whole, tmp_path / "damaged")
        how = damage(folder / name, Random(f"{end} {seal} {name} {seed}"))
        assert restore.finish(folder, tmp_path / "config.toml") is None
        good_settings.recall(folder)
        with closing(StoredBox(folder)) as box:
            fault = box.store.recovery
            if (box.saved, games_in(box.store.main)) == (saved, games):
                outcomes["whole, with a fault" if fault else "whole"] += 1
            else:
                # Only two unsealed copies that disagree leave the box unable to tell.
                assert (seal, "may be wrong" in str(fault)) == ("unsealed", True), how
                outcomes["in doubt, with a fault"] += 1
            box.act("box", "volume", 30)
        assert database.read(box.store.main).table.volume == 30, how
        if name == DECK:
            outcomes[deck_outcome(folder, whole, how)] += 1
        shutil.rmtree(folder)
    print(end, seal, name, dict(outcomes))


def deck_outcome(folder, whole, how):
    """Each line that is unharmed stays in play."""
    decks, fault = load_decks(folder / "decks")
    cards = [card for deck in decks if deck.name == "family" for card in deck.people]
    lines = (folder / DECK).read_bytes().split(b"\n") if (folder / DECK).exists() else []
    for card, line in zip(OWN_CARDS, (whole / DECK).read_bytes().splitlines(), strict=True):
        assert card in cards or line not in lines, how
    if fault:
        assert "family" in fault, how
        return "deck fault"
    assert cards == OWN_CARDS, how
    return "deck whole"
