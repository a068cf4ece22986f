"""No thread of the service dies unseen."""

import json
import sys

import pytest

from tests.support.live import until

# Runs the real command, with the named thread's work replaced by an error.
SABOTEUR = """
import sys, threading
from appliance.admin.cli import main
victim, run = sys.argv.pop(1), threading.Thread.run
threading.Thread.run = lambda self: 1 / 0 if self.name == victim else run(self)
main()
"""


@pytest.mark.parametrize(
    ("thread", "part"),
    [
        ("writer", "store"),
        ("web", "service"),
        ("judge", "service"),
        ("admin", "admin"),
        ("sound", "speaker"),
    ],
)
def test_a_thread_that_dies_is_a_fault(make_live, thread, part):
    live = make_live(command=(sys.executable, "-c", SABOTEUR, thread)).start()

    def faults():
        if thread == "admin":
            return live.phone().view()["faults"]
        return json.loads(live.starbox("status", "--json").out)["faults"]

    assert f"The {thread} thread has stopped (ZeroDivisionError" in until(
        lambda: faults().get(part)
    )
    live.stop()
    assert "Traceback" in live.log.read_text()
    live.log.unlink()  # in any other test, a traceback is a failure
