"""Walks the table through the rules' actions with four buttons and the voice."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, cast

from appliance.games.action import BOX, Action, Button, Move, Refused
from appliance.games.catalogue import GAMES
from appliance.host import menu_commands, menus
from appliance.host.menu_commands import BoxServices
from appliance.host.menus import Entry, Menu, MenuCommand
from appliance.host.outputs import Outputs
from appliance.speech.line import joined, line
from appliance.table.commands import Act
from appliance.table.offers import RESERVED_NAMES, box_question
from appliance.table.state import Table

STEPS = {"left": -1, "right": 1}
DOUBLE_PRESS_SECONDS = 0.6
EAGER_SECONDS = 0.5  # a table knows the question before its last syllable, and the pause after it
TAKE_BACK_SECONDS = 8.0  # after the next question has been heard


@dataclass
class MenuPosition:
    """A menu, and where the table has stepped to in it."""

    menu: Menu
    cursor: int
    has_stepped: bool = False

    @property
    def entry(self) -> Entry:
        return self.menu.entries[self.cursor]

    def shortcut(self, button: str) -> Entry | None:
        if self.has_stepped:
            return None
        return next((entry for entry in self.menu.entries if entry.button == button), None)


class Navigator:
    """A press answers only a question that has been put, so each question has a time."""

    def __init__(self, outputs: Outputs, services: BoxServices, buttons: Collection[str]) -> None:
        self.question_number = 0  # rises whenever the star comes to mean something else
        self.heard_at = 0.0  # from when a press answers the question
        self._outputs = outputs
        self._services = services
        self._buttons = buttons
        self._actions: list[Action] = []
        self._positions: list[MenuPosition] = []  # the play menu, then each menu opened from it
        self._step = -1
        self._begins_at = 0.0  # when the box starts to ask it
        self._verdict_question: int | None = None  # the question that followed the box's verdict

    @property
    def _table(self) -> Table:
        return self._outputs.snapshot.table

    @property
    def is_asking_to_power_off(self) -> bool:
        return self._positions[-1].menu is menus.POWER_OFF

    def greet(self) -> None:
        greeting = line("welcome.back") if self._table.is_in_contest else line("welcome")
        self._outputs.say(greeting, even_if_off=True)
        if not self._table.voice:
            self._outputs.say(line("voice.is_off_in_menu"), even_if_off=True)
        if self._table.pause:
            self._recap()
        self.follow()

    def follow(self) -> None:
        """Keep up with the table, and say so when the box is wanted for something new."""
        step = self._table.step
        self._actions = box_question(self._outputs.snapshot.situation)
        menu = self._play_menu()
        if step == self._step and _asks_the_same(menu, self._positions[0].menu):
            if menu != self._positions[0].menu:
                self._positions[0] = MenuPosition(menu, menu.usual)
            return
        self._positions, self._step = [MenuPosition(menu, menu.usual)], step
        self.question_number += 1
        self._accept_presses_at_once()
        if not self._outputs.is_dimmed and (menu.weight != "light" or self._table_needs_prompts()):
            is_learning = self._outputs.lessons.is_still_needed(menu.lesson)
            self._ask(menu, with_lesson=is_learning)

    def is_too_soon(self, button: str, now: float) -> bool:
        """Would this press answer a question that nobody has heard yet?"""
        if button == "back" or self._table.tune_is_playing:
            return False
        if button == "star" or self._positions[-1].shortcut(button):
            return now < self.heard_at
        return now < self._begins_at

    def acts_at_once(self, button: str) -> bool:
        """Otherwise a press waits for its release, in case it turns into a hold."""
        if button in STEPS or self._table.tune_is_playing:
            return True
        return button == "star" and self._positions[-1].entry.action == "star"

    def press(self, button: str, now: float) -> None:
        position = self._positions[-1]
        may_take_back = self._verdict_question == self.question_number
        self._verdict_question = None
        if self._table.tune_is_playing:
            self._press_under_tune(cast(Button, button), now)
        elif button == "star":
            self._choose(position.entry, now)
        elif button == "back" and may_take_back and now < self.heard_at + TAKE_BACK_SECONDS:
            self._act("undo", None, now)
        elif button == "back":
            self._go_back()
        elif shortcut := position.shortcut(button):
            self._choose(shortcut, now)
        elif self.is_asking_to_power_off:
            self.close_menu()
        else:
            position.cursor = (position.cursor + STEPS[button]) % len(position.menu.entries)
            position.has_stepped, self.heard_at = True, 0.0
            self._say(position.entry.label)

    def ask_to_power_off(self, now: float) -> None:
        if self._table.tune_is_playing:
            self._act("pause", None, now)
        self._outputs.speech.hush()
        if not self.is_asking_to_power_off:
            self._open(menus.POWER_OFF)

    def close_menu(self) -> None:
        self._positions.pop()
        if len(self._positions) == 1:
            self._back_to_play()
        else:
            self._accept_presses_at_once()
            self._say(self._positions[-1].entry.label)

    def repeat(self) -> None:
        if self._table.pause or not self._outputs.snapshot.situation.is_left_over:
            self._recap()
        self._back_to_play()

    def _recap(self) -> None:
        if self._table.game and self._table.is_playing:
            self._outputs.say(self._table.game.recap())

    def _all_actions(self) -> list[Action]:
        return self._outputs.snapshot.actions(BOX)

    def _play_menu(self) -> Menu:
        has_back = "back" in self._buttons
        menu = menus.play_menu(
            self._actions, menu_commands.beside_play(self._table), has_back=has_back
        )
        can_step = any(button in self._buttons for button in STEPS)
        asks_for_game = any(each.name == "start" and not each.aside for each in self._actions)
        if can_step or not asks_for_game:
            return menu
        # With only a star nobody could judge a card, so the other games are left to the phones.
        game = next(game for game in GAMES.values() if game.about.needs_only_star)
        address = menu_commands.spoken_address(self._services.address())
        prompt = joined(line("star_for", text=game.title), address)
        return Menu(prompt, [Entry(game.title, "start", game.name)])

    def _table_needs_prompts(self) -> bool:
        table, game = self._table, self._table.game
        return game is None or bool(table.starting or table.pause) or game.wants_prompts()

    def _accept_presses_at_once(self) -> None:
        self._begins_at = self.heard_at = 0.0

    def _ask(self, menu: Menu, *, with_lesson: bool = True) -> None:
        speech = self._outputs.speech
        self._accept_presses_at_once()
        if menu.weight != "light":
            self._begins_at = speech.next_line_at(self._outputs.now)
            self.heard_at = self._begins_at + speech.seconds_for(menu.prompt) - EAGER_SECONDS
        self._say(joined(menu.prompt, menu.lesson if with_lesson else ""))

    def _press_under_tune(self, button: Button, now: float) -> None:
        """No menu can be heard now, so each button has the one meaning that the game gives it."""
        move = self._table.game.move_under_tune(button) if self._table.game else None
        if move and any(_allows(action, move) for action in self._actions):
            self._act(move.action, move.value, now)

    def _choose(self, entry: Entry, now: float) -> None:
        if entry.opens:
            self._open(entry.opens)
        elif entry.command:
            self._run(entry.command)
        elif entry.action:
            was_in_menu, asked = len(self._positions) > 1, self.question_number
            del self._positions[1:]
            self._act(entry.action, entry.value, now)
            if asked == self.question_number:
                if was_in_menu:
                    self._outputs.say(line("done"))
                self._back_to_play()
            elif entry.is_verdict and any(each.name == "undo" for each in self._all_actions()):
                self._verdict_question = self.question_number

    def _run(self, command: MenuCommand) -> None:
        table = self._table
        match command:
            case "menu":
                self._open(menus.main_menu(self._all_actions(), menu_commands.first_in_menu(table)))
            case "close":
                self.close_menu()
            case "power off":
                del self._positions[1:]
                self._services.power_off()
            case "again":
                self.repeat()
            case "spell":
                self._tell(menu_commands.spelling(table))
            case "scores":
                self._tell(table.game.scores() if table.game else "")
            case "address":
                self._tell(menu_commands.spoken_address(self._services.address()))

    def _tell(self, words: str) -> None:
        self._outputs.say(words, even_if_off=True)
        self._back_to_play()

    def _go_back(self) -> None:
        if len(self._positions) > 1:
            self.close_menu()
        elif self._positions[0].cursor != self._positions[0].menu.usual:
            self._back_to_play()
        else:
            self._run("menu")

    def _back_to_play(self) -> None:
        menu, game = self._positions[0].menu, self._table.game
        self._positions = [MenuPosition(menu, menu.usual)]
        if menu.prompt:
            self._ask(menu)
            return
        self._accept_presses_at_once()
        awaited = game.names_of(game.awaited()) if game else ()
        self._say(line("waiting.for", names=awaited) if awaited else line("waiting.for_phones"))

    def _open(self, menu: Menu) -> None:
        self._positions.append(MenuPosition(menu, menu.usual))
        if menu.is_list:
            self._accept_presses_at_once()
            self._say(joined(line("heading", text=menu.prompt), self._positions[-1].entry.label))
        else:
            self._ask(menu)

    def _say(self, words: str) -> None:
        # With the voice off a menu still speaks, or it could never be switched on again. So does
        # a question of the table's own, which the star must not answer unheard.
        menu = self._positions[0].menu
        is_tables_own = menu.weight != "light" and menu.entries[0].action in RESERVED_NAMES
        self._outputs.say(words, even_if_off=len(self._positions) > 1 or is_tables_own)

    def _act(self, action: str, value: Any, now: float) -> None:
        asked = self.question_number
        try:
            self._services.perform(Act(BOX, action, value), now)
        except Refused as refusal:
            self._outputs.say(refusal.words)
        game = self._table.game
        is_star_only = game is not None and game.about.needs_only_star
        if asked != self.question_number and not is_star_only:
            self.heard_at = max(self.heard_at, now + DOUBLE_PRESS_SECONDS)


def _allows(action: Action, move: Move) -> bool:
    if action.name != move.action:
        return False
    return action.input == "tap" or action.option(move.value) is not None


def _asks_the_same(new: Menu, old: Menu) -> bool:
    return new.prompt == old.prompt and new.entries[new.usual] == old.entries[old.usual]
