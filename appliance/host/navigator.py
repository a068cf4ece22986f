"""Walks the table through the rules' actions with four buttons and the voice."""

from collections.abc import Collection
from typing import Any, cast

from msgspec import Struct

from appliance.games.action import BOX, Action, Button, Move, Refused
from appliance.games.catalogue import GAMES
from appliance.host import menu_commands, menus
from appliance.host.menu_commands import BoxServices
from appliance.host.menus import Entry, Menu, MenuCommand
from appliance.host.outputs import Outputs
from appliance.host.question import QuestionAsker
from appliance.speech.addresses import spoken_address, spoken_hotspot
from appliance.speech.cards import spelling
from appliance.speech.line import joined, line
from appliance.table.commands import Act
from appliance.table.offers import box_question
from appliance.table.state import Table

STEPS = {"left": -1, "right": 1}
TAKE_BACK_SECONDS = 8.0  # after the next question has been heard


class MenuPosition(Struct):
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
    """Keeps the place in the menus, and turns each press into a step, a move or a command."""

    def __init__(self, outputs: Outputs, services: BoxServices, buttons: Collection[str]) -> None:
        self.question_number = 0  # rises whenever the star comes to mean something else
        self.question = QuestionAsker(outputs)
        self._outputs = outputs
        self._services = services
        self._has_back = "back" in buttons
        self._can_step = any(button in buttons for button in STEPS)
        self._actions: list[Action] = []
        self._positions: list[MenuPosition] = []  # the play menu, then each menu opened from it
        self._step = -1
        self._is_repeating = False
        self._verdict_question: int | None = None  # the question that followed the box's verdict
        self._verdict_heard_at = 0.0  # when that question had been put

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
        is_first = not self._positions
        self._positions, self._step = [MenuPosition(menu, menu.usual)], step
        self.question_number += 1
        if self._outputs.lamps.is_dimmed or (menu.weight == "light" and not self._needs_prompts()):
            self.question.withdraw()
        else:
            self._ask(menu, in_full=False)
        game = self._table.game
        if not is_first and not (game and game.about.needs_only_star):
            self.question.rest()

    def would_ignore(self, button: str, now: float) -> bool:
        """Has this press no meaning, or would it answer a question that nobody has heard yet?"""
        position = self._positions[-1]
        if button == "back" or self._table.tune_is_playing:
            return False
        if position.menu.is_direct and not position.shortcut(button):
            return True
        if button == "star" or position.shortcut(button):
            return now < self.question.heard_at(button)
        return now < self.question.begins_at

    def acts_at_once(self, button: str) -> bool:
        """Otherwise a press waits for its release, in case it turns into a hold."""
        if button in STEPS or self._table.tune_is_playing:
            return True
        return button == "star" and self._positions[-1].entry.action == "star"

    def press(self, button: str, now: float) -> None:
        position = self._positions[-1]
        is_recent = now < self._verdict_heard_at + TAKE_BACK_SECONDS
        may_take_back = self._verdict_question == self.question_number and is_recent
        self._verdict_question = None
        if self._table.tune_is_playing:
            self._press_under_tune(cast(Button, button), now)
        elif button == "back" and may_take_back:
            self._act("undo", None, now)
        elif button == "back":
            self._go_back()
        elif shortcut := position.shortcut(button):
            self._choose(shortcut, now)
        elif button == "star":
            self._choose(position.entry, now)
        elif self.is_asking_to_power_off:
            self._close_menu()
        else:
            position.cursor = (position.cursor + STEPS[button]) % len(position.menu.entries)
            position.has_stepped = True
            self._offer(position.entry.label)

    def ask_to_power_off(self, now: float) -> None:
        if self._table.tune_is_playing:
            self._act("pause", None, now)
        self._outputs.hush()
        if not self.is_asking_to_power_off:
            self._open(menus.POWER_OFF)

    def stop_asking_to_power_off(self) -> None:
        """Nobody has answered. A box that has no menu takes that as a call for its Wi-Fi."""
        if not self.is_asking_to_power_off:
            return
        if self._services.hotspot and not self._can_step:
            self._run("hotspot")
        else:
            self._close_menu()

    def repeat(self) -> None:
        if self._table.pause or not self._outputs.snapshot.situation.is_left_over:
            self._recap()
        self._back_to_play()

    def _recap(self) -> None:
        if self._table.game and self._table.is_playing:
            self._outputs.read_out(self._table.game.recap())

    def _all_actions(self) -> list[Action]:
        return self._outputs.snapshot.actions(BOX)

    def _play_menu(self) -> Menu:
        playing = self._table.game
        menu = menus.play_menu(
            self._actions,
            menu_commands.beside_play(self._table),
            has_back=self._has_back,
            all_have_phones=playing is not None and playing.all_have_phones,
        )
        asks_for_game = any(each.name == "start" and not each.aside for each in self._actions)
        if self._can_step or not asks_for_game:
            return menu
        # With only a star nobody could judge a card, so the other games are left to the phones.
        game = next(game for game in GAMES.values() if game.about.needs_only_star)
        address = spoken_address(self._services.address())
        prompt = joined(line("star_for", text=game.title), address)
        return Menu(prompt, [Entry(game.title, "start", game.name)])

    def _needs_prompts(self) -> bool:
        table, game = self._table, self._table.game
        return game is None or bool(table.starting or table.pause) or game.wants_prompts()

    def _ask(self, menu: Menu, *, in_full: bool = True) -> None:
        # With the voice off a menu still speaks, or it could never be switched on again.
        even_if_off = menu.is_unseen or len(self._positions) > 1
        self._is_repeating = False
        game, unheard = self._table.game, self._outputs.unheard_card
        is_in_play = len(self._positions) == 1 and not self._table.pause
        if game and unheard and is_in_play and game.recap() == unheard:
            self._recap()
        self.question.ask(menu, in_full=in_full, even_if_off=even_if_off)

    def _offer(self, label: str) -> None:
        """Say where the table has stepped to. The star may take it at once."""
        self.question.withdraw()
        self.question.say(label, even_if_off=True)

    def _press_under_tune(self, button: Button, now: float) -> None:
        """No menu can be heard now, so each button has the one meaning that the game gives it."""
        move = self._table.game.move_under_tune(button) if self._table.game else None
        if move and any(_allows(action, move) for action in self._actions):
            self._act(move.action, move.value, now)
        else:
            self._outputs.show_ignored_press()

    def _choose(self, entry: Entry, now: float) -> None:
        if entry.opens:
            self._open(entry.opens)
        elif entry.command:
            self._run(entry.command)
        elif entry.action:
            was_in_menu, asked = len(self._positions) > 1, self.question_number
            del self._positions[1:]
            is_done = self._act(entry.action, entry.value, now)
            if asked == self.question_number:
                if was_in_menu and is_done:
                    self._outputs.say(line("done"))
                self._back_to_play()
            elif entry.is_verdict and any(each.name == "undo" for each in self._all_actions()):
                self._verdict_question = self.question_number
                self._verdict_heard_at = self.question.heard_at()

    def _run(self, command: MenuCommand) -> None:
        table, hotspot = self._table, self._services.hotspot
        match command:
            case "menu":
                first, has_hotspot = menu_commands.first_in_menu(table), bool(hotspot)
                self._open(menus.main_menu(self._all_actions(), first, has_hotspot=has_hotspot))
            case "close":
                self._close_menu()
            case "power off":
                del self._positions[1:]
                self._services.power_off()
            case "again":
                self.repeat()
            case "spell":
                card = menu_commands.card_to_spell(table)
                self._tell(spelling(card) if card else "")
            case "scores":
                self._tell(table.game.scores() if table.game else "")
            case "hotspot" if hotspot:
                self._tell(spoken_hotspot(*hotspot))
            case "address":
                self._tell(spoken_address(self._services.address()))

    def _tell(self, words: str) -> None:
        self._outputs.say(words, even_if_off=True)
        self._back_to_play()

    def _go_back(self) -> None:
        position = self._positions[-1]
        if len(self._positions) > 1:
            self._close_menu()
        elif position.cursor != position.menu.usual:
            self._back_to_play()
        elif position.menu.is_direct and not (self._is_repeating and self.question.is_being_said):
            self._recap()
            self.question.repeat_choices(position.menu)
            self._is_repeating = True
        else:
            self._run("menu")

    def _back_to_play(self) -> None:
        menu, game = self._positions[0].menu, self._table.game
        self._positions = [MenuPosition(menu, menu.usual)]
        if menu.prompt or menu.is_direct:
            self._ask(menu)
            return
        self.question.withdraw()
        awaited = game.names_of(game.awaited()) if game else ()
        waiting = line("waiting.for", names=awaited) if awaited else line("waiting.for_phones")
        self.question.say(waiting)

    def _open(self, menu: Menu) -> None:
        self._positions.append(MenuPosition(menu, menu.usual))
        if menu.is_list:
            self._offer(joined(line("heading", text=menu.prompt), self._positions[-1].entry.label))
        else:
            self._ask(menu)

    def _close_menu(self) -> None:
        self._positions.pop()
        if len(self._positions) == 1:
            self._back_to_play()
        else:
            self._offer(self._positions[-1].entry.label)

    def _act(self, action: str, value: Any, now: float) -> bool:
        """Returns whether it was done. If not, the box says why."""
        try:
            self._services.perform(Act(BOX, action, value), now)
        except Refused as refusal:
            self._outputs.say(refusal.words, even_if_off=True)
            return False
        return True


def _allows(action: Action, move: Move) -> bool:
    if action.name != move.action:
        return False
    return action.input == "tap" or action.option(move.value) is not None


def _asks_the_same(new: Menu, old: Menu) -> bool:
    return new.prompt == old.prompt and new.entries[new.usual] == old.entries[old.usual]
