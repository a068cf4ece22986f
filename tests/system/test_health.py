"""Which faults of a release on trial send the deploy back."""

import json
import runpy
from pathlib import Path

import pytest

why_unhealthy = runpy.run_path(Path(__file__).parents[2] / "deploy/health.py")["why_unhealthy"]
DAMAGED = '{"checks": {"database": {"level": "warning"}}}'
SOUND = '{"checks": {"database": {"level": "ok"}}}'


@pytest.mark.parametrize(
    ("faults", "findings", "reason"),
    [
        ({"speaker": "No card."}, SOUND, None),
        ({"database": "Lost."}, SOUND, "Lost."),
        ({"database": "Lost."}, "This release is broken.", "Lost."),
        ({"database": "Lost."}, DAMAGED, None),
        ({"database": "Lost.", "store": "Cannot save."}, DAMAGED, "Cannot save."),
    ],
)
def test_only_a_new_fault_in_the_data_counts(faults, findings, reason):
    assert why_unhealthy({"pid": 7, "faults": faults}, 7, findings) == reason


def test_a_service_that_has_restarted_is_not_healthy():
    assert "died" in why_unhealthy({"pid": 8, "faults": {}}, 7, SOUND)


def test_an_upgrade_is_not_blamed_for_databases_that_were_already_gone(make_live):
    box = make_live().start()
    box.phone("Ada")
    box.stop()
    assert why_unhealthy(
        {"pid": 7, "faults": {"database": "Lost."}}, 7, box.starbox("doctor", "--json").out
    )
    for database in box.state.glob("starbox.*"):
        database.unlink()
    findings = box.starbox("doctor", "--json").out
    status = json.loads(box.start().starbox("status", "--json").out)
    assert "missing" in status["faults"]["database"]
    assert why_unhealthy(status, status["pid"], findings) is None
