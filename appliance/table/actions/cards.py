"""Which cards are in play: for the whole table, and for each player."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from msgspec.structs import replace

from appliance.decks.card import DIFFICULTIES, ERAS
from appliance.decks.selection import LEVELS, Audience, Level
from appliance.games.action import Action, Option, choice, tap
from appliance.speech.line import line, text
from appliance.table.actions.base import (
    ALWAYS,
    BETWEEN_GAMES,
    LOBBY,
    Consent,
    TableAction,
    Taken,
    setting,
)
from appliance.table.change import Change
from appliance.table.player import Player
from appliance.table.situation import Caller, Situation


class TagFilter(TableAction):
    """Switches one decade, or one difficulty, off or on again."""

    stages = LOBBY

    def __init__(self, name: str, label: str, tags: tuple[str, ...]) -> None:
        self.name, self._label, self._tags = name, label, tags

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        off = getattr(situation.table.selection, f"{self.name}_off")
        options = (Option(tag, line("tag", tag=tag), tag not in off) for tag in self._tags)
        return _toggles(self.name, self._label, options)

    def perform(self, change: Change, taken: Taken) -> None:
        off = getattr(change.table.selection, f"{self.name}_off") ^ {taken.value}
        change.table.selection = replace(change.table.selection, **{f"{self.name}_off": off})


ERA_FILTER = TagFilter("eras", line("cards.eras"), ERAS)
DIFFICULTY_FILTER = TagFilter("difficulties", line("cards.difficulties"), DIFFICULTIES)


class SwitchDeck(TableAction):
    """Switches one deck off or on again."""

    name, stages = "decks", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if len(situation.decks) < 2:
            return None
        off = situation.table.selection.decks_off
        names = (deck.name for deck in situation.decks)
        options = (Option(name, line("name", name=name), name not in off) for name in names)
        return _toggles(self.name, line("cards.decks"), options)

    def perform(self, change: Change, taken: Taken) -> None:
        selection = change.table.selection
        change.table.selection = replace(selection, decks_off=selection.decks_off ^ {taken.value})


class OwnCards(TableAction):
    """The family's own decks: mixed in, alone or left out. It is a short cut to `decks`."""

    name, stages = "own_cards", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if not any(deck.is_own for deck in situation.decks):
            return None
        values = {value: line(f"cards.own.{value}") for value in ("mixed", "alone", "off")}
        return setting(self.name, line("cards.own"), values, situation.own_cards)

    def perform(self, change: Change, taken: Taken) -> None:
        decks, off = change.situation.decks, change.table.selection.decks_off
        own = frozenset(deck.name for deck in decks if deck.is_own)
        if taken.value == "off":
            off = own
        elif own <= off:
            off = frozenset()
        else:
            off &= own  # those that were switched off one by one stay off
        if taken.value == "alone":
            off |= {deck.name for deck in decks if not deck.is_own}
        change.table.selection = replace(change.table.selection, decks_off=off)


class AbsentWriters(TableAction):
    """Lets the next game deal the cards of guests who have no phone here."""

    name, stages = "absent_writers", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        table, names = situation.table, _absent_writers(situation)
        if caller.player is None or not names or table.game_agreed > table.games_started:
            return None
        return tap(self.name, text("cards.absent", names=names), aside=True, about=self.name)

    def consent(self, situation: Situation, caller: Caller, value: Any) -> Consent:
        return "box"

    def request(self, situation: Situation, caller: Caller, action: Action, value: Any) -> str:
        return line("request.absent_writers", name=caller.name, names=_absent_writers(situation))

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.game_agreed = change.table.games_started + 1
        change.table.tell(text("notice.absent_writers"))


class ChooseAudience(TableAction):
    """Hollywood's shipped cards: one deck, or a mix. The box offers it before a rematch too."""

    name, stages = "audience", BETWEEN_GAMES

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if situation.table.game and not caller.is_box:
            return None
        values = {value: line(f"cards.audience.{value}") for value in get_args(Audience)}
        present = situation.table.selection.audience
        return setting(self.name, line("cards.audience"), values, present)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.selection = replace(change.table.selection, audience=taken.value)


class SwitchWorld(TableAction):
    """Whether the `world` questions are dealt with those of `starbox`."""

    name, stages = "world", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        values = {True: line("on"), False: line("off")}
        return setting(self.name, line("cards.world"), values, situation.table.selection.has_world)

    def perform(self, change: Change, taken: Taken) -> None:
        change.table.selection = replace(change.table.selection, has_world=taken.value)


class OwnLevel(TableAction):
    """This seat's level."""

    name, stages = "level", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None:
            return None
        options = _level_options(caller.player.level)
        return choice(self.name, line("level.own"), options, aside=True)

    def perform(self, change: Change, taken: Taken) -> None:
        _change_level(taken.caller.player, name=taken.value)


class OwnDecades(TableAction):
    """Adds a decade to this seat's own, or takes it away."""

    name, stages = "decades", LOBBY

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        if caller.player is None:
            return None
        options = _decade_options(caller.player.level)
        return _toggles(self.name, line("level.own_decades"), options)

    def perform(self, change: Change, taken: Taken) -> None:
        _toggle_decade(taken.caller.player, taken.value)


class PlayerLevel(TableAction):
    """The level of someone who has no phone."""

    name, stages = "player_level", ALWAYS
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        options = _for_each_on_box(situation, caller, "level", _level_options)
        return choice(self.name, line("level.players"), options, aside=True) if options else None

    def perform(self, change: Change, taken: Taken) -> None:
        _change_level(change.table.player_named(taken.value["name"]), name=taken.value["level"])


class PlayerDecades(TableAction):
    """The decades of someone who has no phone."""

    name, stages = "player_decades", ALWAYS
    is_for_menu = True
    depends_on = "seating"

    def offer(self, situation: Situation, caller: Caller) -> Action | None:
        options = _for_each_on_box(situation, caller, "decade", _decade_options)
        return _toggles(self.name, line("level.players_decades"), options) if options else None

    def perform(self, change: Change, taken: Taken) -> None:
        _toggle_decade(change.table.player_named(taken.value["name"]), taken.value["decade"])


def _level_options(level: Level) -> list[Option]:
    return [Option(name, line(f"level.{name}"), name == level.name) for name in LEVELS]


def _decade_options(level: Level) -> list[Option]:
    return [Option(era, line("tag", tag=era), era in level.decades) for era in ERAS]


def _for_each_on_box(
    situation: Situation, caller: Caller, field: str, options_for: Callable[[Level], list[Option]]
) -> list[Option]:
    """The options once for each player without a phone, whose name goes into each value."""
    return [
        replace(option, value={"name": player.name, field: option.value}, group=player.name)
        for player in _players_on_box(situation, caller)
        for option in options_for(player.level)
    ]


def _players_on_box(situation: Situation, caller: Caller) -> list[Player]:
    """The box learns who plays only as a game starts, so it may set their levels during one."""
    table, game = situation.table, situation.table.game
    if game is None:
        return situation.on_box
    if not caller.is_box or game.seating != "tokens":
        return []
    on_box = [side for side in game.around() if not game.sides[side].has_phone]
    return [player for side in on_box for player in table.members(side)]


def _absent_writers(situation: Situation) -> tuple[str, ...]:
    """Who has unplayed cards in the decks in play, and no phone among those to be dealt in."""
    table = situation.table
    in_play = [deck for deck in situation.decks if deck.name not in table.selection.decks_off]
    here = {each.id for each in situation.here if situation.has_phone_here(each)}
    absent = {
        writer: table.name_of(writer) or name
        for deck in in_play
        for writer, name in deck.writer_names.items()
        if writer in situation.writers_with_secrets - here
    }
    return tuple(dict.fromkeys(absent.values()))


def _toggle_decade(player: Player | None, decade: str) -> None:
    assert player is not None
    _change_level(player, decades=player.level.decades ^ {decade})


def _change_level(player: Player | None, **fields: Any) -> None:
    assert player is not None
    player.level = replace(player.level, **fields)


def _toggles(name: str, label: str, options: Iterable[Option]) -> Action:
    return Action(name, label, "toggles", list(options), aside=True)
