"""That the checks catch a bad case. `make test-case` runs these; they need OpenSCAD."""

import re
import zlib
from dataclasses import replace

import pytest
import trimesh
from click.testing import CliRunner
from manifold3d import Manifold
from msgspec import structs

from appliance.settings import Buttons, Lamps, fitted
from docs.case.__main__ import main
from docs.case.checks import faults, print_faults
from docs.case.hardware import BOARDS
from docs.case.model import SOURCE, Model
from docs.case.template import write_template

SHIPPED = SOURCE.with_name("stl")


@pytest.fixture(scope="module")
def layout():
    return Model("4").layout()


@pytest.fixture(scope="module")
def pi_4(tmp_path_factory):
    folder = tmp_path_factory.mktemp("case")
    return [Model("4").export(part, folder / f"{part}.stl") for part in ("shell", "base")]


def test_every_part_in_the_settings_has_a_hole(layout):
    assert set(dict(layout.buttons)) | {"star"} == set(fitted(Buttons()))
    # The star's lamp is inside its button.
    assert set(dict(layout.lamps)) | {"star"} == set(fitted(Lamps()))


def test_the_case_passes_as_it_is(pi_4, layout):
    assert faults(*pi_4, layout, BOARDS["4"]) == []


def test_the_shipped_files_are_what_openscad_makes(pi_4):
    for made in pi_4:
        shipped = trimesh.load_mesh(SHIPPED / f"{made.stem}-4.stl")
        assert shipped.volume == pytest.approx(trimesh.load_mesh(made).volume, rel=1e-3)


def test_a_pi_5s_power_button_can_be_reached_only_in_its_own_case(pi_4, layout):
    pi_5 = (SHIPPED / "shell-5.stl", SHIPPED / "base-5.stl")
    assert faults(*pi_5, layout, BOARDS["5"]) == []
    assert "The shell blocks the Pi's own power button." in faults(*pi_4, layout, BOARDS["5"])


def test_broken_clearances_fail_the_build_by_name(tmp_path):
    changes = ["inside_height=60", "button_hole=11", "lamp_hole=7", "plug_gap=-1", "standoff=2"]
    arguments = [f"-D{change}" for change in changes]
    result = CliRunner().invoke(main, ["zero", "--out", str(tmp_path), *arguments])
    assert result.exit_code == 1
    assert "The base hits the star button." in result.output
    assert "The shell hits the back button." in result.output
    assert "The hole is too large to hold the gold3 lamp." in result.output
    assert "The shell blocks the power plug." in result.output
    assert "The base hits the Pi." in result.output


def test_a_case_for_one_pi_does_not_pass_for_another(pi_4, layout):
    assert "The shell blocks the HDMI plug." in faults(*pi_4, layout, BOARDS["3"])


def test_a_mount_that_misses_the_boards_hole_is_found(pi_4, layout):
    found = faults(*pi_4, layout, replace(BOARDS["4"], width=55))
    assert "The base has no mount for the Pi's hole at (3.5, 51.5)." in found


def test_bought_parts_that_meet_are_found(pi_4, layout):
    moved = structs.replace(layout, star=(20, layout.star[1]))
    assert "The star button hits the Pi." in faults(*pi_4, moved, BOARDS["4"])


def test_a_missing_face_is_found(pi_4, layout, tmp_path):
    shell, base = pi_4
    mesh = trimesh.load_mesh(base)
    trimesh.Trimesh(mesh.vertices, mesh.faces[1:]).export(tmp_path / "torn.stl")
    found = faults(shell, tmp_path / "torn.stl", layout, BOARDS["4"])
    assert found == ["The base is not watertight."]


def roof(span, legs):
    solid = Manifold.cube((span + 10, 20, 2)).translate((0, 0, 5))
    for x in (0, span + 5)[:legs]:
        solid += Manifold.cube((5, 20, 6)).translate((x, 0, 0))
    return solid


@pytest.mark.parametrize(
    ("solid", "needs_supports"),
    [
        (Manifold.cylinder(5, 5, 10), False),  # 45 degrees
        (Manifold.cylinder(5, 5, 12), True),
        (roof(span=1.5, legs=2), False),
        (roof(span=10, legs=2), True),
        (roof(span=-4, legs=1), True),  # a ledge of 1 mm
    ],
)
def test_only_gentle_slopes_and_short_bridges_print(solid, needs_supports):
    assert any("needs supports" in fault for fault in print_faults("part", solid)) == needs_supports


@pytest.mark.parametrize(
    ("change", "complaint"),
    [("star_hol=28", "no parameter called star_hol"), ("width=100", "at least 176 by 140")],
)
def test_a_bad_parameter_is_refused(tmp_path, change, complaint):
    result = CliRunner().invoke(main, ["--out", str(tmp_path), "-D", change])
    assert result.exit_code == 1
    assert complaint in result.output


def straight_lines(pdf):
    """The ends of each lone line on the first page, in millimetres: the crosses and the bar."""
    stream = re.search(rb"stream\n(.*?)endstream", pdf.read_bytes(), re.DOTALL)[1]
    lines = re.findall(rb"(\S+) (\S+) m (\S+) (\S+) l S", zlib.decompress(stream))
    return [[round(float(points) * 25.4 / 72, 1) for points in line] for line in lines]


def test_the_template_in_the_docs_is_current_and_at_true_size(tmp_path, layout):
    write_template(Model("zero"), tmp_path / "new.pdf")
    lines = straight_lines(SOURCE.with_name("template.pdf"))
    assert lines == straight_lines(tmp_path / "new.pdf")
    widths = {round(right - left, 1) for left, _, right, _ in lines}
    assert {100, layout.star_hole, layout.button_hole} <= widths


def test_a_part_in_two_pieces_is_found():
    cube = Manifold.cube((5, 5, 5))
    pieces = cube + cube.translate((10, 0, 0))
    assert list(print_faults("base", pieces)) == ["The base is not one piece."]
