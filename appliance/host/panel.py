"""Turns button edges into presses for the navigator, and hands the table to the outputs."""

from collections.abc import Callable, Collection, Iterator, Sequence

from appliance.games.cues import Cue
from appliance.hardware.buttons import Contact, Gesture
from appliance.host.menu_commands import BoxServices
from appliance.host.navigator import Navigator
from appliance.host.outputs import Outputs
from appliance.speech.line import text
from appliance.speech.phrase import Phrase
from appliance.speech.phrases import card_phrases, name_phrases
from appliance.table.players import names_to_offer
from appliance.table.view import Snapshot
from appliance.timing import Timing

POWER_OFF_ANSWER_SECONDS = 10.0
PREPARE_AFTER_SECONDS = 0.2  # by then the phones have their views


class FrontPanel:
    """Every method runs on the game loop's thread."""

    def __init__(
        self,
        outputs: Outputs,
        services: BoxServices,
        buttons: Collection[str],
        timing: Callable[[], Timing],
        report: Callable[[str | None], None],
    ) -> None:
        self.outputs = outputs
        self.on_test_press: Callable[[str], None] | None = None  # takes the presses in a self-test
        self._navigator = Navigator(outputs, services, buttons)
        self._services = services
        self._timing = timing
        self._report = report
        self._contacts = {button: Contact() for button in buttons}
        self._waiting: dict[str, int] = {}  # presses that act on release, and their question
        self._stuck: set[str] = set()
        self._gives_up_asking_at: float | None = None
        self._prepares_at: float | None = None

    def heard_at(self, button: str | None = None) -> float:
        """From when this button will answer the box's question; or from when every one will."""
        return self._navigator.question.heard_at(button)

    @property
    def captions(self) -> list[str]:
        """What the box is saying, or would say with the voice on."""
        return self.outputs.speech.captions

    def begin(self, held_down: Collection[str], now: float) -> None:
        for button in held_down:  # not a press, but it may yet prove to be stuck
            self._contacts[button] = Contact(pressed_at=now, last="hold")
        self.outputs.show(self.outputs.snapshot, (), now)
        self.outputs.lamps.brighten(now)
        self.outputs.render_ahead(self._timing())
        self._navigator.greet()
        self._prepares_at = now + PREPARE_AFTER_SECONDS

    def show(self, snapshot: Snapshot, cues: Sequence[Cue], now: float) -> None:
        before, table = self.outputs.snapshot.table, snapshot.table
        self.outputs.show(snapshot, cues, now)
        if not table.tune_is_playing and (table.step != before.step or table.game is None):
            self._prepares_at = now + PREPARE_AFTER_SECONDS
        self.outputs.render_ahead(self._timing())
        self._navigator.follow()

    def edge(self, button: str, down: bool, now: float) -> None:
        self._handle(button, self._contacts[button].edge(down=down, now=now), now)

    def wake_at(self) -> float | None:
        wakes = [contact.wake_at() for contact in self._contacts.values()]
        wakes += [self.outputs.wake_at(), self._gives_up_asking_at, self._prepares_at]
        return min((wake for wake in wakes if wake is not None), default=None)

    def wake(self, now: float) -> None:
        self.outputs.wake(now)
        for button, contact in self._contacts.items():
            while gesture := contact.wake(now):
                self._handle(button, gesture, now)
        if self._gives_up_asking_at is not None and now >= self._gives_up_asking_at:
            self._gives_up_asking_at = None
            self._navigator.stop_asking_to_power_off()
        if self._prepares_at is not None and now >= self._prepares_at:
            self._prepares_at = None
            self.outputs.voice.prepare(self._likely_phrases())

    def _likely_phrases(self) -> Iterator[Phrase]:
        """The players' names and the cards that may come next, for a voice that renders ahead."""
        table = self.outputs.snapshot.table
        names = [side.name for side in table.game.sides] if table.game else []
        names += [*(player.name for player in table.at_table), *names_to_offer(table, [])]
        yield from name_phrases(names)
        for card in self._services.likely_cards():
            yield from card_phrases(card)

    def _handle(self, button: str, gesture: Gesture | None, now: float) -> None:
        if gesture == "press":
            self._press(button, now)
        elif gesture == "release":
            self._note_stuck(self._stuck - {button})
            pressed_for = self._waiting.pop(button, None)
            if pressed_for == self._navigator.question_number:
                self._navigator.press(button, now)
            elif pressed_for is not None:
                self.outputs.show_ignored_press()
        elif gesture == "hold" and button in ("star", "back") and not self.on_test_press:
            self._waiting.pop(button, None)
            self._gives_up_asking_at = now + POWER_OFF_ANSWER_SECONDS
            self._navigator.ask_to_power_off(now)
        elif gesture == "stuck":
            self._note_stuck(self._stuck | {button})

    def _press(self, button: str, now: float) -> None:
        table = self.outputs.snapshot.table
        if self.on_test_press:
            self.on_test_press(button)
        elif self.outputs.lamps.is_dimmed:
            self.outputs.lamps.brighten(now)
            self._navigator.repeat()
        elif table.game and table.game.fanfare_ends_at is not None and not table.pause:
            self.outputs.show_ignored_press()  # a late slap must not also confirm the result
        elif self._navigator.would_ignore(button, now):
            self.outputs.show_ignored_press()
            if not self._navigator.question.is_resting:
                self.outputs.speech.skip_to_point(now)
        elif self._navigator.acts_at_once(button):
            if not table.tune_is_playing:
                self._hush_and_brighten(now)
            self._navigator.press(button, now)
        else:
            self._hush_and_brighten(now)
            self._waiting[button] = self._navigator.question_number

    def _hush_and_brighten(self, now: float) -> None:
        self.outputs.hush()
        self.outputs.lamps.brighten(now)

    def _note_stuck(self, stuck: set[str]) -> None:
        if stuck != self._stuck:
            self._stuck = stuck
            self._report(text("fault.stuck", buttons=", ".join(sorted(stuck))) if stuck else None)
