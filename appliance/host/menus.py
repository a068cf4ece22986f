"""The rules' list of actions, laid out as menus that two buttons step round."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from appliance.games.action import Action, Button, Option, Weight
from appliance.speech.line import joined, line
from appliance.table.offers import RESERVED_NAMES

# What the box does by itself, with no change to the table.
MenuCommand = Literal[
    "again", "spell", "scores", "address", "hotspot", "menu", "close", "power off"
]
LONG_MENU = 5  # choices; with more, the way round to the last should not pass the commands


class Entry(Struct, frozen=True):
    """One stop on a menu. The star takes an action, opens a menu, or runs a command."""

    label: str
    action: str | None = None
    value: Any = None
    opens: "Menu | None" = None
    command: MenuCommand | None = None
    button: Button | None = None  # takes it at one press, until the table has stepped
    is_verdict: bool = False


class Menu(Struct, frozen=True):
    """A prompt, and the choices that answer it."""

    prompt: str
    entries: Sequence[Entry]
    usual: int = 0  # where the cursor starts, so that the usual choice is one press
    lesson: str = ""
    weight: Weight = "light"
    is_list: bool = False  # the prompt is only a heading, so the first entry is said after it
    is_direct: bool = False  # each entry has a button of its own, and none is stepped to
    is_unseen: bool = False  # no screen shows what the star would do, so it is always spoken


@cache
def command(name: MenuCommand) -> Entry:
    """The entry that runs it."""
    return Entry(line(f"menu.{name.replace(' ', '_')}"), command=name)


def play_menu(
    actions: Sequence[Action],
    commands: Sequence[MenuCommand],
    *,
    has_back: bool,
    all_have_phones: bool,
) -> Menu:
    """What the game wants now, then the commands and the way to the menu."""
    wanted = [action for action in actions if not action.aside]
    entries = [entry for action in wanted for entry in _entries(action)]
    extras = [*map(command, commands), command("menu")]
    if not wanted:
        return Menu("", extras)
    first = wanted[0]
    is_direct = first.input == "buttons"
    if is_direct:
        entries, extras = _entries(first), []
    if has_back and first.weight == "question" and len(first.options) > LONG_MENU:
        extras = []
    return Menu(
        first.prompt if is_direct else first.prompt or first.label,
        entries + extras,
        _usual(first.options),
        first.lesson,
        first.weight,
        is_direct=is_direct,
        is_unseen=_is_unseen(first, all_have_phones=all_have_phones),
    )


def main_menu(
    actions: Sequence[Action], first: Sequence[MenuCommand], *, has_hotspot: bool
) -> Menu:
    """The `first` commands, then all that the rules have put aside, then the way out."""
    entries = list(map(command, first))
    for action in actions:
        if not action.aside:
            continue
        if action.input == "tap" or not action.label:
            entries += _entries(action)
        elif action.options:
            entries.append(Entry(action.label, opens=_menu_of(action)))
    if has_hotspot:
        entries.append(command("hotspot"))
    entries += [command("address"), command("close")]
    return Menu(line("menu.menu"), entries, is_list=True)


def confirming(question: str, yes: Entry, weight: Weight = "question") -> Menu:
    """A question to which the star says yes, and left says no."""
    no = Entry(line("no"), command="close", button="left")
    return Menu(question, [yes, no], lesson=line("lesson.yes_or_no"), weight=weight)


POWER_OFF = confirming(line("power_off.ask"), Entry(line("yes"), command="power off"), "light")


def _is_unseen(action: Action, *, all_have_phones: bool) -> bool:
    """Is it a question of the table's own, or a choice that a side has no phone to see?"""
    if action.name in RESERVED_NAMES:
        return action.weight != "light"
    return action.weight == "question" and bool(action.options) and not all_have_phones


def _menu_of(action: Action) -> Menu:
    """With a menu of its own for each player, where the options are for several."""
    groups = dict.fromkeys(option.group for option in action.options)
    if "" in groups:
        return _list(action.label, action, action.options)
    entries = []
    for group in groups:
        name = line("name", name=group)
        options = [option for option in action.options if option.group == group]
        entries.append(Entry(name, opens=_list(name, action, options)))
    return Menu(action.label, [*entries, command("close")], is_list=True)


def _list(heading: str, action: Action, options: Sequence[Option]) -> Menu:
    entries = [_entry(action, option) for option in options]
    usual = 0 if action.input == "toggles" else _usual(options)
    return Menu(heading, [*entries, command("close")], usual, is_list=True)


def _usual(options: Sequence[Option]) -> int:
    return next((index for index, option in enumerate(options) if option.chosen), 0)


def _entries(action: Action) -> list[Entry]:
    if action.input == "tap":
        return [_entry(action, Option(None, action.label))]
    return [_entry(action, option) for option in action.options]


def _entry(action: Action, option: Option) -> Entry:
    label = option.label
    if action.input == "toggles":
        label = line("toggle.off" if option.chosen else "toggle.on", text=label)
    question = joined(option.note, line("anyway.ask")) if option.note else action.confirm
    if question:
        yes = Entry(line("yes"), action.name, option.value)
        return Entry(label, opens=confirming(question, yes))
    is_verdict = action.weight == "verdict"
    return Entry(label, action.name, option.value, button=option.button, is_verdict=is_verdict)
