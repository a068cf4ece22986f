"""Adding a game exactly as the docs say, to a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

from appliance.games.catalogue import missing_parts
from appliance.games.game import Game, Side

ROOT = Path(__file__).parents[2]


def copy_with_the_docs_game(folder):
    for part in ("appliance", "web", "tests/support"):
        shutil.copytree(ROOT / part, folder / part)
    for file in ("pyproject.toml", "tests/conftest.py"):
        shutil.copy(ROOT / file, folder / file)
    games = folder / "appliance/games"
    recipe = re.search(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)
    (games / "race.py").write_text(recipe[1])
    added = (
        "from appliance.games.race import Race\n"
        r"\g<0> | Race"
    )
    catalogue = games / "catalogue.py"
    catalogue.write_text(re.sub(r"(?m)^AnyGame = .*", added, catalogue.read_text()))


def test_the_docs_game_passes_the_conformance_test(tmp_path):
    copy_with_the_docs_game(tmp_path)
    shutil.copy(ROOT / "tests/games/test_conformance.py", tmp_path / "tests")
    command = [sys.executable, "-m", "pytest", "-q", "-k", "race"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert "5 passed" in done.stdout, done.stdout
    assert done.returncode == 0


def test_a_game_that_lacks_a_required_part_is_told_which():
    class Half(Game[Side], tag="half"):
        name: ClassVar = "half"

        def view(self):
            return {}

    assert missing_parts(Half) == ["title", "seating", "actions", "apply", "moment", "start"]
