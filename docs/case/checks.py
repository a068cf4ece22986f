"""Whether the printed parts are sound, print without supports, and have room for the hardware."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy
import trimesh
from manifold3d import CrossSection, JoinType, Manifold, Mesh

from docs.case import hardware
from docs.case.model import Layout

LAYER = 0.2
OVERHANG = 0.21  # how far a layer may stick out past the one below: 45 degrees, and rounding
BRIDGE = 4.0  # the widest gap that a layer may span
SPECK_AREA, SPECK_VOLUME = 0.02, 0.05  # less is rounding, where two faces touch


def faults(shell_file: Path, base_file: Path, layout: Layout, board: hardware.Board) -> list[str]:
    """What is wrong with one Pi's pair of STL files, in sentences."""
    meshes = {"shell": trimesh.load_mesh(shell_file), "base": trimesh.load_mesh(base_file)}
    leaking = [name for name, mesh in meshes.items() if not mesh.is_volume]
    if leaking:
        return [f"The {name} is not watertight." for name in leaking]
    printed = {name: _solid(mesh) for name, mesh in meshes.items()}
    found = [fault for name, solid in printed.items() for fault in print_faults(name, solid)]

    face = layout.inside_height + layout.panel
    shell = printed["shell"].rotate((0, 180, 0)).translate((0, 0, face))
    base = printed["base"].translate((0, 0, -layout.base))
    found += _collisions({"shell": shell, "base": base}, layout, board)
    found += _loose_parts(shell, layout)
    found += _mount_faults(base, layout, board)
    return found


def print_faults(name: str, solid: Manifold) -> Iterator[str]:
    """Slices a part as it lies on the bed, and reports the first layer that hangs in the air."""
    if len([piece for piece in solid.decompose() if piece.volume() > 0]) != 1:
        yield f"The {name} is not one piece."
    below = solid.slice(LAYER / 2)
    for height in numpy.arange(1.5 * LAYER, solid.bounding_box()[5], LAYER):
        layer = solid.slice(height)
        if _hangs(layer, below):
            yield f"The {name} needs supports {height:.1f} mm above the bed."
            return
        below = layer


def _hangs(layer: CrossSection, below: CrossSection) -> bool:
    beyond = layer - below.offset(OVERHANG, JoinType.Miter)
    if beyond.area() < SPECK_AREA:
        return False
    # Growing a layer and shrinking it again fills the gaps that are narrow enough to bridge.
    grown = below.offset(BRIDGE / 2, JoinType.Round)
    bridged = grown.offset(OVERHANG - BRIDGE / 2, JoinType.Round)
    return bool((beyond - bridged).area() > SPECK_AREA)


def _collisions(case: dict[str, Manifold], layout: Layout, board: hardware.Board) -> Iterator[str]:
    fitted = case | hardware.bought_parts(layout, board)
    for one, other in combinations(fitted, 2):
        if _overlap(fitted[one], fitted[other]):
            yield f"The {one} hits the {other}."
    for plug, solid in hardware.plugs(layout, board).items():
        for name in case:
            if _overlap(case[name], solid):
                yield f"The {name} blocks the {plug}."


def _loose_parts(shell: Manifold, layout: Layout) -> Iterator[str]:
    ceiling = layout.inside_height
    for name, at, part in hardware.panel_parts(layout):
        grip = hardware.cylinder(part.grip, ceiling, ceiling + 1).translate((*at, 0))
        if not _overlap(shell, grip):
            yield f"The hole is too large to hold the {name}."


def _mount_faults(base: Manifold, layout: Layout, board: hardware.Board) -> Iterator[str]:
    screw = hardware.cylinder(1.8, -4, 0)
    seat = hardware.cylinder(5, -0.5, 0) - hardware.cylinder(3, -1, 1)
    for hole in board.holes():
        screw_here = hardware.on_board(layout, screw.translate((*hole, 0)))
        seat_here = hardware.on_board(layout, seat.translate((*hole, 0)))
        if _overlap(base, screw_here) or (seat_here - base).volume() > SPECK_VOLUME:
            yield f"The base has no mount for the Pi's hole at {hole}."


def _overlap(one: Manifold, other: Manifold) -> bool:
    return bool((one ^ other).volume() > SPECK_VOLUME)


def _solid(mesh: trimesh.Trimesh) -> Manifold:
    return Manifold(Mesh(mesh.vertices.astype(numpy.float32), mesh.faces.astype(numpy.uint32)))
