import os
from functools import partial

import pytest

from appliance import paths
from appliance.sound.choice import USUAL_MODEL
from appliance.sound.natural import models
from tests.support.live import STARBOX

MODELS = paths.models_dir()  # before any test is given an empty folder in its place


@pytest.fixture
def model_file(own_folders, monkeypatch):
    """Lets a test use the real model. Without it the test skips, except in CI."""
    monkeypatch.setenv("STARBOX_MODELS_DIR", str(MODELS))
    if reason := models.why_not_live(USUAL_MODEL):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return models.find(USUAL_MODEL)


@pytest.fixture
def make_live(make_live):
    """Here a box has its sound process, and so runs in real time."""
    return partial(make_live, command=STARBOX)
