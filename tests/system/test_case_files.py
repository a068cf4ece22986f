"""The case can be printed from a checkout, with no OpenSCAD."""

import hashlib
import struct
from pathlib import Path

import pytest

CASE = Path(__file__).parents[2] / "docs/case"
HEADER, TRIANGLE_BYTES = struct.Struct("<80sI"), 50


@pytest.mark.parametrize("part", ["shell", "base"])
@pytest.mark.parametrize("pi", ["zero", "3", "4", "5"])
def test_each_part_is_shipped_whole_and_from_the_present_source(part, pi):
    stl = (CASE / f"stl/{part}-{pi}.stl").read_bytes()
    text, triangles = HEADER.unpack_from(stl)
    source = hashlib.sha256((CASE / "case.scad").read_bytes()).hexdigest()
    assert source in text.decode(), "Run: make case ARGS=--docs"
    assert len(stl) == HEADER.size + triangles * TRIANGLE_BYTES
