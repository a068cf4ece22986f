"""State folders of format 1, and what was shown for them. The files are never written again.

Ada, Ben and Cleo (once Clo) have phones, whose cookies are `ada`, `ben` and `cleo`. Gran and
Purple play on the box. Each folder has five past games, a flag, and the decks `family` and `party`.
"""

import hashlib
import json
import shutil
from pathlib import Path

FORMAT_1 = Path(__file__).parents[1] / "store" / "format-1"
SCENES = sorted(path.parent.name for path in FORMAT_1.glob("*/state"))
SHOWN = json.loads((FORMAT_1 / "shown.json").read_bytes())


def copy_of(scene, folder):
    return shutil.copytree(FORMAT_1 / scene / "state", folder)


def views_of(scene):
    """By cookie. An action is given by its name alone."""
    return json.loads((FORMAT_1 / scene / "views.json").read_bytes())


def key_of(cookie):
    return hashlib.sha256(cookie.encode()).hexdigest()[:24]


def includes(found, expected):
    """A later release may show more fields."""
    if isinstance(expected, dict):
        return all(includes(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return all(includes(*pair) for pair in zip(found, expected, strict=True))
    return found == expected
