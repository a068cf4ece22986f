"""Getting parts and positions out of case.scad."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import msgspec

SOURCE = Path(__file__).with_name("case.scad")
Point = tuple[float, float]


class Layout(msgspec.Struct, frozen=True):
    """Where case.scad puts things, in its own coordinates."""

    size: Point
    inside_height: float
    panel: float
    wall: float
    base: float
    star: Point
    buttons: list[tuple[str, Point]]
    lamps: list[tuple[str, Point]]
    speaker: Point
    grille: list[Point]
    power: list[Point]  # x and z on the back wall; empty without the button
    board: tuple[float, float, float]
    star_hole: float
    button_hole: float
    lamp_hole: float
    grille_hole: float


@dataclass(frozen=True)
class Model:
    """The case for one Pi. Each change is an OpenSCAD assignment, such as `star_hole=28`."""

    pi: str
    changes: Sequence[str] = ()

    def command(self, part: str, file: Path) -> list[str]:
        command = ["openscad", "--hardwarnings", "-o", str(file), str(SOURCE)]
        for assignment in (*self.changes, f'pi="{self.pi}"', f'part="{part}"'):
            command += ["-D", assignment]
        return command

    def export(self, part: str, file: Path) -> Path:
        binary = ["--export-format", "binstl"] if file.suffix == ".stl" else []
        run([*self.command(part, file), *binary])
        return file

    def layout(self) -> Layout:
        echoed = run([*self.command("layout", Path("-")), "--export-format", "echo"])
        # When it exports echoes, OpenSCAD puts its errors among them and exits with 0.
        if not echoed.startswith("ECHO: layout = ") or "ERROR" in echoed:
            raise click.ClickException(f"OpenSCAD failed:\n{echoed.strip()}")
        return msgspec.convert(dict(json.loads(echoed.partition("=")[2])), Layout)


def run(command: Sequence[str]) -> str:
    """Runs OpenSCAD at low priority, and returns what it printed."""
    if not shutil.which(command[0]):
        raise click.ClickException(f"{command[0]} is not installed, or is not on the PATH.")
    done = subprocess.run(["nice", *command], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise click.ClickException(f"OpenSCAD failed:\n{(done.stdout + done.stderr).strip()}")
    return done.stdout
