"""Collecting garbage stops every thread for milliseconds, so play must leave none."""

import gc

from appliance.table.commands import Act


def test_a_move_leaves_nothing_for_the_collector(box):
    box.join("Ada", "Ben")
    box.act("Ada", "start", "people")
    gc.collect()
    gc.disable()
    try:
        for action in ("pause", "resume"):
            box.loop.perform(Act("Ada", action), box.now)
        assert gc.collect() == 0
    finally:
        gc.enable()
