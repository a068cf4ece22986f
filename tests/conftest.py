import logging
import os
import signal

import pytest
from hypothesis import settings

from tests.support.box import Box
from tests.support.live import QUICK, LiveBox, QuickBox

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would each command that a test stops with it.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile the source again

SLOW_FIXTURES = {"chromium", "webkit", "model_file"}


def pytest_itemcollected(item):
    """A test that needs a browser or the voice model is left to `make test-slow`."""
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test may touch the state or the settings of a real box on this machine."""
    monkeypatch.setenv("STARBOX_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setenv("STARBOX_CONFIG", str(tmp_path / "config.toml"))
    monkeypatch.setenv("STARBOX_MODELS_DIR", str(tmp_path / "models"))


@pytest.fixture
def make_box(caplog):
    """Each new box takes over the mock pins, as after a restart."""
    boxes = []

    def make(*arguments, **options):
        if boxes:
            boxes.pop().close()
        boxes.append(Box(*arguments, **options))
        return boxes[-1]

    yield make
    for box in boxes:
        box.close()
    # The loop survives a bug by logging it, which must not let a test pass.
    bugs = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not bugs


@pytest.fixture
def box(make_box):
    return make_box()


@pytest.fixture
def make_live(tmp_path):
    """A test that needs real sound, or its own way to run `starbox`, gives the `command`."""
    boxes = []

    def make(config=QUICK, command=None, **environment):
        if command:
            boxes.append(LiveBox(tmp_path, config, command, **environment))
        else:
            boxes.append(QuickBox(tmp_path, config, **environment))
        return boxes[-1]

    yield make
    for live in boxes:
        live.stop()
        assert not live.log.exists() or "Traceback" not in live.log.read_text()


@pytest.fixture(scope="session")
def chromium():
    from tests.support.room import open_chromium  # Playwright is slow to load

    with open_chromium() as browser:
        yield browser


@pytest.fixture
def live(make_live):
    return make_live().start()
