"""What the lobby should say before a game starts."""

from collections import Counter

from appliance.decks.card import DIFFICULTIES, ERAS
from appliance.games.catalogue import SETTINGS, AnyGame
from appliance.speech.english import COLOURS, TEAMS
from appliance.speech.line import line, text
from appliance.table import sides
from appliance.table.situation import Situation


def lobby_warning(situation: Situation) -> str | None:
    warnings = [_too_few_tokens(situation), uneven_tokens(situation), _empty_team(situation)]
    return " ".join(filter(None, warnings)) or None


def uneven_tokens(situation: Situation) -> str:
    sizes = set(Counter(sides.colours(situation.here).values()).values())
    return text("warning.uneven") if len(sizes) > 1 else ""


def small_deck(situation: Situation, game: type[AnyGame]) -> str:
    """When own cards are played alone, and there are too few for this game."""
    kind = game.about.cards
    if kind is None or situation.own_cards != "alone":
        return ""
    off = situation.table.selection.decks_off
    count = sum(deck.cards[kind] for deck in situation.decks if deck.name not in off)
    if count == 0:
        return line("warning.no_cards")
    return line("warning.few_cards", count=count) if count < game.about.cards_needed else ""


def unusual_options(situation: Situation) -> list[str]:
    """A sentence for each option that is not at its usual value, as last night's may not be."""
    table, selection = situation.table, situation.table.selection
    sentences = []
    for setting in SETTINGS.values():
        if (value := table.variants.value_of(setting)) != setting.usual:
            sentences.append(_option(setting.label, setting.values.get(value, value)))
    if selection.audience != "everyone":
        value = text(f"cards.audience.{selection.audience}")
        sentences.append(_option(text("cards.audience"), value))
    if not selection.has_world:
        sentences.append(_option(text("cards.world"), text("off")))
    for name, tags in (("eras", ERAS), ("difficulties", DIFFICULTIES)):
        left = tuple(tag for tag in tags if tag not in getattr(selection, f"{name}_off"))
        if left and left != tags:
            sentences.append(text("filter.only", option=text(f"cards.{name}"), values=left))
    if off := tuple(deck.name for deck in situation.decks if deck.name in selection.decks_off):
        sentences.append(text("filter.decks_off", decks=off))
    if first := first_named(situation):
        sentences.append(_option(text("first"), first))
    if not table.voice:
        sentences.append(text("voice.is_off"))
    return sentences


def first_named(situation: Situation) -> str:
    """The team or the player who begins. Empty if the box picks, as for one who is not here."""
    names = {team: team for team in TEAMS} | {each.id: each.name for each in situation.here}
    return names.get(situation.table.first, "")


def _too_few_tokens(situation: Situation) -> str:
    wanted = {player.token or player.id for player in situation.here}
    return text("warning.too_few_tokens") if len(wanted) > len(COLOURS) else ""


def _empty_team(situation: Situation) -> str:
    dealt = sides.teams(situation.table, situation.with_phones).values()
    empty = [team for team in TEAMS if team not in dealt]
    return text("warning.empty_team", name=empty[0]) if len(empty) == 1 else ""


def _option(label: str, value: str) -> str:
    return text("filter.option", option=label, value=value)
