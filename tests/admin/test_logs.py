import os

import pytest
from click.testing import CliRunner

from appliance.admin.cli import main


@pytest.fixture
def logs(tmp_path, monkeypatch):
    """Run the command with a shell script for journalctl, or with none."""
    monkeypatch.setenv("PATH", os.fspath(tmp_path))

    def run(journalctl, *arguments):
        if journalctl:
            (tmp_path / "journalctl").write_text(f"#!/bin/sh\n{journalctl}\n")
            (tmp_path / "journalctl").chmod(0o755)
        return CliRunner().invoke(main, ["logs", *arguments])

    return run


def test_it_shows_the_latest_lines_of_the_service_and_the_hotspot(logs, capfd):
    assert logs('echo "$@"').exit_code == 0
    asked = set(capfd.readouterr().out.split())
    assert {"--unit=starbox.service", "--unit=starbox-hotspot.service", "--lines=50"} <= asked
    assert "--unit=starbox-wifi@*.service" in asked
    assert "--follow" not in asked


def test_its_options_reach_the_journal(logs, capfd):
    logs('echo "$@"', "-f", "-n", "7", "--json")
    assert {"--follow", "--lines=7", "--output=json"} <= set(capfd.readouterr().out.split())


def test_a_reader_that_leaves_early_is_no_failure(logs):
    assert logs("kill -PIPE $$").exit_code == 0


@pytest.mark.parametrize(
    ("journalctl", "message"),
    [
        (None, "This machine has no journal"),
        ("echo 'insufficient permissions.' >&2; exit 1", "sudo adduser $USER systemd-journal"),
        ("echo 'Bad message' >&2; exit 1", "journalctl failed: Bad message"),
    ],
)
def test_a_journal_that_cannot_be_read_is_explained(logs, journalctl, message):
    result = logs(journalctl)
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_negative_count_is_bad_usage(logs):
    assert logs("true", "-n", "-1").exit_code == 2
