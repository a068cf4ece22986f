"""The bare timer, for owners of the printed cards: no cards and no score."""

from collections.abc import Hashable
from typing import ClassVar, Literal, Self, TypedDict

from appliance.games.about import PACE, About
from appliance.games.action import Action, Actor, Move, tap
from appliance.games.cues import Lights
from appliance.games.game import Game, Play, Side, Variants
from appliance.speech.line import line, text


class BareTimerView(TypedDict):
    """What everyone sees."""

    phase: Literal["ready", "running", "time-up"]
    hint: str


class BareTimer(Game[Side], tag="timer"):
    """The star starts and restarts the tune; then come the light and the fanfare."""

    name: ClassVar = "timer"
    title: ClassVar = line("timer.title")
    seating: ClassVar = "together"
    about: ClassVar = About(
        pitch=text("timer.pitch"),
        icon="clock",
        page="timer",
        settings=(PACE,),
        buttons=(("star", "Starts the tune, and starts it again after each answer."),),
        needs_only_star=True,
    )

    presses: int = 0
    time_is_up: bool = False

    @classmethod
    def start(cls, sides: list[Side], first: int, variants: Variants, play: Play) -> Self:
        play.say(line("timer.introduction"))
        return cls(sides=sides, variants=variants)

    def actions(self, actor: Actor) -> list[Action]:
        if self.fanfare_ends_at is not None:
            return []
        return [tap("star", line("timer.restart") if self.window else line("start_tune"))]

    def apply(self, move: Move, play: Play) -> None:
        self.presses += 1
        self.time_is_up = False
        self.restart_window(play)

    def time_up(self, play: Play) -> None:
        self.time_is_up = True

    def moment(self) -> Hashable:
        return "running" if self.window else self.presses

    def view(self) -> BareTimerView:
        if self.time_is_up:
            return {"phase": "time-up", "hint": text("timer.time_is_up")}
        return {"phase": "running" if self.window else "ready", "hint": text("timer.hint")}

    def lights(self) -> Lights:
        return Lights(time_is_up=self.time_is_up)
