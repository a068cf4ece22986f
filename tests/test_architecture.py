"""Imports run one way."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from appliance.admin.cli import COMMANDS
from appliance.games.catalogue import GAMES
from appliance.settings import Settings, as_tables
from appliance.table.offers import RESERVED_NAMES

ROOT = Path(__file__).parents[1]
BASICS = ("__version__", "errors", "network", "paths", "state_lock", "systemd", "threads")
BASICS += ("text", "timing")
DEALING = ("decks.card", "decks.deal", "decks.selection", "decks.summary")
MACHINERY = ("decks", "speech", "games", "settings", "table", "store", "sound", "hardware", "host")
# What a command checks its arguments against, or prints. For the rest it calls `control`.
PRINTED = ("decks", "speech", "games", "settings", "hardware.circuit", "hardware.wiring")
PRINTED += ("store.standings.tally", "table.saved")
# Each part, and the parts beneath it that it may import.
MAY_IMPORT = {
    **dict.fromkeys(BASICS, ("errors",)),
    "decks": BASICS,
    "speech": ("decks.card",),
    "games": ("timing", "decks.card", "decks.selection", "speech"),
    "settings": BASICS,
    "table": ("games", "speech", "text", "timing", *DEALING),
    "store": ("decks", "games", "table", "settings", *BASICS),
    "sound": ("decks", "speech", "games.cues", "settings", *BASICS),
    "hardware": ("settings", *BASICS),
    "host": ("timing", "decks.card", "speech", "games", "table", "hardware"),
    "control": (*MACHINERY, *BASICS),
    "phone_decks": ("control", "decks", "speech", "games", "table", "sound.parent", *BASICS),
    "web": ("phone_decks", "control", "decks", "speech", "games", "table", *BASICS),
    "service": ("control", "web", *MACHINERY, *BASICS),
    "admin": ("service", "control", *PRINTED, *BASICS),
    "__init__": (),
    "__main__": ("admin",),
}
JUDGE_MODULES = {
    "appliance.games.people.judge.dictionary",
    "rapidfuzz",
    "nicknames",
    "text_to_num",
}
IMPURE = {
    "time",
    "datetime",
    "threading",
    "os",
    "io",
    "pathlib",
    "socket",
    "sqlite3",
    "random",
    "secrets",
}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {
    module_name(path): path for top in ("appliance", "web") for path in (ROOT / top).rglob("*.py")
}


def part_of(module):
    top, *rest = module.split(".")
    return top if top == "web" else [*rest, "__init__"][0]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports_in(part):
    paths = [path for module, path in SOURCES.items() if part_of(module) == part]
    return {name for path in paths for name in imports_of(path)}


@pytest.mark.parametrize("part", sorted({part_of(module) for module in SOURCES}))
def test_each_part_imports_only_what_lies_beneath_it(part):
    ours = {name for name in imports_in(part) if name.startswith(("appliance.", "web."))}
    allowed = (part, *MAY_IMPORT[part])
    assert {
        name for name in ours if not name.removeprefix("appliance.").startswith(allowed)
    } == set()


def test_no_parts_and_no_modules_import_each_other_in_a_circle():
    modules = {
        module: {name if name in SOURCES else name.rpartition(".")[0] for name in imports_of(path)}
        for module, path in SOURCES.items()
    }
    parts = {
        part: {name.split(".")[0] for name in below} - {part} for part, below in MAY_IMPORT.items()
    }
    for graph in (modules, parts):
        assert set(TopologicalSorter(graph).static_order()) >= set(graph)


@pytest.mark.parametrize("part", ["games", "speech"])
def test_the_rules_have_no_clock_no_threads_and_no_io(part):
    assert not {name.split(".")[0] for name in imports_in(part)} & IMPURE


@pytest.mark.parametrize("part", ["table", "host", "admin"])
def test_shared_code_names_no_game(part):
    # "people" and "hollywood" are also the two kinds of card, which the deck command must name.
    paths = [p for name, p in SOURCES.items() if part_of(name) == part and p.stem != "deck"]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]
    compared = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    assert compared & set(GAMES) <= {"timer"}  # which is also a field of the view
    packages = tuple(".".join(game.__module__.split(".")[:3]) for game in GAMES.values())
    assert not [
        name for name in imports_in(part) if name.startswith(packages) and "judge" not in name
    ]


def modules_loaded_by(code):
    probe = f"import sys; {code}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())


def test_the_service_starts_without_its_slow_libraries():
    slow = {"numpy", "pydantic", "openpyxl", "pygame", "lgpio", *JUDGE_MODULES}
    assert not slow & modules_loaded_by("import appliance.service")


def test_reading_the_settings_loads_no_detector_of_encodings(tmp_path):
    (tmp_path / "config.toml").write_text("[timer]\nshrink = 1\n")
    code = "import pathlib; from appliance.settings import load_settings; "
    code += f"load_settings(pathlib.Path({str(tmp_path)!r}, 'config.toml'))"
    assert "chardet" not in modules_loaded_by(code)


def test_warming_up_loads_the_judge():
    code = "from appliance.games.questions.answering import warm_up_judge; warm_up_judge()"
    assert modules_loaded_by(code) >= JUDGE_MODULES


def test_the_api_page_names_every_action_and_the_admin_page_every_command_and_setting():
    api, admin = ((ROOT / "docs" / name).read_text() for name in ("api.md", "admin.md"))
    # A game that the page does not name, such as a family's own, need not list its actions there.
    unlisted = {game.__module__ for name, game in GAMES.items() if f"`{name}`" not in api}
    source = "".join(path.read_text() for name, path in SOURCES.items() if name not in unlisted)
    actions = set(re.findall(r'\b(?:tap|choice|yes_or_no|Action|_number)\(\s*"(\w+)"', source))
    actions |= RESERVED_NAMES - {"claim"}
    assert {name for name in actions if f"`{name}`" not in api} == set()
    assert [name for name in COMMANDS if f"`{name}" not in admin] == []
    settings = (f"{part}.{key}" for part, keys in as_tables(Settings()).items() for key in keys)
    assert {name.split(".")[0] for name in settings if f"`{name}`" not in admin} == {
        "buttons",
        "lamps",
    }
