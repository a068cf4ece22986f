"""The simulator's routes. A real box does not have them at all."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Protocol

from flask import Blueprint, Response, abort, request
from msgspec import Meta, Struct

from web.api import jsonify
from web.assets import render_page
from web.guards import is_loopback, read_body

Button = Literal["star", "left", "right", "back"]


class SimulatedBox(Protocol):
    """What the routes need from a box on mock pins."""

    @property
    def buttons(self) -> Sequence[str]: ...
    def press(self, button: str, hold_seconds: float | None) -> None: ...
    def drive(self, button: str, *, down: bool) -> None: ...
    def lamps(self) -> Mapping[str, float]: ...
    def said(self) -> Sequence[str]: ...


class Press(Struct):
    """The body of `press`."""

    button: Button
    hold_ms: Annotated[float, Meta(ge=0, le=30_000)] | None = None


class Edge(Struct):
    """The body of `edge`."""

    button: Button
    down: bool


def sim_routes(simulator: SimulatedBox) -> Blueprint:
    """The picture of the box, its state, and presses of its buttons."""
    sim = Blueprint("sim", __name__, url_prefix="/sim")

    def fitted(button: str) -> str:
        if button not in simulator.buttons:
            abort(400, f"This box has no {button} button.")
        return button

    @sim.before_request
    def only_from_this_machine() -> None:
        if not is_loopback(request):
            abort(403, "The simulated box can be worked only from the computer that runs it.")

    @sim.get("")
    def picture() -> Response:
        return render_page("sim")

    @sim.get("/state")
    def state() -> Response:
        lamps, said = simulator.lamps(), simulator.said()
        return jsonify({"lamps": lamps, "said": said, "buttons": simulator.buttons})

    @sim.post("/press")
    def press() -> Response:
        asked = read_body(request, Press)
        hold_seconds = None if asked.hold_ms is None else asked.hold_ms / 1000
        simulator.press(fitted(asked.button), hold_seconds)
        return state()

    @sim.post("/edge")
    def edge() -> Response:
        asked = read_body(request, Edge)
        simulator.drive(fitted(asked.button), down=asked.down)
        return state()

    return sim
