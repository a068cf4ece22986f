"""The command behind `make case`."""

import hashlib
import shutil
from pathlib import Path

import click
from PIL import Image

from docs.case.checks import faults
from docs.case.hardware import BOARDS
from docs.case.model import SOURCE, Model, run
from docs.case.template import write_template

PICTURE_SIZE = (900, 600)
STL_HEADER_BYTES = 80  # of free text


@click.command()
@click.argument("boards", type=click.Choice(list(BOARDS)), nargs=-1)
@click.option("-D", "changes", multiple=True, metavar="NAME=VALUE", help="Change a parameter.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="build/case")
@click.option("--docs", is_flag=True, help="Also renew the files that docs/case ships.")
def main(boards: tuple[str, ...], changes: tuple[str, ...], out: Path, docs: bool) -> None:
    """Build and check the case for each Pi that is named, or for all."""
    _check_names(changes)
    if docs and changes:
        raise click.UsageError("--docs ships the case as case.scad has it, so it takes no -D.")
    out.mkdir(parents=True, exist_ok=True)
    write_template(Model("zero", changes), out / "template.pdf")
    click.echo(f"{out / 'template.pdf'}: written")
    failed = [pi for pi in boards or BOARDS if not _build(Model(pi, changes), out)]
    if failed:
        raise click.ClickException(f"Do not print the case for Pi {', '.join(failed)}.")
    if docs:
        for pi in boards or BOARDS:
            _ship(out / f"shell-{pi}.stl")
            _ship(out / f"base-{pi}.stl")
        shutil.copy(out / "template.pdf", SOURCE.parent)
        _draw(Model("zero", changes), out / "case.png", SOURCE.with_name("case.jpg"))


def _check_names(changes: tuple[str, ...]) -> None:
    """OpenSCAD would take a misspelt name, and build the case unchanged."""
    source = SOURCE.read_text()
    for change in changes:
        name = change.partition("=")[0].strip()
        if f"\n{name} = " not in source:
            raise click.ClickException(f"{SOURCE.name} has no parameter called {name}.")


def _build(model: Model, out: Path) -> bool:
    shell = model.export("shell", out / f"shell-{model.pi}.stl")
    base = model.export("base", out / f"base-{model.pi}.stl")
    found = faults(shell, base, model.layout(), BOARDS[model.pi])
    verdict = "FAILED" if found else "watertight, clear of the hardware, no supports"
    click.echo(f"{shell}, {base.name}: {verdict}")
    for fault in found:
        click.echo(f"  {fault}")
    return not found


def _ship(stl: Path) -> None:
    """Its header names the source, so that a test with no OpenSCAD can tell that it is current."""
    header = f"case.scad {hashlib.sha256(SOURCE.read_bytes()).hexdigest()}".ljust(STL_HEADER_BYTES)
    shipped = SOURCE.with_name("stl") / stl.name
    shipped.parent.mkdir(exist_ok=True)
    shipped.write_bytes(header.encode() + stl.read_bytes()[STL_HEADER_BYTES:])


def _draw(model: Model, large: Path, file: Path) -> None:
    width, height = PICTURE_SIZE
    view = ["--camera=0,-6,36,40,0,20,520", "--colorscheme=Tomorrow"]
    size = f"--imgsize={2 * width},{2 * height}"
    run(["xvfb-run", "--auto-servernum", *model.command("assembled", large), *view, size])
    with Image.open(large) as picture:
        picture.convert("RGB").resize(PICTURE_SIZE, Image.Resampling.LANCZOS).save(file, quality=88)


if __name__ == "__main__":
    main(prog_name="make case")
