"""Adding a game exactly as the docs say, to a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

import pytest

from appliance.games.catalogue import GAMES, missing_parts
from appliance.games.game import Game, Side
from tests.support.needs import program

ROOT = Path(__file__).parents[2]
# Tests that walk the games, their lines or the kit. No other can tell that a game was added.
SEES_EVERY_GAME = re.compile(r"games\.catalogue|speech\.english|web\.kit")
NOT_SHIPPED = " and ".join(f"not [{name}" for name in GAMES)  # their own cases have been run


def add_the_docs_game(project):
    recipe = re.search(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)
    (project / "appliance/games/race.py").write_text(recipe[1])
    catalogue = project / "appliance/games/catalogue.py"
    added = r"from appliance.games.race import Race\n\g<0>Race | "
    catalogue.write_text(re.sub(r"(?m)^AnyGame = ", added, catalogue.read_text()))


def python(project, *arguments):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_docs_game_gets_a_rule_card_and_passes_every_test_that_can_see_it(tmp_path):
    program("chromium", "chromium-browser", "google-chrome")
    for folder in ("appliance", "web", "docs", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    add_the_docs_game(tmp_path)

    python(tmp_path, "-m", "docs.kit")
    kit = python(tmp_path, "-c", "from web.kit import document; print(document.html())")
    assert "Race to three" in kit

    tests = (path.relative_to(ROOT) for path in (ROOT / "tests").glob("**/test_*.py"))
    seeing = [path for path in tests if SEES_EVERY_GAME.search((ROOT / path).read_text())]
    report = python(tmp_path, "-m", "pytest", "-v", "-m", "not slow", "-k", NOT_SHIPPED, *seeing)
    assert len(re.findall(r"test_conformance\S+\[race\] PASSED", report)) >= 5


def test_a_game_that_lacks_a_required_part_is_told_which():
    class Half(Game[Side], tag="half"):
        name: ClassVar = "half"

        def view(self):
            return {}

    assert missing_parts(Half) == ["title", "seating", "actions", "apply", "moment", "start"]
