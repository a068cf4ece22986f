"""The room that each bought part takes. README.md says where the sizes come from.

They are kept apart from case.scad, so that a slip there cannot also pass the check.
"""

from dataclasses import dataclass

from manifold3d import Manifold

from docs.case.model import Layout, Point


@dataclass(frozen=True)
class Plug:
    """The moulded body of a plug, and how high its middle is above the board."""

    width: float
    height: float
    middle: float


@dataclass(frozen=True)
class Board:
    """A Pi. Each port has the distance of its middle along its edge."""

    length: float
    width: float
    side: dict[str, tuple[float, Plug]]
    end: dict[str, tuple[float, Plug]]
    power_button: float | None = None  # along the SD card's edge

    def holes(self) -> list[Point]:
        return [(x, y) for x in (3.5, 61.5) for y in (3.5, self.width - 3.5)]


@dataclass(frozen=True)
class PanelPart:
    """A round part that passes through the panel. All but the depth are diameters."""

    neck: float  # in the hole
    rim: float  # over the panel
    grip: float  # the nut or flange that bears on the underside
    body: float  # under the panel, with its leads on
    depth: float


MICRO_USB, USB_C = Plug(11, 8.5, 1.4), Plug(12.5, 7.5, 1.6)
HDMI, MINI_HDMI, MICRO_HDMI = Plug(21, 12, 3.1), Plug(18, 10, 1.7), Plug(12, 8, 1.7)
JACK, ETHERNET, TWO_USB = Plug(10, 10, 3), Plug(16, 16, 7), Plug(17, 17, 8.5)

BOARDS = {
    "zero": Board(
        65,
        30,
        side={"HDMI": (12.4, MINI_HDMI), "USB": (41.4, MICRO_USB), "power": (54, MICRO_USB)},
        end={},
    ),
    "3": Board(
        85,
        56,
        side={"power": (10.6, MICRO_USB), "HDMI": (32, HDMI), "jack": (53.5, JACK)},
        end={"Ethernet": (10.25, ETHERNET), "middle USB": (29, TWO_USB), "USB": (47, TWO_USB)},
    ),
    "4": Board(
        85,
        56,
        side={
            "power": (11.2, USB_C),
            "HDMI 0": (26, MICRO_HDMI),
            "HDMI 1": (39.5, MICRO_HDMI),
            "jack": (54, JACK),
        },
        end={"USB": (9, TWO_USB), "middle USB": (27, TWO_USB), "Ethernet": (45.75, ETHERNET)},
    ),
    "5": Board(
        85,
        56,
        side={"power": (11.2, USB_C), "HDMI 0": (25.8, MICRO_HDMI), "HDMI 1": (39.2, MICRO_HDMI)},
        end={"Ethernet": (10.2, ETHERNET), "middle USB": (29.1, TWO_USB), "USB": (47, TWO_USB)},
        power_button=18.4,
    ),
}
BOARD_THICKNESS = 1.4
OVER_BOARD = 17  # the USB sockets, or a Pi 5's cooler
UNDER_BOARD = 3  # solder tails and the SD card
HOLE_PAD = 6  # the bare ring round a mounting hole
HEADER_LEADS = 30

STAR = PanelPart(neck=24, rim=61, grip=30, body=46, depth=65)
BUTTON = PanelPart(neck=12, rim=17, grip=15, body=20, depth=30)
LAMP = PanelPart(neck=5, rim=5, grip=5.8, body=7, depth=30)
SPEAKER_DIAMETER, SPEAKER_DEPTH = 40, 22
BREADBOARD = (55, 83, 33)  # half size, with the amplifier and leads standing in it
PLUG_LENGTH = 30
ROD_DIAMETER, ROD_LENGTH, POWER_BUTTON_MIDDLE = 3, 60, 1.7
SIDES = 48  # of a cylinder


def panel_parts(layout: Layout) -> list[tuple[str, Point, PanelPart]]:
    parts = [("star button", layout.star, STAR)]
    parts += [(f"{name} button", at, BUTTON) for name, at in layout.buttons]
    parts += [(f"{name} lamp", at, LAMP) for name, at in layout.lamps]
    return parts


def bought_parts(layout: Layout, board: Board) -> dict[str, Manifold]:
    """Everything that is screwed or stuck into the box, in place."""
    ceiling = layout.inside_height
    parts = {
        name: _through(part, layout.panel).translate((*at, ceiling))
        for name, at, part in panel_parts(layout)
    }
    for x, z in layout.power:
        facing_back = _through(BUTTON, layout.wall).rotate((-90, 0, 0))
        parts["power button"] = facing_back.translate((x, layout.size[1] / 2 - layout.wall, z))
    speaker = cylinder(SPEAKER_DIAMETER, ceiling - SPEAKER_DEPTH, ceiling)
    parts["speaker"] = speaker.translate((*layout.speaker, 0))
    left_wall = layout.wall - layout.size[0] / 2
    parts["breadboard"] = Manifold.cube(BREADBOARD).translate(
        (left_wall + 1, -BREADBOARD[1] / 2, 0)
    )
    parts["Pi"] = on_board(layout, _pi(board))
    return parts


def plugs(layout: Layout, board: Board) -> dict[str, Manifold]:
    """A plug in each of the Pi's sockets and a rod on its button, out through the wall."""
    found = {}
    for name, (along, plug) in board.side.items():
        found[f"{name} plug"] = _plug(plug).rotate((0, 0, -90)).translate((along, 0, 0))
    for name, (along, plug) in board.end.items():
        found[f"{name} plug"] = _plug(plug).translate((board.length, along, 0))
    if board.power_button is not None:
        rod = cylinder(ROD_DIAMETER, -ROD_LENGTH, 0).rotate((0, 90, 0))
        button = (0, board.power_button, BOARD_THICKNESS + POWER_BUTTON_MIDDLE)
        found["Pi's own power button"] = rod.translate(button)
    return {name: on_board(layout, solid) for name, solid in found.items()}


def on_board(layout: Layout, solid: Manifold) -> Manifold:
    """Moves a solid from the board's coordinates, where z is 0 at its underside, to the case's."""
    return solid.rotate((0, 0, 90)).translate(layout.board)


def cylinder(diameter: float, bottom: float, top: float) -> Manifold:
    radius = diameter / 2
    return Manifold.cylinder(top - bottom, radius, radius, SIDES).translate((0, 0, bottom))


def _through(part: PanelPart, thickness: float) -> Manifold:
    body = cylinder(part.body, -part.depth, 0)
    rim = cylinder(part.rim, thickness, thickness + 4)
    return body + cylinder(part.neck, -1, thickness + 1) + rim


def _plug(plug: Plug) -> Manifold:
    body = Manifold.cube((PLUG_LENGTH, plug.width, plug.height), center=True)
    return body.translate((PLUG_LENGTH / 2, 0, BOARD_THICKNESS + plug.middle))


def _pi(board: Board) -> Manifold:
    height = UNDER_BOARD + BOARD_THICKNESS + OVER_BOARD
    solid = Manifold.cube((board.length, board.width, height)).translate((0, 0, -UNDER_BOARD))
    for hole in board.holes():
        solid -= cylinder(HOLE_PAD, -UNDER_BOARD - 1, 0).translate((*hole, 0))
    leads = Manifold.cube((51, 6, HEADER_LEADS)).translate((7, board.width - 6.5, BOARD_THICKNESS))
    card = Manifold.cube((4, 14, 6)).translate((-3, board.width / 2 - 7, -UNDER_BOARD))
    return solid + leads + card
